// Imports go one way: a layer may import only the layers that stand before it.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { globSync } from "tinyglobby";

const LAYERS = `precompiled base system schema model skills toolset mcp runners adapters exports index.ts
  file hosts docs generate search lint contract openapi origins edit project build`.split(/\s+/);

function layerOf(file: string): string {
  return file.startsWith("lib/") ? (file.split("/")[1] ?? "") : file;
}

function violations(file: string): string[] {
  const code = readFileSync(file, "utf8");
  const allowed = LAYERS.slice(0, LAYERS.indexOf(layerOf(file)) + 1);
  const imports = [...code.matchAll(/^(?:import|export|\})[^"`\n]* from "([^"]+)";|\bimport\("([^"]+)"\)/gm)].map(
    (match) => match[1] ?? match[2] ?? "",
  );
  const targets = imports.filter((path) => path.startsWith(".")).map((path) => join(dirname(file), path));
  return [
    ...targets
      .filter((target) => !allowed.includes(layerOf(target)))
      .map((target) => `${file} must not import ${target}`),
    ...(/\b(Bun|Deno)\.\w/.test(code) || imports.some((path) => /^bun(:|$)/.test(path))
      ? [`${file} must use only web and node: APIs`]
      : []),
  ];
}

const found = globSync("lib/**/*.ts").flatMap(violations);
for (const line of found) console.error(line);
process.exitCode = found.length > 0 ? 1 : 0;
