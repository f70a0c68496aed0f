import { formatPath, getOwn, isObject, type JsonObject, mapValues, type Path, valueAt } from "../base/json.ts";
import { messageOf, quote, sentence, suggest } from "../base/wording.ts";
import { entryShapes } from "../model/file-schema.ts";
import { errorAt, onlyForCheck, warningAt } from "../model/findings.ts";
import { RESERVED_KEYS } from "../model/keys/reserved.ts";
import { WAYS } from "../runners/table.ts";
import { isTooDeep } from "../schema/bounds.ts";
import type { Fault } from "../schema/issues.ts";
import { schemaFaults, UNCOMPILABLE } from "../schema/meta.ts";
import { dialectOf, type JsonSchema, KEYWORDS, keywordsIn, subschemasWith } from "../schema/structure.ts";
import { schemaWarnings } from "../schema/warnings.ts";
import type { LoadContext } from "./context.ts";
import { longNumberFindings } from "./long-numbers.ts";
import type { Registry } from "./registry.ts";
import { describePath, MOVE_UP } from "./shape.ts";
import { SharedSchemas, sharedNameOf } from "./shared-schemas.ts";
import type { FileTables, ToolTable } from "./tables.ts";
import { TOO_DEEP } from "./toml.ts";

/** A table, or a string of JSON where the value holds what TOML cannot. */
export function readObject(
  value: JsonObject | string | undefined,
  path: Path,
  { tables, findings }: LoadContext,
): JsonObject | undefined {
  if (typeof value !== "string") return value;
  let problem: string;
  try {
    const parsed: unknown = JSON.parse(value);
    if (isTooDeep(parsed)) return void findings.push(errorAt(path, "limit", TOO_DEEP));
    for (const finding of longNumberFindings(value, parsed, path)) findings.push({ ...finding, path });
    if (isObject(parsed)) return parsed;
    problem = `it holds ${quote(parsed)}`;
  } catch (error) {
    problem = messageOf(error);
  }
  const message = `${describePath(tables, path)} is a string, but not a JSON object: ${problem}.`;
  findings.push(errorAt(path, "invalid-json", message, "Write a table, or JSON in '''triple single quotes'''."));
  return undefined;
}

/** Whether only tools of other servers use the schema at `path`. */
function isOfSource({ tool: tools = [] }: FileTables, [table, key]: Path): boolean {
  if (table === "tool") {
    const tool: Partial<ToolTable> = tools[Number(key)] ?? {};
    const isDeclaration = WAYS.every((way) => tool[way] === undefined);
    // No call is validated against a declaration's schema, so an imported one may keep its faults until it runs here.
    return tool.source !== undefined || (isDeclaration && tool.allow?.includes("invalid-schema") === true);
  }
  const users =
    table === "schemas" ? tools.filter((tool) => [tool.input_schema, tool.output_schema].includes(String(key))) : [];
  return users.length > 0 && users.every((tool) => tool.source !== undefined);
}

/** A schema with only such faults can still be read and listed. */
const FAULTS_OF_VALIDATION = ["$dynamicRef", "$recursiveRef", UNCOMPILABLE];
const LEFT_TO_SOURCE = "Until then, that part is left for the source to check, and some clients may refuse the tool.";

/** A schema written in place, held to its dialect's meta-schema. `undefined` when it is not valid, and is ours to enforce. */
export function readSchema(value: JsonObject | string, path: Path, context: LoadContext): JsonSchema | undefined {
  const written = readObject(value, path, context);
  if (!written) return undefined;
  const { tables, findings, shared } = context;
  const schema = shared?.expand(written, path) ?? written;
  // What is wrong with a shared schema is reported where that is written.
  const isOwn = ({ path: inside }: { path: Path }): boolean =>
    !inside.some(
      (_key, length) =>
        length > 0 && sharedNameOf(valueAt(schema, inside.slice(0, length)) as JsonSchema) !== undefined,
    );
  const isRemote = isOfSource(tables, path);
  const faults = schemaFaults(schema);
  for (const fault of faults.filter(isOwn)) {
    const at = [...path, ...fault.path];
    const message = `${describePath(tables, at)} ${fault.message}.`;
    const fix = fixFor(fault, schema);
    findings.push(
      isRemote
        ? warningAt(at, "invalid-schema", message, `${fix} ${LEFT_TO_SOURCE}`)
        : errorAt(at, "invalid-schema", message, fix),
    );
  }
  if (faults.length > 0 && !isRemote)
    return faults.every(({ keyword = "" }) => FAULTS_OF_VALIDATION.includes(keyword)) ? schema : undefined;
  for (const { code, path: inside, message, fix } of schemaWarnings(schema, isRemote).filter(isOwn)) {
    const at = [...path, ...inside];
    findings.push(warningAt(at, code, `${describePath(tables, at)} ${message}.`, fix));
  }
  return schema;
}

