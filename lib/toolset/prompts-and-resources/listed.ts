import type { ToolPolicy } from "../../model/declaration.ts";
import type { PromptInfo, ResourceInfo, ResourceTemplateInfo } from "../../model/prompts-and-resources.ts";
import { UriTemplate } from "../../model/uri-template.ts";
import type { CompletionRef } from "../backend.ts";
import type { Call } from "../runnable.ts";
import { toCompletion, toPromptResult, toResourceInfos, toResourceResult } from "./answers.ts";
import {
  argumentsSchema,
  type Capabilities,
  type ChangeListener,
  type CompletionRequest,
  type Operation,
  operation,
  type PromptsAndResources,
  type Reader,
  type Unsubscribe,
} from "./provider.ts";

type Listing<Info> = Promise<readonly Info[]> | readonly Info[];

/** A backend or another server, which keeps its own lists of prompts and resources. */
export interface PromptOrResourceSource {
  capabilities(): Capabilities;
  listPrompts(): Listing<PromptInfo>;
  listResources(): Listing<ResourceInfo>;
  listResourceTemplates(): Listing<ResourceTemplateInfo>;
  getPrompt(name: string, args: Record<string, string>, call: Call): unknown;
  readResource(uri: string, call: Call): unknown;
  complete(ref: CompletionRef, request: CompletionRequest, call: Call): unknown;
  watch?(uri: string): Promise<Unsubscribe>;
  listen?(listener: ChangeListener): Unsubscribe;
}

export function listedPromptsAndResources(
  source: PromptOrResourceSource,
  policy: ToolPolicy = {},
): PromptsAndResources {
  const completer = (name: string, ref: CompletionRef): Operation | undefined =>
    source.capabilities().completions
      ? operation(name, { policy }, async (request, call) =>
          toCompletion(name, await source.complete(ref, request as CompletionRequest, call)),
        )
      : undefined;
  const reader: Reader = {
    lists: async (uri) =>
      (await source.listResources()).some((resource) => resource.uri === uri) ||
      (await source.listResourceTemplates()).some(({ uriTemplate }) => UriTemplate.tryParse(uriTemplate)?.match(uri)),
    run: operation("readResource", { policy }, async ({ uri }, call) =>
      toResourceResult("readResource", await source.readResource(String(uri), call), String(uri)),
    ),
    list: operation("listResources", { policy }, async () =>
      toResourceInfos("listResources", await source.listResources()),
    ),
    watch: source.watch?.bind(source),
  };
  const [one, none]: [Reader[], Reader[]] = [[reader], []];
  return {
    capabilities: () => source.capabilities(),
    prompts: async () =>
      (source.capabilities().prompts ? await source.listPrompts() : []).map((info) => ({
        info,
        run: operation(info.name, { policy, inputSchema: argumentsSchema(info) }, async (args, call) =>
          toPromptResult(info.name, await source.getPrompt(info.name, args as Record<string, string>, call)),
        ),
        complete: completer(info.name, { type: "ref/prompt", name: info.name }),
      })),
    templates: async () =>
      (source.capabilities().resources ? await source.listResourceTemplates() : []).map((info) => ({
        info,
        run: reader.run,
        complete: completer(info.name, { type: "ref/resource", uri: info.uriTemplate }),
      })),
    readers: async () => (source.capabilities().resources ? one : none),
    listen: (listener) => source.listen?.(listener) ?? (() => {}),
  };
}
