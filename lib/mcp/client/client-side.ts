import type { JsonObject } from "../../base/json.ts";
import { messageOf } from "../../base/wording.ts";
import type { Secrets } from "../../system/secrets.ts";
import { LOG_LEVELS, logToStderr } from "../../toolset/call-context.ts";
import type { Call } from "../../toolset/runnable.ts";
import { INVALID_REQUEST, RpcError } from "../protocol/wire.ts";
import type { Askers } from "./askers.ts";
import type { ClientSide, Connection } from "./connection.ts";
import { ask, type InputKind } from "./input-requests.ts";
import type { Subscriptions } from "./subscriptions.ts";

const NO_CALLER =
  "This question names no call, so it cannot be put to its own caller. " +
  "Declare interactions on the tool (in Toolset.mcp, list it in interactive), and its calls will run alone.";

/** Takes what one server sends unasked to those whom it concerns. `label` names the server. */
export function clientSide(
  label: string,
  offered: readonly InputKind[],
  askers: Askers,
  subscriptions: Subscriptions,
  secrets: Secrets,
): ClientSide {
  const askedCall = (connection: Connection, kind: InputKind): Call | undefined => {
    if (connection.hasAbandonedCall) return undefined;
    const only = askers.only();
    // Sampling and roots have been declared for the whole server.
    const mayBeAsked = kind !== "elicitation" || only?.asking !== "never";
    return askers.onStream() ?? (mayBeAsked ? only?.call : undefined);
  };
  const loggingCall = (connection: Connection): Call | undefined => {
    if (!connection.child) return askers.onStream();
    // In the `initialize` era a server may log at any time, of work that an earlier caller began.
    if (!connection.isModern && connection.hasSeveralCallers) return undefined;
    return connection.hasAbandonedCall || connection.hasRequestOfNoCall ? undefined : askers.only()?.call;
  };
  const log = (connection: Connection, params: JsonObject): void => {
    const level = LOG_LEVELS.find((known) => known === params.level) ?? "info";
    const data = secrets.maskValue(params.data ?? null);
    const logger = typeof params.logger === "string" ? secrets.mask(params.logger) : undefined;
    const onLog = loggingCall(connection)?.context.onLog;
    if (onLog) onLog(level, data, logger);
    else logToStderr(logger === undefined ? label : `${label} (${logger})`, level, data);
  };
  return {
    offered,
    async onRequest(connection, kind, params) {
      const call = askedCall(connection, kind);
      if (!call) throw new RpcError(INVALID_REQUEST, NO_CALLER);
      try {
        return await ask(label, call, kind, params);
      } catch (error) {
        if (kind === "elicitation") return { action: "cancel" };
        throw new RpcError(INVALID_REQUEST, messageOf(error));
      }
    },
    onNotification(connection, method, params) {
      if (method === "notifications/message") log(connection, params);
      else if (method === "notifications/resources/list_changed") subscriptions.changed();
      else if (method === "notifications/resources/updated" && typeof params.uri === "string")
        subscriptions.changed(params.uri);
    },
    onTrouble: () => subscriptions.retryLater(),
  };
}
