import { DEFAULT_TIMEOUT_MS, TASK_TIMEOUT_MS } from "../../base/limits.ts";
import { writes } from "../declaration.ts";
import { type ToolDef, wireAnnotations } from "../definition.ts";
import { GUARD_KEYS, RATE_LIMIT } from "./auth.ts";
import { HTTP } from "./http.ts";
import type { Field, Key } from "./key.ts";
import { CWD, choice, count, ENV, flag, HINTS, ICONS, list, table, tableOrText, text, word, words } from "./shapes.ts";

const RATINGS = ["low", "medium", "high"];
const RATING: Field = { kind: "text", typescript: '"low" | "medium" | "high"' };
const OBJECT: Field = { kind: "json", typescript: "JsonObject" };

export const EXAMPLE = {
  arguments: tableOrText("The arguments: a table, or a string of JSON."),
  contains: { description: "Text that the result must contain.", type: ["string", "array"], items: { type: "string" } },
  output: { description: "Values that the structured result must contain." },
  is_error: flag("The call must fail."),
  answers: list("Answers to the tool's questions, in order: text, a form's table, or false to decline.", {
    anyOf: [{ type: "string" }, { type: "object" }, { const: false }],
  }),
  caller: table(
    "The caller to run as, so that roles and scopes are checked.",
    {
      id: word("The caller's id."),
      roles: words("Their roles."),
      scopes: words("Their scopes."),
      claims: { description: "Their token's claims.", type: "object" },
    },
    { required: ["id"] },
  ),
};

export const EXAMPLE_CALLER =
  "caller?: { id: string; roles?: readonly string[]; scopes?: readonly string[]; claims?: JsonObject }";

