// Written by scripts/embed-types.ts. Do not edit; run `make gen`.
export const CONTEXT_TYPES = `export interface ToolContext {
  /** Aborts on cancellation, timeout and shutdown. */
  readonly signal: AbortSignal;
  readonly callId: string;
  /** The folder that the tool works in. */
  readonly root: string;
  progress(done: number, total?: number, message?: string): void;
  /** Asks a person. Needs "text" in the tool's interactions, and throws when no answer is given. */
  askText(message: string, options?: { multiline?: boolean; key?: string }): Promise<string>;
  /** Asks a person to fill in a flat form. Needs "form" in the tool's interactions. */
  askForm<const Form extends JsonSchema>(message: string, schema: Form, options?: { key?: string }): Promise<FormAnswer<Form>>;
  /** Return this for full control of the result. */
  result(parts: { content?: Content[]; structuredContent?: unknown; isError?: boolean; _meta?: JsonObject }): ExplicitResult;
}

declare const explicit: unique symbol;

/** What \`ctx.result\` returns. */
export interface ExplicitResult {
  readonly [explicit]: true;
}

/** One block of a result. \`data\` and \`blob\` are base64. */
export type Content = { annotations?: JsonObject; _meta?: JsonObject } & (
  | { type: "text"; text: string }
  | { type: "image" | "audio"; data: string; mimeType: string }
  | { type: "resource"; resource: { uri: string; mimeType?: string } & ({ text: string } | { blob: string }) }
  | { type: "resource_link"; uri: string; name: string; title?: string; description?: string; mimeType?: string }
);

export type FormAnswer<Form> = Form extends { properties: infer Fields }
  ? { [Key in keyof Fields]?: FieldValue<Fields[Key]> } & (Form extends { required: readonly (infer Needed)[] }
      ? { [Key in Needed & keyof Fields]: FieldValue<Fields[Key]> }
      : unknown)
  : JsonObject;

type FieldValue<Field> = Field extends { enum: readonly (infer Value)[] }
  ? Value
  : Field extends { type: infer Type extends keyof FieldTypes }
    ? FieldTypes[Type]
    : unknown;

type FieldTypes = { string: string; number: number; integer: number; boolean: boolean; array: string[] };`;

export const SERVER_TYPES = `/** The severities of MCP's logging, mildest first. */
export type LogLevel = "debug" | "info" | "notice" | "warning" | "error" | "critical" | "alert" | "emergency";

/** Who is calling, where the server has checked that. */
export interface Caller {
  id: string;
  scopes: readonly string[];
  roles: readonly string[];
  claims: JsonObject;
}

/** The program at the other end, as it names itself. */
export interface ClientInfo {
  name: string;
  version?: string;
}

/** What \`ctx.askModel\` takes: the params of MCP's \`sampling/createMessage\`. */
export interface ModelRequest {
  messages: PromptMessage[];
  maxTokens: number;
  systemPrompt?: string;
  [field: string]: unknown;
}

export interface ModelAnswer extends PromptMessage {
  model: string;
  stopReason?: string;
}

/** A folder or file that the client lets the server work in. */
export interface Root {
  uri: string;
  name?: string;
}

/** These work until teardown. */
export interface ChangeNotices {
  /** Tells the subscribers of this resource that it has changed. */
  resourceChanged(uri: string): void;
  /** Tells clients that the list of resources has changed. */
  resourcesChanged(): void;
}

export interface ServerContext extends ChangeNotices {
  readonly client: ClientInfo | undefined;
  readonly caller: Caller | undefined;
  /** Names the conversation, where the transport has one: stdio, or an HTTP session. */
  readonly session: string | undefined;
  /** In a Worker, its bindings. */
  readonly env: { readonly [binding: string]: unknown } | undefined;
  /** Goes to the client with \`logging = true\`, and else to stderr. */
  log(level: LogLevel, data: unknown): void;
  /** Whether this kind of question is among the entry's interactions, and the caller can answer it. */
  canAsk(kind: "text" | "form" | "sampling" | "roots"): boolean;
  /** Asks the client's model. Needs "sampling" in the entry's interactions. */
  askModel(request: ModelRequest, options?: { key?: string }): Promise<ModelAnswer>;
  /** Asks the client for its folders. Needs "roots" in the entry's interactions. */
  askRoots(options?: { key?: string }): Promise<Root[]>;
}

export interface PromptMessage {
  role: "user" | "assistant";
  content: Content;
}

/** A text alone is the user's. */
type PromptPart = string | { role: PromptMessage["role"]; content: string | Content };

/** What a prompt's handler returns. */
export type PromptOutput = PromptPart | readonly PromptPart[] | { description?: string; messages: readonly PromptPart[]; _meta?: JsonObject };

/** A \`blob\` that is a string is base64. The URI and the type default to the resource's. */
type ResourcePart =
  | string
  | globalThis.Uint8Array
  | ({ uri?: string; mimeType?: string; _meta?: JsonObject } & ({ text: string } | { blob: string | globalThis.Uint8Array }));

/** What a resource's handler returns. Nothing means that there is no such resource. */
export type ResourceOutput = ResourcePart | readonly ResourcePart[] | { contents: readonly ResourcePart[]; _meta?: JsonObject } | null | undefined;

/** One of a template's present members, or only its URI. */
export type ResourceMember =
  | string
  | { uri: string; name?: string; title?: string; description?: string; mimeType?: string; size?: number; _meta?: JsonObject };

export interface Completion {
  values: string[];
  total?: number;
  hasMore?: boolean;
}`;
