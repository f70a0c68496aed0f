import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, isAbsolute, resolve } from "node:path";
import type { Finding } from "../model/findings.ts";
import { isFile } from "../system/files.ts";
import { type Installed, installedPackage, isAddon } from "./addons.ts";
import {
  besideSourceFindings,
  findingOfMessage,
  findingOfUnloadable,
  importFindings,
  isInPackage,
} from "./bundle-findings.ts";
import type { BuildOutput, Bundler, ImportRequest, Plugin } from "./bundler.ts";
import { RUNTIME_CHILD_PROCESS, type Runtime } from "./runtime.ts";

/** What a form asks of its bundle. */
export interface BundleStyle {
  /** For Bun alone, in chunks that load as they are needed. Otherwise it is one file for any runtime. */
  isForBun?: boolean;
  /** One file, with the variants that packages have for Workers. */
  isForWorker?: boolean;
  /** Not minified, and with a source map in it. */
  isForDebugging?: boolean;
  /** The folder that its chunks and imported files will be in. */
  publicPath?: string;
  plugins?: Plugin[];
}

interface BundleJob {
  bundler: Bundler;
  runtime: Runtime;
  entry: string;
  outdir: string;
  style: BundleStyle;
  /** Modules of the runtime, each with the error that stands in for it. */
  leftOut: ReadonlyMap<string, string>;
}

export interface Bundle {
  findings: Finding[];
  outputs: BuildOutput["outputs"];
  /** Every file that went in, but for the entry point. */
  inputs: string[];
  /** Those that are not the runtime's. */
  sources: string[];
  addons: Installed[];
  /** The imports of `node:` and `bun:` modules that are not the runtime's own. */
  builtIns: ImportRequest[];
}

interface Imports extends Pick<Bundle, "addons" | "builtIns"> {
  /** The bundler leaves these for run time, where each would stop the whole server from starting. */
  unloadable: ImportRequest[];
}

export const SERVER_FILE = "server.js";

/** Settings for a bundle that runs on other machines. */
export const PORTABLE = {
  // The compiler would not follow a `require` into a chunk, and would leave that chunk out.
  splitRequire: false,
  minify: { whitespace: true, syntax: true, identifiers: true, keepNames: true },
  // Bun would write in this machine's paths, and a NODE_ENV of its own choice.
  define: {
    __dirname: "import.meta.dirname",
    __filename: "import.meta.filename",
    "process.env.NODE_ENV": "process.env.NODE_ENV",
    "process.env.BUN_ENV": "process.env.BUN_ENV",
  },
  env: "disable",
};

/** How packages are resolved for a Worker. The conditions are wrangler's. */
export const FOR_WORKERS = { target: "browser", conditions: ["workerd", "worker", "browser"] };

/** Bun would put its polyfills for browsers in their place. */
export const KEEPING_PLATFORM_MODULES: Plugin = {
  name: "keep platform modules",
  setup(build) {
    build.onResolve({ filter: /^[^./#]/ }, ({ path }) =>
      isBuiltin(path) || path.startsWith("cloudflare:") ? { path, external: true } : undefined,
    );
  },
};

export async function bundle(job: BundleJob): Promise<Bundle> {
  const { isForBun = false, isForWorker = false, publicPath, plugins = [] } = job.style;
  const found: Imports = { addons: [], builtIns: [], unloadable: [] };
  const { logs, outputs, metafile } = await job.bundler.build({
    entrypoints: [job.entry],
    outdir: job.outdir,
    publicPath,
    naming: { entry: SERVER_FILE },
    target: isForBun ? "bun" : "node",
    ...(isForWorker && FOR_WORKERS),
    format: "esm",
    splitting: isForBun,
    ...PORTABLE,
    ...(job.style.isForDebugging && { minify: false, sourcemap: "inline" }),
    // It would take these for the parts of a web page, each with an output of its own.
    loader: { ".css": "file", ".html": "file" },
    metafile: true,
    plugins: [
      ...plugins,
      leavingOut(job),
      ...(isForWorker ? [] : [keepingChildrenApart(job)]),
      ...(isForBun || isForWorker ? [] : [requiringBuiltIns(job)]),
      watchingImports(job, found),
      ...(isForWorker ? [KEEPING_PLATFORM_MODULES] : []),
      FOLLOWING_UMD,
    ],
    throw: false,
  });
  const inputs = Object.keys(metafile?.inputs ?? {})
    .map((path) => resolve(path))
    .filter((file) => file !== job.entry && isFile(file));
  const errors = logs.filter(({ level }) => level === "error").map(findingOfMessage);
  const theirs = inputs.filter((file) => !job.runtime.holds(file));
  const findings = [
    ...errors,
    ...found.unloadable.map(findingOfUnloadable),
    ...besideSourceFindings(theirs),
    ...(isForBun ? [] : importFindings(found.builtIns, theirs, outputs)),
  ];
  return { ...found, findings, outputs, inputs, sources: theirs };
}

/** Only an `import()` is cut. A module that something else imports outright stays, and works. */
function leavingOut({ runtime, leftOut }: BundleJob): Plugin {
  const errors = new Map([...leftOut].map(([module, error]) => [runtime.fileOf(module), error]));
  return {
    name: "leave out",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, importer, kind }) => {
        const error = kind === "dynamic-import" ? errors.get(resolve(dirname(importer), path)) : undefined;
        return error === undefined ? undefined : { path: error, namespace: "left-out" };
      });
      build.onLoad({ filter: /./, namespace: "left-out" }, ({ path: error }) => ({
        contents: `throw new Error(${JSON.stringify(error)}); export {};`,
        loader: "js",
      }));
    },
  };
}

