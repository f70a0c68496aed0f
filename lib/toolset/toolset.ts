import type { JsonObject } from "../base/json.ts";
import { DEFAULT_GRACE_MS } from "../base/limits.ts";
import type { ToolInfo } from "../model/declaration.ts";
import type { PromptInfo, ResourceInfo, ResourceTemplateInfo } from "../model/prompts-and-resources.ts";
import type { CompletionRef, ToolsetBackend } from "./backend.ts";
import { type Found, ToolCall } from "./call.ts";
import type { CallContext } from "./call-context.ts";
import { CallPool } from "./call-pool.ts";
import type { ToolProvider } from "./catalog.ts";
import { type CallOptions, callWith } from "./drive.ts";
import { closedError } from "./errors.ts";
import { ToolHandler } from "./handler.ts";
import type { Completion, PromptResult, ResourceResult } from "./prompts-and-resources/answers.ts";
import { Lookup } from "./prompts-and-resources/lookup.ts";
import type { ToolResult } from "./result.ts";

/** What merging and serving need of a Toolset, kept off its public face. */
export interface Internals {
  provider: ToolProvider;
  pool: CallPool;
  findTool(name: string, context: CallContext): Promise<Found>;
  lookup: Lookup;
}

const internals = new WeakMap<object, Internals>();

export function internalsOf(toolset: BaseToolset): Internals;
export function internalsOf(backend: ToolsetBackend): Internals | undefined;
export function internalsOf(backend: object): Internals | undefined {
  return internals.get(backend);
}

/** A Toolset without its constructors, which need the layers above this one. */
export class BaseToolset implements ToolsetBackend<ToolHandler>, AsyncDisposable {
  readonly #provider: ToolProvider;
  readonly #pool: CallPool;
  readonly #lookup: Lookup;

  constructor(provider: ToolProvider, pool: CallPool = new CallPool(() => provider.close())) {
    this.#provider = provider;
    this.#pool = pool;
    this.#lookup = new Lookup(provider.promptsAndResources, pool);
    internals.set(this, { provider, pool, findTool: this.#findTool.bind(this), lookup: this.#lookup });
  }

  /** The tools as MCP lists them, in order. */
  async listTools(context: CallContext = {}): Promise<ToolInfo[]> {
    if (this.#pool.isClosed) throw closedError();
    return (await this.#provider.refresh()).list(context);
  }

  /** One tool as it is listed, by name or alias. */
  async toolInfo(name: string, context: CallContext = {}): Promise<ToolInfo> {
    return (await this.#findTool(name, context)).tool.info;
  }

  /** A fresh handler for one invocation of a tool, by name or alias. */
  async toolHandler(name: string, context: CallContext = {}): Promise<ToolHandler> {
    return new ToolHandler(new ToolCall(await this.#findTool(name, context), context));
  }

  /** Runs a tool to its result: a loop over `step`. */
  async call(name: string, args?: JsonObject, options: CallOptions = {}): Promise<ToolResult> {
    return callWith(await this.#findTool(name, options), args, options);
  }

  /** The provider is asked again only for a name that its last list lacked. */
  async #findTool(name: string, context: CallContext): Promise<Found> {
    if (this.#pool.isClosed) throw closedError();
    const { tool, via } =
      this.#provider.current()?.find(name, context) ?? (await this.#provider.refresh()).require(name, context);
    return { tool, pools: [this.#pool, ...via] };
  }

  /** Runs the file's `setup` now, and rejects if that fails. Otherwise the first call of a handler starts it. */
  async start(): Promise<void> {
    if (this.#pool.isClosed) throw closedError();
    await this.#provider.start?.();
  }

  listPrompts(context: CallContext = {}): Promise<PromptInfo[]> {
    return this.#lookup.listPrompts(context);
  }

  /** An unknown name rejects as `unknown_prompt`, and what the prompt's handler throws as an `Error`. */
  getPrompt(name: string, args?: Record<string, string>, options: CallOptions = {}): Promise<PromptResult> {
    return this.#lookup.getPrompt(name, args, options);
  }

  /** The plain resources, and the present members of templates. */
  listResources(options: CallOptions = {}): Promise<ResourceInfo[]> {
    return this.#lookup.listResources(options);
  }

  listResourceTemplates(context: CallContext = {}): Promise<ResourceTemplateInfo[]> {
    return this.#lookup.listResourceTemplates(context);
  }

  /** Rejects as `getPrompt` does, with `unknown_resource` for an unknown URI. */
  readResource(uri: string, options: CallOptions = {}): Promise<ResourceResult> {
    return this.#lookup.readResource(uri, options);
  }

  /** Suggests values for an argument of a prompt, or a variable of a template. */
  complete(
    ref: CompletionRef,
    { name, value }: { name: string; value: string },
    otherArguments: Record<string, string> = {},
    options: CallOptions = {},
  ): Promise<Completion> {
    return this.#lookup.complete(ref, { argument: name, value, others: otherArguments }, options);
  }

  /** Calls `listener` whenever the resource changes, until the function that this gives is called. */
  subscribe(uri: string, listener: () => void, context: CallContext = {}): Promise<() => void> {
    return this.#lookup.subscribe(uri, listener, context);
  }

  /** Another handle on the same tools, admission and shutdown. Dropping it does nothing. */
  clone(): this {
    const Same = this.constructor as new (provider: ToolProvider, pool: CallPool) => this;
    return new Same(this.#provider, this.#pool);
  }

  /**
   * Closes this Toolset and its clones to new work, cancels waiting handlers, gives running steps `graceMs` (default
   * 5,000) to finish, and cleans up once. Every caller gets the same outcome.
   */
  shutdown({ graceMs = DEFAULT_GRACE_MS }: { graceMs?: number } = {}): Promise<void> {
    return this.#pool.shutdown(graceMs);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.shutdown();
  }
}
