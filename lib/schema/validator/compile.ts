import { isObject } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { LONGEST_CHAIN } from "../bounds.ts";
import { wrongValue } from "../issues.ts";
import { compilePattern, foreignSyntax } from "../patterns/pattern.ts";
import { dialectOf, dynamicAnchorsAround, type JsonSchema, resolveRef } from "../structure.ts";
import { OF_ARRAYS } from "./arrays.ts";
import { COMBINATORS } from "./combinators.ts";
import type { KeywordCompiler, KeywordContext, KeywordTable } from "./keyword.ts";
import { OF_OBJECTS } from "./objects.ts";
import { type Keyword, KINDS, type Kind, type Node } from "./run.ts";
import { OF_ANY_VALUE, OF_NUMBERS, OF_STRINGS } from "./scalars.ts";

/** Each `$dynamicAnchor` in force, by name. The outermost schema that validation passed through wins. */
interface Scope {
  anchors: ReadonlyMap<string, JsonSchema>;
  nodes: Map<JsonSchema, Node>;
}

const MOST_SCOPES = 100;
const NOT_IN_DRAFT_07 = new Set([
  ...["$dynamicRef", "$recursiveRef", "prefixItems", "unevaluatedItems", "unevaluatedProperties"],
  ...["dependentRequired", "dependentSchemas"],
]);

function entriesFor<T>(kinds: readonly Kind[], table: KeywordTable<T>): [string, KeywordCompiler, readonly Kind[]][] {
  return Object.entries(table).map(([name, compile]) => [name, compile as KeywordCompiler, kinds]);
}

const KEYWORD_COMPILERS = [
  ...entriesFor(KINDS, { ...OF_ANY_VALUE, ...COMBINATORS }),
  ...entriesFor(["number"], OF_NUMBERS),
  ...entriesFor(["string"], OF_STRINGS),
  ...entriesFor(["array"], OF_ARRAYS),
  ...entriesFor(["object"], OF_OBJECTS),
];

/** Whether a key of a schema can refuse a value. */
export function isKeyword(name: string): boolean {
  return KEYWORD_COMPILERS.some(([keyword]) => keyword === name);
}

function nodeOf(...all: Keyword[]): Node {
  const keywords = { number: [...all], string: [...all], array: [...all], object: [...all], other: all };
  return { keywords, inPlace: [], isShared: false, readsEvaluated: false };
}

const ALWAYS = nodeOf();
const NEVER = nodeOf({ test: () => false, explain: (value) => [wrongValue([], "false", "must be left out", value)] });
const LEFT_TO_SOURCE: Keyword = { test: (_value, run) => ++run.doubts > 0, explain: () => [] };

/**
 * Gives a function that compiles any part of `root`, and throws if that cannot be validated against. For a schema of
 * another server it never throws: what it cannot understand passes, and is left for that server to check.
 */
export function compilerOf(root: JsonSchema, isRemote: boolean): (part: unknown) => Node {
  const dialect = dialectOf(root);
  const outermost: Scope = { anchors: new Map(), nodes: new Map() };
  const scopes = [outermost];

  const enter = (outer: Scope, schema: JsonSchema): Scope => {
    const own = dynamicAnchorsAround(root, schema);
    if (!own || [...own.keys()].every((name) => outer.anchors.has(name))) return outer;
    const anchors = new Map([...own, ...outer.anchors]);
    const known = scopes.find(
      (scope) =>
        scope.anchors.size === anchors.size && [...anchors].every(([name, at]) => scope.anchors.get(name) === at),
    );
    if (known) return known;
    if (scopes.length >= MOST_SCOPES) throw new Error(`its $dynamicAnchors combine in over ${MOST_SCOPES} ways`);
    const scope = { anchors, nodes: new Map() };
    scopes.push(scope);
    return scope;
  };

  // Nodes are filled from a queue, so that a long chain of definitions needs no deep stack.
  let unfilled: (() => void)[] = [];
  const compile = (schema: unknown, outer: Scope): Node => {
    if (typeof schema === "boolean") return schema ? ALWAYS : NEVER;
    if (!isObject(schema)) throw new Error(`a schema must be an object or a boolean; got ${quote(schema)}`);
    const scope = enter(outer, schema);
    const known = scope.nodes.get(schema);
    if (known) return Object.assign(known, { isShared: true });
    const node = nodeOf();
    scope.nodes.set(schema, node);
    unfilled.push(() => fill(node, schema, scope));
    return node;
  };

  const contextOf = (name: string, node: Node, schema: JsonSchema, scope: Scope): KeywordContext => ({
    name,
    schema,
    dialect,
    node,
    child: (part) => compile(part, scope),
    inPlace(part) {
      const inner = compile(part, scope);
      node.inPlace.push(inner);
      return inner;
    },
    target(ref) {
      const target = resolveRef(root, ref, schema);
      if (target === undefined) throw new Error(`${name} must point inside this schema; got ${quote(ref)}`);
      const anchor = name === "$dynamicRef" && isObject(target) ? target.$dynamicAnchor : undefined;
      return typeof anchor === "string" && ref.endsWith(`#${anchor}`) ? (scope.anchors.get(anchor) ?? target) : target;
    },
    peek: (part) => (isObject(part) && typeof part.$ref === "string" ? resolveRef(root, part.$ref, part) : part),
    pattern(source) {
      const pattern = compilePattern(source);
      if (isRemote && (foreignSyntax(pattern) ?? pattern.longestText) !== undefined)
        throw new Error("it is the source's");
      return pattern;
    },
  });

  const fill = (node: Node, schema: JsonSchema, scope: Scope): void => {
    const isOnlyRef = dialect === "draft-07" && schema.$ref !== undefined;
    for (const [name, compileKeyword, kinds] of KEYWORD_COMPILERS) {
      if (schema[name] === undefined || (isOnlyRef && name !== "$ref")) continue;
      if (dialect === "draft-07" && NOT_IN_DRAFT_07.has(name)) continue;
      let keyword: Keyword | undefined = LEFT_TO_SOURCE;
      try {
        keyword = compileKeyword(schema[name], contextOf(name, node, schema, scope));
      } catch (error) {
        if (!isRemote) throw error;
      }
      if (keyword) for (const kind of kinds) node.keywords[kind].push(keyword);
    }
  };

  const chains = new Map<Node, number>();
  /** The longest chain of schemas that apply to one value. A loop makes it endless. */
  const chainFrom = (node: Node, depth: number): number => {
    const known = depth > LONGEST_CHAIN ? Number.POSITIVE_INFINITY : chains.get(node);
    if (known !== undefined) return known;
    chains.set(node, Number.POSITIVE_INFINITY);
    const length = node.inPlace.reduce((most, next) => Math.max(most, chainFrom(next, depth + 1) + 1), 0);
    chains.set(node, length);
    return length;
  };

  return (part) => {
    try {
      const node = compile(part, enter(outermost, root));
      for (const fillNext of unfilled) fillNext();
      for (const { nodes } of scopes) {
        for (const each of nodes.values()) {
          if (each.inPlace.length === 0 || chainFrom(each, 0) <= LONGEST_CHAIN) continue;
          if (!isRemote)
            throw new Error(`its $refs loop without going into the value, or chain over ${LONGEST_CHAIN} deep`);
          each.keywords = nodeOf(LEFT_TO_SOURCE).keywords;
        }
      }
      return node;
    } catch (error) {
      // A half-filled node would pass what it should refuse.
      for (const { nodes } of scopes) nodes.clear();
      throw error;
    } finally {
      unfilled = [];
    }
  };
}
