import { InputError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { lineAbout } from "../base/wording.ts";
import { type ContractPromptOrResource, labelOf, templateFinder } from "../contract/prompts-and-resources.ts";
import { nameFilter } from "../model/selection.ts";
import type { Listing } from "../origins/origin.ts";
import { type Appended, type AppendOptions, appendTools } from "./append.ts";
import { planPromptsAndResources } from "./append-prompts-and-resources.ts";
import { identityOf } from "./identity.ts";
import type { Current } from "./rewrite.ts";
import { withServerKeys } from "./toml/add.ts";
import { uiUriOf } from "./ui.ts";
import { upgraded } from "./upgrade.ts";

const LOCAL_KEYS = "its handlers, policy, profiles, [config] and [server]: only what a file lists is imported";

export interface AppendedServer extends Appended {
  /** The prompts, resources and templates that were added, and those that the file already had. */
  promptsAndResources: { added: ContractPromptOrResource[]; skipped: ContractPromptOrResource[] };
  /** The keys that `[server]` gained. */
  identity: JsonObject;
  /** All that the origin has and the file did not get, each with the reason. */
  leftBehind: string[];
}

/** The file's text with all of a listing that it can take. Nothing is written here. */
export async function appendServer(
  first: Current,
  listing: Listing,
  options: Omit<AppendOptions, "keeps"> & { only?: string[]; exclude?: string[] },
): Promise<AppendedServer> {
  if (listing.isManifest)
    throw new InputError(
      `${listing.label} is a manifest, which has no schemas. Import the tools.toml that it was made from.`,
    );
  const tools = listing.tools.map((tool) => tool.wire);
  const offered = listing.promptsAndResources ?? [];
  const all = [...tools, ...offered.map(({ wire }) => wire)];
  const [keeps, isSpared] = [nameFilter(options, all), nameFilter({ exclude: options.exclude }, all)];

  // As in `serve`, a tool brings along the resource that it is shown in.
  const templateFor = templateFinder(offered);
  const shown = new Set(
    tools
      .filter(({ name }) => keeps(name))
      .flatMap((tool) => uiUriOf(tool) ?? [])
      .map((id) => offered.find((each) => each.id === id) ?? templateFor({ list: "resources", id })),
  );
  const isKept = (each: ContractPromptOrResource): boolean =>
    keeps(each.wire.name) || (shown.has(each) && isSpared(each.wire.name));
  const { current, notes } = offered.some(isKept) ? await upgraded(first) : { current: first, notes: [] };
  const plan = await planPromptsAndResources(current, offered.filter(isKept), options);
  const identity = identityOf(listing.server, current.registry);
  const text = withServerKeys(current.text, identity.keys);
  const appended = await appendTools({ ...current, text }, tools, { ...options, keeps }, plan);

  const filtered = [
    ...tools.filter(({ name }) => !keeps(name)).map(({ name }) => name),
    ...offered.filter((each) => !isKept(each)).map(labelOf),
  ];
  return {
    ...appended,
    adjustments: [...notes, ...appended.adjustments, ...plan.adjustments],
    promptsAndResources: { added: plan.added, skipped: plan.skipped },
    identity: identity.keys,
    leftBehind: [
      ...lineAbout(filtered, (list) => `${list}: left out by --only or --exclude`),
      ...(listing.registry ? [LOCAL_KEYS] : []),
      ...(listing.unread ?? []),
      ...plan.leftBehind,
      ...identity.leftBehind,
    ],
  };
}
