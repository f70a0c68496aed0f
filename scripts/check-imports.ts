// Imports go one way. The runtime never imports the compiler, and only `contract` and the commands use both.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { globSync } from "tinyglobby";

const RUNTIME = ["schema", "toolset", "mcp", "runners"];
const REGISTRY = ["schema", "toolset", "registry"];

/** What each layer may import. */
const ALLOWED: Record<string, string[]> = {
  schema: RUNTIME.slice(0, 1),
  toolset: RUNTIME.slice(0, 2),
  mcp: RUNTIME.slice(0, 3),
  runners: RUNTIME,
  exports: RUNTIME,
  "index.ts": [...RUNTIME, "exports"],
  registry: REGISTRY,
  generate: [...REGISTRY, "generate"],
  lint: [...REGISTRY, "lint"],
  contract: [...RUNTIME, "registry", "generate", "contract"],
};

/** From the runtime, the compiler takes what a tool is, never how one runs. */
const DECLARATIVE = /^lib\/toolset\/(declaration|definition|limits|selection|slots)\.ts$/;

function layerOf(file: string): string {
  return file.startsWith("lib/") ? (file.split("/")[1] ?? "") : file;
}

function violations(file: string): string[] {
  const code = readFileSync(file, "utf8");
  const layer = layerOf(file);
  const isCompiler = ["registry", "generate", "lint"].includes(layer);
  const imports = [...code.matchAll(/^(?:import|export|\})[^"`\n]* from "([^"]+)";|\bimport\("([^"]+)"\)/gm)].map(
    (match) => match[1] ?? match[2] ?? "",
  );
  // Only .ts: what the starter project's template imports is not ours.
  const targets = imports
    .filter((path) => path.startsWith(".") && path.endsWith(".ts"))
    .map((path) => join(dirname(file), path));
  const isRefused = (target: string): boolean =>
    !ALLOWED[layer]?.includes(layerOf(target)) ||
    (isCompiler && layerOf(target) === "toolset" && !DECLARATIVE.test(target));
  return [
    ...targets.filter(isRefused).map((target) => `${file} must not import ${target}`),
    ...(/\b(Bun|Deno)\.\w/.test(code) || imports.some((path) => /^bun(:|$)/.test(path))
      ? [`${file} must use only web and node: APIs`]
      : []),
  ];
}

const found = globSync("lib/**/*.ts").flatMap(violations);
for (const line of found) console.error(line);
process.exitCode = found.length > 0 ? 1 : 0;
