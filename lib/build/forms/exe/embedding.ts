import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "../../bundler.ts";

/** Where an executable has its modules, and the files that they import as paths. */
export function embeddedFolder(platform: string): string {
  return platform.startsWith("windows") ? "B:/~BUN/root/" : "/$bunfs/root/";
}

/** The bundle names its chunks as the executable will have them. The compiler finds them in `outdir`. */
export function findingChunks(folder: string, outdir: string): Plugin {
  return {
    name: "find chunks",
    setup(build) {
      build.onResolve({ filter: /\.js$/ }, ({ path }) =>
        path.startsWith(folder) ? { path: join(outdir, path.slice(folder.length)) } : undefined,
      );
    },
  };
}

const ADDON = "addon:";

/** Compiled ahead, an ES module has no `require` to load a native addon with. So each is a plain file, which is opened. */
export const OPENING_ADDONS: Plugin = {
  name: "open addons",
  setup(build) {
    build.onLoad({ filter: /\.node$/, namespace: "file" }, ({ path }) => ({
      contents: `process.dlopen(module, require(${JSON.stringify(ADDON + path)}));`,
      loader: "js",
    }));
    build.onResolve({ filter: /^addon:/ }, ({ path }) => ({ path: path.slice(ADDON.length), namespace: "addon" }));
    build.onLoad({ filter: /./, namespace: "addon" }, ({ path }) => ({ contents: readFileSync(path), loader: "file" }));
  },
};
