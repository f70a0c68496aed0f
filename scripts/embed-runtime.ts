// Packs every file that a built server can be made of, for the executable to embed. With them goes what `runtime = "node"` starts.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path/posix";
import { gzipSync } from "node:zlib";
import { FOR_WORKERS, KEEPING_PLATFORM_MODULES } from "../lib/build/bundle.ts";
import type { Bundler, Plugin } from "../lib/build/bundler.ts";
import { prebuildForNode } from "../lib/build/for-node.ts";
import { FORMS } from "../lib/build/forms/table.ts";
import { RUNTIME_ARCHIVE, RUNTIME_CHILD_PROCESS, RUNTIME_MAIN } from "../lib/build/runtime.ts";
import { posixRelative } from "../lib/system/files.ts";

declare const Bun: Bundler;

const roots = [RUNTIME_CHILD_PROCESS, ...Object.values(FORMS).map(({ main = RUNTIME_MAIN }) => main)];

/** Every file that the bundler reads, which is more than it keeps. Packages may give each target other files. */
async function modulesFor(resolution: { target: string }): Promise<string[]> {
  const read: string[] = [];
  const noting: Plugin = {
    name: "note",
    setup: (build) => build.onLoad({ filter: /./ }, ({ path }) => void read.push(posixRelative(".", path))),
  };
  const { success, logs } = await Bun.build({
    entrypoints: [...new Set(roots)].map((module) => `${module}.ts`),
    ...resolution,
    plugins: [noting, KEEPING_PLATFORM_MODULES],
    throw: false,
  });
  if (!success) throw new AggregateError(logs, "The runtime of built servers does not bundle.");
  return read;
}

function manifestsAbove(path: string): string[] {
  return path === "." ? [] : [join(dirname(path), "package.json"), ...manifestsAbove(dirname(path))];
}

const modules = (await Promise.all([{ target: "node" }, { target: "bun" }, FOR_WORKERS].map(modulesFor))).flat();
const files = [...new Set([...modules, ...modules.flatMap(manifestsAbove), "tsconfig.json"])].filter(existsSync).sort();
const texts = Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")]));
const scratch = mkdtempSync(join(tmpdir(), "toolkit-"));
Object.assign(texts, await prebuildForNode(Bun, scratch));
rmSync(scratch, { recursive: true });
mkdirSync("dist", { recursive: true });
writeFileSync(join("dist", RUNTIME_ARCHIVE), gzipSync(JSON.stringify(texts)));
