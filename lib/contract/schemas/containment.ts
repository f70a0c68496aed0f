import { clip, listSome, quote } from "../../base/wording.ts";
import type { Branch, Conjunction } from "../../schema/branch.ts";
import type { JsonType } from "../../schema/place.ts";
import { type JsonSchema, subschemas } from "../../schema/structure.ts";
import { type Impact, worstFirst } from "../change.ts";
import { areDisjoint } from "./disjoint.ts";
import { Expander, JSON_TYPES, TooComplex } from "./expander.ts";
import { opaqueParts, unmatchedKeywords } from "./opaque.ts";
import { allowsAnything, isSameSchema, pastRef } from "./sameness.ts";
import { type Gap, numberGaps, sizeGaps, stringGaps } from "./scalars.ts";
import { tagValues, Variants } from "./variants.ts";

/** One difference between two schemas. Its path runs through the value: `[]` is any item, and `*` any other property. */
export interface Difference {
  level: Impact;
  path: readonly string[];
  text: string;
  /** A property came or went. Seen from either side, that is the same change. */
  isPresence?: boolean;
  /** What `text` may have cut short. */
  whole?: unknown;
}

/** Beyond a few for each subschema, which is what two schemas of the same shape take. */
const SPARE_STEPS = 20_000;
const DEEPEST = 150;
const MOST_DIFFERENCES = 50;

/**
 * Asks whether every value of the inner schema is also one of the outer. No difference above safe means that it is,
 * new optional properties aside; breaking means that it is not; caution, that we cannot tell.
 *
 * Take the inner `{ type: ["integer", "null"], maximum: 100 }`, and the outer
 * `{ anyOf: [{ type: "number", maximum: 10 }, { type: "null" }] }`.
 * 1. Each is expanded into branches that hold no union or `$ref`: one inner, two outer (`schemas`).
 * 2. Each inner branch is taken one JSON type at a time, here null and number (`#branch`).
 * 3. A type with few values is tried value by value. The second outer branch accepts null (`#values`).
 * 4. Any other type needs one outer branch that covers it (`#union`). Only the first allows numbers, so the two are
 *    compared keyword by keyword (`#pair`), which finds "maximum changed from 100 to 10".
 * For arrays and objects, step 4 goes back to step 1 for each item and property.
 */
export function containment(inner: JsonSchema, outer: JsonSchema, isInnerOld: boolean): Difference[] {
  try {
    return new Comparison(inner, outer, isInnerOld).schemas([inner], [outer]);
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    return [{ level: "caution", path: [], text: "changed, and is too complex to compare" }];
  }
}

function fails(differences: readonly Difference[]): boolean {
  return differences.some((difference) => difference.level !== "safe");
}

function under(step: string, differences: readonly Difference[]): Difference[] {
  return differences.map((difference) => ({ ...difference, path: [step, ...difference.path] }));
}

function doubted(difference: Difference): Difference {
  return difference.level === "breaking" ? { ...difference, level: "caution" } : difference;
}

export function keyOf({ path, text }: Difference): string {
  return JSON.stringify([path, text]);
}

function someOf(values: readonly unknown[]): string {
  return listSome(values.map((value) => quote(value, 40)));
}

class Comparison {
  readonly #inner: Expander;
  readonly #outer: Expander;
  readonly #isInnerOld: boolean;
  readonly #ids = new Map<unknown, number>();
  readonly #results = new Map<string, Difference[]>();
  /** Pairs being compared further up, and whether something below has assumed that they hold. */
  readonly #open = new Map<string, boolean>();
  #stepsLeft: number;

  constructor(inner: JsonSchema, outer: JsonSchema, isInnerOld: boolean) {
    this.#inner = new Expander(inner);
    this.#outer = new Expander(outer);
    this.#isInnerOld = isInnerOld;
    this.#stepsLeft = SPARE_STEPS + 4 * subschemas(inner).length;
  }

