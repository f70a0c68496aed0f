// Where toolkit means to differ from the SDK's server. `when` picks the steps, and `ours` turns the SDK's outcome
// into the one that toolkit must give. They apply in order, so several can apply to one step.
import { expect } from "bun:test";
import { MODERN_REVISION } from "./messages.ts";

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const INVALID_PARAMS = -32602;
const HEADER_MISMATCH = -32020;
const UNSUPPORTED_VERSION = -32022;

const MALFORMED = [
  ...["cut short", "not JSON", "not an object", "batch", "empty batch"],
  ...["id is a fraction", "id is null", "id is an object", "no jsonrpc", "jsonrpc is 1.0"],
  ...["no method", "method is a number", "params is an array", "params is a string", "_meta is a string"],
];

const has =
  (...names) =>
  (step) =>
    names.includes(step.oddity ?? step.kind);
const idOf = ({ body, text }) =>
  text === undefined && (typeof body?.id === "string" || Number.isInteger(body?.id)) ? body.id : null;
const withMessages = (outcome, ...messages) => ({ ...outcome, messages });
const refusal = (step, error) => ({ jsonrpc: "2.0", id: idOf(step), error });
const asIfSound = (_outcome, step, sdk) => sdk.send(step.sound);
const sendCall = (sdk, step, params) =>
  sdk.send({
    ...step,
    headers: { ...step.headers, ...(step.headers["mcp-name"] && params.name && { "mcp-name": params.name }) },
    body: { ...step.body, params: { ...step.body.params, ...params } },
  });
const asFailedCall = (_outcome, step, sdk) => sendCall(sdk, step, { name: "fail", arguments: {} });

export const DIFFERENCES = [
  {
    name: "null is read as absent",
    reason: "Clients in C#, Java and Python write null for what they leave out.",
    when: has(
      ...["params is null", "cursor is null", "arguments is null", "_meta is null", "progressToken is null"],
      ...["error is null", "clientInfo.title is null", "initialize with a null title"],
    ),
    ours: asIfSound,
  },
  {
    name: "a wildcard in Accept is read",
    reason: "It accepts both JSON and a stream, and is what curl and many HTTP libraries send.",
    when: has("accepts anything"),
    ours: asIfSound,
  },
  {
    name: "what is not understood is ignored",
    reason: "An unknown member or an unusable progress token takes nothing from the meaning of the call.",
    when: has("unknown member", "progressToken is an object"),
    ours: asIfSound,
  },
  {
    name: "a number in a string is converted",
    reason: "Models often quote numbers, and the intent is plain.",
    when: has("number in a string"),
    ours: (_outcome, step, sdk) => {
      const { a, b } = step.body.params.arguments;
      return sendCall(sdk, step, { arguments: { a: Number(a), b } });
    },
  },
  {
    name: "an integer past 2^53 is refused",
    reason: "Parsing has already rounded it, so the tool would act on another id than the one that was sent.",
    when: has("integer past 2^53"),
    ours: asFailedCall,
  },
  {
    name: "invalid content is a failed call",
    reason: "The fault is the tool's and not the request's, and the model should be told so.",
    when: has("invalid content"),
    ours: asFailedCall,
  },
  {
    name: "a cursor is refused",
    reason: "The list is one page, so no cursor came from this server. The SDK ignores it.",
    when: has("bogus cursor"),
    ours: (outcome, step) => withMessages(outcome, refusal(step, INVALID_PARAMS)),
  },
  {
    name: "progress only increases",
    reason: "MCP requires it. The SDK sends whatever the handler reports.",
    when: has("progress that does not increase"),
    ours: (_outcome, step, sdk) => sendCall(sdk, step, { arguments: { steps: [2, 3] } }),
  },
  {
    name: "content that a revision lacks becomes text",
    reason: "An older client throws away a whole result for one block that it does not know.",
    when: ({ kind, revision }) =>
      (kind === "audio" && revision < "2025-03-26") || (kind === "resource link" && revision < "2025-06-18"),
    ours: (outcome, step) => {
      const content = [{ type: "text", text: expect.stringContaining(step.kind === "audio" ? "audio" : "note://1") }];
      return withMessages(outcome, { ...outcome.messages[0], result: { content } });
    },
  },
  {
    name: "every request's revision is checked",
    reason: "On stdio the SDK checks only the first, and runs later requests of a revision that it does not know.",
    when: (step) => step.transport === "stdio" && step.oddity === "version is unknown",
    ours: (outcome, step) =>
      withMessages(outcome, {
        ...refusal(step, UNSUPPORTED_VERSION),
        supported: [MODERN_REVISION],
        requested: "2099-01-01",
      }),
  },
  {
    name: "a batch is read on stdio in 2025-03-26",
    reason: "That revision requires it. The SDK drops the line.",
    when: (step) => step.transport === "stdio" && step.revision === "2025-03-26" && step.oddity === "batch",
    ours: async (_outcome, step, sdk) => {
      const messages = [];
      for (const body of step.body) messages.push(...(await sdk.send({ body })).messages);
      return { messages: [messages] };
    },
  },
  {
    name: "a malformed line is answered",
    reason: "JSON-RPC requires it. The SDK drops the line, and its sender waits for ever.",
    when: (step, { messages }) =>
      step.transport === "stdio" && messages.length === 0 && MALFORMED.includes(step.oddity),
    ours: (outcome, step) => withMessages(outcome, refusal(step, step.text ? PARSE_ERROR : INVALID_REQUEST)),
  },
  {
    name: "an Mcp-Param header must be what the argument gives",
    reason: "A proxy may route or authorise by it, so it may not say more than the body, or be open to two readings.",
    when: has("Mcp-Param with no argument", "Mcp-Param with a raw byte"),
    ours: (_outcome, step) => ({ status: 400, messages: [refusal(step, HEADER_MISMATCH)] }),
  },
  {
    name: "a bad initialize on HTTP has invalid params",
    reason: "It is the same error as on stdio. The SDK says that the server is not initialized.",
    when: (step) => step.transport === "http" && /^initialize without/.test(step.oddity),
    ours: (outcome, step) => withMessages(outcome, refusal(step, INVALID_PARAMS)),
  },
  {
    name: "without a session, only POST is allowed",
    reason: "MCP tells a client that 405 means there is no stream to open. The SDK says 400 to GET and DELETE.",
    when: ({ verb, headers }) => verb !== "POST" && headers["mcp-session-id"] === undefined,
    ours: (outcome) => ({ ...outcome, status: 405, allow: "POST" }),
  },
  {
    name: "an HTTP refusal names its request",
    reason: "A client can then fail the right call.",
    when: (step, { status }) => status >= 400 && step.verb === "POST",
    ours: (outcome, step) => withMessages(outcome, ...outcome.messages.map((each) => ({ ...each, id: idOf(step) }))),
  },
  {
    name: "an unknown id is left out from 2025-11-25",
    reason: "From that revision an error's id is optional, and may not be null.",
    when: ({ revision }) => revision >= "2025-11-25",
    ours: (outcome) =>
      withMessages(outcome, ...outcome.messages.map((each) => ({ ...each, id: each.id ?? undefined }))),
  },
];
