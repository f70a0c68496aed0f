import { isObject, type JsonObject, withoutUndefined } from "../base/json.ts";
import type { ContractPromptOrResource } from "../contract/prompts-and-resources.ts";
import { fitsToml } from "../file/print-toml.ts";
import type { ToolInfo } from "../model/declaration.ts";
import { listOf } from "../schema/structure.ts";
import { wireKeysOf } from "./toml/wire-keys.ts";

/** The keys of a `[[prompt]]` or `[[resource]]` table that say what is listed, beside its name and URI. */
export const ENTRY_WIRE_KEYS = ["title", "description", "mime_type", "arguments", "icons", "meta", "extra"] as const;

const ARGUMENT_FIELDS = { title: "string", description: "string", required: "boolean" };

/** The inverse of `promptToWire` and `resourceToWire`. Whatever does not fit a key of its own goes into `extra`. */
export function entryKeysOf({ kind, list, wire }: ContractPromptOrResource): JsonObject {
  const { name, title, description, icons, _meta, ...rest } = wire;
  const shared = wireKeysOf(withoutUndefined({ name, title, description, icons, _meta }) as ToolInfo);
  const extra: JsonObject = { ...(shared.extra as JsonObject | undefined), ...rest };
  const own: JsonObject = {};
  if (kind === "resource") delete extra[list === "resources" ? "uri" : "uriTemplate"];
  if (kind === "resource" && typeof extra.mimeType === "string" && extra.mimeType !== "" && fitsToml(extra.mimeType)) {
    own.mime_type = extra.mimeType;
    delete extra.mimeType;
  }
  if (kind === "prompt" && Array.isArray(extra.arguments)) {
    own.arguments = Object.fromEntries(
      extra.arguments.filter(isObject).map((each) => [each.name, argumentKeysOf(each)]),
    );
    delete extra.arguments;
  }
  const keys: JsonObject = { ...shared, ...own, extra: Object.keys(extra).length > 0 ? extra : undefined };
  return withoutUndefined(Object.fromEntries(ENTRY_WIRE_KEYS.map((key) => [key, keys[key]])));
}

function argumentKeysOf(argument: JsonObject): JsonObject {
  const fitting = Object.entries(ARGUMENT_FIELDS).filter(([field, type]) => typeof argument[field] === type);
  return Object.fromEntries(fitting.map(([field]) => [field, argument[field]]));
}

/** A prompt as a file can list it: an argument has no `extra` for fields that MCP does not define. */
export function withPlainArguments(entry: ContractPromptOrResource): ContractPromptOrResource {
  const { kind, wire } = entry;
  if (kind !== "prompt" || !Array.isArray(wire.arguments)) return entry;
  const plain = listOf(wire.arguments)
    .filter(isObject)
    .map((argument) => ({ name: argument.name, ...argumentKeysOf(argument) }));
  return { ...entry, wire: { ...wire, arguments: plain } };
}
