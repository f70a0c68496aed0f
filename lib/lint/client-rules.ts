import { isObject, type Path, valueAt } from "../base/json.ts";
import { faultyMarks } from "../mcp/protocol/param-headers.ts";
import { propertiesOf, requiredOf } from "../schema/structure.ts";
import { compileFaults } from "./client-compile.ts";
import { idClashes } from "./client-ids.ts";
import { type Hit, hitAt, hitIf, type Part, partsAt, type Rule, type Subject } from "./rule.ts";
import { entryFieldFaults, serverIconFaults, toolFieldFaults } from "./wire-fields.ts";

function headerFaults({ tool }: Subject): Hit[] {
  return faultyMarks(tool.input_schema ?? {}).map(({ path, problem }) => hitAt(["input_schema", ...path], problem));
}

/** Draft-07 lacks these, so the 1.x client skips them. */
const NEWER_KEYWORDS = [
  ...["prefixItems", "minContains", "maxContains", "dependentRequired", "dependentSchemas"],
  ...["unevaluatedProperties", "unevaluatedItems", "$dynamicRef"],
];

function misreadings({ schema, path }: Part): Hit[] {
  const hits: Hit[] = [];
  const add = (keys: Path, problem: string): void => void hits.push(hitAt([...path, ...keys], problem));
  const constrainsItems = schema.items === false || (isObject(schema.items) && Object.keys(schema.items).length > 0);
  if (schema.prefixItems && constrainsItems)
    add(["items"], "stands beside prefixItems, and the 1.x client holds every item to it");
  if (schema.minContains === 0 && "contains" in schema) add(["minContains"], "is 0, which the 1.x client reads as 1");
  // Skipping a keyword lets more values match, which refuses more where a match counts against a value.
  const isNegated = path.some(
    (key, at) => ["not", "if", "oneOf"].includes(String(key)) && path[at - 1] !== "properties",
  );
  for (const keyword of isNegated ? NEWER_KEYWORDS : [])
    if (keyword in schema) add([keyword], "may decide a not, if or oneOf, and the 1.x client skips it");
  // Division by a whole number, or by a half, a quarter and so on, is exact.
  if (typeof schema.multipleOf === "number" && !Number.isInteger(schema.multipleOf * 2 ** 20))
    add(["multipleOf"], `is ${schema.multipleOf}, and the clients divide in binary, where 0.07 is no multiple of 0.01`);
  for (const name in propertiesOf(schema))
    if (name in Object.prototype && !requiredOf(schema).includes(name))
      add(["properties", name], "is optional, and where it is absent the clients find JavaScript's own");
  return hits;
}

/** What stops an official client from listing or calling a tool. A property test holds these to both clients. */
export const CLIENT_RULES: Rule[] = [
  {
    id: "boolean-schema",
    firesOn: "`true` or `false` as a property's schema",
    why: "Clients built on the SDK drop the whole list of tools.",
    fix: "Write {} for true. For false, remove the property.",
    source: "github.com/anthropics/claude-code/issues/92900",
    tool: ({ tool, outputs }) =>
      [...partsAt(tool, "input_schema", "properties"), ...outputs.slice(0, 1)].flatMap(({ schema, path }) => {
        const properties = propertiesOf(schema);
        return Object.keys(properties)
          .filter((name) => typeof properties[name] === "boolean")
          .map((name) => hitAt([...path, "properties", name], `is ${properties[name]}, not an object`));
      }),
  },
  {
    id: "param-header",
    level: "error",
    firesOn:
      "an `x-mcp-header` that is no header name, is used twice, is on other than a string, integer or boolean, or is not reached through `properties` alone",
    why: "Over HTTP, a client of revision 2026-07-28 must leave the tool out of its list.",
    fix: "Correct the x-mcp-header, or remove it.",
    tool: headerFaults,
  },
  {
    id: "wire-field",
    firesOn: "a field in `extra` or `icons` that MCP defines with another type",
    why: "The official clients refuse the whole list of tools.",
    fix: "Give the field the type that MCP defines, or remove it.",
    tool: toolFieldFaults,
    ofPromptsAndResources: { why: "The official clients refuse the whole list that it is in." },
    promptOrResource: entryFieldFaults,
    ofFile: { why: "The official 1.x client refuses to connect." },
    file: serverIconFaults,
  },
  {
    id: "task-required",
    firesOn: '`execution.taskSupport = "required"` in `extra`',
    why: "Older clients then call the tool only as a task of revision 2025-11-25, which toolkit does not serve.",
    fix: "Remove execution. If the tool is slow, set task = true.",
    tool: ({ tool }) =>
      hitIf(
        valueAt(tool.extra, ["execution", "taskSupport"]) === "required",
        ["extra", "execution", "taskSupport"],
        'its execution.taskSupport is "required"',
      ),
  },
  {
    id: "output-compile",
    firesOn:
      "an output schema that an official client cannot compile, such as one with `nullable` and no `type`, with `id`, or with `\\_` in a pattern",
    why: "The 1.x client then lists no tool at all, and the 2.x client cannot call this one.",
    fix: 'Write it in plain JSON Schema: "null" as a type in place of nullable, $id for id, and no needless escapes.',
    tool: ({ outputs }) => compileFaults(outputs),
  },
  {
    id: "output-id",
    firesOn: "an output schema with the `$id` of a different one",
    why: "The official clients validate both tools' results against whichever they read first.",
    fix: "Give each schema an $id of its own, or none.",
    tool: idClashes,
  },
  {
    id: "output-misread",
    firesOn:
      "what an official client reads more strictly in an output schema, such as `items` beside `prefixItems`, or `multipleOf = 0.01`",
    why: "The client throws away results that are valid.",
    fix: "Leave that constraint out of the output schema, or say it in the description.",
    tool: ({ outputs }) => outputs.flatMap(misreadings),
  },
];
