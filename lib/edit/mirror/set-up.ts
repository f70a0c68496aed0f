import { InputError } from "../../base/errors.ts";
import { canonicalJson, getOwn, withoutUndefined } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import type { Registry } from "../../file/registry.ts";
import type { SourceDef } from "../../model/definition.ts";
import { requireEntries } from "../../origins/checked-list.ts";
import type { Listing, Origin } from "../../origins/origin.ts";
import { refuseWrittenSecrets } from "../../origins/secrets.ts";
import { identityOf } from "../identity.ts";
import { sourceNameFor, tablesNamedBy } from "../named-tables.ts";
import { proven } from "../proof.ts";
import { readCurrent, rewrite } from "../rewrite.ts";
import { withBlocks, withServerKeys } from "../toml/add.ts";
import type { OriginUpdate } from "../update/follower.ts";
import { wantedOf } from "./entries.ts";
import { planMirror } from "./follow.ts";
import { differencesBetween, readVariants, type Starts } from "./starts.ts";

const NEW_MIRROR = `schema_version = "v2"

[server]

[generate]
typescript = false
manifest = false
`;

export interface MirrorRequest {
  /** The name of the `[sources]` table. */
  source?: string;
  interactions?: boolean;
  variants?: SourceDef["variants"];
}

interface NewMirror extends OriginUpdate {
  /** Where a second start listed otherwise than the first. */
  unstable: string[];
}

/** The mirror that the file already has of this server. */
export function mirrorOf({ sources }: Registry, table: SourceDef, { source }: MirrorRequest): string | undefined {
  const address = ({ command, url, cwd }: SourceDef): string => canonicalJson({ command, url, cwd });
  return Object.entries(sources).find(
    ([name, own]) => own.mirror && address(own) === address(table) && name === (source ?? name),
  )?.[0];
}

/** Adds a mirror of a live server to the file, which need not exist. */
export async function setUpMirror(
  file: string,
  origin: Origin & { source: SourceDef },
  request: MirrorRequest,
): Promise<NewMirror> {
  const table = withoutUndefined({ ...origin.source, mirror: true, variants: request.variants });
  refuseWrittenSecrets(table);
  const first = await readCurrent(file);
  const nameIn = (registry: Registry, { server }: Listing): string =>
    request.source ?? sourceNameFor(origin.source, server?.serverInfo?.name, registry);
  const read = async (): Promise<Starts> => {
    const main = requireEntries(await origin.read(), origin);
    const name = nameIn(first.registry, main);
    return { main, variants: await readVariants(first.registry, name, table, request.interactions) };
  };
  const starts = await read();
  // The file is written all the same, since the cure is often a line in it.
  const unstable = differencesBetween(starts, await read());
  const { server } = starts.main;
  return rewrite(first, async (current) => {
    const name = nameIn(current.registry, starts.main);
    if (getOwn(current.registry.sources, name))
      throw new InputError(
        `The file already has a source named ${quote(name)}. To make it a mirror, give it mirror = true and run toolkit import --update. Or choose another name with --source.`,
      );
    const { version, instructions, ...identity } = identityOf(server, current.registry).keys;
    const start = withServerKeys(current.isNew ? NEW_MIRROR : current.text, identity);
    const text = withBlocks(start, tablesNamedBy({ source: { name, table } }, current.registry));
    const { registry } = await proven(text, file, current.included, "Correct the flags, and run it again.");
    const update = await planMirror(
      { ...current, text, registry },
      name,
      await wantedOf(starts, registry, name),
      request,
    );
    return { ...update, unstable };
  });
}