function fixFor({ path, got, advice }: Fault, schema: JsonSchema): string {
  const keyword = String(path.at(-1));
  if (keyword === "items" && Array.isArray(got)) return "In 2020-12 a tuple is written with prefixItems.";
  if (keyword.startsWith("exclusiveM") && typeof got === "boolean") {
    return `Since draft-06, ${keyword} holds the bound itself, in place of ${keyword.replace("exclusiveM", "m")}.`;
  }
  return advice ? sentence(advice) : `Write it as JSON Schema ${dialectOf(schema)} asks.`;
}

/** A faulty entry keeps its name, as an object schema, so that its users are not reported too. */
export function readNamedSchemas(context: LoadContext): Registry["schemas"] {
  const written = mapValues(context.tables.schemas ?? {}, (value, name) =>
    value === "external" ? value : (readObject(value, ["schemas", name], context) ?? { type: "object" }),
  );
  context.shared = new SharedSchemas(written, context.findings);
  return mapValues(written, (value, name) =>
    value === "external" ? value : (readSchema(value, ["schemas", name], context) ?? { type: "object" }),
  );
}

/** `name` and `example` are left out: schemas that come from OpenAPI have them. */
function keysOnlyOfTools(): Set<string> {
  return new Set(
    Object.keys(entryShapes("tool")).filter((key) => !KEYWORDS.has(key) && key !== "name" && key !== "example"),
  );
}

const ONLY_OF_TOOLS = keysOnlyOfTools();

/** A stored schema may have a keyword that became a tool's key later, and its file must open. So this list never grows. */
function isClosedToSchemas(key: string): boolean {
  return RESERVED_KEYS.tool.has(key) || ["scopes", "roles", "rate_limit", "pick"].includes(key);
}

/** A key that is typed at the end of a tool lands in its last sub-table. A `confirm` that lands there protects nothing. */
export function strayToolKeys(root: JsonSchema): Path[] {
  const keys = [...keywordsIn(root).keys()].filter((key) => ONLY_OF_TOOLS.has(key));
  return keys.flatMap((key) => subschemasWith(root, key).map(({ path }) => [...path, key]));
}

/** A tool's `input_schema` or `output_schema`: written in place, or by name. */
export function resolveSchema(
  value: JsonObject | string | undefined,
  path: Path,
  named: Registry["schemas"],
  context: LoadContext,
): { schema?: JsonSchema; name?: string } {
  if (value === undefined) return {};
  const isInput = path.at(-1) === "input_schema";
  const name = typeof value === "string" && !value.trimStart().startsWith("{") ? value : undefined;
  const schema = name === undefined ? readSchema(value, path, context) : getOwn(named, name);
  const where = (): string => describePath(context.tables, path);
  for (const at of typeof value === "string" ? [] : strayToolKeys(value)) {
    const message = `${where()} holds ${at.at(-1)}, a key of the tool, which has no effect there.`;
    const fix = `${MOVE_UP} If the schema does mean it, write the schema as a string of JSON.`;
    const finding = errorAt([...path, ...at], "misplaced-key", message, fix);
    context.findings.push(isClosedToSchemas(String(at.at(-1))) ? finding : onlyForCheck(finding));
  }

  if (name !== undefined && !isInput && (schema === "external" || !context.tables.schemas)) return { name };
  if (name !== undefined && schema === undefined) {
    const fix = `${sentence(suggest(name, Object.keys(named)))} Or declare [${formatPath(["schemas", name])}].`;
    context.findings.push(
      errorAt(path, "unknown-schema", `${where()} names the schema ${quote(name)}, which is not declared.`, fix),
    );
  } else if (schema === "external") {
    context.findings.push(
      errorAt(path, "invalid-schema", `${where()} is external, but an input schema must be sent.`, "Write it out."),
    );
  } else if (schema && isInput && schema.type !== "object") {
    const message = `${where()} must have type = "object": MCP passes arguments by name.`;
    context.findings.push(
      errorAt([...path, "type"], "invalid-schema", message, 'Set type = "object", and put the value in a property.'),
    );
  } else return { schema, name };
  return {};
}
