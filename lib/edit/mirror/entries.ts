import { type JsonObject, withoutUndefined } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { wireDifferences } from "../../contract/exact.ts";
import { changeSentence } from "../../contract/findings.ts";
import { type ContractPromptOrResource, declaredEntry } from "../../contract/prompts-and-resources.ts";
import type { Registry } from "../../file/registry.ts";
import { type ToolDef, toWire } from "../../model/definition.ts";
import type { PromptDef, ResourceDef } from "../../model/prompts-and-resources.ts";
import type { Listing } from "../../origins/origin.ts";
import { planPromptsAndResources } from "../append-prompts-and-resources.ts";
import { quotedNumbersCaveat } from "../caveats.ts";
import { fittedTools } from "../fit.ts";
import { type Entry, entryLabel, LISTS, type ToolEntry, toolEntry } from "../listed.ts";
import { blankProject } from "../rewrite.ts";
import type { Starts } from "./starts.ts";

/** One that is in the file. `index` is its number among the registry's entries of its kind. */
export type OwnEntry = { index: number } & (
  | (ToolEntry & { definition: ToolDef })
  | (ContractPromptOrResource & { definition: PromptDef | ResourceDef })
);

/** What the file must hold to be true to the server. */
export interface Wanted {
  entries: Entry[];
  /** The labels of the members of each profile that the server decides. */
  profiles: Map<string, Set<string>>;
  /** The profile of what the server lists with no variant, where a variant lists more. */
  defaultProfile?: string;
  instructions?: string;
  /** The lists that were read. A saved `tools/list` says nothing of the others. */
  lists: readonly Entry["list"][];
  /** Where no file can list what the server does. */
  inexact: string[];
}

/** The source's entries in the file. `deprecated` is a note for the docs there, and no part of the list. */
export function ownEntries({ tools, prompts, resources }: Registry, source: string): OwnEntry[] {
  const ofTools = [...tools.entries()].flatMap(([index, definition]): OwnEntry[] => {
    if (definition.source !== source) return [];
    const wire = toWire({ ...definition, deprecated: undefined });
    return [{ ...toolEntry(wire, definition.remote_name), index, definition }];
  });
  const others = [...prompts.entries(), ...resources.entries()].flatMap(([index, definition]): OwnEntry[] => {
    if (definition.source !== source) return [];
    const listed = declaredEntry({ ...definition, deprecated: undefined });
    const id = "uri" in definition ? definition.uri : (definition.remote_name ?? definition.name);
    return [{ ...listed, id, index, definition }];
  });
  return [...ofTools, ...others];
}

export async function wantedOf({ main, variants }: Starts, registry: Registry, source: string): Promise<Wanted> {
  const listed = new Map(listedEntries(main).map((entry) => [entryLabel(entry), entry]));
  const ofMain = new Set(listed.keys());
  const inexact = [...(main.unread ?? []).map((each) => `Left out ${each}.`)];
  const profiles = new Map<string, Set<string>>();
  for (const [name, listing] of variants) {
    const entries = listedEntries(listing);
    profiles.set(name, new Set(entries.map(entryLabel)));
    for (const entry of entries) {
      const known = listed.get(entryLabel(entry));
      if (!known) listed.set(entryLabel(entry), entry);
      const [difference] = known ? differencesOf(known, entry) : [];
      if (difference)
        inexact.push(`A file holds one form of each entry, and the variant ${quote(name)} has another. ${difference}`);
    }
  }
  const defaultProfile = `${source}-default`;
  const listsMore = listed.size > ofMain.size;
  if (listsMore || registry.groups.some(({ name }) => name === defaultProfile)) profiles.set(defaultProfile, ofMain);

  const all = [...listed.values()];
  const tools = fittedTools(all.filter((entry) => entry.kind === "tool").map(({ wire }) => wire));
  const others = all.filter((entry) => entry.kind !== "tool");
  const table = { command: ["server"] };
  const plan =
    others.length > 0
      ? await planPromptsAndResources(await blankProject(registry.file), others, { source: { name: source, table } })
      : undefined;
  return {
    entries: [...tools.fitted.map(({ listed, wire }) => toolEntry(wire, listed.name)), ...(plan?.added ?? [])],
    profiles,
    lists: main.promptsAndResources ? LISTS : ["tools"],
    ...withoutUndefined({
      defaultProfile: listsMore ? defaultProfile : undefined,
      instructions: main.server && (main.server.instructions ?? "").toWellFormed(),
    }),
    inexact: [
      ...inexact,
      ...tools.faults.map(({ message }) => message),
      ...quotedNumbersCaveat(tools.fitted.map(({ wire }) => wire)),
      ...(plan?.adjustments ?? []),
      ...(plan?.leftBehind.map((each) => `Left out ${each}.`) ?? []),
    ],
  };
}

function listedEntries({ tools, promptsAndResources = [] }: Listing): Entry[] {
  return [...tools.map(({ wire }) => toolEntry(wire)), ...promptsAndResources];
}

/** The first field in which an entry lists otherwise than before, as a sentence. */
export function differencesOf(before: Entry, after: Entry): string[] {
  const labelled = ({ wire }: Entry): JsonObject[] => [{ ...wire, "": entryLabel(after) }];
  return wireDifferences(labelled(before), labelled(after), "").map(changeSentence);
}
