import { InputError } from "../base/errors.ts";
import { type Contract, namedIn, narrowed } from "../contract/contract.ts";
import { type Diff, diffContracts } from "../contract/diff.ts";
import { labelOf } from "../contract/prompts-and-resources.ts";
import type { Finding } from "../model/findings.ts";
import { nameFilter } from "../model/selection.ts";
import type { Origin } from "../origins/origin.ts";
import { refuseWrittenSecrets } from "../origins/secrets.ts";
import { sourceOrigin } from "../origins/source.ts";
import { type AppendOptions, sourceNameFor } from "./append.ts";
import { type AppendedServer, appendServer } from "./append-server.ts";
import { readCurrent, rewrite } from "./rewrite.ts";
import { sourceDrift, updateEntries } from "./update.ts";

export interface ImportRequest extends Omit<AppendOptions, "keeps" | "source"> {
  /** Default: the file's source of the name `source`. */
  origin?: Origin;
  /** The name of the `[sources]` table. */
  source?: string;
  only?: string[];
  exclude?: string[];
}

export interface Imported extends AppendedServer {
  /** The source that runs the tools, unless they are declarations. */
  source?: string;
  notes: string[];
}

export interface Updated {
  source: string;
  diff: Diff;
  updated: string[];
  updatedPromptsAndResources: string[];
  /** Declared entries that the server no longer has. */
  gone: string[];
  /** Live entries that the file does not have. */
  undeclared: string[];
  faults: Finding[];
  notes: string[];
}

/** Appends an origin's entries to the file, which need not exist. */
export async function importTools(file: string, request: ImportRequest): Promise<Imported> {
  const first = await readCurrent(file);
  const origin =
    request.origin ??
    (request.source === undefined ? undefined : sourceOrigin(first.registry, request.source, request.interactions));
  if (!origin)
    throw new InputError("import needs a FROM: a saved list, a URL, or -- COMMAND. Try: toolkit import --help");
  if (request.origin?.source) refuseWrittenSecrets(request.origin.source);
  const listing = await origin.read({ isLenient: true });
  const { server, notes = [] } = listing;
  const table = origin.source;
  return rewrite(first, async (current) => {
    const name = request.source ?? (table && sourceNameFor(table, server?.serverInfo?.name, current.registry));
    const source = name === undefined ? undefined : { name, table };
    const appended = await appendServer(current, listing, { ...request, source });
    return { ...appended, source: name, notes };
  });
}

/** Rewrites the wire keys of a source's entries to what it lists now. */
export async function updateSource(file: string, request: ImportRequest): Promise<Updated> {
  const first = await readCurrent(file);
  const { source } = request;
  if (source === undefined) throw new InputError("--update needs --source NAME, the source whose tools to rewrite.");
  const listing = await (request.origin ?? sourceOrigin(first.registry, source)).read();
  return rewrite(first, async (current) => {
    const drift = sourceDrift(current.registry, source, listing);
    const keeps = nameFilter(request, namedIn(drift.declared));
    const [declared, live] = [narrowed(drift.declared, keeps), narrowed(drift.live, keeps)];
    const liveNames = new Set(labelsIn(live));
    return {
      ...(await updateEntries(current, source, live)),
      source,
      diff: diffContracts(declared, live),
      gone: labelsIn(declared).filter((name) => !liveNames.has(name)),
      undeclared: drift.undeclared,
      notes: listing.notes ?? [],
    };
  });
}

function labelsIn({ tools, promptsAndResources = [] }: Contract): string[] {
  return [...tools.map((tool) => tool.wire.name), ...promptsAndResources.map(labelOf)];
}
