import { getOwn } from "../base/json.ts";
import { quote, sentence, suggest } from "../base/wording.ts";
import { isListed } from "../model/calls.ts";
import { ENTRY_KINDS } from "../model/file-schema.ts";
import { errorAt } from "../model/findings.ts";
import { ALL, profilesOf, type Selected } from "../model/selection.ts";
import { composeProfiles } from "./compose-profiles.ts";
import type { LoadContext } from "./context.ts";
import type { Group } from "./registry.ts";

// A preset is a profile under another name. Its `kind` only says under which name generated code and the manifest show it.

/** The keys with which an entry joins a profile, and the kind of one that is not declared. */
const KEYS = { profiles: "profile", presets: "preset", preset_tags: "preset" } as const;

/** Every profile with its members, sorted by name. It also fills in each entry's lists, which `profilesOf` reads. */
export function resolveProfiles(entries: Selected, context: LoadContext): Group[] {
  const profiles = declaredProfiles(context);
  joinAsWritten(entries, profiles, context);
  composeProfiles(entries, profiles, context.findings);
  for (const kind of ENTRY_KINDS) {
    for (const entry of kind === "tool" ? entries.tools.filter(isListed) : entries[`${kind}s`]) {
      for (const name of [...profilesOf(entry), ALL]) {
        const members: object[] | undefined = profiles.get(name)?.[`${kind}s`];
        members?.push(entry);
      }
    }
  }
  checkDefaultProfile(profiles, context);
  return [...profiles.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function emptyProfile(name: string, kind: Group["kind"], isDeclared: boolean): Group {
  return { name, kind, isDeclared, tools: [], prompts: [], resources: [] };
}

function declaredProfiles({ tables, findings }: LoadContext): Map<string, Group> {
  const profiles = new Map<string, Group>();
  for (const kind of ["profile", "preset"] as const) {
    for (const [name, table] of Object.entries(tables[`${kind}s`] ?? {})) {
      profiles.set(name, { ...emptyProfile(name, kind, true), ...table });
      if (kind === "profile" || !getOwn(tables.profiles, name)) continue;
      const message = `${quote(name)} is both a profile and a preset.`;
      const finding = errorAt(["presets", name], "duplicate-name", message, "They share one namespace; keep one.");
      findings.push({ ...finding, related: { path: ["profiles", name], message: "the profile is here" } });
    }
  }
  return profiles;
}

/** Names are free until the file declares one; after that, an undeclared one is a typo. */
function joinAsWritten(entries: Selected, profiles: Map<string, Group>, { tables, findings }: LoadContext): void {
  const declared = [...profiles.keys()];
  const isClosed = tables.profiles !== undefined || tables.presets !== undefined;
  for (const entryKind of ENTRY_KINDS) {
    for (const [index, entry] of entries[`${entryKind}s`].entries()) {
      for (const key of Object.keys(KEYS) as (keyof typeof KEYS)[]) {
        const kind = KEYS[key];
        for (const [position, name] of (tables[entryKind]?.[index]?.[key] ?? []).entries()) {
          if (name === ALL) continue;
          if (!profiles.has(name)) profiles.set(name, emptyProfile(name, kind, false));
          if (!entry[`${kind}s`].includes(name)) entry[`${kind}s`].push(name);
          if (!isClosed || profiles.get(name)?.isDeclared) continue;
          const message = `${entry.name}: the ${kind} ${quote(name)} is not declared.`;
          const fix = `${sentence(suggest(name, declared))} Or declare [${kind}s.${name}].`;
          findings.push(errorAt([entryKind, index, key, position], "unknown-profile", message, fix));
        }
      }
    }
  }
}

function checkDefaultProfile(profiles: Map<string, Group>, { tables, findings }: LoadContext): void {
  const name = tables.server?.default_profile ?? ALL;
  if (name === ALL || profiles.has(name)) return;
  const message = `default_profile is ${quote(name)}, but there is no such profile or preset.`;
  const fix = sentence(suggest(name, [...profiles.keys(), ALL]));
  findings.push(errorAt(["server", "default_profile"], "unknown-profile", message, fix));
}
