import { join } from "node:path";
import { splitHandler } from "../model/definition.ts";
import { isFile, posixRelative } from "../system/files.ts";
import type { Registry } from "./registry.ts";

export interface HandlerFile {
  /** Where the module is, or should be written. */
  file: string;
  exists: boolean;
  exportName: string;
}

/** Finds the module of a reference such as `a::b::f`, looking at the disk once for each module. */
export function referenceFinder({ handlersDir }: Registry): (reference?: string) => HandlerFile | undefined {
  const found = new Map<string, Omit<HandlerFile, "exportName">>();
  return (reference) => {
    if (reference === undefined || handlersDir === undefined) return undefined;
    const { module, exportName } = splitHandler(reference);
    let place = found.get(module);
    if (!place) {
      const base = join(handlersDir, module);
      const file = [`${base}.ts`, `${base}.js`].find(isFile);
      place = { file: file ?? `${base}.ts`, exists: file !== undefined };
      found.set(module, place);
    }
    return { ...place, exportName };
  };
}

export function importPath(fromDir: string, to: string): string {
  const path = posixRelative(fromDir, to);
  return path.startsWith("../") ? path : `./${path}`;
}
