import type { Registry } from "../../file/registry.ts";
import { entryLabel } from "../listed.ts";
import type { KeyEdit } from "../toml/edit.ts";
import { ownEntries, type Wanted } from "./entries.ts";

/** An entry that one mirror's server no longer lists, and another's does. */
interface Move {
  entry: string;
  from: string;
  to: string;
  /** They hand the entry over with the user's own keys, such as its guards, which removing and adding it would lose. */
  edits: KeyEdit[];
}

/** The moves into and out of one mirror. `wanted` is what each mirror's server lists. */
export function movesAt(registry: Registry, mirror: string, wanted: ReadonlyMap<string, Wanted>): Move[] {
  const labels = new Map([...wanted].map(([name, { entries }]) => [name, new Set(entries.map(entryLabel))]));
  return [...wanted].flatMap(([from, { profiles: decided }]) =>
    ownEntries(registry, from).flatMap((own) => {
      const { kind, index, definition } = own;
      const entry = entryLabel(own);
      const to = [from, ...wanted.keys()].find((name) => labels.get(name)?.has(entry));
      if (to === undefined || to === from || ![from, to].includes(mirror)) return [];
      const edits: KeyEdit[] = [{ kind, index, key: "source", value: to }];
      const profiles = definition.profiles.filter((name) => !decided.has(name));
      if (profiles.length < definition.profiles.length)
        edits.push({ kind, index, key: "profiles", value: profiles.length > 0 ? profiles : undefined });
      return { entry, from, to, edits };
    }),
  );
}
