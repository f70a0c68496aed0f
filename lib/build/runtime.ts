import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { gunzipSync } from "node:zlib";

/** Where a built server starts, from the package's root and without an extension. */
export const RUNTIME_MAIN = "commands/built/main";

/** What stands in for `node:child_process` there. */
export const RUNTIME_CHILD_PROCESS = "commands/built/child-process";

/** Written by scripts/embed-runtime.ts, and put beside this module in the executable and the tarball. */
export const RUNTIME_ARCHIVE = "runtime.json.gz";

/** Toolkit's own modules, on disk where the bundler can read them. */
export interface Runtime {
  /** Its root may have projects in it too, as a checkout of toolkit does. */
  holds(file: string): boolean;
  /** The file of a module such as `lib/base/json`. */
  fileOf(module: string): string;
}

/** The executable and the tarball hold their modules only compiled, so they unpack a copy of the source into `scratch`. */
export function runtimeIn(scratch: string): Runtime {
  const at = (root: string): Runtime => ({
    holds: (file) => ["lib", "commands"].some((folder) => file.startsWith(join(root, folder) + sep)),
    fileOf: (module) => join(root, `${module}.ts`),
  });
  const files = archivedFiles();
  if (!files) return at(join(import.meta.dirname, "../.."));
  const root = join(scratch, "toolkit");
  for (const [name, text] of Object.entries(files)) writeInScratch(join(root, name), text);
  return at(root);
}

/** Their texts, by their paths. A checkout has no archive. */
export function archivedFiles(): Record<string, string> | undefined {
  const archive = join(import.meta.dirname, RUNTIME_ARCHIVE);
  return existsSync(archive) ? JSON.parse(gunzipSync(readFileSync(archive)).toString()) : undefined;
}

export function writeInScratch(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
