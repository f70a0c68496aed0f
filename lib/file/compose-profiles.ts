import { groupBy } from "../base/json.ts";
import { quote, sentence, suggest } from "../base/wording.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import { ALL, isInProfile, type Selected } from "../model/selection.ts";
import type { Group } from "./registry.ts";

type Entry = Selected[keyof Selected][number];

/** Applies each profile's `with` and `without` to the entries' own lists, so that nothing later knows of them. */
export function composeProfiles(selected: Selected, profiles: ReadonlyMap<string, Group>, findings: Finding[]): void {
  const composed = [...profiles.values()].filter((profile) => profile.with || profile.without);
  if (composed.length === 0) return;
  const entries: Entry[] = [...selected.tools, ...selected.prompts, ...selected.resources];
  const byCategory = groupBy(
    entries.filter((entry) => entry.category !== undefined),
    (entry) => entry.category ?? "",
  );
  const byName = groupBy(entries, (entry) => entry.name);
  const started = new Set<Group>();
  const finished = new Set<Group>();

  const compose = (profile: Group): void => {
    if (started.has(profile)) return;
    started.add(profile);
    const [added, removed] = (["with", "without"] as const).map(
      (key) => new Set(profile[key]?.flatMap((name, index) => membersNamed(name, profile, key, index))),
    );
    for (const entry of [...(added ?? [])].filter((each) => !isInProfile(each, profile.name)))
      entry[`${profile.kind}s`].push(profile.name);
    for (const entry of removed ?? [])
      for (const key of ["profiles", "presets"] as const)
        entry[key] = entry[key].filter((name) => name !== profile.name);
    finished.add(profile);
  };

  const membersNamed = (written: string, profile: Group, key: "with" | "without", index: number): Entry[] => {
    const fail = (problem: string, fix: string): Entry[] => {
      const path = [`${profile.kind}s`, profile.name, key, index];
      findings.push(
        errorAt(path, "invalid-profile", `${profile.name}: ${key} names ${quote(written)}, ${problem}.`, fix),
      );
      return [];
    };
    if (profile.name === ALL) return fail("but all always holds everything", "Give this profile another name.");
    const [, prefix, name = written] = /^(profile|category|tool):(.*)$/s.exec(written) ?? [];
    const other = name === profile.name || (prefix ?? "profile") !== "profile" ? undefined : profiles.get(name);
    if (other) compose(other);
    if (other && !finished.has(other)) return fail(`which is itself made from ${profile.name}`, "Break the circle.");

    const meanings = Object.entries({
      profile: other || name === ALL ? entries.filter((entry) => isInProfile(entry, name)) : undefined,
      category: byCategory.get(name),
      tool: byName.get(name),
    }).flatMap(([kind, members]) => (members && kind === (prefix ?? kind) ? { kind, members } : []));
    const [first] = meanings;
    if (!first) {
      const known = [ALL, ...profiles.keys(), ...byCategory.keys(), ...byName.keys()];
      return fail("which is no other profile, preset, category or tool", sentence(suggest(name, known)));
    }
    const isSame = (members: Entry[]): boolean =>
      members.length === first.members.length && members.every((entry, at) => entry === first.members[at]);
    if (meanings.every(({ members }) => isSame(members))) return first.members;
    const kinds = meanings.map(({ kind }) => kind);
    return fail(
      `which is a ${kinds.join(" and a ")}`,
      `Write ${kinds.map((kind) => quote(`${kind}:${name}`)).join(" or ")}.`,
    );
  };

  for (const profile of composed) compose(profile);
}
