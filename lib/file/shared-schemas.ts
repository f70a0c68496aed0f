import { formatPath, getOwn, isObject, type Path, pathToFragment, pointerToPath } from "../base/json.ts";
import { formatCount, quote, sentence, suggest } from "../base/wording.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import { decoded } from "../model/uri.ts";
import {
  ANNOTATION_KEYWORDS,
  itemsOf,
  type JsonSchema,
  listOf,
  mapSubschemas,
  propertiesOf,
  requiredOf,
  subschemas,
  subschemasWith,
  typesOf,
} from "../schema/structure.ts";

const PREFIX = "#/schemas/";
/** Forty schemas that each use the next twice fit on a page, and would never finish being put in. */
export const MOST_SUBSCHEMAS = 100_000;

const sharedNames = new WeakMap<object, string>();

/** The `[schemas]` name of a subschema that was put in for `#/schemas/NAME`. Generated code gives it that one type. */
export function sharedNameOf(schema: JsonSchema): string | undefined {
  return sharedNames.get(schema);
}

function namedBy({ $ref }: JsonSchema): string | undefined {
  if (typeof $ref !== "string" || !$ref.startsWith(PREFIX)) return undefined;
  return decoded(pointerToPath($ref.slice(1)).slice(1).join("/"));
}

function pointerInDefs(name: string): string {
  return `#/$defs${pathToFragment([name]).slice(1)}`;
}

/** A schema with a `schemas` key of its own: there `#/schemas/NAME` is the plain JSON pointer that it looks like. */
function pointsIntoItself(schema: JsonSchema): boolean {
  const { schemas: own } = schema;
  return isObject(own) && namesIn(schema).every((name) => Object.hasOwn(own, name.split("/")[0] ?? ""));
}

function namesIn(schema: JsonSchema): string[] {
  return subschemasWith(schema, "$ref").flatMap((part) => namedBy(part.schema) ?? []);
}

/** Puts the `[schemas]` that a schema names into it: in place, or under `$defs` where they refer to themselves. */
export class SharedSchemas {
  readonly #written: ReadonlyMap<string, JsonSchema>;
  readonly #external: readonly string[];
  readonly #findings: Finding[];
  readonly #uses: Map<string, string[]>;
  /** All the names that each one leads to. */
  readonly #reach = new Map<string, Set<string>>();
  readonly #bodies = new Map<string, JsonSchema>();
  readonly #sizes = new Map<string, number>();
  readonly #endless: Set<string>;

