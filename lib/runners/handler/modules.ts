import { pathToFileURL } from "node:url";
import { isObject } from "../../base/json.ts";
import { failureOf } from "./bun-refusals.ts";
import { handlerIn } from "./exports.ts";

type Module = Record<string, unknown>;

const stillLoading = new Set<string>();
let importBundled: ((file: string) => Promise<Module>) | undefined;

/** Node cannot run a handler's source, so there each module comes from a bundle. */
export function setBundledHandlers(importer: (file: string) => Promise<Module>): void {
  importBundled = importer;
}

export function areHandlersBundled(): boolean {
  return importBundled !== undefined;
}

/** Imports a handler's module and picks its export. `version` makes the runtime read an edited file again. */
export async function importHandler(file: string, exportName: string, version = 0): Promise<unknown> {
  // Bun can forget a module that has finished loading. Otherwise only a new URL helps, though a module that others
  // import too then exists twice.
  const needsQuery = version > 0 && (!process.versions.bun || stillLoading.has(file));
  const url = `${pathToFileURL(file).href}${needsQuery ? `?version=${version}` : ""}`;
  let module: Module;
  try {
    if (!needsQuery) stillLoading.add(file);
    module = await (importBundled?.(file) ?? import(url)).finally(() => needsQuery || stillLoading.delete(file));
  } catch (error) {
    throw new Error(`${file} cannot be loaded: ${loadFailure(error)}`, { cause: error });
  }
  return handlerIn(module, exportName, file);
}

/** Bun reports syntax errors with a position, several at once inside an AggregateError. */
function loadFailure(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.slice(0, 3).map(loadFailure).join("; ");
  const position = (error as { position?: unknown } | null)?.position;
  const isPlaced = isObject(position) && Number(position.line) > 0;
  return `${failureOf(error)}${isPlaced ? ` (${position.file}:${position.line}:${position.column})` : ""}`;
}
