import { canonicalJson, isObject, type JsonObject } from "../../base/json.ts";
import { PatternTooCostly } from "../patterns/pattern.ts";
import { type JsonSchema, listOf } from "../structure.ts";
import { compilerOf } from "../validator/compile.ts";
import { type Node, Run } from "../validator/run.ts";
import { type Dice, edgeNumbers, edgeTexts, LONGEST, pick, randomNumber, randomText } from "./scalars.ts";
import { choicesOf, namedKeysOf, type Shape, schemasOfItem, shapesOf, sizesOf, withRequiredKeys } from "./shapes.ts";

/** From this depth, an object or a list holds only what it must. */
const VARIED_DEPTH = 4;
const DEEPEST = 16;
const INNER_VARIANTS = 12;
const LONG_LIST = 100;
const LARGEST_JSON = 5 * LONGEST;
const TRIES = 4;

type Schemas = readonly unknown[];

function distinct<T>(values: readonly T[]): T[] {
  return [...new Map(values.map((value) => [canonicalJson(value), value])).values()];
}

/** The first of each list, then the second of each, and so on. */
function interleaved<T>(lists: readonly (readonly T[])[]): T[] {
  const longest = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, index) => lists.flatMap((list) => list.slice(index, index + 1))).flat();
}

/** Makes values for the parts of one schema. It proposes, and the validator decides. */
export class Sampler {
  readonly #root: JsonSchema;
  readonly #dice: Dice;
  readonly #compile: (part: unknown) => Node;
  readonly #ids = new Map<unknown, number>();
  readonly #edges = new Map<string, unknown[]>();

  constructor(root: JsonSchema, dice: Dice, isRemote = false) {
    this.#root = root;
    this.#dice = dice;
    this.#compile = compilerOf(root, isRemote);
  }

