import type { JsonObject } from "../base/json.ts";
import { DEFAULT_GRACE_MS } from "../base/limits.ts";
import type { ToolInfo } from "../model/declaration.ts";
import type { PromptInfo, ResourceInfo, ResourceTemplateInfo } from "../model/prompts-and-resources.ts";
import type { AnyStep, CompletionRef, ToolsetBackend } from "./backend.ts";
import type { CallContext } from "./call-context.ts";
import { CallPool } from "./call-pool.ts";
import type { ToolProvider } from "./catalog.ts";
import { type CallOptions, contextOf, runToResult } from "./drive.ts";
import { closedError, type ToolHandler } from "./handler.ts";
import type { Completion, PromptResult, ResourceResult } from "./prompts-and-resources/answers.ts";
import { PromptOrResourceLookup } from "./prompts-and-resources/lookup.ts";
import type { ToolResult } from "./result.ts";
import { ToolLookup } from "./tool-lookup.ts";

/** What merging and serving need of a Toolset, kept off its public face. */
export const insides = new WeakMap<
  object,
  { provider: ToolProvider; pool: CallPool; lookup: PromptOrResourceLookup }
>();

/** A Toolset without its constructors, which need the layers above this one. */
export class BaseToolset implements ToolsetBackend<ToolHandler>, AsyncDisposable {
  readonly #provider: ToolProvider;
  readonly #pool: CallPool;
  readonly #tools: ToolLookup;
  readonly #lookup: PromptOrResourceLookup;

  constructor(provider: ToolProvider, pool: CallPool = new CallPool(() => provider.close())) {
    this.#provider = provider;
    this.#pool = pool;
    this.#tools = new ToolLookup(provider, pool);
    this.#lookup = new PromptOrResourceLookup(provider.promptsAndResources, pool);
    insides.set(this, { provider, pool, lookup: this.#lookup });
  }

  /** The tools as MCP lists them, in order. */
  listTools(context: CallContext = {}): Promise<ToolInfo[]> {
    return this.#tools.list(context);
  }

  /** One tool as it is listed, by name or alias. */
  async toolInfo(name: string, context: CallContext = {}): Promise<ToolInfo> {
    return (await this.#tools.find(name, context)).tool.info;
  }

  /** A fresh handler whose steps may also be requests for sampling or roots. */
  toolHandler(name: string, context: CallContext & { clientRequests: true }): Promise<ToolHandler<AnyStep>>;
  /** A fresh handler for one invocation of a tool, by name or alias. */
  toolHandler(name: string, context?: CallContext & { clientRequests?: false }): Promise<ToolHandler>;
  async toolHandler(name: string, context: CallContext = {}): Promise<ToolHandler<AnyStep>> {
    return this.#tools.handlerOf(await this.#tools.find(name, context), context);
  }

  /** Runs a tool to its result: a loop over `step`. */
  async call(name: string, args?: JsonObject, options: CallOptions = {}): Promise<ToolResult> {
    return runToResult(await this.toolHandler(name, contextOf(options)), args, options);
  }

  /** Runs the file's `setup` now, and rejects if that fails. Otherwise the first call of a handler starts it. */
  async start(): Promise<void> {
    if (this.#pool.isClosed) throw closedError();
    await this.#provider.start?.();
  }

  listPrompts(context: CallContext = {}): Promise<PromptInfo[]> {
    return this.#lookup.listPrompts(context);
  }

  /** An unknown name rejects as `unknown_tool`, and what the prompt's handler throws as an `Error`. */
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

  /** Rejects as `getPrompt` does. */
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
