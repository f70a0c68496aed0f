import type { ToolError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { Membership } from "../base/roster.ts";
import type { Config } from "../model/config.ts";
import type { InteractionKind, ToolInfo, ToolPolicy } from "../model/declaration.ts";
import type { StandardSchema } from "../schema/standard.ts";
import type { Secrets } from "../system/secrets.ts";
import type { Progress } from "./backend.ts";
import type { CallContext, Caller, LogLevel } from "./call-context.ts";
import type { CallPool } from "./call-pool.ts";
import type { InteractionAnswer, Question } from "./interaction.ts";
import type { ToolResult } from "./result.ts";

/** What a call leaves for the call log. */
export interface Trail {
  /** After repair and defaults. Kept only for a tool with `audit`. */
  arguments?: JsonObject;
  apiStatus?: number;
  /** Set by a server. It logs a call that this one makes with `ctx.call`. */
  logInner?(call: InnerCallLog, outcome: string): void;
}

interface InnerCallLog extends Pick<Call, "id" | "context" | "trail"> {
  tool: RunnableTool;
  subject: { kind: "tool"; name: string; args: JsonObject };
  startedAt: number;
}

/** Throws if a reply of this many bytes would be dropped. */
export type RequireRoom = (bytes: number) => void;

/** What a running tool sees of its call. */
export interface Call {
  readonly id: string;
  readonly context: CallContext;
  /** The settings of the file that the tool is from. */
  readonly config: Config | undefined;
  readonly trail: Trail;
  /** Those of the Toolsets that it was found in. */
  readonly pools: readonly CallPool[];
  /** These end when the call does, so that a function which never returns keeps it in no roster. */
  readonly memberships: Membership[];
  /** `ctx.call`, for a tool that has `calls`. */
  callTool?(name: string, args?: JsonObject): Promise<unknown>;
  signal(): AbortSignal;
  /** As `signal().throwIfAborted()`, without the cost of making a signal. */
  throwIfEnded(): void;
  /** How long until the call times out. */
  timeLeftMs(): number;
  progress(progress: Progress): void;
  log(level: LogLevel, data: unknown, logger?: string): void;
  canAsk(kind: InteractionKind): boolean;
  /** With a `refusal`, the last answer is turned down and the question stays open. */
  ask(question: Question, refusal?: ToolError): Promise<InteractionAnswer>;
  /**
   * Comes before an output is parsed or copied. A large one waits its turn, so that it holds no small call up, and gets
   * the way to learn whether its reply could be sent.
   */
  pace(output: unknown): Promise<RequireRoom> | undefined;
  /** Ends the call as `cancelled`. */
  cancel(reason: string): void;
  /** Waits for another call, and lets others have this one's turn meanwhile. */
  releaseTurnUntil(until: Promise<void>): Promise<void>;
}

/** The one shape that local, remote, command and custom tools all take, so that every call takes one path. */
export interface RunnableTool {
  readonly info: ToolInfo;
  readonly policy: ToolPolicy;
  /** The profiles and presets that hold it. */
  readonly profiles?: readonly string[];
  /** Its description for a caller, where that may name entries that are hidden from them. */
  descriptionFor?(caller: Caller): string | undefined;
  /** For a text that cannot be cut, the guards of each name in it. It exists only for those who see something of each name. */
  readonly mentions?: readonly (readonly ToolPolicy[])[];
  readonly config?: Config;
  /** Validates the arguments in place of `info.inputSchema`. */
  readonly standardInput?: StandardSchema;
  /** The arguments go on to another server, which applies its own defaults. */
  readonly isRemote?: boolean;
  /** It, or a tool that it calls, uses the caller's own token. */
  readonly needsToken?: boolean;
  /** An argument that the schema does not name would go nowhere. */
  readonly usesOnlyNamed?: boolean;
  /** What is wrong with its definition. Each call fails with this, before anything is asked or run. */
  readonly fault?: string;
  /** What its output may echo, and an error must therefore mask. */
  readonly secrets?: () => Secrets;
  /** What is known of why the tool is not answering, for a timeout's message. */
  diagnose?(call: Call): string;
  run(args: JsonObject, call: Call): ToolResult | Promise<ToolResult>;
}