  fits(schemas: Schemas, value: unknown): boolean {
    if (value === undefined || JSON.stringify(value).length > LARGEST_JSON) return false;
    try {
      return schemas.every((schema) => new Run().holds(this.#compile(schema), value));
    } catch (error) {
      if (error instanceof PatternTooCostly) return false;
      throw error;
    }
  }

  /** Objects for the whole schema, which show each edge of each property in about `count` variants of `start`. */
  rootEdges(count: number, start?: JsonObject): unknown[] {
    const shapes = shapesOf(this.#root, [this.#root]).filter(({ type }) => type === "object");
    const each = Math.ceil(count / shapes.length);
    const proposed = interleaved(shapes.map((shape) => choicesOf(shape) ?? this.#objects(shape, 0, each, start)));
    return this.#fitting([this.#root], [...proposed, start, ...shapes.flatMap((shape) => this.#given(shape))]);
  }

  /** Valid values at the limits of what the schemas allow. The first is the plainest. */
  edges(schemas: Schemas, depth: number): unknown[] {
    for (const schema of schemas) if (!this.#ids.has(schema)) this.#ids.set(schema, this.#ids.size);
    const key = `${depth} ${schemas.map((schema) => this.#ids.get(schema))}`;
    let edges = this.#edges.get(key);
    if (!edges) {
      const shapes = depth > DEEPEST ? [] : shapesOf(this.#root, schemas);
      const proposed = shapes.map((shape) => [...this.#given(shape), ...this.#proposals(shape, depth)]);
      edges = distinct(interleaved(proposed.map((values) => this.#fitting(schemas, values))));
      this.#edges.set(key, edges);
    }
    return edges;
  }

  /** A valid value, or `undefined` if none was found. */
  random(schemas: Schemas, depth: number): unknown {
    const dice = this.#dice;
    const isFresh = depth === 0 || (depth < VARIED_DEPTH && dice(0, 1) === 0);
    const shapes = isFresh ? shapesOf(this.#root, schemas) : [];
    for (let tries = 0; tries < TRIES; tries++) {
      const shape = pick(dice, shapes);
      const value = shape && this.#randomOf(shape, depth);
      if (this.fits(schemas, value)) return value;
    }
    return depth === 0 ? undefined : pick(dice, this.edges(schemas, depth));
  }

  #fitting(schemas: Schemas, values: readonly unknown[]): unknown[] {
    return distinct(values.filter((value) => this.fits(schemas, value)));
  }

  /** The author's own values get past checks that the schema does not state. */
  #given(shape: Shape): unknown[] {
    return [...shape.all("default"), ...shape.all("examples").flatMap(listOf).slice(0, 2)];
  }

  #proposals(shape: Shape, depth: number): unknown[] {
    const choices = choicesOf(shape);
    if (choices) return [...choices.slice(0, 1), ...choices.slice(-1), ...choices.slice(1, 2 * INNER_VARIANTS)];
    if (shape.type === "string") return edgeTexts(shape, this.#dice);
    if (shape.type === "boolean") return [false, true];
    if (shape.type === "null") return [null];
    if (shape.type === "array") return this.#lists(shape, depth);
    return shape.type === "object" ? this.#objects(shape, depth, INNER_VARIANTS) : edgeNumbers(shape);
  }

  /** The named keys, and for a table of free keys some of those. */
  #keysOf(shape: Shape, depth: number): string[] {
    const named = namedKeysOf(shape);
    const patterns = shape.all("patternProperties").filter(isObject).flatMap(Object.keys);
    const missing = sizesOf(shape, "Properties").least - named.length;
    const isTable = named.length === 0 && depth > 0 ? true : shape.all("additionalProperties").some(isObject);
    const kinds = [...patterns.map((pattern) => ({ pattern })), ...(isTable || missing > 0 ? [{}] : [])];
    const free = kinds.flatMap((kind) =>
      this.edges([{ type: "string", ...kind }, ...shape.all("propertyNames")], depth + 1).slice(
        0,
        Math.max(1, missing),
      ),
    );
    return [...new Set([...named, ...free.map(String)])];
  }

  #objects(shape: Shape, depth: number, count: number, start?: JsonObject): unknown[] {
    const edgesOf = (key: string): unknown[] => this.edges(shape.property(key), depth + 1);
    const filled = (given: JsonObject, more: readonly string[] = []): JsonObject =>
      Object.fromEntries(
        withRequiredKeys(shape, [...Object.keys(given), ...more])
          .map((key) => [key, Object.hasOwn(given, key) ? given[key] : edgesOf(key)[0]])
          .filter(([, value]) => value !== undefined),
      );
    const keys = this.#keysOf(shape, depth);
    const least = filled({}, keys.slice(0, sizesOf(shape, "Properties").least));
    if (depth >= VARIED_DEPTH) return [least];

    // One change a variant while there is room, since a value that a tool refuses hides those beside it.
    const base = start ?? least;
    const changes = keys.flatMap((key) =>
      edgesOf(key)
        .filter((value) => value !== base[key])
        .slice(0, count)
        .map((value) => [key, value]),
    );
    const varied = Array.from({ length: Math.min(count, changes.length) }, (_, turn) =>
      filled({ ...base, ...Object.fromEntries(changes.filter((_change, index) => index % count === turn)) }),
    );
    const alone = keys.map((key) => filled(least, [key]));
    const fitting = this.#fitting(shape.parts, [least, filled(base, keys), ...varied]);
    // Where keys exclude each other, few of those fit.
    return fitting.length > varied.length / 2 ? fitting : [...fitting, ...alone];
  }

  #lists(shape: Shape, depth: number): unknown[] {
    const { least, most } = sizesOf(shape, "Items");
    const edgesAt = (index: number): unknown[] => this.edges(schemasOfItem(shape, index), depth + 1);
    const isUnique = shape.all("uniqueItems").includes(true);
    const list = (length: number, first: number, isMixed = isUnique): unknown[] => {
      const size = Math.min(length, most, LONGEST);
      const items = Array.from({ length: size }, (_, index) => {
        const edges = edgesAt(index);
        return edges[(first + (isMixed ? index : 0)) % edges.length];
      }).filter((item) => item !== undefined);
      if (!isUnique) return items;
      const missing = Math.min(least - distinct(items).length, LONG_LIST);
      const more = Array.from({ length: missing * 2 * TRIES }, () =>
        this.random(schemasOfItem(shape, size), depth + 1),
      );
      return distinct([...items, ...more]).slice(0, size);
    };
    const needed = Math.max(least, shape.all("contains").length, ...shape.all("minContains").map(Number));
    if (depth >= VARIED_DEPTH) return [list(needed, 0)];
    const usual = Math.max(needed, shape.tupleLength, 1);
    const kinds = edgesAt(usual - 1).length;
    return [
      list(usual, 0),
      list(least, 0),
      list(usual + 1, 0),
      list(Math.max(usual, kinds), 0, true),
      list(Math.max(usual, LONG_LIST), 0),
      ...Array.from({ length: Math.min(kinds, INNER_VARIANTS) }, (_, first) => list(usual, first)),
    ];
  }

  #randomOf(shape: Shape, depth: number): unknown {
    const dice = this.#dice;
    const choices = choicesOf(shape);
    if (choices) return pick(dice, choices);
    if (shape.type === "string") return randomText(shape, dice);
    if (shape.type === "number" || shape.type === "integer") return randomNumber(shape, dice);
    if (shape.type === "array") {
      const { least, most } = sizesOf(shape, "Items");
      const length = Math.min(least + dice(0, 4), most, LONG_LIST);
      const items = Array.from({ length }, (_, index) => this.random(schemasOfItem(shape, index), depth + 1));
      return items.filter((item) => item !== undefined);
    }
    if (shape.type !== "object") return pick(dice, this.#proposals(shape, depth));
    const chosen = this.#keysOf(shape, depth).filter(() => dice(0, depth + 1) === 0);
    return Object.fromEntries(
      withRequiredKeys(shape, chosen)
        .map((key) => [key, this.random(shape.property(key), depth + 1)])
        .filter(([, value]) => value !== undefined),
    );
  }
}
