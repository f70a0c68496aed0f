import { groupBy, type Path } from "../../base/json.ts";
import { formatCount, quote } from "../../base/wording.ts";
import type { ContractTool } from "../../contract/contract.ts";
import { pairTools } from "../../contract/pairing.ts";
import type { Registry } from "../../file/registry.ts";
import { ENTRY_KINDS } from "../../model/file-schema.ts";
import { errorAt, type Finding } from "../../model/findings.ts";
import { listOf } from "../../schema/structure.ts";
import { type Entry, entryLabel } from "../listed.ts";
import { movedIn } from "../toml/arrange.ts";
import { differencesOf, type OwnEntry, ownEntries, type Wanted } from "./entries.ts";

/** An entry that the server lists, and the file's entry for it, if there is one. */
export interface Match {
  listed: Entry;
  own?: OwnEntry;
  /** The profiles that it must join and leave. */
  joins: string[];
  leaves: string[];
}

/** One list of the server beside the file's. */
export interface MatchedList {
  own: OwnEntry[];
  /** In the server's order. */
  matches: Match[];
  removed: OwnEntry[];
}

/** One way in which the file is not true to the server. */
export interface Drift {
  /** The label of the entry. */
  entry: string;
  message: string;
  /** What to say of all the entries that differ in this way. */
  ofMany: string;
  at: Path;
}

const GONE = "are gone from the server";
const MOST_IN_FULL = 10;

export function matchLists(registry: Registry, source: string, wanted: Wanted): MatchedList[] {
  const all = ownEntries(registry, source);
  const members = new Map(
    registry.groups.map((group) => [
      group.name,
      new Set<object>(ENTRY_KINDS.flatMap((kind) => [...group[`${kind}s`]])),
    ]),
  );
  return wanted.lists.map((list) => {
    const own = all.filter((entry) => entry.list === list);
    const listed = wanted.entries.filter((entry) => entry.list === list);
    const earlier = predecessors(own, listed);
    const matches = listed.map((entry): Match => {
      const found = earlier.get(entry);
      const wrong = [...wanted.profiles].filter(
        ([name, labels]) =>
          labels.has(entryLabel(entry)) !== Boolean(found && members.get(name)?.has(found.definition)),
      );
      const those = (isIn: boolean): string[] =>
        wrong.filter(([, labels]) => labels.has(entryLabel(entry)) === isIn).map(([name]) => name);
      return { listed: entry, own: found, joins: those(true), leaves: those(false) };
    });
    const lasting = new Set(earlier.values());
    return { own, matches, removed: own.filter((entry) => !lasting.has(entry)) };
  });
}

/** Follows each entry by its name, and across a rename as `diff` does. */
function predecessors(own: readonly OwnEntry[], listed: readonly Entry[]): Map<Entry, OwnEntry> {
  const sides = <Each extends Entry>(entries: readonly Each[]): Map<ContractTool, Each> =>
    new Map(entries.map((entry) => [asTool(entry), entry]));
  const [before, after] = [sides(own), sides(listed)];
  const found = new Map<Entry, OwnEntry>();
  for (const pair of pairTools([...before.keys()], [...after.keys()]).pairs) {
    const [old, next] = [before.get(pair.before), after.get(pair.after)];
    if (old && next && !found.has(next)) found.set(next, old);
  }
  return found;
}

/** A prompt is known again by its description and arguments, and a resource by its name. */
function asTool({ kind, id, wire }: Entry): ContractTool {
  if (kind === "tool") return { wire: { ...wire, name: id } };
  const properties = Object.fromEntries(listOf(wire.arguments).map((each, index) => [index, each]));
  const description = kind === "resource" ? wire.name : String(wire.description ?? "");
  return { wire: { name: id, description, inputSchema: { properties } } };
}

export function driftOf(lists: readonly MatchedList[], source: string): Drift[] {
  return lists.flatMap(({ own, matches, removed }) => {
    const moved = movedIn({
      kind: "tool",
      before: own.map(({ index }) => index),
      after: matches.flatMap((match) => match.own?.index ?? []),
    });
    const ofListed = matches.flatMap((match, position): Drift[] => {
      const { listed, own: found } = match;
      const entry = entryLabel(listed);
      if (!found)
        return [{ entry, message: `${entry} is new in the server.`, ofMany: "are new", at: ["sources", source] }];
      const drift = (message: string, ofMany: string): Drift => ({ entry, message, ofMany, at: placeOf(found) });
      const previous = matches[position - 1]?.listed;
      const place = previous ? `after ${entryLabel(previous)}` : "first";
      return [
        ...(found.id === listed.id
          ? differencesOf(found, listed).map((message) => drift(message, "have changed"))
          : [drift(`${entryLabel(found)} seems to be renamed to ${listed.id}.`, "seem to be new names")]),
        ...(moved.has(found.index) ? [drift(`${entry} has moved: the server lists it ${place}.`, "have moved")] : []),
        ...match.joins
          .map((name) => `in the profile ${quote(name)}`)
          .map((to) => drift(`${entry} is now listed ${to}.`, `are now listed ${to}`)),
        ...match.leaves
          .map((name) => `no longer listed in the profile ${quote(name)}`)
          .map((from) => drift(`${entry} is ${from}.`, `are ${from}`)),
      ];
    });
    const ofRemoved = removed.map((found): Drift => {
      const entry = entryLabel(found);
      return { entry, message: `${entry} is gone from the server.`, ofMany: GONE, at: placeOf(found) };
    });
    return [...ofRemoved, ...ofListed];
  });
}

function placeOf({ kind, index }: OwnEntry): Path {
  return [kind, index, "name"];
}

export function removedIn(drift: readonly Drift[]): string[] {
  return drift.filter(({ ofMany }) => ofMany === GONE).map(({ entry }) => entry);
}

/** Many entries that differ in one way are one finding, which names them all. */
export function driftAsFindings(drift: readonly Drift[]): Finding[] {
  return [...groupBy(drift, ({ ofMany }) => ofMany)].flatMap(([ofMany, alike]) => {
    if (alike.length <= MOST_IN_FULL) return alike.map(({ at, message }) => errorAt(at, "mirror-drift", message));
    const names = alike.map(({ entry }) => entry).join(", ");
    return errorAt(alike[0]?.at ?? [], "mirror-drift", `${formatCount(alike.length)} entries ${ofMany}: ${names}.`);
  });
}
