import type { Registry } from "../../../file/registry.ts";
import { isRequired, type SettingDef } from "../../../model/config.ts";
import type { PromptDef, PromptOrResourceDef, ResourceDef } from "../../../model/prompts-and-resources.ts";
import { UriTemplate } from "../../../model/uri-template.ts";
import { CONTEXT_TYPES, SERVER_TYPES } from "../../../precompiled/handler-types.js";
import { definitionTypes } from "./definition-types.ts";
import { namesDeclaredIn, RESERVED_TYPE_NAMES, TOOL_TYPES } from "./prelude.ts";
import { type Importer, typeImport } from "./references.ts";
import { body, docComment, literal, memberName } from "./syntax.ts";

/** The name under which types.ts exports one of our types. */
export type Rename = (name: string) => string;

const HINT = '"To give a whole result, return ctx.result({ content, isError })"';

// A type cannot say "all but this", so `Data` lists what is left beside a list of blocks and a promise. tsc explains the
// first member of an intersection that does not fit, so the one with the hint stands before the output.
const HANDLER_TYPES = `/** A handler: \`export const read: Handler<"read_note"> = (args, ctx) => …\`. */
export type Handler<Name extends ToolName> = (
  args: ToolArgs<Name>,
  ctx: ToolTypes[Name] extends { calls: infer Called extends CalledTools } ? CallingContext<Called> : ToolContext,
) => Data<ToolOutput<Name>> | ExplicitResult | Promise<Data<ToolOutput<Name>> | ExplicitResult>;

${TOOL_TYPES}

type CalledTools = Record<string, { input: unknown; result: unknown }>;

/** The context of a tool that has \`calls\`. */
export interface CallingContext<Called extends CalledTools> extends ToolContext {
  /** Gives the structured result of a tool that has an output schema, and the text of any other. A failed call rejects. */
  call<Name extends keyof Called>(
    name: Name,
    ...args: {} extends Called[Name]["input"] ? [args?: Called[Name]["input"]] : [args: Called[Name]["input"]]
  ): Promise<Called[Name]["result"]>;
}

/** A tool's output, but never the bare \`{ content }\` of an SDK's handler, which would be sent as data. */
type Data<Output> = unknown extends Output
  ? Scalar | void | (object & NoBareResult & { then?: Scalar | (object & { call?: never }) })
  : Output extends object
    ? "content" extends keyof { [Key in keyof Output as string extends Key ? never : Key]: 0 }
      ? Output
      : NoBareResult & Output
    : Output;

type Scalar = string | number | boolean | null | undefined;

interface NoBareResult {
  content?: Scalar | (object & { concat?: never }) | readonly (Scalar | (object & { type?: ${HINT} }))[];
}

export type PromptName = keyof PromptTypes;

export type PromptArgs<Name extends PromptName> = PromptTypes[Name];

/** \`export const review: PromptHandler<"review"> = (args, ctx) => …\`. */
export type PromptHandler<Name extends PromptName> = (
  args: PromptArgs<Name>,
  ctx: ToolContext,
) => PromptOutput | Promise<PromptOutput>;

export type ResourceName = keyof ResourceTypes;

export type ResourceVariables<Name extends ResourceName> = ResourceTypes[Name];

/** \`export const read: ResourceHandler<"note"> = (variables, ctx) => …\`. */
export type ResourceHandler<Name extends ResourceName> = (
  variables: ResourceVariables<Name>,
  ctx: ToolContext,
) => ResourceOutput | Promise<ResourceOutput>;

/** A template's \`list\` function. */
export type ListHandler = (ctx: ToolContext) => readonly ResourceMember[] | Promise<readonly ResourceMember[]>;

/** An argument's \`complete\` function. \`value\` is what has been typed so far. */
export type CompleteHandler = (
  value: string,
  otherArguments: Record<string, string>,
  ctx: ToolContext,
) => readonly string[] | Completion | Promise<readonly string[] | Completion>;

/** An API's \`auth = { handler }\`: the headers with which this caller reaches it. */
export type CredentialsHandler = (
  caller: Caller,
  context: { readonly config: Config; readonly state: State; readonly signal: AbortSignal },
) => CallerCredentials | Promise<CallerCredentials>;

export interface CallerCredentials {
  headers: Record<string, string>;
  /** For how many seconds this caller's calls may use them again. Default: 0. */
  expiresIn?: number;
}

/**
 * \`export const open = ({ config }: SetupContext) => …\`. Only the parameter is annotated: a type on the function
 * itself would hide what it returns, which is the type of \`ctx.state\`.
 */
export interface SetupContext extends ChangeNotices {
  readonly config: Config;
  readonly env: ServerContext["env"];
  readonly root: string;
  /** Aborts when the server ends. */
  readonly signal: AbortSignal;
}

/** \`export const close: Teardown = (state) => …\`. */
export type Teardown = (state: State) => unknown;`;

