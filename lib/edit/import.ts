import { InputError } from "../base/errors.ts";
import { getOwn } from "../base/json.ts";
import type { Origin } from "../origins/origin.ts";
import { refuseWrittenSecrets } from "../origins/secrets.ts";
import { sourceOrigin } from "../origins/source.ts";
import type { AppendOptions } from "./append.ts";
import { type AppendedServer, appendServer } from "./append-server.ts";
import { lockAfterImport } from "./lock/source.ts";
import { sourceNameFor } from "./named-tables.ts";
import { readCurrent, rewrite } from "./rewrite.ts";

export interface ImportRequest extends Omit<AppendOptions, "keeps" | "source"> {
  /** Default: the file's source of the name `source`. */
  origin?: Origin;
  /** The name of the `[sources]` table. */
  source?: string;
  only?: string[];
  exclude?: string[];
  dryRun?: boolean;
}

export interface Imported extends AppendedServer {
  /** The source that runs the tools, unless they are declarations. */
  source?: string;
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
  return rewrite(
    first,
    async (current) => {
      const name = request.source ?? (table && sourceNameFor(table, server?.serverInfo?.name, current.registry));
      const source = name === undefined ? undefined : { name, table };
      const appended = await appendServer(current, listing, { ...request, source });
      const isLocked =
        name !== undefined && !getOwn(current.registry.sources, name)?.mirror && appended.text !== current.text;
      const lock = isLocked ? lockAfterImport(current, name, listing) : undefined;
      return { ...appended, lock, source: name, notes };
    },
    request.dryRun,
  );
}
