import { ToolError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { MAX_WATCHED_URIS } from "../../base/limits.ts";
import { Quota } from "../../base/quota.ts";
import { quote, suggest } from "../../base/wording.ts";
import type { PromptInfo, ResourceInfo, ResourceTemplateInfo } from "../../model/prompts-and-resources.ts";
import type { SkillInfo } from "../../model/skills.ts";
import { canonicalUri } from "../../model/uri.ts";
import { UriTemplate } from "../../model/uri-template.ts";
import { exists, missingScopes, requireScopes, shownTo } from "../access.ts";
import type { CompletionRef } from "../backend.ts";
import type { Found } from "../call.ts";
import type { CallContext } from "../call-context.ts";
import type { CallPool } from "../call-pool.ts";
import { type CallOptions, callWith } from "../drive.ts";
import { closedError } from "../errors.ts";
import { type ToolResult, textOf } from "../result.ts";
import { type Completion, type PromptResult, type ResourceResult, unknownResource } from "./answers.ts";
import type {
  Completable,
  CompletionRequest,
  Operation,
  PromptsAndResources,
  Reader,
  Served,
  Unsubscribe,
} from "./provider.ts";
import { Readers } from "./readers.ts";

/** What the function of a prompt or a resource threw. */
export class FunctionError extends Error {}

/** An operation's answer. What its function threw is thrown again. */
export function answerOf<Answer>(result: ToolResult): Answer {
  if (result.isError) throw new FunctionError(textOf(result));
  return result.structuredContent as Answer;
}

/** Finds and runs a Toolset's prompts and resources, as far as they exist for a request. */
export class Lookup {
  readonly #promptsAndResources: PromptsAndResources | undefined;
  readonly #pool: CallPool;
  readonly #remoteWatches = new Quota(MAX_WATCHED_URIS);
  /** By canonical URI. */
  readonly #subscribers = new Map<string, Set<() => void>>();
  #stopListening: Unsubscribe | undefined;

  constructor(promptsAndResources: PromptsAndResources | undefined, pool: CallPool) {
    this.#promptsAndResources = promptsAndResources;
    this.#pool = pool;
  }

  async listPrompts(context: CallContext): Promise<PromptInfo[]> {
    return (await this.#prompts(context)).map(({ info, run }) => shownTo(context, info, run));
  }

  async listResourceTemplates(context: CallContext): Promise<ResourceTemplateInfo[]> {
    return this.#visible(await this.#promptsAndResources?.templates(), context).map(({ info, run }) =>
      shownTo(context, info, run),
    );
  }

  async listResources(options: CallOptions): Promise<ResourceInfo[]> {
    const readers = await this.#readers();
    const lists = this.#visible(readers.served, options).map(async (reader) => {
      if (!reader.list) return reader.info ? shownTo(options, reader.info, reader.run) : [];
      // A template's members are its content, which its scopes guard.
      if (missingScopes(reader.run.policy, options.caller).length > 0) return [];
      const members = await this.#run<ResourceInfo[]>(reader, reader.list, {}, options);
      // A URI with a resource of its own is read from that, and is listed once.
      return members.filter(({ uri }) => !readers.hasOwnResource(uri) && mayRead(uri, readers, options));
    });
    return (await Promise.all(lists)).flat();
  }

  async listSkills(context: CallContext): Promise<SkillInfo[]> {
    return this.#visible((await this.#readers()).served, context).flatMap(({ skill }) => skill ?? []);
  }

  /** Call it with the prompt's arguments, and give its result to `answerOf`. */
  async findPrompt(name: string, context: CallContext): Promise<Found> {
    const prompt = await this.#prompt(name, context);
    return this.#found(prompt, prompt.run);
  }

  /** Call it with `{ uri }`, and give its result to `answerOf`. */
  async findResource(uri: string, context: CallContext): Promise<Found> {
    const reader = await this.#reader(uri, context);
    return this.#found(reader, reader.run);
  }

  async getPrompt(name: string, args: JsonObject | undefined, options: CallOptions): Promise<PromptResult> {
    const prompt = await this.#prompt(name, options);
    return this.#run(prompt, prompt.run, args, options);
  }

  async readResource(uri: string, options: CallOptions): Promise<ResourceResult> {
    const reader = await this.#reader(uri, options);
    return this.#run(reader, reader.run, { uri }, options);
  }

  async complete(ref: CompletionRef, request: CompletionRequest, options: CallOptions): Promise<Completion> {
    const entry: Omit<Completable<unknown>, "info"> = ref.type === "ref/prompt"
      ? await this.#prompt(ref.name, options)
      : (this.#visible(await this.#promptsAndResources?.templates(), options).find(
          ({ info }) => info.uriTemplate === ref.uri,
        ) ?? (await this.#reader(ref.uri, options)));
    requireScopes(entry.run, options.caller);
    if (!entry.complete) return { values: [] };
    const completion = await this.#run<Completion>(entry, entry.complete, request, options);
    const template = ref.type === "ref/resource" ? UriTemplate.tryParse(ref.uri) : undefined;
    if (!template) return completion;
    const readers = await this.#readers();
    const values = completion.values.filter((value) =>
      mayRead(template.expand({ ...request.others, [request.argument]: value }), readers, options),
    );
    const { total } = completion;
    return {
      ...completion,
      values,
      ...(total !== undefined && { total: total - completion.values.length + values.length }),
    };
  }

  /** Calls `listener` whenever the resource changes. A URI that nothing serves is refused. */
  async subscribe(uri: string, listener: () => void, context: CallContext): Promise<Unsubscribe> {
    const stopWatching = await this.#watch(await this.#reader(uri, context), uri, context.caller?.id);
    this.#stopListening ??= this.#promptsAndResources?.listen((changed) => {
      if (changed !== undefined) for (const tell of this.#subscribers.get(canonicalUri(changed)) ?? []) tell();
    });
    const key = canonicalUri(uri);
    const subscribers = this.#subscribers.get(key) ?? new Set();
    // One function may be subscribed twice.
    const tell = (): void => listener();
    this.#subscribers.set(key, subscribers.add(tell));
    return () => {
      if (subscribers.delete(tell) && subscribers.size === 0) this.#subscribers.delete(key);
      if (this.#subscribers.size === 0) {
        this.#stopListening?.();
        this.#stopListening = undefined;
      }
      stopWatching?.();
    };
  }

  #visible<Entry extends Served>(entries: readonly Entry[] | undefined, context: CallContext): readonly Entry[] {
    if (this.#pool.isClosed) throw closedError();
    return (context.view || context.caller ? entries?.filter((entry) => exists(entry.run, context)) : entries) ?? [];
  }

  async #prompts(context: CallContext): Promise<readonly Completable<PromptInfo>[]> {
    const prompts = this.#visible(await this.#promptsAndResources?.prompts(), context);
    const names = new Set<string>();
    for (const { info } of prompts) {
      if (names.has(info.name)) throw new ToolError("duplicate_name", `Two prompts have the name ${quote(info.name)}.`);
      names.add(info.name);
    }
    return prompts;
  }

  async #prompt(name: string, context: CallContext): Promise<Completable<PromptInfo>> {
    const prompts = await this.#prompts(context);
    const prompt = prompts.find(({ info }) => info.name === name);
    if (prompt) return prompt;
    const names = prompts.map(({ info }) => info.name);
    throw new ToolError("unknown_prompt", `Unknown prompt ${quote(name)}; ${suggest(String(name), names)}`);
  }

  async #readers(): Promise<Readers> {
    return Readers.of(this.#visible(await this.#promptsAndResources?.readers(), {}));
  }

  async #reader(uri: string, context: CallContext): Promise<Reader> {
    const readers = await this.#readers();
    const declared = readers.at(uri);
    const backends = this.#visible(readers.backends, context);
    const guards = declared || backends.length > 0 ? readers.guardsAt(uri, context) : undefined;
    if (!guards) throw unknownResource(uri);
    for (const { run } of guards) requireScopes(run, context.caller);
    if (declared) return declared;
    for (const backend of backends) if (backends.length === 1 || (await backend.lists?.(uri))) return backend;
    throw unknownResource(uri);
  }

  /** Another server is watched for a limited number of URIs, of which one caller must not take all. */
  async #watch(reader: Reader, uri: string, caller: string | undefined): Promise<Unsubscribe | undefined> {
    if (!reader.watch || caller === undefined) return reader.watch?.(uri);
    const watches = this.#remoteWatches;
    if (watches.isShareSpent(caller))
      throw new ToolError(
        "unsupported",
        String(watches.refusalFor(caller, "subscriptions to other servers' resources")),
      );
    watches.hold(caller);
    let stop: Unsubscribe | undefined = await reader.watch(uri).catch((error: unknown) => {
      watches.release(caller);
      throw error;
    });
    return () => {
      if (stop) watches.release(caller);
      stop?.();
      stop = undefined;
    };
  }

  #found({ via = [] }: Served, operation: Operation): Found {
    return { tool: operation, pools: [this.#pool, ...via] };
  }

  async #run<Answer>(
    entry: Served,
    operation: Operation,
    args: JsonObject | undefined,
    options: CallOptions,
  ): Promise<Answer> {
    return answerOf(await callWith(this.#found(entry, operation), args, options));
  }
}

function mayRead(uri: string, readers: Readers, context: CallContext): boolean {
  const guards = readers.guardsAt(uri, context);
  return guards?.every(({ run }) => missingScopes(run.policy, context.caller).length === 0) === true;
}
