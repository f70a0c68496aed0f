import { getOwn, groupBy, isObject, type JsonObject, type Path } from "../base/json.ts";
import { isMisspelling, messageOf, plural, quote } from "../base/wording.ts";
import { HINT_NAMES } from "../model/definition.ts";
import { categoryShapes, ENTRY_KINDS, type EntryKind, entryShapes, topKeys } from "../model/file-schema.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import { RESERVED_KEYS } from "../model/keys/reserved.ts";
import { type JsonSchema, listOf } from "../schema/structure.ts";
import { compileValidator } from "../schema/validator.ts";
import type { LoadContext } from "./context.ts";
import { describePath } from "./shape.ts";

/** A kind of table that may have custom keys. */
type Holder = "top" | EntryKind | "categories";

export interface KeyUse {
  key: string;
  value: unknown;
  path: Path;
  holder: Holder;
}

function keysOf(holder: Holder): string[] {
  if (holder === "top") return topKeys();
  return Object.keys(holder === "categories" ? categoryShapes() : entryShapes(holder));
}

/** Whether this is a key of the format that a `[fields]` table of its name hides. */
export function isHideable(key: string, holder: Holder): boolean {
  const table = holder === "top" ? "top" : "tool";
  return !RESERVED_KEYS[table].has(key) && keysOf(table).includes(key);
}

/** The keys that the format does not know. They are taken out of the document, so that nothing else can mistake one. */
export class CustomKeys {
  readonly #declared: string[];
  readonly #uses: KeyUse[] = [];
  readonly #byTable = new Map<string, JsonObject>();

  /** The keys in `more` count as declared, with any value. */
  constructor(document: JsonObject, more: Iterable<string>) {
    this.#declared = [...(isObject(document.fields) ? Object.keys(document.fields) : []), ...more];
    this.#take("top", [[[], document]]);
  }

  /** Call it once the included files have been added. */
  takeFromEntries(document: JsonObject): void {
    for (const kind of ENTRY_KINDS)
      this.#take(
        kind,
        listOf(document[kind]).map((table, index) => [[kind, index], table]),
      );
    const categories = isObject(document.categories) ? Object.entries(document.categories) : [];
    this.#take(
      "categories",
      categories.map(([name, table]) => [["categories", name], table]),
    );
  }

  at(path: Path): JsonObject | undefined {
    return this.#byTable.get(path.join("\n"));
  }

  /** Whether a path, in the main file or an included one, leads into a custom key. */
  holds([top = "", , key = ""]: Path): boolean {
    if (!this.#keysInForce("top").has(String(top))) return true;
    const holder = [...ENTRY_KINDS, "categories" as const].find((each) => each === top);
    return holder !== undefined && !this.#keysInForce(holder).has(String(key));
  }

  /** Sorts them into the user's own, likely typos, and the rest. */
  check(fields: Record<string, JsonSchema>, context: LoadContext): void {
    // Every custom key must be declared, even one such as `description` that the file uses at its top.
    const isAtTop = (key: string): boolean => getOwn(this.at([]), key) !== undefined;
    for (const key of Object.keys(fields).filter((name) => RESERVED_KEYS.tool.has(name) && !isAtTop(name))) {
      context.findings.push(
        errorAt(
          ["fields", key],
          "invalid-value",
          `${quote(key)} is a key of the format already.`,
          `Name yours x_${key}.`,
        ),
      );
    }
    for (const [key, uses] of groupBy(this.#uses, (use) => use.key)) {
      const schema = getOwn(fields, key);
      if (schema) checkField(key, schema, uses, context);
      else if (!key.startsWith("x_") && !this.#declared.includes(key))
        context.findings.push(...this.#unknown(key, uses));
    }
  }

  #take(holder: Holder, tables: [Path, unknown][]): void {
    if (tables.length === 0) return;
    const known = this.#keysInForce(holder);
    for (const [at, table] of tables) {
      if (!isObject(table) || Object.keys(table).every((key) => known.has(key))) continue;
      const custom = Object.entries(table).filter(([key]) => !known.has(key));
      this.#byTable.set(at.join("\n"), Object.fromEntries(custom));
      for (const [key, value] of custom) {
        this.#uses.push({ key, value, path: [...at, key], holder });
        delete table[key];
      }
    }
  }

  #keysInForce(holder: Holder): Set<string> {
    return new Set(keysOf(holder).filter((key) => !(this.#declared.includes(key) && isHideable(key, holder))));
  }

  #unknown(key: string, uses: KeyUse[]): Finding[] {
    const typos = uses.map((use) => misspellingOf(use, [...keysOf(use.holder), ...this.#declared]));
    const others = uses.filter((_use, index) => !typos[index]);
    const findings = typos.filter((typo) => typo !== undefined);
    const [first] = others;
    if (!first) return findings;
    const message = `The key ${quote(key)} ${whereUsed(first, others)} is not declared in [fields].`;
    const fix = `${placeAdvice(first) ?? likelyKeyAdvice(key)}Remove it, ${howToKeep(key)}.`;
    return [...findings, errorAt(first.path, "unknown-key", message, fix)];
  }
}

export function howToKeep(key: string): string {
  return `declare [fields.${key}], or name it x_${key}`;
}

export function misspellingOf({ key, path }: KeyUse, known: readonly string[]): Finding | undefined {
  const meant = known.find((name) => isMisspelling(key, name));
  if (meant === undefined) return undefined;
  const message = `Unknown key ${quote(key)}; did you mean ${quote(meant)}?`;
  return errorAt(path, "misspelled-key", message, `Write ${meant}. If the key is your own, ${howToKeep(key)}.`);
}

export function whereUsed({ holder }: KeyUse, uses: readonly KeyUse[]): string {
  if (holder === "top") return "at the top";
  const count = uses.filter((use) => use.holder === holder).length;
  return `on ${holder === "categories" ? plural(count, "category", holder) : plural(count, holder)}`;
}

function checkField(key: string, schema: JsonSchema, uses: KeyUse[], { tables, findings }: LoadContext): void {
  try {
    const validate = compileValidator(schema);
    for (const use of uses) {
      for (const { path, message } of validate(use.value)) {
        const at = [...use.path, ...path];
        findings.push(
          errorAt(
            at,
            "invalid-value",
            `${describePath(tables, at)} ${message}.`,
            `Change it, or widen [fields.${key}].`,
          ),
        );
      }
    }
  } catch (error) {
    findings.push(
      errorAt(["fields", key], "invalid-schema", `The schema of field ${key} is unusable: ${messageOf(error)}.`),
    );
  }
}

function placeAdvice({ key, holder }: KeyUse): string | undefined {
  if (holder === "top") return undefined;
  if (topKeys().includes(key))
    return "In TOML a key belongs to the table above it, so this one may belong at the top of the main file. ";
  return keysOf("tool").includes(key) ? "Only a tool takes it. " : undefined;
}

/** Points from `timeout` to `timeout_ms`, and from `read_only` to `annotations`. */
export function likelyKeyAdvice(key: string): string {
  const real = Object.hasOwn(HINT_NAMES, key)
    ? "annotations"
    : [...RESERVED_KEYS.tool].find((name) => name.startsWith(`${key}_`) || (name === "confirm" && key.includes(name)));
  return real === undefined ? "" : `It has no effect; ${real} may be what you want. `;
}