const CONTEXT = CONTEXT_TYPES.replace(
  "interface ToolContext {",
  `interface ToolContext extends ServerContext {
  readonly config: Config;
  readonly state: State;`,
);

const PRELUDE = [HANDLER_TYPES, CONTEXT, SERVER_TYPES, definitionTypes()].join("\n\n");

/** The names of ours that a user's type may take. */
export const YIELDING_NAMES = ["Config", "State", "PromptTypes", "ResourceTypes", ...namesDeclaredIn(PRELUDE)].filter(
  (name) => !RESERVED_TYPE_NAMES.includes(name),
);

/** Those of them that are not exported. */
export const PRIVATE_NAMES = ["CalledTools", "Data", "Scalar", "NoBareResult", "PromptPart", "ResourcePart"];

export function serverTypes({ server, settings, prompts, resources }: Registry, importOf: Importer): string[] {
  const setup = server.setup === undefined ? undefined : importOf(server.setup);
  const state = setup
    ? `\n${typeImport(setup, (type) => `globalThis.Awaited<globalThis.ReturnType<${type}>>`)}`
    : ` ${server.setup === undefined ? "undefined" : "unknown"}`;
  return [
    `/** Each prompt's arguments. */\nexport interface PromptTypes ${body(prompts.map(promptMember))}`,
    `/** The variables of each resource's URI. */\nexport interface ResourceTypes ${body(resources.map(resourceMember))}`,
    `/** The values of [config]. */\nexport type Config = ${body(Object.entries(settings).map(settingMember))};`,
    `/** What setup returns. */\nexport type State =${state};`,
    PRELUDE,
  ];
}

function settingMember([name, setting]: [string, SettingDef]): string {
  const plain = { string: "string", path: "string", integer: "number", boolean: "boolean" }[setting.type ?? "string"];
  // A path is made absolute, so it is no longer one of its enum's values.
  const item = setting.enum && setting.type !== "path" ? setting.enum.map((each) => literal(each)).join(" | ") : plain;
  const type = setting.list ? `readonly ${item === plain ? item : `(${item})`}[]` : item;
  const mayBeUnset = !isRequired(setting) && setting.default === undefined;
  return `${docComment(setting.description)}readonly ${memberName(name)}${mayBeUnset ? "?" : ""}: ${type};`;
}

function promptMember(prompt: PromptDef): string {
  const declared = prompt.arguments ?? [];
  const names = (list: typeof declared): string[] => list.map(({ name }) => name);
  return entryMember(prompt, names(declared), names(declared.filter(({ required }) => required)));
}

function resourceMember(resource: ResourceDef): string {
  const template = UriTemplate.tryParse(resource.uri);
  return entryMember(resource, template?.variables ?? [], template?.required ?? [], template?.repeatable);
}

function entryMember(
  entry: PromptOrResourceDef,
  names: readonly string[],
  required: readonly string[],
  repeatable: readonly string[] = [],
): string {
  const members = names.map((name) => {
    const description = entry.arguments?.find((argument) => argument.name === name)?.description;
    return `${docComment(description)}${memberName(name)}${required.includes(name) ? "" : "?"}: string${repeatable.includes(name) ? " | string[]" : ""};`;
  });
  return `${docComment(entry.description)}${memberName(entry.name)}: ${body(members)};`;
}