/** In the order of the fields in generated code. `tsc` asks for an entry for each field of `ToolDef`. */
export const TOOL_KEYS = {
  name: {
    group: "listed",
    shape: text("1 to 128 of A-Z, a-z, 0-9, _, . and -; unique among names and aliases."),
    field: { kind: "text", isAlways: true, typescript: "ToolName" },
    default: () => "",
    doc: "Required.",
  },
  title: {
    group: "listed",
    shape: text("A display name."),
    field: { kind: "text", isAlways: true },
    default: ({ name }) => titleOf(name),
  },
  title_declared: {
    field: {
      kind: "flag",
      isAlways: true,
      comment: "False when the title was made from the name. Such a title is not sent.",
    },
  },
  description: { group: "listed", shape: text("What the tool does, for the model."), field: { kind: "text" } },
  category: {
    group: "metadata",
    shape: word("Groups tools in generated code and docs. Default: general."),
    field: { kind: "text", isAlways: true },
    default: () => "general",
  },
  namespace: {
    group: "metadata",
    shape: word("A second grouping. Default: the category."),
    field: { kind: "text", isAlways: true },
    default: ({ category }) => category,
  },
  tier: {
    group: "metadata",
    shape: word("A free-form label, such as primitive or workflow. Default: that of the annotation set."),
    field: { kind: "text" },
  },
  input_schema: {
    group: "listed",
    shape: tableOrText("A JSON Schema as a table, a [schemas] name, or a string of JSON. Default: no arguments."),
    field: { kind: "json", isAlways: true, typescript: "JsonSchema" },
    doc: "Use the JSON form if the schema contains `null`. See [schemas](schemas.md).",
  },
  input_schema_name: { field: { kind: "text" } },
  output_schema: {
    group: "listed",
    shape: tableOrText("A JSON Schema for the structured result, in the same forms as input_schema."),
    field: { kind: "json", typescript: "JsonSchema" },
  },
  output_schema_name: {
    field: { kind: "text", comment: "Without `output_schema`, this names a schema that is kept in hand-written code." },
  },
  strict: {
    group: "metadata",
    shape: flag("The input schema is meant for a model's strict mode."),
    field: { kind: "flag" },
    doc: "This only turns on a lint rule.",
  },
  annotations: {
    group: "metadata",
    shape: table("Behaviour hints, or the name of a set such as ro or destructive.", HINTS, {
      type: ["object", "string"],
    }),
    field: { kind: "annotations" },
    doc: "Clients see them. See the [sets](tools-toml.md#annotation-sets).",
  },
  annotation_set: { field: { kind: "text" } },
  icons: { group: "listed", shape: ICONS, field: { kind: "json", typescript: "JsonObject[]" } },
  meta: { group: "listed", shape: tableOrText("Sent as _meta: a table, or a string of JSON."), field: OBJECT },
  extra: {
    group: "listed",
    shape: tableOrText("Other fields to send in the listing: a table, or a string of JSON."),
    field: OBJECT,
  },
  search_hint: { group: "listed", shape: text('Sent as _meta["anthropic/searchHint"].'), field: { kind: "text" } },
  always_load: {
    group: "listed",
    shape: flag('Sent as _meta["anthropic/alwaysLoad"].'),
    field: { kind: "flag", isThreeWay: true },
  },
  presets: {
    group: "selection",
    shape: words("The presets that this tool is in."),
    field: { kind: "list", isAlways: true },
  },
  preset_tags: { group: "selection", shape: words("Another spelling of presets.") },
  profiles: {
    group: "selection",
    shape: words("The profiles that this tool is in."),
    field: { kind: "list", isAlways: true },
    doc: "Profiles and presets share one namespace, and every tool is in `all`.",
  },
  feature_gate: {
    group: "selection",
    shape: word("A feature name. The tool is served only with --features NAME."),
    field: { kind: "text" },
    doc: "Counts include it either way.",
  },
  listed: {
    group: "selection",
    shape: flag("When false, clients cannot see the tool, and only ctx.call can run it. Default: true."),
    field: { kind: "flag", isThreeWay: true },
    doc: "Counts leave such a tool out.",
  },
  deprecated: {
    group: "metadata",
    shape: table(
      "Marks the tool as deprecated in its description. A message, or a table.",
      {
        message: text("The reason."),
        since: text("The version that deprecated it."),
        use: text("The tool to use instead."),
        remove_in: text("The version that will remove it."),
      },
      { type: ["object", "string"] },
    ),
    field: { kind: "deprecation" },
  },
  aliases: {
    group: "listed",
    shape: words("Old names, which can be called but are not listed."),
    field: { kind: "list" },
  },
  execution_class: {
    group: "metadata",
    shape: choice("What kind of work the tool does. Default: read or mutate, from the annotations.", [
      "read",
      "analyze",
      "mutate",
    ]),
    field: { kind: "text", typescript: '"read" | "analyze" | "mutate"' },
    default: classOf,
  },
  risk: {
    group: "metadata",
    shape: choice(
      "High-risk tools need --yes in toolkit test. Default: high if destructive, medium if it mutates, low if read-only.",
      RATINGS,
    ),
    field: RATING,
    default: riskOf,
  },
  cost_hint: { group: "metadata", shape: choice("How costly a call is.", RATINGS), field: RATING },
  task: {
    group: "policy",
    shape: {
      description: 'Run as a long-lived task. "required" refuses clients without the Tasks extension.',
      enum: [true, false, "required"],
    },
    field: { kind: "json", typescript: 'boolean | "required"' },
    doc: "See [tasks](../guides/tasks.md).",
  },
  concurrency_safe: {
    group: "policy",
    shape: flag(
      "Allow calls to overlap. Tools where this is false share a queue, and run one at a time. Default: false for a handler or command that is annotated as writing.",
    ),
    field: { kind: "flag", isAlways: true },
    default: ({ execution_class, task }) => execution_class !== "mutate" || Boolean(task),
  },
  timeout_ms: {
    group: "policy",
    shape: count("The call's timeout. Default: 60000, or an hour for a task."),
    field: { kind: "count", isAlways: true },
    default: ({ task }) => (task ? TASK_TIMEOUT_MS : DEFAULT_TIMEOUT_MS),
    doc: "Time in a queue counts, but waiting for a person does not.",
  },
  max_response_tokens: {
    group: "policy",
    shape: count("The size limit of a result. Longer text is truncated, and a longer structured result is an error."),
    field: { kind: "count" },
  },
  confirm: {
    group: "policy",
    shape: flag("Show the user the final arguments, and run only if they agree."),
    field: { kind: "flag" },
    doc: "Otherwise the result is an error.",
  },
  ...GUARD_KEYS,
  rate_limit: RATE_LIMIT,
  audit: {
    group: "policy",
    shape: words("The arguments to record in the call log."),
    field: { kind: "list" },
    doc: "See [the call log](../guides/observability.md#the-call-log).",
  },
  interactions: {
    group: "policy",
    shape: list("The kinds of question that the handler may ask.", { enum: ["text", "form", "sampling", "roots"] }),
    field: { kind: "list", typescript: '("text" | "form" | "sampling" | "roots")[]' },
    doc: "See [questions](../guides/handlers.md#questions).",
  },
  handler: {
    group: "running",
    runner: "handler",
    shape: word("The function to run: a::b::f is the export f of handlers/a/b.ts."),
    field: { kind: "text" },
    doc: "See [handlers](../guides/handlers.md).",
  },
  calls: {
    group: "running",
    runner: "handler",
    shape: words("The tools that the handler may run with ctx.call."),
    field: { kind: "list" },
    doc: "See [calling another tool](../guides/handlers.md#call-another-tool).",
  },
  command: {
    group: "running",
    runner: "command",
    shape: list(
      "A program and its arguments, with {slots}. Never run by a shell.",
      { type: ["string", "array"], items: { type: "string" }, minItems: 1 },
      { minItems: 1 },
    ),
    field: {
      kind: "json",
      typescript:
        "{ argv: (string | string[])[]; env?: Record<string, string>; stdin?: string; cwd?: string; ok_exit_codes?: number[] }",
    },
    doc: "See [command tools](../guides/code-free-tools.md#command-tools).",
  },
  env: { group: "running", runner: "command", shape: ENV },
  stdin: { group: "running", runner: "command", shape: text("The command's input, with {slots}.") },
  cwd: { group: "running", runner: "command", shape: CWD },
  ok_exit_codes: {
    group: "running",
    runner: "command",
    shape: list(
      "Exit codes that mean success. Default: [0].",
      { type: "integer", minimum: 0, maximum: 4294967295 },
      { minItems: 1 },
    ),
  },
  http: HTTP,
  source: {
    group: "running",
    runner: "source",
    shape: word("The [sources] server that runs this tool."),
    field: { kind: "text" },
    doc: "See [third-party servers](../guides/third-party-servers.md).",
  },
  remote_name: {
    group: "running",
    runner: "source",
    shape: word("The tool's name on its source, where it differs."),
    field: { kind: "text" },
  },
  pick: {
    group: "running",
    shape: word("A JMESPath expression that trims the JSON result. output_schema describes the trimmed result."),
    field: { kind: "text" },
    doc: "See [trimming a result](../guides/rest-apis.md#trim-a-result).",
  },
  example: {
    group: "running",
    shape: list(
      "Example calls. toolkit check validates them, toolkit test runs them, and generated docs show them.",
      table("One call and what to expect of it.", EXAMPLE),
    ),
    doc: "See [examples](../guides/testing.md#run-examples).",
  },
  examples: {
    field: {
      kind: "json",
      typescript: `{ arguments?: JsonObject; contains?: string | string[]; output?: unknown; is_error?: boolean; answers?: unknown[]; ${EXAMPLE_CALLER} }[]`,
    },
  },
  allow: { group: "metadata", shape: words("Lint rules to skip for this tool."), field: { kind: "list" } },
  finds: {
    group: "metadata",
    shape: words("Search queries that must find this tool."),
    field: { kind: "list" },
    doc: "See [searches](../guides/testing.md#check-that-a-search-finds-each-tool).",
  },
  rounded_number: {},
  estimated_tokens: { field: { kind: "count", isAlways: true } },
} satisfies Record<Exclude<keyof ToolDef, "metadata">, Key<ToolDef>> & Record<string, Key<ToolDef>>;

function titleOf(name: string): string {
  const words = name
    .replace(/([a-z0-9])(?=[A-Z])/g, "$1_")
    .split(/[_.-]+/)
    .filter(Boolean);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(" ") || name;
}

function classOf({ annotations }: ToolDef): ToolDef["execution_class"] {
  const doesWrite = annotations && writes(wireAnnotations(annotations));
  if (doesWrite === undefined) return undefined;
  return doesWrite ? "mutate" : "read";
}

function riskOf({ annotations, execution_class }: ToolDef): ToolDef["risk"] {
  if (annotations?.destructive) return "high";
  if (execution_class === "mutate") return "medium";
  return annotations?.read_only ? "low" : undefined;
}
