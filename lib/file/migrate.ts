import { groupBy, isObject, type JsonObject, mapValues, type Path, valueAt } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { SCHEMA_VERSIONS } from "../model/definition.ts";
import { errorAt, type Finding, warningAt } from "../model/findings.ts";
import { CALLER_VALUE, parseRate } from "../model/guards.ts";
import { RESERVED_KEYS } from "../model/keys/reserved.ts";
import { listOf } from "../schema/structure.ts";
import { howToKeep, isHideable, type KeyUse, likelyKeyAdvice, misspellingOf, whereUsed } from "./custom-keys.ts";
import { UNKNOWN_RESOURCE } from "./prompt-resource-checks.ts";
import { strayToolKeys } from "./schemas.ts";

// The only code that reads format v1, whose keys are the reserved ones. It makes the parsed file a v2 file.

/** The finding for a custom key that looks like a guard. A file that has one is not served over HTTP. */
export const INACTIVE_GUARD = "inactive-guard";

/** What was done to a file's document as it loaded. `upgrade` writes the same into its text. */
export interface Migration {
  /** The format that the file declares. */
  from: number;
  /** The custom keys that v2 would have in `[fields]`, each with its uses. */
  undeclared: Map<string, KeyUse[]>;
  /** The keys of tools whose values v2 spells otherwise. */
  edits: { index: number; key: string; value: unknown }[];
  /** What a finding about the migrated document means for the file as it is written. */
  revise(finding: Finding): Finding[];
}

/** Changes `document` in place. Gives nothing for a format that this release does not know. */
export function migrate(document: JsonObject, findings: Finding[]): Migration | undefined {
  const { schema_version: version = "v1" } = document;
  if (!SCHEMA_VERSIONS.some((known) => known === version)) {
    const message = `schema_version is ${quote(version)}, but this toolkit reads "v1" and "v2".`;
    const fix = "Write one of those, or upgrade toolkit if the file is newer.";
    findings.push(errorAt(["schema_version"], "schema-version", message, fix));
    return undefined;
  }
  if (version === "v2") return { from: 2, undeclared: new Map(), edits: [], revise: (finding) => [finding] };

  const tools = listOf(document.tool).map((tool) => (isObject(tool) ? tool : {}));
  const declared = isObject(document.fields) ? Object.keys(document.fields) : [];
  const uses = [
    ...customKeysIn(document, "top", []),
    ...tools.flatMap((tool, index) => customKeysIn(tool, "tool", ["tool", index])),
  ].filter(({ key }) => !key.startsWith("x_") && !declared.includes(key));
  const undeclared = groupBy(uses, ({ key }) => key);
  for (const [key, each] of undeclared) findings.push(...undeclaredKeyFindings(key, each, document, declared));

  const edits = tools.flatMap((tool, index) => {
    const respelled = respelledKeys(tool);
    Object.assign(tool, respelled);
    return Object.entries(respelled).map(([key, value]) => ({ index, key, value }));
  });
  return { from: 1, undeclared, edits, revise };
}

function customKeysIn(table: JsonObject, holder: "top" | "tool", at: Path): KeyUse[] {
  return Object.keys(table)
    .filter((key) => !RESERVED_KEYS[holder].has(key))
    .map((key) => ({ key, value: table[key], path: [...at, key], holder }));
}

