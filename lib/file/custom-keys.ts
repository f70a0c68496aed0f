import { getOwn, groupBy, isObject, type JsonObject, type Path } from "../base/json.ts";
import { isMisspelling, messageOf, plural, quote } from "../base/wording.ts";
import { HINT_NAMES, type SchemaVersion } from "../model/definition.ts";
import { categoryShapes, ENTRY_KINDS, type EntryKind, entryShapes, topKeysOf } from "../model/file-schema.ts";
import { errorAt, type Finding, warningAt } from "../model/findings.ts";
import { type JsonSchema, listOf } from "../schema/structure.ts";
import { compileValidator } from "../schema/validator.ts";
import type { Reading } from "./schemas.ts";
import { describePath, NEEDS_V2 } from "./shape.ts";

/** A kind of table that may have custom keys. */
type Holder = "top" | EntryKind | "categories";

interface Use {
  key: string;
  value: unknown;
  path: Path;
  holder: Holder;
}

function keysOf(holder: Holder, version: SchemaVersion): string[] {
  if (holder === "top") return topKeysOf(version);
  return Object.keys(holder === "categories" ? categoryShapes() : entryShapes(holder, version));
}

export function isToolKeyOfV1(key: string): boolean {
  return keysOf("tool", "v1").includes(key);
}

/** Whether a key at the top of a file, or on a tool, came with v2. A `[fields]` table of that name hides it. */
export function isNewInV2(key: string, holder: "top" | "tool"): boolean {
  return keysOf(holder, "v2").includes(key) && !keysOf(holder, "v1").includes(key);
}

/** The keys that the format does not know. They are taken out of the document, so that nothing else can mistake one. */
export class CustomKeys {
  readonly #version: SchemaVersion;
  readonly #declared: string[];
  readonly #uses: Use[] = [];
  readonly #byTable = new Map<string, JsonObject>();

  constructor(document: JsonObject, version: SchemaVersion) {
    this.#version = version;
    this.#declared = isObject(document.fields) ? Object.keys(document.fields) : [];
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
    return this.#byTable.size === 0 ? undefined : this.#byTable.get(path.join("\n"));
  }

  /** Sorts them into the user's own, likely typos, and the rest. */
  async check(fields: Record<string, JsonSchema>, reading: Reading): Promise<void> {
    // In v2 every key must be declared, even one such as `description` that the file uses at its top.
    const isOwnAtTop = (key: string): boolean => this.#version !== "v1" && getOwn(this.at([]), key) !== undefined;
    for (const key of Object.keys(fields).filter((name) => isToolKeyOfV1(name) && !isOwnAtTop(name))) {
      reading.findings.push(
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
      if (schema) await checkField(key, schema, uses, reading);
      else if (!key.startsWith("x_") && !this.#declared.includes(key))
        reading.findings.push(...this.#unknown(key, uses, reading));
    }
  }

  #take(holder: Holder, tables: [Path, unknown][]): void {
    if (tables.length === 0) return;
    const isHidden = (key: string): boolean =>
      this.#declared.includes(key) && isNewInV2(key, holder === "top" ? "top" : "tool");
    const known = new Set(keysOf(holder, this.#version).filter((key) => !isHidden(key)));
    for (const [at, table] of tables) {
      const custom = isObject(table) ? Object.entries(table).filter(([key]) => !known.has(key)) : [];
      if (custom.length > 0) this.#byTable.set(at.join("\n"), Object.fromEntries(custom));
      for (const [key, value] of custom) {
        this.#uses.push({ key, value, path: [...at, key], holder });
        delete (table as JsonObject)[key];
      }
    }
  }

  #unknown(key: string, uses: Use[], { tables }: Reading): Finding[] {
    const keep = `declare [fields.${key}], or name it x_${key}`;
    const findings: Finding[] = [];
    const others = uses.filter(({ holder, path }) => {
      const meant = [...keysOf(holder, this.#version), ...this.#declared].find((name) => isMisspelling(key, name));
      if (meant === undefined) return true;
      const message = `Unknown key ${quote(key)}; did you mean ${quote(meant)}?`;
      findings.push(errorAt(path, "misspelled-key", message, `Write ${meant}. If the key is your own, ${keep}.`));
      return false;
    });
    const [first] = others;
    if (!first) return findings;
    const { holder, path } = first;
    const count = others.filter((use) => use.holder === holder).length;
    const where =
      holder === "top"
        ? "at the top"
        : `on ${holder === "categories" ? plural(count, "category", holder) : plural(count, holder)}`;
    const needsV2 = this.#version === "v1" && isNewInV2(key, holder === "top" ? "top" : "tool");
    const advice = needsV2 ? "" : likelyHome(key, holder, this.#version);
    const note = needsV2 ? ` ${NEEDS_V2}` : "";
    return [
      ...findings,
      tables.fields || this.#version !== "v1"
        ? errorAt(
            path,
            "unknown-key",
            `The key ${quote(key)} ${where} is not declared in [fields].${note}`,
            `${advice}Remove it, ${keep}.`,
          )
        : warningAt(
            path,
            "unknown-key",
            `Unknown key ${quote(key)} ${where} is kept as metadata.${note}`,
            `${advice}To make it yours, ${keep}.`,
          ),
    ];
  }
}

async function checkField(key: string, schema: JsonSchema, uses: Use[], { tables, findings }: Reading): Promise<void> {
  try {
    const validate = await compileValidator(schema);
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

/** Points from `timeout` to `timeout_ms`, and from `read_only` to `annotations`. */
function likelyHome(key: string, holder: Holder, version: SchemaVersion): string {
  if (holder !== "top" && version !== "v1" && topKeysOf(version).includes(key))
    return "In TOML a key belongs to the table above it, so this one may belong at the top of the main file. ";
  const toolKeys = keysOf("tool", "v1");
  if (holder !== "top" && holder !== "tool" && toolKeys.includes(key)) return "Only a tool takes it. ";
  const real = Object.hasOwn(HINT_NAMES, key)
    ? "annotations"
    : toolKeys.find((name) => name.startsWith(`${key}_`) || (name === "confirm" && key.includes(name)));
  return real === undefined ? "" : `It has no effect; ${real} may be what you want. `;
}
