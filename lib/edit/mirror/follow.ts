import { InputError } from "../../base/errors.ts";
import { quote } from "../../base/wording.ts";
import { type Contract, contractOfRegistry } from "../../contract/contract.ts";
import type { Registry } from "../../file/registry.ts";
import { ENTRY_KINDS } from "../../model/file-schema.ts";
import type { AppendOptions } from "../append.ts";
import { faultsToMend } from "../caveats.ts";
import { proven } from "../proof.ts";
import type { Current } from "../rewrite.ts";
import { withServerKeys } from "../toml/add.ts";
import { editEntries, editKeys } from "../toml/edit.ts";
import type { Follower, OriginUpdate, UpdateRequest } from "../update/follower.ts";
import { upgraded } from "../upgrade.ts";
import { type Drift, driftAsFindings, driftOf, matchLists, removedIn } from "./drift.ts";
import { MirrorEditor } from "./edits.ts";
import { type Wanted, wantedOf } from "./entries.ts";
import { movesAt } from "./moves.ts";
import { differencesBetween, readStarts, type Starts, UnstableList } from "./starts.ts";

type Asking = Pick<AppendOptions, "interactions">;

const MEND_KEYS = "Change or remove the keys that they name, and run it again.";

/** Starts each mirror's server. */
export async function followMirrors(
  registry: Registry,
  names: readonly string[],
  request: UpdateRequest & Asking,
): Promise<Follower[]> {
  const all = new Map<string, Wanted>();
  for (const name of names) all.set(name, await readMirror(registry, name, request));
  return [...all].map(([name, wanted]) => async (current) => {
    const moves = movesAt(current.registry, name, all);
    if (moves.length === 0) return planMirror(current, name, wanted, request);
    const texts = editEntries(
      current,
      moves.flatMap(({ edits }) => edits),
    );
    const { registry: moved } = await proven(texts.text, registry.file, texts.included, MEND_KEYS);
    const update = await planMirror({ ...current, ...texts, registry: moved }, name, wanted, request);
    const notes = moves.map(({ entry, from, to }) => `${entry} has moved from source ${quote(from)} to ${quote(to)}.`);
    const updated = new Set([...update.updated, ...moves.map(({ entry }) => entry)]);
    return { ...update, updated: [...updated], notes: [...notes, ...update.notes] };
  });
}

/** Only a list that differs from the file is read again, to see whether it holds still. */
async function readMirror(registry: Registry, name: string, request: UpdateRequest & Asking): Promise<Wanted> {
  if (request.only?.length || request.exclude?.length)
    throw new InputError(
      `Source ${quote(name)} is a mirror, which takes all that its server lists. --only and --exclude need another --source or --api.`,
    );
  const read = (): Promise<Starts> => readStarts(registry, name, request.origin, request.interactions);
  const starts = await read();
  const wanted = await wantedOf(starts, registry, name);
  const differences = driftIn(registry, name, wanted).length > 0 ? differencesBetween(starts, await read()) : [];
  if (differences.length > 0) throw new UnstableList(name, differences);
  return wanted;
}

/** The project's text with a mirror made true to what its server lists, and proven so. Nothing is written here. */
export async function planMirror(
  current: Current,
  name: string,
  wanted: Wanted,
  asking: Asking = {},
): Promise<OriginUpdate> {
  const { registry, text, included } = current;
  const before = contractOfSource("the file", registry, name);
  const drift = driftIn(registry, name, wanted);
  const update = {
    kind: "source" as const,
    name,
    before,
    updated: [...new Set(drift.map(({ entry }) => entry))],
    removed: removedIn(drift),
    drift: driftAsFindings(drift),
    conflicts: [],
    gone: [],
    undeclared: [],
  };
  const label = `source ${quote(name)}`;
  if (drift.length === 0)
    return { ...update, text, included, after: { ...before, label }, notes: wanted.inexact, faults: [] };

  const needsV2 = wanted.entries.some(({ kind }) => kind !== "tool");
  const { current: start, notes } = needsV2 ? await upgraded(current) : { current, notes: [] };
  const editor = new MirrorEditor(start, name, wanted, matchLists(start.registry, name, wanted));
  const edited = editor.edited(asking);
  for (const [key, value] of serverChanges(registry, name, wanted)) {
    edited.text =
      registry.server[key] === undefined
        ? withServerKeys(edited.text, { [key]: value })
        : editKeys(edited.text, [{ owner: ["server"], key, value }]);
  }
  const whole = await proven(edited.text, registry.file, edited.included, MEND_KEYS);
  const [left] = driftIn(whole.registry, name, wanted);
  if (left)
    throw new InputError(
      `Nothing was written, since a category or a profile's with or without keeps the file from listing what ${label} does: ${left.message}`,
    );
  const changed = new Set(update.updated);
  const isChanged = (index: number): boolean => {
    const tool = whole.registry.tools[index];
    return tool?.source === name && changed.has(tool.remote_name ?? tool.name);
  };
  return {
    ...update,
    ...edited,
    after: contractOfSource(label, whole.registry, name),
    notes: [...notes, ...wanted.inexact, ...editor.losses()],
    faults: await faultsToMend(whole, isChanged),
  };
}

function driftIn(registry: Registry, name: string, wanted: Wanted): Drift[] {
  return [
    ...driftOf(matchLists(registry, name, wanted), name),
    ...serverChanges(registry, name, wanted).map(([key]) => ({
      entry: `[server] ${key}`,
      message: `[server] ${key} is not what the server has.`,
      ofMany: "are not what the server has",
      at: ["server", key],
    })),
  ];
}

/**
 * `[server]` speaks for the mirror when the file holds nothing else. Its version stays the user's: one that rises accepts
 * every break, and some frameworks report their own.
 */
function serverChanges(
  registry: Registry,
  name: string,
  { instructions, defaultProfile }: Wanted,
): ["instructions" | "default_profile", string | undefined][] {
  const { server, sources } = registry;
  const isAlone =
    Object.keys(sources).length === 1 &&
    ENTRY_KINDS.every((kind) => registry[`${kind}s`].every(({ source }) => source === name));
  const changes: ReturnType<typeof serverChanges> = [];
  if (isAlone && instructions !== undefined && instructions !== (server.instructions ?? ""))
    changes.push(["instructions", instructions || undefined]);
  if (isAlone && defaultProfile && !server.default_profile) changes.push(["default_profile", defaultProfile]);
  return changes;
}

function contractOfSource(label: string, registry: Registry, name: string): Contract {
  const ofSource = <Each extends { source?: string }>(entries: Each[]): Each[] =>
    entries.filter(({ source }) => source === name);
  const { tools, prompts, resources } = registry;
  return contractOfRegistry(label, {
    ...registry,
    tools: ofSource(tools),
    prompts: ofSource(prompts),
    resources: ofSource(resources),
  });
}
