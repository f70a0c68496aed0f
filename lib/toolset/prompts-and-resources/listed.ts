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
export interface ListingBackend {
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

export function listedPromptsAndResources(backend: ListingBackend, policy: ToolPolicy = {}): PromptsAndResources {
  const completer = (name: string, ref: CompletionRef): Operation | undefined =>
    backend.capabilities().completions
      ? operation(name, { policy }, async (request, call) =>
          toCompletion(name, await backend.complete(ref, request as CompletionRequest, call)),
        )
      : undefined;
  const reader: Reader = {
    lists: async (uri) =>
      (await backend.listResources()).some((resource) => resource.uri === uri) ||
      (await backend.listResourceTemplates()).some(({ uriTemplate }) => UriTemplate.tryParse(uriTemplate)?.match(uri)),
    run: operation("readResource", { policy }, async ({ uri }, call) =>
      toResourceResult("readResource", await backend.readResource(String(uri), call), String(uri)),
    ),
    list: operation("listResources", { policy }, async () =>
      toResourceInfos("listResources", await backend.listResources()),
    ),
    watch: backend.watch?.bind(backend),
  };
  const [one, none]: [Reader[], Reader[]] = [[reader], []];
  return {
    capabilities: () => backend.capabilities(),
    prompts: async () =>
      (backend.capabilities().prompts ? await backend.listPrompts() : []).map((info) => ({
        info,
        run: operation(info.name, { policy, inputSchema: argumentsSchema(info) }, async (args, call) =>
          toPromptResult(info.name, await backend.getPrompt(info.name, args as Record<string, string>, call)),
        ),
        complete: completer(info.name, { type: "ref/prompt", name: info.name }),
      })),
    templates: async () =>
      (backend.capabilities().resources ? await backend.listResourceTemplates() : []).map((info) => ({
        info,
        run: reader.run,
        complete: completer(info.name, { type: "ref/resource", uri: info.uriTemplate }),
      })),
    readers: async () => (backend.capabilities().resources ? one : none),
    listen: (listener) => backend.listen?.(listener) ?? (() => {}),
  };
}
