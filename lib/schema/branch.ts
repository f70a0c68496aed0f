import { canonicalJson } from "../base/json.ts";
import { isEnforcedFormat } from "./formats.ts";
import { isMultipleOf } from "./multiples.ts";
import { matchesPattern } from "./patterns/pattern.ts";
import { itemAt, type JsonType, jsonTypeOf } from "./place.ts";
import { itemsOf, type JsonSchema, patternPropertiesOf, propertiesOf, requiredOf, typesOf } from "./structure.ts";

const MOST_INTEGERS_LISTED = 64;
const OF_STRUCTURES = [
  "properties",
  "required",
  "additionalProperties",
  "minProperties",
  "maxProperties",
  "items",
  "prefixItems",
  "minItems",
  "maxItems",
  "uniqueItems",
];

/** Schemas that must all hold of one value. */
export type Conjunction = readonly unknown[];

export interface Bound {
  value: number;
  isExclusive: boolean;
}

export function isInside(value: number, { value: limit, isExclusive }: Bound, side: 1 | -1): boolean {
  return isExclusive ? value * side > limit * side : value * side >= limit * side;
}

/** One way to satisfy a schema: the flat schemas that then hold, with `$ref`, `allOf` and the choice of branch resolved. */
export class Branch {
  readonly parts: readonly JsonSchema[];
  #listedKeys?: Set<string>[];

  constructor(parts: readonly JsonSchema[]) {
    this.parts = parts;
  }

  /** The formats that validation enforces. */
  get formats(): string[] {
    return this.all<string>("format").filter(isEnforcedFormat);
  }

  /** Whether the plain keywords accept a value; `undefined` when it takes a full validator to tell. */
  accepts(value: unknown): boolean | undefined {
    this.#listedKeys ??= [...this.all("enum").filter(Array.isArray), ...this.all("const").map((only) => [only])].map(
      (list) => new Set(list.map(canonicalJson)),
    );
    if (!this.allows(jsonTypeOf(value)) || !this.#listedKeys.every((keys) => keys.has(canonicalJson(value))))
      return false;
    if (typeof value === "number") {
      const isInRange = isInside(value, this.bound(1), 1) && isInside(value, this.bound(-1), -1);
      const isOnStep = this.all<number>("multipleOf").every((step) => isMultipleOf(step)(value));
      if (!isInRange || !isOnStep || (this.isInteger && !Number.isInteger(value))) return false;
    } else if (typeof value === "string") {
      const { length } = [...value];
      if (length < this.least("minLength") || length > this.most("maxLength")) return false;
      const matches = this.all<string>("pattern").map((pattern) => matchesPattern(pattern, value));
      if (matches.includes(false)) return false;
      if (matches.includes(undefined)) return undefined;
    } else if (typeof value === "object" && value !== null) {
      return OF_STRUCTURES.some((keyword) => this.all(keyword).length > 0) ? undefined : true;
    } else return true;
    return this.formats.length > 0 ? undefined : true;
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
    const [only] = this.all("const");
    return (only === undefined ? this.all("enum").find(Array.isArray) : [only])?.filter(
      (value) => this.accepts(value) !== false,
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
      const patterns = Object.entries(patternPropertiesOf(part)).filter(([pattern]) => matchesPattern(pattern, key));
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
