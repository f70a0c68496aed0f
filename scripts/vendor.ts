// Bundles the dependencies into the tarball, since as packages they are mostly files that are never loaded.
// Toolkit's own modules stay as they are, so each dependency still loads only when it is needed.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative } from "node:path/posix";
import { parse } from "es-module-lexer/js";
import { globSync } from "tinyglobby";
import { PORTABLE } from "../lib/build/bundle.ts";
import type { Bundler } from "../lib/build/bundler.ts";

declare const Bun: Bundler;

const ENTRIES = "dist/vendor-entries";

/** Its main file is UMD, whose `require` calls the bundler does not follow. */
const AS_MODULES: Record<string, string> = { "jsonc-parser": "jsonc-parser/lib/esm/main.js" };

const fileNameOf = (specifier: string): string => `${specifier.replace(/^@|\.js$/g, "").replaceAll("/", "-")}.js`;

/** Writes `stage/vendor`, and points the JavaScript in `stage` at it. `peers` stay the user's own. */
export async function vendor(stage: string, peers: readonly string[]): Promise<void> {
  const outdir = join(stage, "vendor");
  const specifiers = new Set<string>();
  for (const file of globSync(`${stage}/**/*.js`)) {
    let code = readFileSync(file, "utf8");
    for (const { specifier, start, end } of parse(code)[0].toReversed()) {
      if (!specifier || specifier.startsWith(".") || isBuiltin(specifier) || peers.includes(specifier)) continue;
      specifiers.add(specifier);
      const path = `./${relative(dirname(file), join(outdir, fileNameOf(specifier)))}`.replace("./../", "../");
      code = code.slice(0, start) + code.slice(start, end).replace(specifier, path) + code.slice(end);
    }
    writeFileSync(file, code);
  }

  rmSync(ENTRIES, { recursive: true, force: true });
  mkdirSync(ENTRIES);
  const { success, logs, metafile } = await Bun.build({
    entrypoints: await Promise.all([...specifiers].sort().map(entryOf)),
    outdir,
    target: "node",
    splitting: true,
    naming: { entry: "[name].js", chunk: "chunk-[hash].js" },
    ...PORTABLE,
    metafile: true,
    throw: false,
  });
  if (!success) throw new AggregateError(logs, "The dependencies do not bundle.");
  writeFileSync(join(outdir, "LICENSES.txt"), licensesOf(Object.keys(metafile?.inputs ?? {})));
}

/** The names are spelled out, since `export *` gives none of a CommonJS module's. */
async function entryOf(specifier: string): Promise<string> {
  const module = AS_MODULES[specifier] ?? specifier;
  const names = Object.keys(await import(module)).filter((name) => name !== "__esModule");
  const file = join(ENTRIES, fileNameOf(specifier));
  writeFileSync(file, `export { ${names.join(", ")} } from "${module}";\n`);
  return file;
}

function licensesOf(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].sort().map((cwd) => {
    const { name, version, license } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
    const files = globSync("{licen[cs]e,notice}*", { cwd, absolute: true, caseSensitiveMatch: false }).sort();
    return [`== ${name} ${version} (${license})`, ...files.map((file) => readFileSync(file, "utf8").trim())].join(
      "\n\n",
    );
  });
  return `${notices.join("\n\n")}\n`;
}
