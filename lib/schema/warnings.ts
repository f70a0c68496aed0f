import type { Path } from "../base/json.ts";
import { listSome, plural, quote } from "../base/wording.ts";
import { isTooCostly, MOST_CHECKS_A_VALUE } from "./cost.ts";
import { foreignSyntax, patternOrError } from "./patterns/pattern.ts";
import { ANNOTATION_KEYWORDS, dialectOf, type JsonSchema, KEYWORDS, patternsIn, subschemasWith } from "./structure.ts";

/** Something in a usable schema that will not do what its author meant. */
interface SchemaWarning {
  code: string;
  path: Path;
  message: string;
  fix: string;
}

/** Most patterns have no group, nested class or long repeat, and `check` need not parse those. */
const WORTH_PARSING = /\(|\[:|&&|\d{3}|[\s\S]{200}/;
const KNOWN_DIALECT = /^https?:\/\/json-schema\.org\/(draft\/2020-12|draft-07)\/schema#?$/;

export function schemaWarnings(root: JsonSchema, isRemote: boolean): SchemaWarning[] {
  const warnings: SchemaWarning[] = [];
  if (typeof root.$schema === "string" && !KNOWN_DIALECT.test(root.$schema)) {
    warnings.push({
      code: "schema-dialect",
      path: ["$schema"],
      message: `is ${quote(root.$schema)}, a dialect that is not supported, so the schema is read as ${dialectOf(root)}`,
      fix: "Write the schema in 2020-12, and remove $schema.",
    });
  }
  if (isTooCostly(root)) {
    warnings.push({
      code: "schema-cost",
      path: [],
      message: `has $refs and combinators that loop, or expand to over ${plural(MOST_CHECKS_A_VALUE, "check")} of one value, which can stall a client`,
      fix: "Remove the loop, or the $refs that repeat each other.",
    });
  }
  for (const [source, path] of patternsIn(root)) warnings.push(...patternWarnings(source, path, isRemote));
  for (const { schema, path } of dialectOf(root) === "draft-07" ? subschemasWith(root, "$ref") : []) {
    // MCP demands a type at the root, whatever stands beside it.
    const ignored = Object.keys(schema).filter((key) => isConstraint(key) && !(key === "type" && schema === root));
    if (ignored.length === 0) continue;
    warnings.push({
      code: "schema-dialect",
      path,
      message: `has ${listSome(ignored)} beside $ref, where draft-07 ignores every other keyword`,
      fix: "Put the $ref in an allOf, or remove $schema to use 2020-12.",
    });
  }
  return warnings;
}

function isConstraint(key: string): boolean {
  return key !== "$ref" && KEYWORDS.has(key) && !ANNOTATION_KEYWORDS.includes(key);
}

function patternWarnings(source: string, path: Path, isRemote: boolean): SchemaWarning[] {
  const pattern = patternOrError(source);
  if (pattern instanceof Error || (pattern.isUnicode && !WORTH_PARSING.test(source))) return [];
  const foreign = foreignSyntax(pattern);
  if (foreign !== undefined) {
    const effect = isRemote ? "it is left for the source to check" : "it does not mean the same here";
    const message = `has ${foreign}, from another dialect of regular expressions than JavaScript's, so ${effect}`;
    const fix = "Write it in JavaScript's syntax: ^ and $ for the ends of the text, and [a-z] or \\p{L} for a class.";
    return [{ code: "pattern-dialect", path, message, fix }];
  }
  const longest = isRemote ? undefined : pattern.longestText;
  if (longest === undefined) return [];
  const message = `cannot be matched in linear time, so a text of over ${plural(longest, "character")} may be refused unchecked`;
  const fix = "Do without backreferences, inline flags and repeat counts in the thousands, or check it in the handler.";
  return [{ code: "pattern-cost", path, message, fix }];
}
