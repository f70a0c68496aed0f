import { InputError } from "../base/errors.ts";
import { canonicalJson, getOwn } from "../base/json.ts";
import { listSome, plural, quote, suggest } from "../base/wording.ts";
import { isHideable, type KeyUse } from "../file/custom-keys.ts";
import { InvalidFile, type Loaded, parseRegistry } from "../file/load.ts";
import type { Registry } from "../file/registry.ts";
import { schemaOfValues } from "../file/views.ts";
import { SCHEMA_VERSION, type ToolDef, toWire } from "../model/definition.ts";
import { errorAt, type Finding, isError } from "../model/findings.ts";
import { displayPath, plainText } from "../system/files.ts";
import type { Current } from "./rewrite.ts";
import { editEntries } from "./toml/edit.ts";
import { withVersionAndFields } from "./toml/upgrade-edits.ts";

/** What to do with the file's own keys that v2 gives a meaning. */
export interface Decisions {
  /** These take that meaning. */
  adopt?: string[];
  /** These stay the file's own. */
  keep?: string[];
}

interface Upgrade {
  /** The new text. Absent when a finding stops the move. */
  text?: string;
  /** What that text loads as. */
  registry?: Registry;
  /** The text that the findings point into. */
  loaded: Loaded;
  findings: Finding[];
  declared: string[];
  /** The declared keys that hide one of v2's. */
  hiding: string[];
  /** What else changes, though the tools are listed as before. */
  notes: string[];
}

export function needsUpgrade({ migration }: Registry): boolean {
  return migration.from === 1;
}

/** Writes into a v1 file's text what loading does to it in memory, and proves by loading the result that it means the same. */
export async function upgrade(source: string, registry: Registry, decisions: Decisions): Promise<Upgrade> {
  const { adopt = [], keep = [] } = decisions;
  const { undeclared, edits } = registry.migration;
  requireSensible(registry, adopt, keep);
  const toDeclare = [...undeclared].filter(([key]) => !adopt.includes(key));
  const declared = toDeclare.map(([key]) => key);
  const hiding = [...declared, ...Object.keys(registry.fields)].filter(
    (key) => isHideable(key, "top") || isHideable(key, "tool"),
  );
  const undecided = toDeclare.flatMap(([key, uses]) => (keep.includes(key) ? [] : (uses.find(isKeyOfV2) ?? [])));
  // A move that stops leaves the file as it is, so lines are counted in the old text.
  const loaded = { file: registry.file, text: plainText(source), files: registry.files, findings: [] };
  const outcome = { loaded, declared, hiding, notes: [] };
  if (undecided.length > 0) return { ...outcome, findings: undecided.map(askForDecision) };

  const fields = toDeclare.map(([key, uses]) => [key, schemaOfValues(uses.map((use) => use.value))]);
  const respelled = editEntries(
    { text: source, registry },
    edits.map((edit) => ({ kind: "tool", ...edit })),
  );
  const text = withVersionAndFields(respelled.text, SCHEMA_VERSION, Object.fromEntries(fields));
  const after = await parseRegistry(text, registry.file);
  const findings = after.registry
    ? changedTools(registry, after.registry, adopt.length > 0)
    : after.findings.filter(isError);
  if (!after.registry || findings.length > 0) return { ...outcome, loaded: { ...after, text: loaded.text }, findings };
  return { ...outcome, text, registry: after.registry, findings, notes: notesOn(registry, after.registry) };
}

/** The file in a format that can take prompts, resources and APIs, and what to tell the user if it had to move. */
export async function upgraded(current: Current): Promise<{ current: Current; notes: string[] }> {
  if (!needsUpgrade(current.registry)) return { current, notes: [] };
  const name = displayPath(current.registry.file);
  const { text, registry, loaded, findings, notes } = await upgrade(current.text, current.registry, {});
  if (text === undefined || !registry)
    throw new InvalidFile({ ...loaded, findings }, 1, `${name} must move to v2 first. Run toolkit upgrade.`);
  return {
    current: { ...current, text, registry },
    notes: [`${name} was upgraded to v2, to take this import.`, ...notes],
  };
}

function isKeyOfV2({ key, holder }: KeyUse): boolean {
  return isHideable(key, holder);
}

function requireSensible({ fields, migration: { undeclared } }: Registry, adopt: string[], keep: string[]): void {
  for (const key of [...adopt, ...keep]) {
    if (!undeclared.has(key) && !getOwn(fields, key))
      throw new InputError(
        `The file has no key of its own named ${quote(key)}; ${suggest(key, [...undeclared.keys()])}`,
      );
  }
  for (const key of adopt) {
    if (keep.includes(key)) throw new InputError(`${quote(key)} cannot be both adopted and kept.`);
    if (getOwn(fields, key))
      throw new InputError(`${quote(key)} is declared as the file's own. To adopt it, remove [fields.${key}] first.`);
    if (!undeclared.get(key)?.every(isKeyOfV2))
      throw new InputError(
        `${quote(key)} cannot be adopted: v2 gives it no meaning where the file has it. Keep it, or move it first.`,
      );
  }
}

function askForDecision({ key, path }: KeyUse): Finding {
  const fix = `Add --keep ${key} to declare it as yours, or --adopt ${key} to give it v2's meaning.`;
  return errorAt(path, "undecided-key", `${quote(key)} is the file's own key today, and v2 gives it a meaning.`, fix);
}

/** An adopted key is meant to change how tools run, or to add some. It must still not change how these are listed. */
function changedTools(before: Registry, after: Registry, hasAdopted: boolean): Finding[] {
  const meaningOf = (tool: ToolDef | undefined): string =>
    JSON.stringify(tool && toWire(tool)) + (hasAdopted ? "" : canonicalJson(tool));
  return before.tools.flatMap((tool, index) =>
    meaningOf(tool) === meaningOf(after.tools[index])
      ? []
      : errorAt(
          ["tool", index],
          "changed-meaning",
          `${tool.name} would not be the same in v2.`,
          "Keep the key that changes it, or move that key first.",
        ),
  );
}

function notesOn(before: Registry, after: Registry): string[] {
  const added = [
    [after.tools.length - before.tools.length, "tool"],
    [after.prompts.length, "prompt"],
    [after.resources.length, "resource"],
  ] as const;
  const counts = added.filter(([count]) => count > 0).map(([count, kind]) => plural(count, kind));
  return [
    counts.length > 0 && `What you adopted adds ${listSome(counts)}.`,
    before.targets.rust !== undefined && "In your Rust code, set EXPECTED_SCHEMA_VERSION to 2.",
  ].filter((note) => note !== false);
}