  schemas(innerAsWritten: Conjunction, outerAsWritten: Conjunction): Difference[] {
    // Every `$ref` to one definition then asks the same question, which is answered once.
    const telling = (schemas: Conjunction, { root }: Expander): Conjunction =>
      schemas.filter((schema) => schema !== true).map((schema) => pastRef(root, schema));
    const [inner, outer] = [telling(innerAsWritten, this.#inner), telling(outerAsWritten, this.#outer)];
    const isPromised = (wanted: unknown): boolean =>
      allowsAnything(wanted) || inner.some((own) => isSameSchema(own, this.#inner.root, wanted, this.#outer.root));
    if (outer.every(isPromised)) return [];
    const key = [inner, outer].map((schemas) => [...new Set(schemas.map(this.#idOf))].sort().join()).join("/");
    const known = this.#results.get(key);
    if (known) return known;
    // Meeting a pair inside itself adds nothing new, which is what ends recursive schemas.
    if (this.#open.has(key)) {
      this.#open.set(key, true);
      return [];
    }
    if (this.#open.size > DEEPEST) throw new TooComplex();

    this.#open.set(key, false);
    const settled = this.#results.size;
    const candidates = this.#outer.branches(outer);
    const byType = new Map<JsonType, Variants>();
    const found = this.#inner.branches(inner).flatMap((branch) =>
      JSON_TYPES.filter((type) => branch.allows(type)).flatMap((type) => {
        const variants = byType.get(type) ?? new Variants(candidates, this.#outer, type);
        byType.set(type, variants);
        return this.#branch(branch, variants, type);
      }),
    );
    const distinct = [...new Map(found.map((difference) => [keyOf(difference), difference])).values()];
    const differences = worstFirst(distinct).slice(0, MOST_DIFFERENCES);
    if (this.#open.get(key) && fails(differences))
      for (const stale of [...this.#results.keys()].slice(settled)) this.#results.delete(stale);
    this.#open.delete(key);
    this.#results.set(key, differences);
    return differences;
  }

  readonly #idOf = (schema: unknown): number => {
    if (!this.#ids.has(schema)) this.#ids.set(schema, this.#ids.size);
    return this.#ids.get(schema) ?? 0;
  };

  #branch(inner: Branch, outer: Variants, type: JsonType): Difference[] {
    const values = inner.valuesOf(type);
    const differences = values ? this.#values(inner, values, outer, type) : this.#union(inner, outer, type);
    if (!fails(differences)) return differences;
    // What we cannot read of the inner schema may exclude the very values that seem to break, unless both have it.
    const isShared = (other: Branch): boolean =>
      unmatchedKeywords([other, this.#outer], [inner, this.#inner], type).length === 0;
    const near = [...outer.forBranch([inner, this.#inner]), ...outer.all.slice(0, 1)];
    const isReadable = opaqueParts([inner, this.#inner], type).length === 0 || near.some(isShared);
    return isReadable ? differences : differences.map(doubted);
  }

  #values(inner: Branch, values: readonly unknown[], outer: Variants, type: JsonType): Difference[] {
    const isOpaque = (branch: Branch): boolean =>
      unmatchedKeywords([inner, this.#inner], [branch, this.#outer], type).length > 0;
    const lost: Record<"breaking" | "caution", unknown[]> = { breaking: [], caution: [] };
    for (const value of values) {
      const own = inner.accepts(value);
      const verdicts = outer
        .forValue(value)
        .map((branch) => branch.accepts(value) && (isOpaque(branch) ? undefined : true));
      if (own === false || verdicts.includes(true)) continue;
      lost[own && !verdicts.includes(undefined) ? "breaking" : "caution"].push(value);
    }
    const unsure = this.#isInnerOld ? "may no longer allow" : "may now allow";
    return [
      ...(lost.breaking.length > 0 ? [this.#lost(someOf(lost.breaking), lost.breaking)] : []),
      ...(lost.caution.length > 0
        ? [{ level: "caution", path: [], text: `${unsure} ${someOf(lost.caution)}` } as const]
        : []),
    ];
  }

  #union(inner: Branch, variants: Variants, type: JsonType): Difference[] {
    const { all: outer, open } = variants;
    if (open.length === 0) {
      const listed = outer.flatMap((branch) => branch.valuesOf(type) ?? []);
      const lost = this.#lost(
        listed.length > 0
          ? `${type}s other than ${someOf(listed)}`
          : `${inner.isInteger && type === "number" ? "integer" : type}s`,
        listed,
      );
      return [listed.length > 0 && inner.all("pattern").length > 0 ? doubted(lost) : lost];
    }
    const near = variants.forBranch([inner, this.#inner]);
    const overlapping =
      near.length === 1
        ? near
        : near.filter((branch) => !areDisjoint([inner, this.#inner], [branch, this.#outer], type));
    if (overlapping.length === 0) return [this.#lost(`the variant ${this.#variantOf(inner, variants.tag)}`)];
    const attempts: Difference[][] = [];
    for (const branch of overlapping) {
      const attempt = this.#pair(inner, branch, type);
      if (!fails(attempt)) return attempt;
      attempts.push(attempt);
    }
    // Several branches may cover together what none covers alone, so only what fails in all of them is certain.
    const [closest = []] = attempts.toSorted((a, b) => a.length - b.length);
    const isAlone = overlapping.length === 1 && (open.length === outer.length || type !== "number");
    const failsInAll = (difference: Difference): boolean =>
      attempts.length > 1 && attempts.every((attempt) => attempt.some((each) => keyOf(each) === keyOf(difference)));
    const inOneVariant = (difference: Difference): Difference => ({
      ...doubted(difference),
      text: `${difference.text}, in the closest variant`,
    });
    return closest.map((difference) => (isAlone || failsInAll(difference) ? difference : inOneVariant(difference)));
  }

  #variantOf(branch: Branch, tag: string | undefined): string {
    const values = tagValues([branch, this.#inner], tag);
    if (values) return `with ${tag} = ${clip(values.join(" or "), 40)}`;
    const tags = [...branch.required].flatMap((key) => {
      const [value, other] = this.#inner.branches(branch.property(key)).flatMap((each) => each.listed ?? []);
      return value !== undefined && other === undefined ? `${key} = ${quote(value, 40)}` : [];
    });
    return `with ${tags[0] ?? listSome([...branch.required])}`;
  }

  #pair(inner: Branch, outer: Branch, type: JsonType): Difference[] {
    if (--this.#stepsLeft < 0) throw new TooComplex();
    const opaque = unmatchedKeywords([inner, this.#inner], [outer, this.#outer], type).map(
      (keyword): Difference => ({
        level: "caution",
        path: [],
        text: `changed around "${keyword}", which cannot be compared`,
      }),
    );
    if (type === "array") return [...opaque, ...this.#arrays(inner, outer)];
    if (type === "object") return [...opaque, ...this.#objects(inner, outer)];
    return [...opaque, ...(type === "number" ? numberGaps(inner, outer) : stringGaps(inner, outer)).map(this.#gap)];
  }

  #arrays(inner: Branch, outer: Branch): Difference[] {
    const gaps = sizeGaps(
      "Items",
      [inner.least("minItems"), inner.mostItems],
      [outer.least("minItems"), outer.mostItems],
    );
    const isUnique = (branch: Branch): boolean => branch.all("uniqueItems").includes(true) || branch.mostItems < 2;
    if (outer.all("uniqueItems").includes(true) && !isUnique(inner))
      gaps.push({ aspect: "uniqueItems", inner: "false", outer: "true", isCertain: true });
    const tuple = Math.max(inner.tupleLength, outer.tupleLength);
    const positions = Array.from(
      { length: Math.min(tuple + 1, inner.mostItems, outer.mostItems) },
      (_, index) => index,
    );
    const items = positions.flatMap((index) =>
      under(index < tuple ? `[${index}]` : "[]", this.schemas(inner.item(index), outer.item(index))),
    );
    return [...gaps.map(this.#gap), ...items];
  }

  #objects(inner: Branch, outer: Branch): Difference[] {
    const [promised, needed] = [inner.required, outer.required];
    const [ownNames, outerNames] = [inner.propertyNames, outer.propertyNames];
    // Which other properties a pattern covers is opaque, so the inner side then promises nothing and the outer is left to that.
    const othersOf = (branch: Branch): Conjunction =>
      branch.parts.filter((part) => !part.patternProperties).map((part) => part.additionalProperties ?? true);
    const isClosed = othersOf(inner).includes(false);
    const sizes = (branch: Branch, least = 0, most = Number.POSITIVE_INFINITY): [number, number] => [
      Math.max(branch.least("minProperties"), least),
      Math.min(branch.most("maxProperties"), most),
    ];
    const differences = sizeGaps(
      "Properties",
      sizes(inner, promised.size, isClosed ? ownNames.size : undefined),
      sizes(outer),
    ).map(this.#gap);

    for (const key of new Set([...ownNames, ...outerNames, ...needed])) {
      const isDemanded = needed.has(key) && !promised.has(key);
      const found =
        ownNames.has(key) === outerNames.has(key)
          ? this.schemas(inner.property(key), outer.property(key))
          : this.#presence(key, inner, outer, ownNames.has(key) === this.#isInnerOld, isDemanded);
      const demand: Difference = {
        level: "breaking",
        path: [],
        text: this.#isInnerOld ? "is now required" : "is no longer required",
      };
      const isSaid = found.some((difference) => difference.isPresence && difference.level === "breaking");
      differences.push(...under(key, isDemanded && !isSaid ? [demand, ...found] : found));
    }
    const others = this.schemas(othersOf(inner), othersOf(outer));
    if (fails(others) && othersOf(outer).includes(false))
      return [...differences, this.#lost("properties that it does not name")];
    return [...differences, ...under("*", others)];
  }

  /** A property that only one of the two names. */
  #presence(key: string, inner: Branch, outer: Branch, isRemoved: boolean, isDemanded: boolean): Difference[] {
    const note = (level: Impact, text: string): Difference[] => [{ level, path: [], text, isPresence: true }];
    const [own, wanted] = [inner.property(key), outer.property(key)];
    if (isDemanded) return note("breaking", isRemoved ? "was removed" : "is new, and required");
    if (isRemoved) {
      const isRefused =
        this.#isInnerOld && this.schemas(own, wanted).some((difference) => difference.level === "breaking");
      return note(isRefused ? "breaking" : "caution", "was removed");
    }
    if (this.#isInnerOld)
      return own.includes(false) || own.every(allowsAnything)
        ? note("safe", "is new, and optional")
        : this.schemas(own, wanted);
    if (wanted.includes(false)) return note("caution", "is new, in an object that was closed to others");
    return wanted.every(allowsAnything) ? note("safe", "is new") : this.schemas(own, wanted);
  }

  #lost(what: string, whole?: unknown): Difference {
    return {
      level: "breaking",
      path: [],
      text: `${this.#isInnerOld ? "no longer allows" : "now allows"} ${what}`,
      whole,
    };
  }

  readonly #gap = ({ aspect, inner, outer, isCertain, whole }: Gap): Difference => {
    const [before, after] = this.#isInnerOld ? [inner, outer] : [outer, inner];
    return {
      whole,
      level: isCertain ? "breaking" : "caution",
      path: [],
      text: `${aspect} changed from ${before} to ${after}`,
    };
  };
}
