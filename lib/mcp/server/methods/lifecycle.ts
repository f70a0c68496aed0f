import { isObject } from "../../../base/json.ts";
import { LATEST_LEGACY_REVISION, LEGACY_REVISIONS, MODERN_REVISION } from "../../protocol/codec.ts";
import { legacyCodec } from "../../protocol/legacy.ts";
import { A_LOG_LEVEL, isLogLevel } from "../../protocol/log-levels.ts";
import { isImplementation, SERVER_INFO_KEY } from "../../protocol/modern.ts";
import { TASKS_CAPABILITY } from "../../protocol/tasks.ts";
import { INVALID_PARAMS, RpcError } from "../../protocol/wire.ts";
import { invalidParam, type Method } from "./method.ts";

/** What a client says of itself is kept for as long as its session lasts. */
const MAX_HANDSHAKE_BYTES = 64 * 1024;

export const initialize: Method = {
  era: "legacy",
  answer({ params: { protocolVersion: wanted, capabilities, clientInfo }, connection, origin }, { description }) {
    if (typeof wanted !== "string") throw invalidParam("protocolVersion", "a string", wanted);
    if (!isObject(capabilities)) throw invalidParam("capabilities", "an object", capabilities);
    if (!isImplementation(clientInfo)) throw invalidParam("clientInfo", "a name and a version", clientInfo);
    const client = { name: clientInfo.name, version: clientInfo.version };
    if (JSON.stringify([capabilities, client]).length > MAX_HANDSHAKE_BYTES) {
      throw new RpcError(INVALID_PARAMS, "The client's name and capabilities are over the limit of 64 KiB.");
    }
    const codec = legacyCodec(LEGACY_REVISIONS.includes(wanted) ? wanted : LATEST_LEGACY_REVISION);
    connection.handshake = { codec, capabilities, client };
    return codec.result({
      protocolVersion: codec.revision,
      capabilities: description.capabilitiesFor(origin.caller),
      serverInfo: description.serverInfo(codec.revision),
      instructions: description.instructionsFor(origin.caller),
    });
  },
};

export const ping: Method = { era: "legacy", answer: ({ codec }) => codec.result({}) };

export const discover: Method = {
  era: "modern",
  answer({ codec, origin }, { description, tasks }) {
    const { caller } = origin;
    const [capabilities, instructions] = [description.capabilitiesFor(caller), description.instructionsFor(caller)];
    // Other results carry only the name and version: icons can be large.
    const _meta = { [SERVER_INFO_KEY]: description.serverInfo(codec.revision) };
    return codec.cacheableResult({
      supportedVersions: [MODERN_REVISION],
      capabilities: tasks.areOffered(origin) ? withTasks(capabilities) : capabilities,
      instructions,
      _meta,
    });
  },
};

function withTasks(capabilities: object & { extensions?: object }): object {
  return { ...capabilities, extensions: { ...capabilities.extensions, ...TASKS_CAPABILITY.extensions } };
}

/** In the modern era, each request names its own level. */
export const setLogLevel: Method = {
  era: "legacy",
  capability: "logging",
  answer({ params: { level }, connection, codec }) {
    if (!isLogLevel(level)) throw invalidParam("level", A_LOG_LEVEL, level);
    const set = (): string => {
      connection.logLevel = level;
      return codec.result({});
    };
    return connection.shared?.setLogLevel(level).then(set) ?? set();
  },
};
