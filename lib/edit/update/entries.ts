import { isSameJson, type JsonObject, tryParseJson, withoutUndefined } from "../../base/json.ts";
import { InvalidFile, type Loaded } from "../../file/load.ts";
import type { Registry } from "../../file/registry.ts";
import { ENTRY_KINDS } from "../../model/file-schema.ts";
import { type Finding, isError } from "../../model/findings.ts";
import { nameFilter } from "../../model/selection.ts";
import { faultsToMend } from "../caveats.ts";
import { proven } from "../proof.ts";
import type { Current, Texts } from "../rewrite.ts";
import { arrangeEntries, withComments } from "../toml/arrange.ts";
import { editEntries, type KeyEdit } from "../toml/edit.ts";
import type { Clash, Conflict, UpdateRequest, Winner } from "./follower.ts";
import { isSameInOrder, type Merged, type Versions } from "./merge.ts";

/** An entry of the file that came from an origin. */
export interface Followed extends Omit<Versions, "theirs"> {
  kind: KeyEdit["kind"];
  index: number;
  label: string;
  /** Absent when the origin no longer has it. */
  theirs?: JsonObject;
  /** It has a name or a key that `import` did not give it. */
  hasLocalKeys: boolean;
  merge(versions: Versions, winner: Winner): Merged;
}

export interface Outcome<Entry extends Followed = Followed> {
  entry: Entry;
  /** What the entry's keys become. Absent when it goes. */
  keys?: JsonObject;
  /** With any of these, the entry and its place in the lock stay as they are. */
  clashes: Clash[];
}

/** What else the outcomes change: the shared schemas. */
export interface SharedEdits {
  replaced: ReadonlyMap<string, JsonObject | undefined>;
  withAdded(text: string): string;
}

interface Applied<Entry extends Followed> extends Texts {
  outcomes: Outcome<Entry>[];
  registry: Registry;
  updated: string[];
  removed: string[];
  conflicts: Conflict[];
  faults: Finding[];
}

/** Merges each entry, and proves that the text still loads. */
export async function applyEntries<Entry extends Followed>(
  current: Current,
  entries: readonly Entry[],
  winner: Winner | undefined,
  sharedEditsOf?: (outcomes: Outcome<Entry>[]) => SharedEdits,
): Promise<Applied<Entry>> {
  const commented = withComments(
    current.registry.files,
    entries.filter(({ theirs }) => !theirs),
  );
  const outcomes = entries.map((entry) => outcomeOf(entry, winner, commented.includes(entry)));
  try {
    return await written(current, outcomes, sharedEditsOf?.(outcomes));
  } catch (error) {
    if (!(error instanceof InvalidFile)) throw error;
    const again = withInvalidAsConflicts(outcomes, error.loaded, winner);
    return written(current, again, sharedEditsOf?.(again));
  }
}

function outcomeOf<Entry extends Followed>(
  entry: Entry,
  winner: Winner | undefined,
  hasComments: boolean,
): Outcome<Entry> {
  const { base, ours, theirs } = entry;
  if (theirs) {
    const { keys, clashes } = entry.merge({ base, ours, theirs }, winner ?? "ours");
    return winner || clashes.length === 0 ? { entry, keys, clashes: [] } : { entry, keys: ours, clashes };
  }
  if (winner) return { entry, keys: winner === "ours" ? ours : undefined, clashes: [] };
  if (isSameJson(base, ours) && !entry.hasLocalKeys && !hasComments) return { entry, clashes: [] };
  return { entry, keys: ours, clashes: [wholeClash(entry, "The origin no longer has it")] };
}

function wholeClash({ base, ours, theirs }: Followed, why: string): Clash {
  return { path: [], locked: base && { value: base }, ours, theirs, why };
}