  constructor(schemas: Readonly<Record<string, JsonSchema | "external">>, findings: Finding[]) {
    const written = new Map(
      Object.entries(schemas).filter((entry): entry is [string, JsonSchema] => entry[1] !== "external"),
    );
    this.#written = written;
    this.#external = Object.keys(schemas).filter((name) => !written.has(name));
    this.#findings = findings;
    this.#uses = new Map(
      [...written].map(([name, schema]) => [name, namesIn(schema).filter((each) => written.has(each))]),
    );
    this.#endless = this.#findEndless();
  }

  /** `path` is the schema's place in the file. A faulty reference is reported, and stands for any value. */
  expand(schema: JsonSchema, path: Path): JsonSchema {
    const own = path[0] === "schemas" ? String(path[1]) : undefined;
    const used = pointsIntoItself(schema) ? [] : namesIn(schema);
    if (used.length === 0 && own === undefined) return schema;
    if (used.length > 0) this.#reportUnknown(schema, path);
    const reached = new Set(
      used.flatMap((name) => [name, ...this.#reachOf(name)]).filter((name) => this.#isUsable(name)),
    );
    const inDefs = [...reached].filter((name) => this.#needsDefs(name));
    if ([...used, ...inDefs].reduce((sum, name) => sum + this.#sizeOf(name), 0) > MOST_SUBSCHEMAS) {
      const message = `With its shared schemas put in, this has over ${formatCount(MOST_SUBSCHEMAS)} parts.`;
      this.#findings.push(errorAt(path, "limit", message, "Put those that it repeats under its own $defs."));
      return { type: "object" };
    }
    const taken = inDefs.find((name) => getOwn(schema.$defs as JsonSchema | undefined, name) !== undefined);
    if (taken !== undefined) {
      const message = `$defs has ${quote(taken)}, and the shared schema of that name must go there too.`;
      this.#findings.push(errorAt([...path, "$defs", taken], "duplicate-name", message, "Rename one of them."));
    }
    const whole = used.length === 0 ? schema : this.#atRoot(schema);
    const defs = Object.fromEntries(inDefs.map((name) => [name, this.#bodyOf(name)]));
    const expanded = inDefs.length === 0 ? whole : { ...whole, $defs: { ...(whole.$defs as object), ...defs } };
    const name = sharedNames.get(whole) ?? own;
    if (name !== undefined) sharedNames.set(expanded, name);
    return expanded;
  }

  /** MCP wants `type` at the root of a schema, so there even a recursive one is written out. */
  #atRoot(schema: JsonSchema): JsonSchema {
    const name = namedBy(schema);
    if (name === undefined || !this.#isUsable(name)) return this.#substitute(schema);
    const { $ref, ...siblings } = schema;
    const joined = this.#join(name, this.#substitute(siblings));
    const { type } = this.#bodyOf(name);
    return "type" in joined || type === undefined ? joined : { type, ...joined };
  }

  /** With `base`, the schema will stand at that pointer, and its own pointers must start from there. */
  #substitute(root: JsonSchema, base?: string): JsonSchema {
    return mapSubschemas(root, (schema) => {
      const name = namedBy(schema);
      const { $ref, ...siblings } = schema;
      if (name === undefined)
        return base && typeof $ref === "string" ? { ...schema, $ref: $ref.replace(/^#(?=\/|$)/, () => base) } : schema;
      if (!this.#isUsable(name)) return siblings;
      return this.#needsDefs(name) ? { ...schema, $ref: pointerInDefs(name) } : this.#join(name, siblings);
    });
  }

  /** A description beside a reference replaces the shared one. Anything that narrows it is a schema of its own. */
  #join(name: string, siblings: JsonSchema): JsonSchema {
    const body = this.#bodyOf(name);
    const keys = Object.keys(siblings);
    if (keys.length === 0) return body;
    if (keys.some((key) => !ANNOTATION_KEYWORDS.includes(key)))
      return { ...siblings, allOf: [body, ...listOf(siblings.allOf)] };
    const described = { ...body, ...siblings };
    sharedNames.set(described, name);
    return described;
  }

  #bodyOf(name: string): JsonSchema {
    const known = this.#bodies.get(name);
    if (known) return known;
    // These two belong to a root, and two copies of one `$id` would clash.
    const { $schema, $id, ...written } = this.#written.get(name) ?? {};
    const body = { ...this.#substitute(written, pointerInDefs(name)) };
    this.#bodies.set(name, body);
    sharedNames.set(body, name);
    return body;
  }

  #isUsable(name: string): boolean {
    return this.#written.has(name) && !this.#endless.has(name);
  }

  #needsDefs(name: string): boolean {
    const hasOwnPointers = ({ schema }: { schema: JsonSchema }): boolean =>
      "$ref" in schema && namedBy(schema) === undefined;
    return this.#reachOf(name).has(name) || subschemas(this.#written.get(name) ?? {}).some(hasOwnPointers);
  }

  #reachOf(name: string): Set<string> {
    let reach = this.#reach.get(name);
    if (reach) return reach;
    reach = new Set(this.#uses.get(name));
    for (const each of reach) for (const next of this.#uses.get(each) ?? []) reach.add(next);
    this.#reach.set(name, reach);
    return reach;
  }

  #sizeOf(name: string): number {
    let size = this.#sizes.get(name);
    if (size !== undefined) return size;
    const inlined = (this.#uses.get(name) ?? []).filter((each) => !this.#needsDefs(each));
    size = inlined.reduce((sum, each) => sum + this.#sizeOf(each), subschemas(this.#written.get(name) ?? {}).length);
    this.#sizes.set(name, size);
    return size;
  }

  #reportUnknown(root: JsonSchema, at: Path): void {
    for (const { schema, path } of subschemas(root)) {
      const name = namedBy(schema);
      if (name === undefined || this.#written.has(name)) continue;
      const [whole = ""] = name.split("/");
      const [problem, fix] = this.#external.includes(name)
        ? ["external, so it cannot be put in", "Write it out."]
        : [
            "not declared",
            this.#written.has(whole)
              ? `A $ref takes a shared schema whole. Declare that part of ${quote(whole)} under a name of its own.`
              : `${sentence(suggest(name, [...this.#written.keys()]))} Or declare [${formatPath(["schemas", name])}].`,
          ];
      this.#findings.push(
        errorAt([...at, ...path, "$ref"], "unknown-schema", `The shared schema ${quote(name)} is ${problem}.`, fix),
      );
    }
  }

  /** Those that no value can satisfy, since each must hold another without end. Whatever can end is struck off until none is left. */
  #findEndless(): Set<string> {
    const endless = new Set([...this.#written.keys()].filter((name) => this.#reachOf(name).size > 0));
    const canEnd = (schema: unknown): boolean => {
      if (!isObject(schema)) return true;
      const canEndAs = (type: string): boolean => {
        if (type === "object") return requiredOf(schema).every((key) => canEnd(getOwn(propertiesOf(schema), key)));
        const { prefix, rest } = itemsOf(schema);
        return type !== "array" || [...prefix, rest].slice(0, Number(schema.minItems ?? 0)).every(canEnd);
      };
      return (
        !endless.has(namedBy(schema) ?? "") &&
        listOf(schema.allOf).every(canEnd) &&
        [schema.anyOf, schema.oneOf].every((branches) => !Array.isArray(branches) || branches.some(canEnd)) &&
        (typesOf(schema)?.some(canEndAs) ?? true)
      );
    };
    for (let before = -1; before !== endless.size; ) {
      before = endless.size;
      for (const name of endless) if (canEnd(this.#written.get(name))) endless.delete(name);
    }
    for (const name of endless) {
      if (!this.#reachOf(name).has(name)) continue;
      const message = `The schema ${quote(name)} must hold itself without end, so no value fits it.`;
      this.#findings.push(
        errorAt(
          ["schemas", name],
          "schema-cycle",
          message,
          "Give the cycle a way out: an optional property, a list that may be empty, or null.",
        ),
      );
    }
    return endless;
  }
}
