import { isAlias, isCollection, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { InputError } from "../base/errors.ts";
import { formatCount, messageOf } from "../base/wording.ts";
import { respelled } from "./values.ts";

/** Ten lines that each repeat the one before ten times stand for ten billion values. */
export const MOST_ALIASED_VALUES = 1_000_000;
/** A long text counts as a value for each this many characters, or few values could stand for gigabytes. */
const CHARACTERS_A_VALUE = 100;

export function parseYaml(label: string, text: string): unknown {
  const lines = new LineCounter();
  // Finding a repeated key takes quadratic time. The last one counts, as in JSON.
  const document = parseDocument(text, {
    schema: "core",
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
    lineCounter: lines,
  });
  const [error] = document.errors;
  if (error) {
    const { line, col } = lines.linePos(error.pos[0]);
    throw new InputError(`${label}:${line}:${col} is not YAML: ${error.message}.`);
  }
  try {
    limitAliases(label, document.contents);
    visit(document, {
      Pair(_key, { key, value }) {
        keepSpelling(key);
        for (const item of isSeq(value) ? value.items : [value]) keepSpelling(item, String(key));
      },
    });
    // The parser's own limit refuses any anchor that is used a hundred times, which honest specs do.
    return document.toJS({ maxAliasCount: -1 });
  } catch (thrown) {
    throw thrown instanceof InputError ? thrown : new InputError(`${label} is not YAML: ${messageOf(thrown)}.`);
  }
}

/** A key is text, and so is a name. `under` is the key of a value, or of the list that it is in. */
function keepSpelling(node: unknown, under?: string): void {
  if (!isScalar(node) || (typeof node.value !== "number" && typeof node.value !== "boolean")) return;
  const { source = "", value } = node;
  const isName = under === undefined || under === "name" || (under === "required" && typeof value === "number");
  if (isName) node.value = source;
  else if (String(value) !== source) node.value = respelled(source, under, value);
}

/** Counts what the aliases stand for, without expanding any. */
function limitAliases(label: string, root: unknown): void {
  const sizes = new Map<string, number | "open">();
  let aliased = 0;
  const sizeOf = (node: unknown): number => {
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (isAlias(node)) {
      const size = sizes.get(node.source) ?? 0;
      if (size === "open") throw new InputError(`In ${label}, the alias *${node.source} stands inside itself.`);
      aliased += size;
      if (aliased <= MOST_ALIASED_VALUES) return size;
      throw new InputError(
        `The YAML aliases of ${label} stand for more than the limit of ${formatCount(MOST_ALIASED_VALUES)} values.`,
      );
    }
    const anchor = isNode(node) ? node.anchor : undefined;
    if (anchor) sizes.set(anchor, "open");
    const own = 1 + (isScalar(node) ? Math.floor(String(node.source).length / CHARACTERS_A_VALUE) : 0);
    const size = (isCollection(node) ? node.items : []).reduce<number>((sum, item) => sum + sizeOf(item), own);
    if (anchor) sizes.set(anchor, size);
    return size;
  };
  sizeOf(root);
}
