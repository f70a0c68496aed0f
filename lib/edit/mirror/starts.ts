import { InputError } from "../../base/errors.ts";
import { quote } from "../../base/wording.ts";
import { wireDifferences } from "../../contract/exact.ts";
import { changeSentence } from "../../contract/findings.ts";
import { promptOrResourceDifferences } from "../../contract/prompt-resource-diff.ts";
import type { Registry } from "../../file/registry.ts";
import type { SourceDef } from "../../model/definition.ts";
import { requireEntries } from "../../origins/checked-list.ts";
import type { Listing, Origin } from "../../origins/origin.ts";
import { sourceOrigin } from "../../origins/source.ts";

/** What a mirror's server lists as its table starts it, and as each variant does. */
export interface Starts {
  main: Listing;
  variants: Map<string, Listing>;
}

export const UNSTABLE_FIX =
  'Make the server list the same each time. In Python, sort what comes from a set, or add PYTHONHASHSEED = "0" to the source\'s env.';

/** No file can be true to a server that lists otherwise each time. */
export class UnstableList extends InputError {
  /** A sentence for each entry that differs. */
  readonly differences: readonly string[];

  constructor(source: string, differences: readonly string[]) {
    const lines = differences.slice(0, 10).map((each) => `  ${each}`);
    const head = `The list of source ${quote(source)} differs between two starts, so nothing was written:`;
    super([head, ...lines, UNSTABLE_FIX].join("\n"));

    this.differences = differences;
  }
}

/** One start after another, since a server may hold a port or a lock. `standIn` is read in place of the source. */
export async function readStarts(registry: Registry, name: string, standIn?: Origin, canAsk = false): Promise<Starts> {
  const { variants: tables = {}, ...own } = registry.sources[name] ?? {};
  const source: SourceDef | undefined = standIn ? standIn.source : own;
  if (Object.keys(tables).length > 0 && !source?.command)
    throw new InputError(`Source ${quote(name)} has variants, so only a command can stand in for it.`);
  const hasTools = registry.tools.some((tool) => tool.source === name);
  const main = await read(standIn ?? sourceOrigin(registry, name, canAsk), hasTools);
  return { main, variants: await readVariants(registry, name, { ...source, variants: tables }, canAsk) };
}

async function read(origin: Origin, needsTools = false): Promise<Listing> {
  return requireEntries(await origin.read(), origin, needsTools);
}

/** The file need not have the source yet. */
export async function readVariants(
  registry: Registry,
  name: string,
  { variants: tables = {}, ...source }: SourceDef,
  canAsk = false,
): Promise<Starts["variants"]> {
  const variants = new Map<string, Listing>();
  for (const [variant, { env, args = [] }] of Object.entries(tables)) {
    const varied = { ...source, command: [...(source.command ?? []), ...args], env: { ...source.env, ...env } };
    const label = `Variant ${quote(variant)} of source ${quote(name)}`;
    variants.set(variant, await read(sourceOrigin({ ...registry, sources: { [name]: varied } }, name, canAsk, label)));
  }
  return variants;
}

/** Where two readings of one server differ. Of a variant, only the names are kept, so only they count. */
export function differencesBetween(first: Starts, second: Starts): string[] {
  const between = (one: Listing, other: Listing): string[] => {
    const wiresOf = ({ tools }: Listing) => tools.map(({ wire }) => wire);
    return [
      ...wireDifferences(wiresOf(one), wiresOf(other)),
      ...promptOrResourceDifferences(one.promptsAndResources ?? [], other.promptsAndResources ?? []),
    ].map(changeSentence);
  };
  const namesIn = ({ tools, promptsAndResources = [] }: Listing): { name: string }[] =>
    [...tools.map(({ wire }) => wire.name), ...promptsAndResources.map(({ kind, id }) => `${kind} ${id}`)]
      .sort()
      .map((name) => ({ name }));
  return [
    ...between(first.main, second.main),
    ...(first.main.server?.instructions === second.main.server?.instructions ? [] : ["instructions differ."]),
    ...[...first.variants].flatMap(([name, listing]) =>
      wireDifferences(namesIn(listing), namesIn(second.variants.get(name) ?? listing)).map(
        (difference) => `In the variant ${quote(name)}, ${changeSentence(difference)}`,
      ),
    ),
  ];
}
