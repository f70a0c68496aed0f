import { InputError } from "../base/errors.ts";
import { canonicalJson, getOwn, groupBy, type Path } from "../base/json.ts";
import { listSome, plural, quote, suggest } from "../base/wording.ts";
import { readDocs } from "../docs/doc.ts";
import { isNewInV2 } from "../file/custom-keys.ts";
import { type Loaded, parseRegistry } from "../file/load.ts";
import { buildManifest } from "../file/manifest.ts";
import { metadataOf, type Registry } from "../file/registry.ts";
import { schemaOfValues } from "../file/views.ts";
import { type ToolDef, toWire } from "../model/definition.ts";
import { errorAt, type Finding, isError } from "../model/findings.ts";
import { CALLER_ID } from "../model/guards.ts";
import { isFile } from "../system/files.ts";
import { withVersionAndFields } from "./toml/upgrade-edits.ts";

/** What to do with the file's own keys that v2 gives a meaning. */
export interface Decisions {
  /** These take that meaning. */
  adopt?: string[];
  /** These stay the file's own. */
  keep?: string[];
}

export interface Upgrade {
  /** The new text. Absent when a finding stops the move. */
  text?: string;
  /** The text that the findings point into. */
  loaded: Loaded;
  findings: Finding[];
  declared: string[];
  /** The declared keys that hide one of v2's. */
  hiding: string[];
  /** What v2 does otherwise with this file, though its tools are listed as before. */
  notes: string[];
}

interface OwnKey {
  key: string;
  value: unknown;
  path: Path;
  isDefinedByV2: boolean;
}

/** Moves a valid v1 file to v2, and proves by loading the result that its tools are listed and run as before. */
export async function upgrade(
  source: string,
  before: Loaded & { registry: Registry },
  decisions: Decisions,
): Promise<Upgrade> {
  const { registry } = before;
  const { adopt = [], keep = [] } = decisions;
  const own = groupBy(ownKeysOf(registry), (use) => use.key);
  requireSensible(own, registry, adopt, keep);
  const toDeclare = [...own].filter(
    ([key]) => !key.startsWith("x_") && !getOwn(registry.fields, key) && !adopt.includes(key),
  );
  const declared = toDeclare.map(([key]) => key);
  const hiding = [...declared, ...Object.keys(registry.fields)].filter(
    (key) => isNewInV2(key, "top") || isNewInV2(key, "tool"),
  );
  const undecided = toDeclare.flatMap(([key, uses]) =>
    keep.includes(key) ? [] : (uses.find((use) => use.isDefinedByV2) ?? []),
  );
  const outcome = { loaded: before, declared, hiding, notes: [] };
  if (undecided.length > 0) return { ...outcome, findings: undecided.map(askForDecision) };

  const fields = toDeclare.map(([key, uses]) => [key, schemaOfValues(uses.map((use) => use.value))]);
  const text = withVersionAndFields(source, "v2", Object.fromEntries(fields));
  const after = await parseRegistry(text, registry.file);
  // A move that stops leaves the file as it is, so lines are counted in the old text.
  const loaded = { ...after, text: before.text };
  if (!after.registry) return { ...outcome, loaded, findings: after.findings.filter(isError) };
  const findings = [
    ...changedTools(registry, after.registry, adopt.length > 0),
    ...changedSlots(registry),
    ...(await changedCounts(after.registry)),
  ];
  if (findings.length > 0) return { ...outcome, loaded, findings };
  return { ...outcome, text, findings, notes: notesOn(registry, after.registry) };
}

function ownKeysOf({ metadata, tools }: Registry): OwnKey[] {
  const within = (table: object, holder: "top" | "tool", at: Path): OwnKey[] =>
    Object.entries(table).map(([key, value]) => ({
      key,
      value,
      path: [...at, key],
      isDefinedByV2: isNewInV2(key, holder),
    }));
  return [
    ...within(metadata, "top", []),
    ...tools.flatMap((tool, index) => within(metadataOf(tool), "tool", ["tool", index])),
  ];
}

