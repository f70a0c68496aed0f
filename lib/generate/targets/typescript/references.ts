import { importPath, referenceFinder } from "../../../file/handler-files.ts";
import type { Registry } from "../../../file/registry.ts";
import { stringLiteral } from "./syntax.ts";

// How generated code reaches the functions that the file names.

export interface Import {
  /** As in `import("../handlers/notes.js")`. */
  module: string;
  exportName: string;
  /** The comment that must stand on the line before, or "". */
  waiver: string;
}

/** `undefined` when handlers are not looked up. */
export type Importer = (reference: string) => Import | undefined;

export function importer(registry: Registry, dir: string): Importer {
  const find = referenceFinder(registry);
  const modules = new Map<string, string>();
  return (reference) => {
    const found = find(reference);
    if (!found) return undefined;
    const { file, exportName } = found;
    const module =
      modules.get(file) ??
      `import(${stringLiteral(importPath(dir, file).replace(/\.ts$/, `.${registry.targets.importExtension}`))})`;
    modules.set(file, module);
    const waiver = file.endsWith(".js") ? "// @ts-ignore: JavaScript has no types without allowJs" : "";
    return { module, exportName, waiver };
  };
}

/** A function that loads the export. Its return type makes tsc check the export against `type`. */
export function loader({ module, exportName, waiver }: Import, type: string): string {
  return `async (): Promise<${type}> =>\n${waiver && `    ${waiver}\n`}    (await ${module}).${exportName}`;
}

/** Indented lines that hold a type made from the export's own. */
export function typeImport({ module, exportName, waiver }: Import, wrap: (type: string) => string): string {
  return `${waiver && `  ${waiver}\n`}  ${wrap(`typeof ${module}.${exportName}`)}`;
}
