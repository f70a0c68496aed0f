import { InputError } from "../../base/errors.ts";
import { getOwn, isObject, type JsonObject, mapValues, valueAt, withoutUndefined } from "../../base/json.ts";
import { listSome, quote } from "../../base/wording.ts";
import { byNameOrAlias, type Registry } from "../../file/registry.ts";
import type { ToolDef } from "../../model/definition.ts";
import type { ResourceDef } from "../../model/prompts-and-resources.ts";
import { listOf } from "../../schema/structure.ts";
import type { AppendOptions } from "../append.ts";
import { printEntry } from "../append-prompts-and-resources.ts";
import { entryLabel } from "../listed.ts";
import { tablesNamedBy } from "../named-tables.ts";
import { ENTRY_WIRE_KEYS, entryKeysOf } from "../prompt-resource-keys.ts";
import type { Current, Texts } from "../rewrite.ts";
import { withBlocks } from "../toml/add.ts";
import { arrangeEntries, withComments } from "../toml/arrange.ts";
import { editEntries, editKeys, type KeyEdit } from "../toml/edit.ts";
import { declaredWireKeys, printTool, WIRE_KEYS, wireKeysOf } from "../toml/wire-keys.ts";
import { lacksUi, uiUriOf, withUncheckedMeta } from "../ui.ts";
import { isSameInOrder } from "../update/merge.ts";
import { type Written, writtenIn } from "../written.ts";
import type { Match, MatchedList } from "./drift.ts";
import { differencesOf, type OwnEntry, type Wanted } from "./entries.ts";

const MEMBERSHIP_KEYS = ["profiles", "presets", "preset_tags"] as const;
const LISTED_KEYS = new Set(["name", "uri", "source", "remote_name", ...WIRE_KEYS, ...ENTRY_WIRE_KEYS]);

/** Turns the differences between a mirror and its server into changes of the file's text. */
export class MirrorEditor {
  readonly #current: Current;
  readonly #source: string;
  readonly #wanted: Wanted;
  readonly #lists: readonly MatchedList[];
  readonly #matches: readonly Match[];
  readonly #names: ReadonlySet<string>;
  readonly #written: Written;

  constructor(current: Current, source: string, wanted: Wanted, lists: readonly MatchedList[]) {
    this.#current = current;
    this.#written = writtenIn(current.registry);
    this.#source = source;
    this.#wanted = wanted;
    this.#lists = lists;
    this.#matches = lists.flatMap(({ matches }) => matches);
    this.#names = new Set(wanted.entries.filter(({ kind }) => kind === "tool").map(({ wire }) => wire.name));
  }

