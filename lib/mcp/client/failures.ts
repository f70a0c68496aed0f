import { ProtocolError, SdkErrorCode, SdkHttpError } from "@modelcontextprotocol/client";
import { ToolError, type ToolErrorCode } from "../../base/errors.ts";
import { valueAt } from "../../base/json.ts";
import { messageOf } from "../../base/wording.ts";
import { networkFailure } from "../../system/network.ts";
import type { Secrets } from "../../system/secrets.ts";
import { adviceOn, type Challenge, ChallengeError, challengeBehind } from "./challenges.ts";
import type { Connection } from "./connection.ts";
import { NO_REPLY } from "./http-responses.ts";

const OLD_SSE =
  "speaks the old HTTP+SSE transport, and toolkit speaks Streamable HTTP. " +
  "Use the server's address for that, which often ends in /mcp, or a stdio bridge as its command";

/** What a server's process has written that was not MCP. */
export function evidenceOf(connection: Connection | undefined, { mask }: Secrets): string {
  const child = connection?.child;
  return child
    ? child.stderr.section("Its stderr", mask) + child.intake.junk.section("Its stdout, where not MCP", mask)
    : "";
}

/** The refusals that say something of the request, by JSON-RPC code. */
export type ErrorCodes = Readonly<Record<number, ToolErrorCode>>;

/** An error of the SDK or the network, as a ToolError that names the server and hides its secrets. */
export function upstreamError(
  error: unknown,
  label: string,
  connection: Connection | undefined,
  secrets: Secrets,
  codes: ErrorCodes = {},
  login?: string,
): ToolError {
  if (error instanceof ToolError) return error;
  const challenge = challengeBehind(error, connection?.challenge);
  const [code, problem] = classify(error, connection, secrets, challenge);
  const stated = `${label} ${problem}${/[.?!]$/.test(problem) ? "" : "."}`;
  if (challenge) {
    const advice =
      login === undefined ? "" : ` ${secrets.excerpt(adviceOn(challenge, login, connection?.credentials), 1000)}`;
    return new ChallengeError(stated + advice, challenge);
  }
  const isRefusal = code === "protocol" && error instanceof ProtocolError;
  const evidence = isRefusal ? "" : evidenceOf(connection, secrets);
  return new ToolError((isRefusal && codes[error.code]) || code, stated + evidence);
}

function classify(
  error: unknown,
  connection: Connection | undefined,
  secrets: Secrets,
  challenge?: Challenge,
): [ToolErrorCode, string] {
  const code = valueAt(error, ["code"]);
  const message = secrets.excerpt(messageOf(error), 1000);
  if (connection?.violation)
    return ["transport", `${connection.violation}, and was ${connection.child ? "stopped" : "disconnected"}`];
  if (connection?.isOldSseServer) return ["transport", OLD_SSE];
  if (error instanceof ProtocolError && error.data === NO_REPLY)
    return ["transport", "ended its response without a reply"];
  if (error instanceof ProtocolError) return ["protocol", `answered with error ${error.code}: ${message}`];
  if (connection?.child?.exit) return ["transport", connection.child.exit];
  if (code === SdkErrorCode.RequestTimeout) return ["timeout", "did not answer in time"];
  if (code === SdkErrorCode.InvalidResult) return ["protocol", `gave an invalid result: ${message}`];
  if (challenge?.status === 403) {
    const scopes = secrets.excerpt(challenge.scopes.join(", "), 1000);
    return [
      "transport",
      `answered with HTTP 403: the request needs ${scopes ? `the ${challenge.scopes.length > 1 ? "scopes" : "scope"} ${scopes}` : "more scopes"}`,
    ];
  }
  if (error instanceof SdkHttpError) return ["transport", `answered with HTTP ${error.status}: ${message}`];
  // The SDK's message for this is a page of its validator's findings.
  if (valueAt(error, ["name"]) === "ZodError") return ["transport", "answered with JSON that is no MCP message"];
  const network = networkFailure(error);
  return ["transport", network ? `cannot be reached: ${network}` : `failed: ${message}`];
}
