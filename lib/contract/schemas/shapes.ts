import { canonicalJson, isObject, type JsonObject } from "../../schema/json.ts";
import { itemAt, type JsonType, jsonTypeOf } from "../../schema/place.ts";
import {
  compilePattern,
  itemsOf,
  type JsonSchema,
  listOf,
  propertiesOf,
  refTarget,
  requiredOf,
  typesOf,
} from "../../schema/structure.ts";

/** Schemas that must all hold of one value. */
export type Conjunction = readonly unknown[];

/** Thrown when a schema expands past what is worth exploring. */
export class TooComplex extends Error {}

const MOST_BRANCHES = 512;
const DEEPEST_EXPANSION = 200;
const MOST_INTEGERS_LISTED = 64;
export const JSON_TYPES: readonly JsonType[] = ["null", "boolean", "number", "string", "array", "object"];

export interface Bound {
  value: number;
  isExclusive: boolean;
}

/** One way to satisfy a schema: the flat schemas that then hold, with `$ref`, `allOf` and the choice of branch resolved. */
export class Branch {
  readonly parts: readonly JsonSchema[];

  constructor(parts: readonly JsonSchema[]) {
    this.parts = parts;
  }

  /** The values of one keyword, from every part that has it. */
  all<T>(keyword: string): T[] {
    return this.parts.filter((part) => part[keyword] !== undefined).map((part) => part[keyword] as T);
  }

  allows(type: JsonType): boolean {
    return this.parts.every(
      (part) => typesOf(part)?.some((name) => name === type || (name === "integer" && type === "number")) ?? true,
    );
  }

  get isInteger(): boolean {
    const onlyInteger = (types: string[] = []): boolean => types.includes("integer") && !types.includes("number");
    return this.parts.some((part) => onlyInteger(typesOf(part))) || this.all("multipleOf").some(Number.isInteger);
  }

  /** The values that `enum` and `const` leave, or `undefined` without them. */
  get listed(): unknown[] | undefined {
    const [first, ...others] = [...this.all<unknown[]>("enum"), ...this.all("const").map((value) => [value])];
    const sets = others.map((list) => new Set(list.map(canonicalJson)));
    return first?.filter(
      (value) => this.allows(jsonTypeOf(value)) && sets.every((set) => set.has(canonicalJson(value))),
    );
  }

  /** Every value of a type, where there are few enough to try each. */
  valuesOf(type: JsonType): unknown[] | undefined {
    const listed = this.listed?.filter((value) => jsonTypeOf(value) === type);
    if (listed || type === "null" || type === "boolean") return listed ?? (type === "null" ? [null] : [true, false]);
    if (type === "string" && this.most("maxLength") === 0) return [""];
    if (type !== "number") return undefined;
    const [low, high] = [this.bound(1).value, this.bound(-1).value];
    if (low >= high) return [low];
    return this.isInteger && high - low < MOST_INTEGERS_LISTED
      ? Array.from({ length: high - low + 1 }, (_, step) => low + step)
      : undefined;
  }

  least(keyword: string): number {
    return Math.max(0, ...this.all<number>(keyword));
  }

  most(keyword: string): number {
    return Math.min(...this.all<number>(keyword));
  }

  /** The lower (1) or upper (-1) bound of a number. For integers it is the first value inside. */
  bound(side: 1 | -1, isInteger = this.isInteger): Bound {
    const [inclusive, exclusive] = side === 1 ? ["minimum", "exclusiveMinimum"] : ["maximum", "exclusiveMaximum"];
    const tightest = (keyword: string): number => Math.max(...this.all<number>(keyword).map((value) => value * side));
    const [closed, open] = [tightest(inclusive), tightest(exclusive)];
    if (isInteger && Math.abs(Math.max(closed, open)) <= Number.MAX_SAFE_INTEGER) {
      return { value: Math.max(Math.ceil(closed), Math.floor(open) + 1) * side + 0, isExclusive: false };
    }
    return { value: Math.max(closed, open) * side + 0, isExclusive: open >= closed && Number.isFinite(open) };
  }

  get required(): Set<string> {
    return new Set(this.parts.flatMap(requiredOf));
  }

  get propertyNames(): Set<string> {
    return new Set(this.parts.flatMap((part) => Object.keys(propertiesOf(part))));
  }

  property(key: string): Conjunction {
    return this.parts.flatMap((part) => {
      const patterns = Object.entries((part.patternProperties ?? {}) as JsonObject).filter(([pattern]) =>
        compilePattern(pattern).test(key),
      );
      const named = Object.hasOwn(propertiesOf(part), key) ? [propertiesOf(part)[key]] : [];
      const found = [...named, ...patterns.map(([, schema]) => schema)];
      return found.length > 0 ? found : [part.additionalProperties ?? true];
    });
  }

  get tupleLength(): number {
    return Math.max(0, ...this.parts.map((part) => itemsOf(part).prefix.length));
  }

  item(index: number): Conjunction {
    return this.parts.map((part) => itemAt(part, index) ?? true);
  }

  /** `maxItems`, or the length at which a closed tuple ends. */
  get mostItems(): number {
    const closedAt = Array.from({ length: this.tupleLength + 1 }, (_, index) =>
      this.item(index).includes(false),
    ).indexOf(true);
    return Math.min(this.most("maxItems"), closedAt === -1 ? Number.POSITIVE_INFINITY : closedAt);
  }
}

/** Expands the schemas of one root into branches, each schema once. `oneOf` is read as `anyOf`, which can only add values. */
export class Expander {
  readonly root: JsonSchema;
  readonly #known = new Map<JsonSchema, JsonSchema[][]>();

  constructor(root: JsonSchema) {
    this.root = root;
  }

  branches(schemas: Conjunction): Branch[] {
    return product(schemas.map((schema) => this.#expand(schema, 0))).map((parts) => new Branch(parts));
  }

  #expand(schema: unknown, depth: number): JsonSchema[][] {
    if (!isObject(schema)) return schema === false ? [] : [[]];
    if (depth > DEEPEST_EXPANSION) throw new TooComplex();
    const known = this.#known.get(schema);
    if (known) return known;
    const expand = (part: unknown): JsonSchema[][] => this.#expand(part, depth + 1);
    const target = refTarget(this.root, schema);
    if ("$ref" in schema && target === undefined) throw new TooComplex();
    const unions = [schema.anyOf, schema.oneOf].filter((branches) => Array.isArray(branches));
    const expanded = product([
      [[schema]],
      expand(target),
      ...listOf(schema.allOf).map(expand),
      ...unions.map((branches) => branches.flatMap(expand)),
    ]);
    this.#known.set(schema, expanded);
    return expanded;
  }
}

function product(factors: readonly JsonSchema[][][]): JsonSchema[][] {
  return factors.reduce<JsonSchema[][]>(
    (combined, factor) => {
      if (combined.length * factor.length > MOST_BRANCHES) throw new TooComplex();
      return combined.flatMap((left) => factor.map((right) => [...new Set([...left, ...right])]));
    },
    [[]],
  );
}
