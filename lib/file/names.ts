import { getOwn, type Path } from "../base/json.ts";
import { quote, sentence, suggest } from "../base/wording.ts";
import { TOOL_NAME, TOOL_NAME_RULE } from "../model/declaration.ts";
import type { ToolDef } from "../model/definition.ts";
import { ENTRY_KINDS, type EntryKind } from "../model/file-schema.ts";
import { errorAt } from "../model/findings.ts";
import { ALL, type Selected } from "../model/selection.ts";
import type { Group } from "./registry.ts";
import type { Reading } from "./schemas.ts";
import { UNNAMED } from "./shape.ts";

/** Gives a function that reports a value which was given to it before. */
export function uniqueness(noun: string, { findings }: Reading): (value: string, path: Path) => void {
  const firstUse = new Map<string, Path>();
  return (value, path) => {
    const first = firstUse.get(value);
    if (!first) return void firstUse.set(value, path);
    const finding = errorAt(
      path,
      "duplicate-name",
      `The ${noun} ${quote(value)} is used twice.`,
      "Rename or remove one of them.",
    );
    findings.push({ ...finding, related: { path: first, message: "first used here" } });
  };
}

export function checkToolNames(tools: readonly ToolDef[], reading: Reading): void {
  const checkUnique = uniqueness("name", reading);
  const claim = (name: string, path: Path): void => {
    if (TOOL_NAME.test(name)) checkUnique(name, path);
    else
      reading.findings.push(
        errorAt(path, "invalid-name", `${quote(name)} is not a valid tool name.`, `Use ${TOOL_NAME_RULE}`),
      );
  };
  for (const [index, { name, aliases = [] }] of tools.entries()) {
    if (name !== UNNAMED) claim(name, ["tool", index, "name"]);
    for (const [position, alias] of aliases.entries()) claim(alias, ["tool", index, "aliases", position]);
  }
}

/** Inverts the entries' memberships. Names are free until the file declares one; after that, an undeclared one is a typo. */
export function buildGroups(entries: Selected, { tables, findings }: Reading): Group[] {
  const groups = new Map<string, Group>();
  for (const kind of ["profile", "preset"] as const) {
    for (const [name, table] of Object.entries(tables[`${kind}s`] ?? {})) {
      groups.set(name, { name, kind, isDeclared: true, ...table, ...membersOf(name === ALL ? entries : undefined) });
      if (kind === "profile" || !getOwn(tables.profiles, name)) continue;
      const finding = errorAt(
        ["presets", name],
        "duplicate-name",
        `${quote(name)} is both a profile and a preset.`,
        "They share one namespace; keep one.",
      );
      findings.push({ ...finding, related: { path: ["profiles", name], message: "the profile is here" } });
    }
  }
  const declared = [...groups.keys()];
  const isClosed = tables.profiles !== undefined || tables.presets !== undefined;
  const join = (entryKind: EntryKind, index: number, entry: { name: string }): void => {
    for (const key of ["profiles", "presets", "preset_tags"] as const) {
      const kind = key === "profiles" ? "profile" : "preset";
      for (const [position, name] of (tables[entryKind]?.[index]?.[key] ?? []).entries()) {
        if (name === ALL) continue;
        const group = groups.get(name) ?? { name, kind, isDeclared: false, ...membersOf() };
        groups.set(name, group);
        const members: object[] = group[`${entryKind}s`];
        if (members.at(-1) !== entry) members.push(entry);
        if (group.isDeclared || !isClosed) continue;
        const fix = `${sentence(suggest(name, declared))} Or declare [${kind}s.${name}].`;
        findings.push(
          errorAt(
            [entryKind, index, key, position],
            "unknown-profile",
            `${entry.name}: the ${kind} ${quote(name)} is not declared.`,
            fix,
          ),
        );
      }
    }
  };
  for (const kind of ENTRY_KINDS) for (const [index, entry] of entries[`${kind}s`].entries()) join(kind, index, entry);
  const fallback = tables.server?.default_profile;
  if (fallback !== undefined && fallback !== ALL && !groups.has(fallback)) {
    const message = `default_profile is ${quote(fallback)}, but there is no such profile or preset.`;
    findings.push(
      errorAt(
        ["server", "default_profile"],
        "unknown-profile",
        message,
        sentence(suggest(fallback, [...groups.keys(), ALL])),
      ),
    );
  }
  return [...groups.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function membersOf({ tools = [], prompts = [], resources = [] }: Partial<Selected> = {}): Pick<Group, keyof Selected> {
  return { tools: [...tools], prompts: [...prompts], resources: [...resources] };
}
