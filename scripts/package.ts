// The tarball holds JavaScript and declarations, since Node does not run TypeScript from node_modules.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { globSync } from "tinyglobby";
import { RUNTIME_ARCHIVE } from "../lib/build/runtime.ts";
import { vendor } from "./vendor.ts";

const STAGE = "dist/package";

for (const stale of [STAGE, ...globSync("dist/*.tgz")]) rmSync(stale, { recursive: true, force: true });
execFileSync("node_modules/.bin/tsc", ["--project", "scripts/tsconfig.package.json"], { stdio: "inherit" });
for (const file of ["README.md", "LICENSE"]) copyFileSync(file, `${STAGE}/${file}`);
for (const folder of ["bin", "docs", "lib/precompiled"]) cpSync(folder, `${STAGE}/${folder}`, { recursive: true });

// `build` starts from the same source as in the executable, where it can still choose each package's files by target.
copyFileSync(`dist/${RUNTIME_ARCHIVE}`, `${STAGE}/lib/build/${RUNTIME_ARCHIVE}`);

const { dependencies, devDependencies, files, exports, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
await vendor(STAGE, Object.keys(manifest.peerDependencies));

// Only the declarations that an export reaches are kept. tsc rewrites the imports of JavaScript, but not theirs.
const reached = new Set(Object.values<string>(exports).map((source) => join(STAGE, source.replace(/ts$/, "d.ts"))));
for (const file of reached) {
  const text = readFileSync(file, "utf8").replace(/"(\.{1,2}\/[^"]*)\.[jt]s"/g, (_match, module: string) => {
    reached.add(join(dirname(file), `${module}.d.ts`));
    return `"${module}.js"`;
  });
  writeFileSync(file, text);
}
for (const file of globSync(`${STAGE}/**/*.d.ts`)) if (!reached.has(file)) rmSync(file);

const compiled = Object.entries<string>(exports).map(([name, source]) => [
  name,
  { types: source.replace(/\.ts$/, ".d.ts"), default: source.replace(/\.ts$/, ".js") },
]);
writeFileSync(`${STAGE}/package.json`, JSON.stringify({ ...manifest, exports: Object.fromEntries(compiled) }, null, 2));
execFileSync("npm", ["pack", `./${STAGE}`, "--pack-destination", "dist", "--loglevel=error"], { stdio: "inherit" });
