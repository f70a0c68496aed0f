import { type JsonObject, valueAt } from "../../../base/json.ts";
import { MESSAGE_LIMIT } from "../../../base/limits.ts";
import type { CompletionRef } from "../../../toolset/backend.ts";
import type { CallOptions } from "../../../toolset/drive.ts";
import type { PromptResult, ResourceResult } from "../../../toolset/prompts-and-resources/answers.ts";
import { answerOf } from "../../../toolset/prompts-and-resources/lookup.ts";
import { fitBlock } from "../../protocol/content.ts";
import { isTooLong } from "../../protocol/messages.ts";
import type { RequestContext } from "../context.ts";
import {
  invalidParam,
  listResult,
  type Method,
  objectParam,
  protocolError,
  refuseCursor,
  resourceError,
  type Services,
  stringParam,
} from "./method.ts";

/** For the functions that cannot ask questions: those that list and complete. */
function optionsOf(context: RequestContext, { description }: Services): CallOptions {
  const abort = new AbortController();
  context.onCancel = () => abort.abort();
  return {
    ...context.origin,
    signal: abort.signal,
    onProgress: (progress) => context.progress(progress),
    onLog: description.capabilities.logging && ((level, data, logger) => context.log(level, data, logger)),
  };
}

function listMethod(
  capability: "prompts" | "resources",
  key: string,
  list: (toolset: Services["toolset"], options: CallOptions) => Promise<object[]>,
): Method {
  return {
    capability,
    async answer(context, services) {
      refuseCursor(context);
      return listResult(context, key, await list(services.toolset, optionsOf(context, services)));
    },
  };
}

export const listPrompts = listMethod("prompts", "prompts", (toolset, options) => toolset.listPrompts(options));
export const listResources = listMethod("resources", "resources", (toolset, options) => toolset.listResources(options));
export const listResourceTemplates = listMethod("resources", "resourceTemplates", (toolset, options) =>
  toolset.listResourceTemplates(options),
);

export const getPrompt: Method = {
  capability: "prompts",
  nameParam: "name",
  answer(context, { lookup, calls }) {
    const name = stringParam("name", context.params.name);
    const args = withoutNulls(objectParam("arguments", context.params.arguments));
    const { codec } = context;
    return calls.run({ kind: "prompt", name, args }, context, {
      find: (origin) => lookup.findPrompt(name, origin),
      reply(result) {
        const prompt = answerOf<PromptResult>(result);
        const messages = prompt.messages.map((each) => ({ ...each, content: fitBlock(each.content, codec.revision) }));
        return codec.result({ description: prompt.description, messages, _meta: prompt._meta });
      },
      fail(error) {
        throw protocolError(error);
      },
    });
  },
};

export const readResource: Method = {
  capability: "resources",
  nameParam: "uri",
  answer(context, { lookup, calls }) {
    const uri = stringParam("uri", context.params.uri);
    return calls.run({ kind: "resource", name: uri, args: { uri } }, context, {
      find: (origin) => lookup.findResource(uri, origin),
      reply(result) {
        const { contents, _meta } = answerOf<ResourceResult>(result);
        return context.codec.cacheableResult({ contents, _meta });
      },
      fail(error) {
        throw resourceError(error, uri, context);
      },
    });
  },
};

export const complete: Method = {
  capability: "completions",
  async answer(context, services) {
    const { params } = context;
    const text = (...path: string[]): string => stringParam(path.join("."), valueAt(params, path));
    const type = valueAt(params, ["ref", "type"]);
    if (type !== "ref/prompt" && type !== "ref/resource")
      throw invalidParam("ref.type", '"ref/prompt" or "ref/resource"', type);
    const ref: CompletionRef =
      type === "ref/prompt" ? { type, name: text("ref", "name") } : { type, uri: text("ref", "uri") };
    const argument = { name: text("argument", "name"), value: text("argument", "value") };
    const others = withoutNulls(objectParam("context.arguments", valueAt(params, ["context", "arguments"])));
    for (const name of Object.keys(others)) text("context", "arguments", name);
    const completion = await services.toolset
      .complete(ref, argument, others as Record<string, string>, optionsOf(context, services))
      .catch((error: unknown) => Promise.reject(protocolError(error)));
    const json = context.codec.result({ completion });
    if (isTooLong(json)) throw new Error(`The suggestions are over ${MESSAGE_LIMIT} for one message.`);
    return json;
  },
};

/** Clients write null for an argument that was left empty. */
function withoutNulls(args: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
}