/** Two changes that touch no common value may still make an invalid entry together. */
function withInvalidAsConflicts<Entry extends Followed>(
  outcomes: readonly Outcome<Entry>[],
  { findings }: Loaded,
  winner: Winner | undefined,
): Outcome<Entry>[] {
  const removed = outcomes.filter(({ keys }) => !keys).map(({ entry }) => entry);
  return outcomes.map((outcome) => {
    const { entry } = outcome;
    const at = indexAfter(entry, removed);
    const error = findings.find((each) => isError(each) && each.path?.[0] === entry.kind && each.path[1] === at);
    if (!error || !outcome.keys) return outcome;
    if (winner) return { entry, keys: entry[winner], clashes: [] };
    return { entry, keys: entry.ours, clashes: [wholeClash(entry, `Merged, it would be invalid: ${error.message}`)] };
  });
}

function indexAfter({ kind, index }: Followed, removed: readonly Followed[]): number {
  return index - removed.filter((each) => each.kind === kind && each.index < index).length;
}

async function written<Entry extends Followed>(
  current: Current,
  outcomes: Outcome<Entry>[],
  shared: SharedEdits | undefined,
): Promise<Applied<Entry>> {
  const edits = outcomes.map(editsOf);
  const removed = outcomes.filter(({ keys }) => !keys).map(({ entry }) => entry);
  const changed = outcomes.filter(({ keys }, at) => !keys || edits[at]?.length).map(({ entry }) => entry);
  const removals = ENTRY_KINDS.map((kind) => ({
    kind,
    before: removed.filter((each) => each.kind === kind).map(({ index }) => index),
    after: [],
  }));
  const edited = arrangeEntries(current.registry.files, editEntries(current, edits.flat(), shared?.replaced), removals);
  const [text, included] = [shared?.withAdded(edited.text) ?? edited.text, edited.included];
  const isChanged = changed.length > 0 || text !== current.text || (shared?.replaced.size ?? 0) > 0;
  const whole = isChanged ? await proven(text, current.registry.file, included) : undefined;
  const tools = changed.filter((entry) => entry.kind === "tool" && !removed.includes(entry));
  const indexes = new Set(tools.map((entry) => indexAfter(entry, removed)));
  return {
    text,
    included,
    outcomes,
    registry: (whole ?? current).registry,
    updated: changed.map(({ label }) => label),
    removed: removed.map(({ label }) => label),
    conflicts: outcomes.flatMap(({ entry: { label, kind, index }, clashes }) =>
      clashes.map((clash) => ({ ...clash, entry: label, at: [kind, index] })),
    ),
    faults: whole ? await faultsToMend(whole, (index) => indexes.has(index)) : [],
  };
}

function editsOf({ entry: { kind, index, ours }, keys = ours }: Outcome): KeyEdit[] {
  // Hosts show arguments in the order that they are listed.
  const isKept = (key: string): boolean =>
    (key.endsWith("_schema") || key === "arguments" ? isSameInOrder : isSameJson)(ours[key], keys[key]);
  return Object.keys({ ...keys, ...ours })
    .filter((key) => !isKept(key))
    .map((key) => ({ kind, index, key, value: keys[key] }));
}

/** Some keys of a table. Those that may be written as a string of JSON are read. */
export function keysIn(table: JsonObject, keys: readonly string[]): JsonObject {
  const holdsJson = (key: string): boolean => /(_schema|^meta|^extra)$/.test(key);
  return withoutUndefined(
    Object.fromEntries(keys.map((key) => [key, holdsJson(key) ? asValue(table[key]) : table[key]])),
  );
}

export function asValue(written: unknown): unknown {
  return (typeof written === "string" && /^\s*\{/.test(written) ? tryParseJson(written) : undefined) ?? written;
}

/** Whether `--only` and `--exclude` choose an entry, by its name in the file or by its origin's. */
export function chooser(
  { tools, prompts, resources }: Registry,
  request: UpdateRequest,
): (...names: string[]) => boolean {
  const remote = [...tools, ...prompts].flatMap(({ remote_name: name }) => (name === undefined ? [] : { name }));
  const all = [...tools, ...prompts, ...resources, ...remote];
  const [isWanted, isSpared] = [nameFilter({ only: request.only }, all), nameFilter({ exclude: request.exclude }, all)];
  return (...names) => names.some(isWanted) && names.every(isSpared);
}
