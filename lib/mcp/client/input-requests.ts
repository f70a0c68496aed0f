import { ToolError } from "../../base/errors.ts";
import { isObject, type JsonObject, mapValues, valueAt, withoutUndefined } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { type JsonSchema, propertiesOf } from "../../schema/structure.ts";
import { clientQuestion } from "../../toolset/interaction.ts";
import type { Call } from "../../toolset/runnable.ts";
import { fromElicitation, toElicitResult } from "../protocol/wire.ts";

export type InputKind = keyof typeof INPUT_REQUESTS;

/** What a server may ask of its client, by the name of the capability that offers it. */
export const INPUT_REQUESTS = {
  elicitation: { method: "elicitation/create", capability: { form: {} } },
  sampling: { method: "sampling/createMessage", capability: {} },
  roots: { method: "roots/list", capability: { listChanged: true } },
} as const;

const KINDS = Object.keys(INPUT_REQUESTS) as InputKind[];
export const MOST_IN_A_ROUND = 100;

export function capabilitiesOf(kinds: readonly InputKind[]): JsonObject {
  return Object.fromEntries(kinds.map((kind) => [kind, INPUT_REQUESTS[kind].capability]));
}

/** Puts one request of a server to a caller, and gives MCP's result for it. `label` names the server. */
export async function ask(
  label: string,
  call: Call,
  kind: InputKind,
  params: JsonObject,
  key?: string,
): Promise<JsonObject> {
  if (kind === "elicitation") {
    const question = fromElicitation(params, key);
    const answer = await call.ask(question);
    if (question.kind !== "form" || !isObject(answer.content)) return toElicitResult(question, answer);
    return toElicitResult(question, { ...answer, content: { ...defaultsOf(question.schema), ...answer.content } });
  }
  if (!call.canAsk(kind))
    throw new ToolError("unsupported", `${label} asked for ${kind}, which the caller does not offer.`);
  // A progress token in there would mean something else on the caller's connection.
  const { _meta, ...own } = params;
  const { action, content } = await call.ask(clientQuestion(kind, own, key));
  if (action === "submit") return content as JsonObject;
  const code = action === "decline" ? "interaction_declined" : "cancelled";
  throw new ToolError(code, `${label} asked for ${kind}, and the caller gave no answer.`);
}

/** MCP leaves it to the client to fill in the fields of a form that got no answer. */
function defaultsOf(form: JsonSchema = {}): JsonObject {
  return withoutUndefined(mapValues(propertiesOf(form), (field) => valueAt(field, ["default"])));
}

/** The responses to one round of 2026-07-28, whose requests are asked together. */
export async function askRound(
  label: string,
  call: Call,
  inputRequests: JsonObject,
  offered: readonly InputKind[],
): Promise<JsonObject> {
  const requests = Object.entries(inputRequests).map(([key, request]) => {
    const { method, params = {} } = isObject(request) ? request : ({} as JsonObject);
    const kind = KINDS.find((each) => INPUT_REQUESTS[each].method === method);
    if (kind && offered.includes(kind) && isObject(params) && params.mode !== "url") return { key, kind, params };
    const advice = kind && kind !== "elicitation" ? ` To offer it ${kind}, list that in its interactions.` : "";
    throw new ToolError(
      "unsupported",
      `${label} asked for ${quote(method)}; only form questions are passed on.${advice}`,
    );
  });
  if (requests.length > MOST_IN_A_ROUND)
    throw new ToolError("protocol", `${label} asked more than the limit of ${MOST_IN_A_ROUND} questions at once.`);
  const responses = requests.map(async ({ key, kind, params }) => [key, await ask(label, call, kind, params, key)]);
  return Object.fromEntries(await Promise.all(responses));
}