function requireSensible(own: Map<string, OwnKey[]>, { fields }: Registry, adopt: string[], keep: string[]): void {
  for (const key of [...adopt, ...keep]) {
    if (!own.has(key))
      throw new InputError(`The file has no key of its own named ${quote(key)}; ${suggest(key, [...own.keys()])}`);
  }
  for (const key of adopt) {
    if (keep.includes(key)) throw new InputError(`${quote(key)} cannot be both adopted and kept.`);
    if (!own.get(key)?.every((use) => use.isDefinedByV2))
      throw new InputError(
        `${quote(key)} cannot be adopted: v2 gives it no meaning where the file has it. Keep it, or move it first.`,
      );
    if (getOwn(fields, key))
      throw new InputError(`${quote(key)} is declared as the file's own. To adopt it, remove [fields.${key}] first.`);
  }
}

function askForDecision({ key, path }: OwnKey): Finding {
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
          'In v2, a $ref to "#/schemas/…" names a shared schema. Rename a key of that name in its own schemas.',
        ),
  );
}

/** In v1 `${caller.id}` is a `$` and a slot. Anywhere but in these two tables, v2 refuses it as it loads. */
function changedSlots({ tools }: Registry): Finding[] {
  return tools.flatMap(({ name, command, http }, index) => {
    const [table, at] = http ? [http.headers, ["http", "headers"]] : [command?.env, ["env"]];
    return Object.entries(table ?? {})
      .filter(([, text]) => text.includes(CALLER_ID))
      .map(([key]) =>
        errorAt(
          ["tool", index, ...at, key],
          "changed-meaning",
          `${name}: ${CALLER_ID} is a $ and an argument today, and in v2 it is the caller who has signed in.`,
          "Rename the argument, and its slot with it.",
        ),
      );
  });
}

/** In v1 a doc's `Prompts: 3` is its author's. In v2 the next `gen --write` would write over it. */
async function changedCounts(after: Registry): Promise<Finding[]> {
  const registry = { ...after, docs: after.docs?.filter(isFile) };
  const docs = await readDocs({ registry, manifest: buildManifest(registry, null) }, {});
  return docs.flatMap(({ file, claims }) =>
    claims
      .filter(({ subject, correction }) => ["prompts", "resources"].includes(subject) && correction !== undefined)
      .map(({ subject, found, correction, position }) => ({
        code: "changed-meaning",
        severity: "error" as const,
        message: `v2 counts the file's ${subject}, so gen would change this ${found} to ${correction}.`,
        fix: "Correct the number, or waive the line with <!-- toolkit:ignore -->.",
        file,
        position,
      })),
  );
}

function notesOn(before: Registry, after: Registry): string[] {
  const added = [
    [after.tools.length - before.tools.length, "tool"],
    [after.prompts.length, "prompt"],
    [after.resources.length, "resource"],
  ] as const;
  const counts = added.filter(([count]) => count > 0).map(([count, kind]) => plural(count, kind));
  const requests = before.tools.filter((tool) => tool.http).map((tool) => tool.name);
  return [
    counts.length > 0 && `What you adopted adds ${listSome(counts)}.`,
    requests.length > 0 &&
      `Some replies to http tools (${listSome(requests, 4)}) read otherwise in v2: a binary one is an image, audio or a ` +
        "resource, an empty one is its status, such as HTTP 204 No Content, and errors say more about trying again.",
    before.targets.typescript !== undefined &&
      before.tools.some((tool) => tool.handler !== undefined) &&
      "A handler that returns a bare { content } is a type error in v2, and warns once. Return ctx.result({ content }).",
    before.targets.rust !== undefined && "In your Rust code, set EXPECTED_SCHEMA_VERSION to 2.",
  ].filter((note) => note !== false);
}