function undeclaredKeyFindings(key: string, uses: KeyUse[], { fields }: JsonObject, declared: string[]): Finding[] {
  const typos = uses.map((use) =>
    misspellingOf(use, [...RESERVED_KEYS[use.holder === "top" ? "top" : "tool"], ...declared]),
  );
  const others = uses.filter((_use, index) => !typos[index]);
  const findings = typos.filter((typo) => typo !== undefined);
  const [first] = others;
  if (!first) return findings;

  const guard = others.find(looksLikeGuard);
  if (guard) {
    const message = `${quote(key)} guards nothing: without schema_version = "v2" it is a custom key.`;
    const fix = `To enforce it, run toolkit upgrade --write --adopt ${key}. To keep it as yours, ${howToKeep(key)}.`;
    const severity = fields ? "error" : "warning";
    return [...findings, { ...errorAt(guard.path, INACTIVE_GUARD, message, fix), severity, failsCheck: true }];
  }
  const isOfV2 = isHideable(key, first.holder);
  const note = isOfV2 ? ' It has a meaning only with schema_version = "v2"; toolkit upgrade makes the move.' : "";
  const advice = isOfV2 ? "" : likelyKeyAdvice(key);
  const subject = `${quote(key)} ${whereUsed(first, others)}`;
  return [
    ...findings,
    fields
      ? errorAt(
          first.path,
          "unknown-key",
          `The key ${subject} is not declared in [fields].${note}`,
          `${advice}Remove it, ${howToKeep(key)}.`,
        )
      : warningAt(
          first.path,
          "unknown-key",
          `Unknown key ${subject} is kept as metadata.${note}`,
          `${advice}To make it yours, ${howToKeep(key)}.`,
        ),
  ];
}

function looksLikeGuard({ key, value, holder }: KeyUse): boolean {
  const hasGuard = (table: unknown): boolean =>
    isObject(table) && Object.entries(table).some((entry) => isGuard(...entry));
  if (holder === "tool") return isGuard(key, value);
  return key === "categories" && isObject(value) && Object.values(value).some(hasGuard);
}

function isGuard(key: string, value: unknown): boolean {
  if (key === "confirm") return value === true;
  if (key === "rate_limit") return typeof value === "string" && parseRate(value) !== undefined;
  const names = listOf(value);
  return (key === "roles" || key === "scopes") && names.length > 0 && names.every((name) => typeof name === "string");
}

/** The values that v2 would read otherwise, spelled so that it reads them as v1 did. */
function respelledKeys(tool: JsonObject): JsonObject {
  const respelled: JsonObject = {};
  for (const key of ["command", "env", "stdin", "http"])
    if (JSON.stringify(tool[key])?.includes("${caller.")) respelled[key] = withCallerAsArgument(tool[key]);
  for (const key of ["input_schema", "output_schema"]) {
    const schema = tool[key];
    const stray = isObject(schema) ? strayToolKeys(schema).map((path) => String(path.at(-1))) : [];
    // In a string of JSON, a keyword such as `roles` is not taken for a misplaced key of the tool.
    if (stray.length > 0 && !stray.some((name) => RESERVED_KEYS.tool.has(name)))
      respelled[key] = JSON.stringify(schema);
  }
  // v1 had no resources, so the one that shows a tool is served by other code.
  if (namesUiResource(tool.meta) && Array.isArray(tool.allow ?? []))
    respelled.allow = [...listOf(tool.allow), UNKNOWN_RESOURCE];
  return respelled;
}

/** In v1 `${caller.id}` is a `$`, and the slot of an argument named `caller.id`. What could be no slot is text. */
function withCallerAsArgument(value: unknown): unknown {
  if (typeof value === "string")
    return value
      .replace(/\$\{(?=caller\.[\p{L}\p{M}\p{N}_$.-]+\??\})/gu, "$&.")
      .replace(CALLER_VALUE, (text) => `\${${text.slice(1)}}`);
  if (Array.isArray(value)) return value.map(withCallerAsArgument);
  return isObject(value) ? mapValues(value, withCallerAsArgument) : value;
}

function namesUiResource(meta: unknown): boolean {
  if (typeof meta === "string") return meta.includes('"resourceUri"');
  return valueAt(meta, ["ui", "resourceUri"]) !== undefined;
}

/** v1 opened a file with these two faults, which v2 has no spelling for. `upgrade` asks for them to be mended. */
function revise(finding: Finding): Finding[] {
  const { code, message, path = [], fix } = finding;
  if (message.startsWith("${caller.") && (path[0] === "sources" || path.at(-1) === "cwd")) return [];
  const failsOnlyCalls = /\$(dynamic|recursive)Ref must point|cannot be validated against/.test(message);
  if (code !== "invalid-schema" || finding.severity !== "error" || !failsOnlyCalls) return [finding];
  return [{ ...finding, severity: "warning", failsCheck: true, fix: `${fix} Until then, its calls fail.` }];
}
