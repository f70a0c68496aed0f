import { formatPath, isObject, valueAt } from "../base/json.ts";
import { isMisspelling, quote } from "../base/wording.ts";
import type { ToolDef } from "../model/definition.ts";
import { Branch } from "../schema/branch.ts";
import type { Fault } from "../schema/issues.ts";
import { propertyAt } from "../schema/place.ts";
import {
  isComposed,
  type JsonSchema,
  KEYWORDS,
  keywordsIn,
  partsOf,
  propertiesOf,
  requiredOf,
  typesOf,
} from "../schema/structure.ts";
import { compileParts } from "../schema/validator.ts";
import { type Hit, hitAt, type Part, partsAt, partsWith, type Rule } from "./rule.ts";

/** In common use, from OpenAPI, older drafts and plain English, though one edit from a keyword. */
const NOT_TYPOS = new Set(["example", "id", "comment", "schema", "definition", "note", "when", "in", "is", "of"]);

function keysUsedBy({ input_schema, output_schema }: ToolDef): string[] {
  const ofInput = keywordsIn(input_schema).keys();
  return [...(output_schema ? new Set([...ofInput, ...keywordsIn(output_schema).keys()]) : ofInput)];
}

function meantKeyword(key: string): string | undefined {
  if (KEYWORDS.has(key) || NOT_TYPOS.has(key) || key.startsWith("x-")) return undefined;
  return [...KEYWORDS].find((keyword) => isMisspelling(key, keyword));
}

/** The schemas that describe the same object as this part: those it is a branch or condition of, and their branches. */
function sameObject({ root, path, schema }: Part): JsonSchema[] {
  let inside = path.slice(1);
  const holders: unknown[] = [schema];
  for (;;) {
    const isBranch = ["allOf", "anyOf", "oneOf", "dependentSchemas", "dependencies"].includes(String(inside.at(-2)));
    const isCondition = ["not", "if", "then", "else"].includes(String(inside.at(-1))) && inside.at(-2) !== "properties";
    if (!isBranch && !isCondition) return holders.flatMap((holder) => partsOf(root, holder));
    inside = inside.slice(0, isBranch ? -2 : -1);
    holders.push(valueAt(root, inside));
  }
}

function undefinedRequired(part: Part): Hit[] {
  const own = propertiesOf(part.schema);
  const missing = [...requiredOf(part.schema).entries()].filter(([, name]) => !Object.hasOwn(own, name));
  if (missing.length === 0) return [];
  const schemas = sameObject(part);
  // A definition that only requires is mixed into objects that we do not see from here.
  if (!schemas.some((schema) => "properties" in schema || "type" in schema)) return [];
  return missing
    .filter(([, name]) => !schemas.some(({ additionalProperties, ...named }) => propertyAt(named, name) !== undefined))
    .map(([index, name]) => ({
      path: [...part.path, "required", index],
      message: `${formatPath(part.path)} requires ${quote(name)}, which is not among its properties`,
    }));
}

const partsByRoot = new WeakMap<JsonSchema, ReturnType<typeof compileParts>>();

function defaultFaults({ root, schema, path }: Part): Fault[] {
  try {
    const parts = partsByRoot.get(root) ?? compileParts(root);
    partsByRoot.set(root, parts);
    return parts(path.slice(1))(schema.default);
  } catch {
    // A schema that cannot be compiled has a finding of its own.
    return [];
  }
}

/** Nearly every default is a valid scalar in a flat schema. Telling so without compiling saves `check` a tenth of its time. */
function hasDoubtfulDefault({ schema }: Part): boolean {
  const isFlat = !isComposed(schema) && !("not" in schema) && !("if" in schema) && typeof schema.default !== "object";
  return !isFlat || new Branch([schema]).accepts(schema.default) !== true;
}

function invalidDefault(part: Part): Hit[] {
  return defaultFaults(part)
    .slice(0, 1)
    .map((fault) => hitAt([...part.path, "default", ...fault.path], fault.message));
}

function notStrict({ schema, path }: Part): Hit[] {
  if (!typesOf(schema)?.includes("object") && !isObject(schema.properties)) return [];
  const optional = Object.keys(propertiesOf(schema)).filter((name) => !requiredOf(schema).includes(name));
  return [
    ...(schema.additionalProperties === false ? [] : [hitAt(path, "lacks additionalProperties = false")]),
    ...optional.map((name) => hitAt([...path, "properties", name], "is not required")),
  ];
}

/** Slips in a schema that its meta-schema lets through. */
export const SCHEMA_RULES: Rule[] = [
  {
    id: "schema-keyword",
    level: "error",
    firesOn: "an unknown keyword that is a near miss of a real one, such as `requried`",
    why: "Validators ignore unknown keywords, so the constraint is not enforced.",
    fix: "Correct the keyword. Begin one of your own with x-.",
    tool: ({ tool }) =>
      keysUsedBy(tool)
        .filter(meantKeyword)
        .flatMap((key) => {
          const problem = `is not a keyword; did you mean ${quote(meantKeyword(key))}?`;
          return partsWith(tool, key).map(({ path }) => hitAt([...path, key], problem));
        }),
  },
  {
    id: "required-undefined",
    firesOn: "a `required` name that is not among `properties`",
    why: "The model is not told what to put there.",
    fix: "Add the property, or correct the name.",
    tool: ({ tool }) => partsWith(tool, "required").flatMap(undefinedRequired),
  },
  {
    id: "default-invalid",
    firesOn: "a `default` that fails its own schema",
    why: "A model that copies it is refused, and the handler may get a value that the schema forbids.",
    fix: "Change the default, or the schema.",
    tool: ({ tool }) => partsWith(tool, "default").filter(hasDoubtfulDefault).flatMap(invalidDefault),
  },
  {
    id: "strict-schema",
    firesOn: "`strict = true` with an open object, or with a property that is not required",
    why: "A model's strict mode takes only closed objects whose properties are all required.",
    fix: 'Set additionalProperties = false and require every property; allow "null" for an optional one.',
    tool: ({ tool }) => (tool.strict ? partsAt(tool, "input_schema").flatMap(notStrict) : []),
  },
];
