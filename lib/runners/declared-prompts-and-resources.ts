import type { JsonObject } from "../base/json.ts";
import type { ToolPolicy } from "../model/declaration.ts";
import {
  isTemplate,
  type PromptDef,
  type PromptInfo,
  type PromptOrResourceDef,
  promptToWire,
  type ResourceDef,
  type ResourceInfo,
  type ResourceTemplateInfo,
  resourceToWire,
} from "../model/prompts-and-resources.ts";
import { profilesOf, type Selected } from "../model/selection.ts";
import { UriTemplate } from "../model/uri-template.ts";
import type { JsonSchema } from "../schema/structure.ts";
import {
  toCompletion,
  toPromptResult,
  toResourceList,
  toResourceResult,
  unknownResource,
} from "../toolset/prompts-and-resources/answers.ts";
import {
  argumentsSchema,
  type Completable,
  type CompletionRequest,
  type Operation,
  operation,
  type Reader,
} from "../toolset/prompts-and-resources/provider.ts";
import type { Call } from "../toolset/runnable.ts";
import { invoke } from "./handler/prompts-and-resources.ts";
import { describerOf, leftOutOf } from "./hidden.ts";
import { withMasking } from "./masking.ts";
import { entryPolicyOf, guardsOf } from "./policy.ts";
import type { Guarded, OperationRunner, RunnerContext } from "./runner.ts";
import { OPERATION_RUNNERS, PROMPT_AND_RESOURCE_WAYS } from "./table.ts";

export interface Operations {
  prompts: Completable<PromptInfo>[];
  templates: Completable<ResourceTemplateInfo>[];
  readers: Reader[];
}

/** A file's prompts and resources, made runnable. */
export async function bindOperations(selected: Selected, context: RunnerContext): Promise<Operations> {
  const { prompts, resources } = selected;
  const bound = await Promise.all(
    resources.map(async (resource) => bindResource(resource, await runnerOf(resource), context)),
  );
  return {
    prompts: await Promise.all(prompts.map(async (prompt) => bindPrompt(prompt, await runnerOf(prompt), context))),
    templates: bound.flatMap(({ template }) => template ?? []),
    readers: [
      ...bound.map(({ reader }) => reader),
      ...leftOutOf(context.declarations, selected).flatMap(leftOutReader),
    ],
  };
}

function leftOutReader(entry: Guarded): Reader | [] {
  const { name, uri } = entry;
  if (uri === undefined) return [];
  const run = operation(name, { policy: guardsOf(entry) }, () => Promise.reject(unknownResource(uri)));
  return { uri, run, isLeftOut: true };
}

function runnerOf(entry: PromptOrResourceDef): Promise<OperationRunner> {
  const load = OPERATION_RUNNERS[PROMPT_AND_RESOURCE_WAYS.find((way) => entry[way] !== undefined) ?? "handler"];
  return (load as () => Promise<OperationRunner>)();
}

function operationOf(
  entry: PromptOrResourceDef,
  runner: OperationRunner,
  context: RunnerContext,
  answer: (args: JsonObject, call: Call) => unknown,
  inputSchema?: JsonSchema,
  unknownArguments?: ToolPolicy["unknownArguments"],
): Operation {
  const profiles = profilesOf(entry);
  const made = operation(
    entry.name,
    {
      policy: { ...entryPolicyOf(entry), unknownArguments },
      profiles,
      config: context.config,
      inputSchema,
      descriptionFor: describerOf(entry, context.declarations),
      diagnose: (call: Call) => runner.diagnose?.(entry, context, call) ?? "",
    },
    answer,
  );
  return { ...made, run: withMasking(made.run, context) };
}

function bindPrompt(prompt: PromptDef, runner: OperationRunner, context: RunnerContext): Completable<PromptInfo> {
  const info = promptToWire(prompt);
  const get = async (args: JsonObject, call: Call): Promise<unknown> =>
    toPromptResult(prompt.name, await runner.getPrompt(prompt, args as Record<string, string>, call, context));
  // As for a tool: a source judges its own arguments, and only a handler can use one that has no name here.
  const unknown = prompt.handler === undefined ? undefined : context.declarations.server.unknown_arguments;
  const open = argumentsSchema(info);
  const { additionalProperties, ...named } = open;
  const schema = prompt.source !== undefined || unknown === "keep" ? open : named;
  return {
    info,
    run: operationOf(prompt, runner, context, get, schema, unknown),
    complete: completerOf(prompt, runner, context),
  };
}

function bindResource(
  resource: ResourceDef,
  runner: OperationRunner,
  context: RunnerContext,
): { reader: Reader; template?: Completable<ResourceTemplateInfo> } {
  const { name, mime_type, list } = resource;
  const info = resourceToWire(resource);
  const template = isTemplate(resource) ? new UriTemplate(resource.uri) : undefined;
  const run = operationOf(resource, runner, context, async (args, call) => {
    const uri = String(args.uri);
    return toResourceResult(
      name,
      await runner.readResource(resource, uri, template?.match(uri) ?? {}, call, context),
      uri,
      // A source's result is passed on as it came.
      resource.source === undefined ? mime_type : undefined,
    );
  });
  const watch = runner.watch?.bind(runner, resource, context);
  if (!template) return { reader: { info: info as ResourceInfo, uri: resource.uri, run, watch } };

  const members =
    list === undefined
      ? undefined
      : operationOf(resource, runner, context, async (_args, call) =>
          toResourceList(name, await invoke(list, resource, [], call, context), mime_type),
        );
  return {
    reader: { uri: resource.uri, run, watch, list: members },
    template: { info: info as ResourceTemplateInfo, run, complete: completerOf(resource, runner, context) },
  };
}

function completerOf(entry: PromptOrResourceDef, runner: OperationRunner, context: RunnerContext): Operation {
  const suggest = (request: CompletionRequest, call: Call): unknown => {
    const { values, complete } = entry.arguments?.find(({ name }) => name === request.argument) ?? {};
    if (complete !== undefined) return invoke(complete, entry, [request.value, request.others], call, context);
    if (values) return values.filter((value) => value.toLowerCase().startsWith(request.value.toLowerCase()));
    return runner.complete ? runner.complete(entry, request, call, context) : [];
  };
  return operationOf(entry, runner, context, async (request, call) =>
    toCompletion(entry.name, await suggest(request as CompletionRequest, call)),
  );
}