function keepingChildrenApart({ runtime }: BundleJob): Plugin {
  return {
    name: "keep children apart",
    setup(build) {
      build.onResolve({ filter: /^(node:)?child_process$/ }, ({ importer }) =>
        !isAbsolute(importer) || runtime.holds(importer) ? undefined : { path: runtime.fileOf(RUNTIME_CHILD_PROCESS) },
      );
    },
  };
}

/**
 * In one file, every `import` is hoisted, so a server on stdio would wait for `node:http`. A `require` stays where it
 * is, and spares Node the work of reading each export.
 */
function requiringBuiltIns({ runtime }: BundleJob): Plugin {
  return {
    name: "require built-ins",
    setup(build) {
      build.onResolve({ filter: /^node:/ }, ({ path, importer }) =>
        runtime.holds(importer) ? { path: path.slice("node:".length), namespace: "required" } : undefined,
      );
      build.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
        // In one statement, the bundler would see through it.
        contents: `const loaded = require(${JSON.stringify(`node:${path}`)}); module.exports = loaded;`,
        loader: "js",
      }));
    },
  };
}

/** TypeScript's UMD output takes `require` as a parameter, whose calls the bundler would leave for run time. */
const FOLLOWING_UMD: Plugin = {
  name: "follow UMD",
  setup(build) {
    build.onLoad({ filter: /node_modules.*\.c?js$/, namespace: "file" }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!source.includes("factory(require, exports)")) return undefined;
      return { contents: source.replace(/(?<=function ?\()require(?=, exports\b)/, "_require"), loader: "js" };
    });
  },
};

function watchingImports({ runtime, style: { isForBun } }: BundleJob, found: Imports): Plugin {
  const verdicts = new Map<string, boolean>();
  return {
    name: "watch imports",
    setup(build) {
      build.onResolve({ filter: /^[^./#]/ }, (request) => {
        const { path, importer, kind } = request;
        if (!isAbsolute(importer) || runtime.holds(importer)) return undefined;
        if (kind === "import-statement" && /^(node|https?):/.test(path) && !isBuiltin(path) && !isInPackage(importer))
          found.unloadable.push(request);
        if (/^(node:|bun:|bun$)/.test(path) || isBuiltin(path)) {
          found.builtIns.push(request);
          return /^(node:|bun\b)/.test(path) && !isForBun ? { path, external: true } : undefined;
        }
        const installed = installedPackage(path, dirname(importer));
        if (!installed) return undefined;
        if (!verdicts.has(installed.dir)) {
          verdicts.set(installed.dir, isAddon(installed));
          if (verdicts.get(installed.dir)) found.addons.push(installed);
        }
        return verdicts.get(installed.dir) && !isForBun ? { path, external: true } : undefined;
      });
    },
  };
}
