import type { JsonObject, Path } from "../base/json.ts";
import type { Config, SettingDef } from "../model/config.ts";
import type { ToolInfo } from "../model/declaration.ts";
import type { CredentialsDef, SourceDef, ToolDef } from "../model/definition.ts";
import type { GuardDef } from "../model/guards.ts";
import type { PromptDef, PromptOrResourceDef, ResourceDef } from "../model/prompts-and-resources.ts";
import type { Selectable } from "../model/selection.ts";
import type { SkillDef } from "../model/skills.ts";
import type { Slot } from "../model/slots.ts";
import type { Variables } from "../model/uri-template.ts";
import type { Secrets } from "../system/secrets.ts";
import type { CompletionRequest, Unsubscribe } from "../toolset/prompts-and-resources/provider.ts";
import type { Call, RunnableTool } from "../toolset/runnable.ts";
import type { Folders } from "./command/command-line.ts";
import type { ServerState } from "./handler/state.ts";
import type { SourcePool } from "./source/pool.ts";

export type UserFunction = (...args: unknown[]) => unknown;

/** Loads a user's function. */
export type HandlerLoader = () => Promise<unknown>;

/** Enough of a tool, prompt or resource to say who may know of it. */
export interface Guarded extends GuardDef {
  name: string;
  aliases?: string[];
  uri?: string;
}

/** What a `tools.toml` and its generated code both come down to. */
export interface Declarations extends Selectable {
  sources: Readonly<Record<string, SourceDef>>;
  settings: Readonly<Record<string, SettingDef>>;
  /** Without it, the folder of `[server] skills` is read on first use. */
  skills?: readonly SkillDef[];
  /** In a built server: the `file` of each prompt and resource, in base64. */
  builtInFiles?: Readonly<Record<string, string>>;
  /** In a built server: the guarded entries that the build left out, and whose guards still matter. */
  leftOut?: readonly Guarded[];
  /** The function that a reference such as `notes::read` names; `undefined` when it is nowhere to be found. */
  loaderOf(reference: string, tool?: ToolDef): HandlerLoader | undefined;
}

/** What the entries of one file share while they run. */
export interface RunnerContext {
  declarations: Declarations;
  folders: Folders;
  config: Config;
  /** It knows the file's credentials. A call reads variables through a `child` of it. */
  secrets: Secrets;
  /** Whether there are any, or may come to be. */
  hasCredentials: boolean;
  sources: SourcePool;
  state: ServerState;
  /** Tells subscribers that a resource has changed or, without a URI, that the list has. */
  changed(uri?: string): void;
}

/** What a call would do, as data and as text. */
export interface DryRun {
  data: { kind: string } & JsonObject;
  text: string;
}

/** The `runner.ts` of a runner's folder. */
export interface RunnerModule {
  bind(tool: ToolDef, info: ToolInfo, context: RunnerContext): Pick<RunnableTool, "run" | "diagnose" | "secrets">;
  /** Reads no secret: placeholders stand for them. */
  dryRun(tool: ToolDef, args: JsonObject, folders: Folders): DryRun | Promise<DryRun>;
}

/** Reports an error at a path within the entry's table. */
export type Report = (path: Path, code: string, message: string, fix: string) => void;

/** The `check.ts` of a runner's folder: the faults that can be found before anything runs. */
export interface CheckModule {
  /** `table` is the tool as it was written. */
  check(tool: ToolDef, report: Report, table: JsonObject): void;
}

/** What sends variables somewhere: a request, a command or a source. */
export interface Sender {
  url?: string;
  auth?: CredentialsDef;
  headers?: object;
  query?: object;
  env?: object;
}

/** A program that a call starts. */
export interface Started {
  argv: string[];
  cwd?: string;
  env?: Record<string, string>;
}

export interface WrittenProgram {
  command?: unknown[];
  cwd?: string;
  env?: object;
}

export interface WrittenPath {
  at: Path;
  value: unknown;
  /** It may also be any other text. */
  mayBeText?: boolean;
}

export type Texts = Record<string, string> | undefined;

/** Where a runner can send `${caller.id}` and a caller's claims. */
export interface CallerPlace {
  /** For a message. */
  name: string;
  /** The table, as a `[[tool]]` writes it. */
  at: Path;
  /** Whether the text would arrive there as it is. */
  fits(text: string): boolean;
  /** The tool with each such table changed. */
  map(tool: ToolDef, change: (table: Texts) => Texts): ToolDef;
}

/** One way for a tool to run. Its code loads only for a file that uses it. */
export interface Runner {
  load(): Promise<RunnerModule>;
  checks?(): Promise<CheckModule>;
  /** Every slot of the tool, with its place in the tool's table. */
  slots?(tool: ToolDef): (Slot & { path: Path })[];
  /** The parts of the tool in which a `${VARIABLE}` is read. Hosts are told of those, and credentials are masked. */
  sends?(tool: ToolDef): Sender;
  /** The same parts of a `[[tool]]` table as it is written, and their place in it. */
  sendsAsWritten?(table: { env?: object; http?: object }): { at: Path; sent: Sender & { api?: string } };
  callerPlace?: CallerPlace;
  credentials?(tool: ToolDef): CredentialsDef | undefined;
  /** The values of a `[[tool]]` table that may be paths of files. */
  paths?(table: WrittenProgram): WrittenPath[];
  /** For `build`, which refuses one that needs a file of the project. */
  starts?(tool: ToolDef): Started | undefined;
  /** The arguments go on to another server, which applies its own defaults. */
  isRemote?: boolean;
  /** Another server does the work, and orders its own writes, so calls do not queue unless the file says so. */
  isConcurrent?: boolean;
  /** It applies `pick` itself, because it adds to the result afterwards. */
  picksItself?: boolean;
}

/** Gets prompts and reads resources, as the `prompts-and-resources.ts` of a runner's folder. What it returns is then held to MCP's shapes. */
export interface OperationRunner {
  getPrompt(prompt: PromptDef, args: Record<string, string>, call: Call, context: RunnerContext): unknown;
  readResource(resource: ResourceDef, uri: string, variables: Variables, call: Call, context: RunnerContext): unknown;
  /** For an argument that has no `values` or `complete` of its own. */
  complete?(item: PromptOrResourceDef, request: CompletionRequest, call: Call, context: RunnerContext): unknown;
  watch?(resource: ResourceDef, context: RunnerContext, uri: string): Promise<Unsubscribe>;
  /** What is known of why it is not answering, for a timeout's message. */
  diagnose?(item: PromptOrResourceDef, context: RunnerContext, call: Call): string;
}

export function functionDryRun(target: string, args: JsonObject): DryRun {
  return {
    data: { kind: "function", target, arguments: args },
    text: `${target} would be called with ${JSON.stringify(args)}`,
  };
}
