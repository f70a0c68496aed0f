import { ToolError } from "../base/errors.ts";
import { type JsonObject, valueAt, withoutUndefined } from "../base/json.ts";
import { platform } from "../base/platform.ts";
import { quote } from "../base/wording.ts";
import type { Config } from "../model/config.ts";
import type { InteractionKind, ToolPolicy } from "../model/declaration.ts";
import type {
  ModelAnswer,
  ModelRequest,
  ToolContext as PublicContext,
  Root,
  ServerContext,
} from "../model/handler-types.ts";
import type { InferResult } from "../schema/infer.ts";
import type { JsonSchema } from "../schema/structure.ts";
import { type Caller, type ClientInfo, LOG_LEVELS, type LogLevel } from "./call-context.ts";
import { undeclaredCall } from "./errors.ts";
import { clientQuestion, type Question } from "./interaction.ts";
import { forLog } from "./lost-values.ts";
import type { Call } from "./runnable.ts";

/** The parts of a result that `ctx.result` takes. */
export type ResultParts = Parameters<PublicContext["result"]>[0];

/** What `ctx.result` returns. A class, so that no data a tool returns can pass for one. */
export class ExplicitResult {
  readonly #parts: ResultParts;

  constructor(parts: ResultParts) {
    this.#parts = parts;
  }

  get parts(): ResultParts {
    return this.#parts;
  }
}

/** Where a tool's function runs. */
export interface Surroundings {
  /** Reading `root` throws where a built server has none. */
  folders: { readonly root: string };
  state?: { readonly value: unknown };
  changed?(uri?: string): void;
}

type Owner = { info: { name: string }; policy: ToolPolicy };

const NO_CONFIG: Config = Object.freeze({});

/**
 * The second argument of a tool's function. Its members can be destructured. Those that few tools use are getters, so
 * that a call does not pay to make them.
 */
export class ToolContext implements Omit<PublicContext, "askForm" | "result">, ServerContext {
  /** Names this call in logs. */
  readonly callId: string;
  readonly #tool: Owner;
  readonly #call: Call;
  readonly #surroundings: Surroundings;

  constructor(tool: Owner, call: Call, surroundings: Surroundings) {
    this.callId = call.id;
    this.#tool = tool;
    this.#call = call;
    this.#surroundings = surroundings;
  }

  /** The folder that the tool works in. */
  get root(): string {
    return this.#surroundings.folders.root;
  }

  /** The values of `[config]`. */
  get config(): Config {
    return this.#call.config ?? NO_CONFIG;
  }

  /** What `setup` returned. */
  get state(): unknown {
    return this.#surroundings.state?.value;
  }

  get client(): ClientInfo | undefined {
    return this.#call.context.client;
  }

  get caller(): Caller | undefined {
    return this.#call.context.caller;
  }

  get env(): ServerContext["env"] {
    return platform.env();
  }

  get session(): string | undefined {
    return this.#call.context.session;
  }

  get log(): (level: LogLevel, data: unknown) => void {
    return (level, data) => {
      if (!LOG_LEVELS.includes(level))
        throw new TypeError(`A log level is one of ${LOG_LEVELS.join(", ")}; got ${quote(level)}.`);
      this.#call.log(level, forLog(data ?? null));
    };
  }

  /** Whether the tool declares this kind of question, and the caller can answer it. */
  get canAsk(): (kind: InteractionKind) => boolean {
    return (kind) => this.#isDeclared(kind) && this.#call.canAsk(kind);
  }

  /** Asks the client's model. Rejects as `askText` does. */
  get askModel(): (request: ModelRequest, options?: { key?: string }) => Promise<ModelAnswer> {
    return (params, options) => this.#ask(clientQuestion("sampling", params, options?.key));
  }

  /** Asks the client for the folders that it lets the server work in. */
  get askRoots(): (options?: { key?: string }) => Promise<Root[]> {
    return (options) => this.#ask(clientQuestion("roots", {}, options?.key));
  }

  /** Runs one of the tool's `calls`. Gives its structured result if it has an output schema, and else its text. */
  get call(): (name: string, args?: JsonObject) => Promise<unknown> {
    return this.#call.callTool ?? ((name) => Promise.reject(undeclaredCall(this.#tool.info.name, name)));
  }

  get resourceChanged(): (uri: string) => void {
    return (uri) => this.#surroundings.changed?.(String(uri));
  }

  get resourcesChanged(): () => void {
    return () => this.#surroundings.changed?.();
  }

  /** Aborts on cancellation, timeout and shutdown. */
  get signal(): AbortSignal {
    return this.#call.signal();
  }

  /** Tells the caller how far the work has come, if it asked to be told. */
  readonly progress = (done: number, total?: number, message?: string): void => {
    this.#call.progress(withoutUndefined({ progress: done, total, message }));
  };

  /** Asks a person for text. Rejects as `interaction_declined` or `cancelled` when they give none. */
  readonly askText = (message: string, options: { multiline?: boolean; key?: string } = {}): Promise<string> =>
    this.#ask({ kind: "text", message, multiline: options.multiline, key: options.key });

  /** Asks a person to fill in a flat form, and returns the validated answer. Rejects as `askText` does. */
  readonly askForm = <const Schema extends JsonSchema>(
    message: string,
    schema: Schema,
    options: { key?: string } = {},
  ): Promise<InferResult<Schema>> => this.#ask({ kind: "form", message, schema, key: options.key });

  /** Return this for full control of the result. */
  readonly result = explicitResult;

  #ask<Answer>(question: Question): Promise<Answer> {
    const answer = this.#answerOf(question);
    // A tool may drop a question it no longer needs; that must not bring the process down.
    answer.catch(() => {});
    return answer as Promise<Answer>;
  }

  async #answerOf(question: Question): Promise<unknown> {
    const { kind } = question;
    if (!this.#isDeclared(kind)) {
      const message = `${this.#tool.info.name} asked a ${kind} question without declaring it; add "${kind}" to its interactions.`;
      throw new ToolError("undeclared_interaction", message);
    }
    const { action, content } = await this.#call.ask(withoutUndefined(question));
    if (action === "submit") return kind === "roots" ? valueAt(content, ["roots"]) : content;
    if (action === "decline")
      throw new ToolError("interaction_declined", `The question was declined: ${question.message}`);
    throw new ToolError("cancelled", `The question was cancelled without an answer: ${question.message}`);
  }

  #isDeclared(kind: InteractionKind): boolean {
    return this.#tool.policy.interactions?.includes(kind) ?? false;
  }
}

function explicitResult(parts: ResultParts): ExplicitResult {
  return new ExplicitResult(parts);
}
