import { isObject, type JsonObject, withoutUndefined } from "../base/json.ts";
import { BYTES_PER_TOKEN } from "../base/limits.ts";
import { cleanTool } from "../base/mcp-nulls.ts";
import type { JsonSchema } from "../schema/structure.ts";
import type { CallerDef } from "./callers.ts";
import type { InteractionKind, ToolAnnotations, ToolInfo } from "./declaration.ts";
import type { AuthDef, GuardDef } from "./guards.ts";

/** The format that every file has once it is loaded. */
export const SCHEMA_VERSION = "v2";
/** Every format that has been released. */
export const SCHEMA_VERSIONS = ["v1", SCHEMA_VERSION] as const;

export type Rating = "low" | "medium" | "high";

export interface Annotations {
  title?: string;
  read_only?: boolean;
  destructive?: boolean;
  idempotent?: boolean;
  open_world?: boolean;
}

export interface Deprecation {
  message?: string;
  since?: string;
  use?: string;
  remove_in?: string;
}

export interface CommandDef {
  argv: (string | string[])[];
  env?: Record<string, string>;
  stdin?: string;
  cwd?: string;
  ok_exit_codes?: number[];
}

/** One of: `bearer`; `user` and `password`; `token_url`, `client_id` and `client_secret`, with `scopes`. */
export interface CredentialsDef {
  bearer?: string;
  user?: string;
  password?: string;
  token_url?: string;
  client_id?: string;
  client_secret?: string;
  scopes?: string[];
  audience?: string;
  resource?: string;
  as_caller?: boolean;
  handler?: string;
}

/** Whether each caller reaches the API with credentials of their own. */
export function isPerCaller(
  auth: CredentialsDef | undefined,
): auth is CredentialsDef & ({ as_caller: true } | { handler: string }) {
  return auth?.as_caller === true || auth?.handler !== undefined;
}

export type ApiDef = Pick<HttpDef, "url" | "headers" | "query" | "auth" | "retries"> & { max_response_tokens?: number };

export type Style = "repeat" | "comma" | "space" | "pipe" | "deep" | "slashes";

export interface FilePartDef {
  content: string;
  filename?: string;
  type?: string;
}

/** A request has at most one of these. */
export const BODY_KEYS = ["body", "form", "multipart", "raw"] as const;

/** With `api`, that table's `url`, `headers`, `query`, `auth` and `retries` have been put in. */
export interface HttpDef {
  method?: string;
  url: string;
  query?: Record<string, string | number | boolean>;
  headers?: Record<string, string>;
  body?: unknown;
  api?: string;
  path?: string;
  form?: Record<string, string | number | boolean>;
  multipart?: Record<string, string | number | boolean | FilePartDef>;
  raw?: string;
  styles?: Record<string, Style>;
  show_headers?: string[];
  /** The API's entries, for a call that leaves the slot of the tool's own unfilled. */
  fallbacks?: Pick<HttpDef, "headers" | "query">;
  auth?: CredentialsDef;
  retries?: number;
}

export interface SourceDef {
  command?: string[];
  env?: Record<string, string>;
  cwd?: string;
  url?: string;
  headers?: Record<string, string>;
  auth?: CredentialsDef;
  interactions?: ("sampling" | "roots")[];
  mirror?: boolean;
  variants?: Record<string, { env?: Record<string, string>; args?: string[] }>;
}

export interface ExampleDef {
  arguments?: JsonObject;
  contains?: string | string[];
  output?: unknown;
  is_error?: boolean;
  answers?: unknown[];
  caller?: CallerDef;
}

/** One `[[tool]]` table with its defaults applied: plain data, the same from a file and from generated code. */
export interface ToolDef extends GuardDef {
  name: string;
  title: string;
  /** False when the title was made from the name. Such a title is not sent. */
  title_declared: boolean;
  description?: string;
  category: string;
  namespace: string;
  tier?: string;
  input_schema: JsonSchema;
  input_schema_name?: string;
  output_schema?: JsonSchema;
  /** Without `output_schema`, this names a schema that is kept in hand-written code. */
  output_schema_name?: string;
  strict?: boolean;
  annotations?: Annotations;
  annotation_set?: string;
  icons?: JsonObject[];
  meta?: JsonObject;
  extra?: JsonObject;
  search_hint?: string;
  always_load?: boolean;
  presets: string[];
  profiles: string[];
  feature_gate?: string;
  listed?: boolean;
  deprecated?: Deprecation;
  aliases?: string[];
  execution_class?: "read" | "analyze" | "mutate";
  risk?: Rating;
  cost_hint?: Rating;
  task?: boolean | "required";
  concurrency_safe: boolean;
  timeout_ms: number;
  max_response_tokens?: number;
  confirm?: boolean;
  rate_limit?: string;
  audit?: string[];
  interactions?: InteractionKind[];
  handler?: string;
  calls?: string[];
  command?: CommandDef;
  http?: HttpDef;
  source?: string;
  remote_name?: string;
  pick?: string;
  examples?: ExampleDef[];
  allow?: string[];
  finds?: string[];
  /** A number of the file that its calls would get rounded, as it was written. They fail. */
  rounded_number?: string;
  estimated_tokens: number;
  /** Custom keys. */
  metadata?: object;
}