  /** `interactions` lets the new entries ask questions. */
  edited({ interactions }: Pick<AppendOptions, "interactions">): Texts {
    const { registry } = this.#current;
    this.#refuseClashes(registry);
    const withKeys = editEntries(
      this.#current,
      this.#matches.flatMap((match) => this.#keyEdits(match)),
    );
    const arrangements = this.#lists.flatMap(({ own, matches }) => {
      const kind = (own[0] ?? matches[0]?.listed)?.kind;
      const after = matches.map((match) => match.own?.index ?? this.#table(match, interactions));
      return kind ? { kind, before: own.map(({ index }) => index), after } : [];
    });
    const text = editKeys(withKeys.text, this.#profileEdits());
    const tables = tablesNamedBy({ profiles: [...this.#wanted.profiles.keys()] }, registry);
    return arrangeEntries(registry.files, { ...withKeys, text: withBlocks(text, tables) }, arrangements);
  }

  /** What the user wrote in entries that go. */
  losses(): string[] {
    const entries = this.#lists.flatMap(({ removed }) => removed);
    const commented = new Set(withComments(this.#current.registry.files, entries));
    const decided = new Set<unknown>(this.#wanted.profiles.keys());
    return entries.flatMap((entry) => {
      const local = Object.entries(this.#tableOf(entry))
        .filter(([key]) => !LISTED_KEYS.has(key))
        .filter(([key, value]) => key !== "profiles" || listOf(value).some((name) => !decided.has(name)))
        .map(([key, value]) => `${key} = ${quote(value, 200)}`);
      if (commented.has(entry)) local.push("its comments");
      return local.length > 0 ? `${entryLabel(entry)} was removed, and with it: ${local.join("; ")}.` : [];
    });
  }

  #refuseClashes({ tools, sources }: Registry): void {
    const others = byNameOrAlias(tools.filter((tool) => tool.source !== this.#source));
    const clashes = [...this.#names].filter((name) => others.has(name));
    if (clashes.length === 0) return;
    if (clashes.every((name) => getOwn(sources, others.get(name)?.source ?? "")?.mirror))
      throw new InputError(
        `Another mirror has tools named ${listSome(clashes)}, so nothing was written. If they have moved here from ` +
          "its server, run toolkit import --update with no --source. If not, rename them in one of the servers.",
      );
    throw new InputError(
      `The file has other tools named ${listSome(clashes)}, so nothing was written. Remove them, or, if they are ` +
        `this server's, give each source = ${quote(this.#source)} and declare that source with mirror = true.`,
    );
  }

  /** An entry as it is written, with no default applied. */
  #tableOf({ kind, index }: OwnEntry): JsonObject {
    return this.#written([kind, index]) as JsonObject;
  }

  /** The lists of profiles that change. One that is written replaces its category's, so it starts from that. */
  #memberships({ own, joins, leaves }: Match): JsonObject {
    if (joins.length + leaves.length === 0) return {};
    const table = own ? this.#tableOf(own) : {};
    const category = this.#written(["categories", String(table.category ?? "general")]);
    const lists = MEMBERSHIP_KEYS.flatMap((key) => {
      const before = listOf(table[key] ?? valueAt(category, [key]));
      const after = [...before.filter((name) => !leaves.includes(String(name))), ...(key === "profiles" ? joins : [])];
      const isNeeded = after.length > 0 || valueAt(category, [key]) !== undefined;
      return after.join("\n") === before.join("\n") ? [] : [[key, isNeeded ? after : undefined]];
    });
    return Object.fromEntries(lists);
  }

  #profilesOf({ own, joins, leaves }: Match): string[] {
    const before = this.#current.registry.groups.filter((group) =>
      own ? (group[`${own.kind}s`] as object[]).includes(own.definition) : false,
    );
    return [...before.map(({ name }) => name).filter((name) => !leaves.includes(name)), ...joins];
  }

  /** Whether a tool is shown in a resource that the file will not have in all of its profiles. */
  #lacksUi(match: Match): boolean {
    if (match.listed.kind !== "tool" || uiUriOf(match.listed.wire) === undefined) return false;
    const resources = this.#matches
      .filter(({ listed }) => listed.kind === "resource")
      .map((each) => ({ presets: [], ...each.own?.definition, uri: each.listed.id, profiles: this.#profilesOf(each) }));
    const serving = { profiles: this.#profilesOf(match), feature_gate: match.own?.definition.feature_gate };
    return lacksUi(match.listed.wire, serving, resources as ResourceDef[]);
  }

  #wireKeys(match: Match): JsonObject {
    const { listed } = match;
    if (listed.kind !== "tool") return entryKeysOf(listed);
    return this.#lacksUi(match) ? withUncheckedMeta(wireKeysOf(listed.wire)) : wireKeysOf(listed.wire);
  }

  #table(match: Match, interactions: boolean | undefined): string {
    const { listed } = match;
    const profiles = this.#memberships(match).profiles as string[] | undefined;
    if (listed.kind !== "tool")
      return printEntry(listed, listed, { profiles, source: { name: this.#source }, interactions });
    return printTool(listed.wire.name, this.#wireKeys(match), {
      profiles,
      source: this.#source,
      remote_name: listed.id === listed.wire.name ? undefined : listed.id,
      interactions: interactions ? ["text", "form"] : undefined,
    });
  }

  #keyEdits(match: Match): KeyEdit[] {
    const { own, listed } = match;
    if (!own) return [];
    const { kind, index, definition } = own;
    const isSame = own.id === listed.id && differencesOf(own, listed).length === 0 && !this.#lacksUi(match);
    const { aliases } = definition as ToolDef;
    // The server has taken up a name that was an alias.
    const free = aliases?.filter((alias) => !this.#names.has(alias));
    const values = {
      ...(isSame ? {} : this.#changedKeys(own, match)),
      ...(free?.length === aliases?.length ? {} : { aliases: free?.length ? free : undefined }),
      ...this.#memberships(match),
    };
    return Object.entries(values).map(([key, value]) => ({ kind, index, key, value }));
  }

  #changedKeys(own: OwnEntry, match: Match): JsonObject {
    const { kind, id, wire } = match.listed;
    const { name, uri, remote_name, search_hint, always_load } = own.definition as ToolDef & ResourceDef;
    const before: JsonObject = {
      ...(own.kind === "tool" ? declaredWireKeys(own.definition) : entryKeysOf(own)),
      ...withoutUndefined({ name, uri, remote_name, search_hint, always_load }),
    };
    const after: JsonObject = {
      ...this.#wireKeys(match),
      name: wire.name,
      ...(kind === "resource" ? { uri: id } : id === wire.name ? {} : { remote_name: id }),
    };
    const changed = Object.keys({ ...before, ...after }).filter((key) => !isSameInOrder(before[key], after[key]));
    return Object.fromEntries(
      changed.map((key) => [key, key === "arguments" ? this.#withSuggestions(after[key], own) : after[key]]),
    );
  }

  /** `values` and `complete` are local keys that stand among a prompt's listed ones. */
  #withSuggestions(listed: unknown, own: OwnEntry): unknown {
    if (!isObject(listed)) return listed;
    const written = (this.#tableOf(own).arguments ?? {}) as Record<string, JsonObject>;
    return mapValues(listed, (argument, name) => {
      const { values, complete } = getOwn(written, name) ?? {};
      return withoutUndefined({ ...(argument as JsonObject), values, complete });
    });
  }

  /** A profile that names a tool follows it across a rename, and lets go of one that is removed. */
  #profileEdits(): Parameters<typeof editKeys>[1] {
    const successors = new Map<unknown, string[]>([
      ...this.#lists.flatMap(({ removed }) => removed.map(({ wire }): [string, string[]] => [wire.name, []])),
      ...this.#matches.flatMap(({ own, listed }): [string, string[]][] =>
        own ? [[own.wire.name, [listed.wire.name]]] : [],
      ),
    ]);
    const { groups, categories } = this.#current.registry;
    for (const [name, next] of [...successors])
      successors.set(
        `tool:${name}`,
        next.map((each) => `tool:${each}`),
      );
    for (const name of [...groups.map((group) => group.name), ...Object.keys(categories)]) successors.delete(name);
    return groups.flatMap(({ name }) =>
      ["profiles", "presets"].flatMap((table) =>
        ["with", "without"].flatMap((key) => {
          const before = listOf(this.#written([table, name, key]));
          const value = before.flatMap((each) => successors.get(each) ?? [each]);
          return value.join("\n") === before.join("\n") ? [] : { owner: [table, name], key, value };
        }),
      ),
    );
  }
}
