import { hasCode } from "../../../base/errors.ts";
import type { JsonObject } from "../../../base/json.ts";
import { MAX_MESSAGE_BYTES } from "../../../base/limits.ts";
import { messageOf } from "../../../base/wording.ts";
import type { ToolInfo } from "../../../model/declaration.ts";
import { checkTask } from "../../../toolset/check-task.ts";
import { errorResult, quotedLength, type ToolResult } from "../../../toolset/result.ts";
import type { Era } from "../../protocol/codec.ts";
import { paramHeaderMismatch } from "../../protocol/param-headers.ts";
import { HEADER_MISMATCH, RpcError } from "../../protocol/wire.ts";
import type { Stages } from "../calls.ts";
import type { RequestContext } from "../context.ts";
import { TASK_STATE } from "../lazy-tasks.ts";
import { listResult, type Method, objectParam, protocolError, refuseCursor, stringParam } from "./method.ts";

/** The last list that each server gave in each era, which it gives again until a tool changes. */
const lastLists = new WeakMap<object, { [era in Era]?: { infos: ToolInfo[]; json: string } }>();

export const listTools: Method = {
  async answer(context, { toolset, tasks }) {
    refuseCursor(context);
    const { codec, origin } = context;
    const infos = await toolset.listTools(origin);
    if (tasks.loaded?.owesCheckTo(context) && !infos.some(({ name }) => name === checkTask.info.name))
      infos.push(checkTask.info);
    const last = lastLists.get(toolset)?.[codec.era];
    if (last?.infos.length === infos.length && last.infos.every((info, at) => info === infos[at])) return last.json;
    const json = listResult(context, "tools", infos.map(codec.tool));
    lastLists.set(toolset, { ...lastLists.get(toolset), [codec.era]: { infos, json } });
    return json;
  },
};

export const callTool: Method = {
  nameParam: "name",
  answer(context, { findTool, calls, tasks }) {
    const name = stringParam("name", context.params.name);
    const args = objectParam("arguments", context.params.arguments);
    const stages: Stages = {
      find: (origin) =>
        name === checkTask.info.name && tasks.loaded?.owesCheckTo(context)
          ? findTool(name, origin).catch(() => ({ tool: checkTask, pools: [] }))
          : findTool(name, origin),
      accept: ({ tool }) => checkHeaders(tool.info, args, context),
      standIn: (found) =>
        found.tool.policy.task || found.tool === checkTask
          ? tasks.load().then((loaded) => loaded.admissionOf(found, context))
          : undefined,
      handOver: (call, result) => tasks.loaded?.takeOver(call, result, context),
      reply(result, info) {
        // Asked before the result is serialised, which would make several copies of what is about to be dropped.
        const refusal = context.refusalOfReply(Math.min(roughLength(result), MAX_MESSAGE_BYTES));
        return refusal ? errorText(refusal, context) : context.codec.toolResult(result, info);
      },
      fail(error, wasFound) {
        if (!wasFound && hasCode(error, "unknown_tool")) throw protocolError(error);
        return errorText(messageOf(error), context);
      },
    };
    const run = (): Promise<string> => calls.run({ kind: "tool", name, args }, context, stages);
    const { requestState } = context;
    if (requestState === undefined) return run();
    // A reload may have removed the tool of a waiting call, so only its headers can turn an answer away.
    const resume = (): Promise<string> =>
      stages
        .find(context.origin)
        .then(stages.accept, () => {})
        .then(run);
    if (typeof requestState !== "string" || !requestState.startsWith(TASK_STATE)) return resume();
    return tasks.loadFor(requestState.slice(TASK_STATE.length), context).then(async (loaded) => {
      if (!loaded) return resume();
      const { tool } = await stages
        .find(context.origin)
        .catch((error: unknown) => Promise.reject(protocolError(error)));
      return loaded.resume(tool, context);
    });
  },
  refusal: errorText,
};

function errorText(text: string, { codec }: RequestContext): string {
  return codec.toolResult(errorResult(text), undefined);
}

/** A structured result is about as long as the text that repeats it. */
function roughLength({ content, structuredContent }: ToolResult): number {
  let length = 0;
  for (const block of content)
    if (block.type === "text") length += quotedLength(block.text) + (structuredContent ? block.text.length : 0);
    else if ("data" in block) length += block.data.length;
  return length;
}

function checkHeaders(info: ToolInfo, args: JsonObject, { codec, channel: { header } }: RequestContext): void {
  const mismatch = codec.era === "modern" && header && paramHeaderMismatch(info.inputSchema, args, header);
  if (mismatch) throw new RpcError(HEADER_MISMATCH, `The headers and the body disagree: ${mismatch}.`);
}