export interface ServerDef {
  name?: string;
  version?: string;
  instructions?: string;
  default_profile?: string;
  repair_arguments?: boolean;
  title?: string;
  description?: string;
  website?: string;
  icons?: JsonObject[];
  setup?: string;
  teardown?: string;
  unknown_arguments?: "refuse" | "keep" | "drop";
  logging?: boolean;
  task_wait_ms?: number;
  runtime?: "bun" | "node";
  skills?: string;
  auth?: AuthDef;
}

/** Each key of an annotations table, and its name on the wire. */
export const HINT_NAMES = {
  title: "title",
  read_only: "readOnlyHint",
  destructive: "destructiveHint",
  idempotent: "idempotentHint",
  open_world: "openWorldHint",
} as const;

export function wireAnnotations(annotations: Annotations): ToolAnnotations {
  const hints = Object.entries(annotations).map(([key, value]) => [HINT_NAMES[key as keyof Annotations], value]);
  return Object.fromEntries(hints);
}

/** The tool as `tools/list` sends it. */
export function toWire(tool: ToolDef): ToolInfo {
  const hostHints = { "anthropic/searchHint": tool.search_hint, "anthropic/alwaysLoad": tool.always_load };
  const hasHostHints = tool.search_hint !== undefined || tool.always_load !== undefined;
  const wire: ToolInfo = withoutUndefined({
    name: tool.name,
    title: tool.title_declared ? tool.title : undefined,
    description: listedDescription(tool),
    inputSchema: tool.input_schema,
    outputSchema: tool.output_schema,
    annotations: tool.annotations && wireAnnotations(tool.annotations),
    icons: tool.icons,
    _meta: hasHostHints ? { ...tool.meta, ...withoutUndefined(hostHints) } : tool.meta,
  });
  return withExtra(wire, cleanTool(tool.extra) as JsonObject | undefined);
}

export function listedDescription({
  description,
  deprecated,
}: Pick<ToolDef, "description" | "deprecated">): string | undefined {
  return deprecated ? `${deprecationNotice(deprecated)} ${description ?? ""}`.trim() : description;
}

/** Adds the fields of `extra` after the entry's own, which it cannot replace. */
export function withExtra<Wire extends JsonObject>(wire: Wire, extra: JsonObject | undefined): Wire {
  if (!extra) return wire;
  const added = Object.entries(extra).filter(([field]) => !Object.hasOwn(wire, field));
  const joined = ["annotations", "_meta"].flatMap((field) => {
    const [own, more] = [wire[field], extra[field]];
    return isObject(own) && isObject(more) ? [[field, { ...own, ...more }]] : [];
  });
  return { ...wire, ...Object.fromEntries([...added, ...joined]) };
}

export function deprecationNotice({ message, since, use, remove_in }: Deprecation): string {
  const sentences = [
    `Deprecated${since ? ` since ${since}` : ""}${message ? `: ${message.replace(/\.$/, "")}` : ""}.`,
    use && `Use ${use} instead.`,
    remove_in && `It will be removed in ${remove_in}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function tokensIn(value: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
}

/** Hosts hand a model these three fields of a listed tool, and keep the rest to themselves. */
export function estimateTokens({ name, description, inputSchema }: ToolInfo): number {
  return tokensIn({ name, description, inputSchema });
}

export function totalTokens(tools: readonly Pick<ToolDef, "estimated_tokens">[]): number {
  return tools.reduce((sum, tool) => sum + tool.estimated_tokens, 0);
}

export function hasOutputSchema(tool: ToolDef): boolean {
  return tool.output_schema !== undefined || tool.output_schema_name !== undefined;
}

/** `a::b::f` is export `f` of module `a/b`. */
export function splitHandler(handler: string): { module: string; exportName: string } {
  const parts = handler.split("::");
  return { module: parts.slice(0, -1).join("/"), exportName: parts.at(-1) ?? "" };
}
