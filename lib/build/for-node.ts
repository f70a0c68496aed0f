import { mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { referenceFinder } from "../file/handler-files.ts";
import { withCalled } from "../model/calls.ts";
import { type Finding, isError } from "../model/findings.ts";
import { referencesOf } from "../model/references.ts";
import { filesNamedBy } from "../project/modules.ts";
import type { Project } from "../project/open.ts";
import { bundle, SERVER_FILE } from "./bundle.ts";
import type { Bundler, Plugin } from "./bundler.ts";
import { archivedFiles, RUNTIME_CHILD_PROCESS, type Runtime, runtimeIn, writeInScratch } from "./runtime.ts";

// What `runtime = "node"` runs is the bundle of `build`, in two halves. Toolkit's half is made ahead, which saves each
// start a second. A save bundles only the handlers again, and the server keeps its clients.

const NODE_MAIN = "commands/shared/node/main";
const PREBUILT = "for-node";

/** What the commands load on demand, and never on Node. */
const LEFT_TO_BUN = [
  "commands/shared/node/launch",
  "commands/shared/running/watching",
  "commands/shared/flags/origins",
  "lib/project/live",
  "generated/handlers",
];

const literal = JSON.stringify;

/** The texts of toolkit's half, by their paths in the archive: the program, and the module that handlers import. */
export async function prebuildForNode(bundler: Bundler, scratch: string): Promise<Record<string, string>> {
  const runtime = runtimeIn(scratch);
  const leftOut = new Map(LEFT_TO_BUN.map((module) => [module, `${module} does not run on Node.`]));
  const textOf = async (module: string): Promise<[string, string]> => {
    const outdir = join(scratch, "prebuilding", module);
    const { findings } = await bundle({ bundler, runtime, entry: runtime.fileOf(module), outdir, style: {}, leftOut });
    const error = findings.find(isError);
    if (error) throw new Error(`${module} does not bundle for Node: ${error.message}`);
    return [`${PREBUILT}/${module}.mjs`, readFileSync(join(outdir, SERVER_FILE), "utf8")];
  };
  return Object.fromEntries([await textOf(NODE_MAIN), await textOf(RUNTIME_CHILD_PROCESS)]);
}

interface HandlerBundle {
  /** Its default export loads each handler's module, by the path of its source. Absent after an error. */
  file?: string;
  findings: Finding[];
  /** The files that went in, or that would have. */
  sources: string[];
}

/** The bundles of one process, in a scratch folder. */
export class NodeBundles {
  /** What Node is started with. */
  readonly program: string;
  readonly #bundler: Bundler;
  readonly #scratch: string;
  readonly #runtime: Runtime;
  #versions = 0;

  static async in(scratch: string, bundler: Bundler): Promise<NodeBundles> {
    const files = archivedFiles() ?? (await prebuildForNode(bundler, scratch));
    for (const [name, text] of Object.entries(files))
      if (name.startsWith(`${PREBUILT}/`)) writeInScratch(join(scratch, name), text);
    return new NodeBundles(scratch, bundler);
  }

  private constructor(scratch: string, bundler: Bundler) {
    const root = join(scratch, PREBUILT);
    this.#bundler = bundler;
    this.#scratch = scratch;
    this.#runtime = { holds: (file) => file.startsWith(root), fileOf: (module) => join(root, `${module}.mjs`) };
    this.program = this.#runtime.fileOf(NODE_MAIN);
  }

  async handlers(project: Project): Promise<HandlerBundle> {
    // The version before has been loaded whole.
    rmSync(join(this.#scratch, `handlers-${this.#versions}`), { recursive: true, force: true });
    const outdir = join(this.#scratch, `handlers-${++this.#versions}`);
    const entry = join(outdir, "entry.mjs");
    const loaders = modulesOf(project).map((module) => `${literal(module)}: () => import(${literal(module)})`);
    writeInScratch(entry, `export default { ${loaders.join(", ")} };\n`);
    writeInScratch(join(outdir, "package.json"), literal({ type: "module" }));
    const named: string[] = [];
    const noting: Plugin = {
      name: "note imports",
      setup: (build) =>
        build.onResolve({ filter: /^\./ }, ({ path, importer }) => void named.push(...filesNamedBy(path, importer))),
    };
    const { findings, sources, addons } = await bundle({
      bundler: this.#bundler,
      runtime: this.#runtime,
      entry,
      outdir,
      style: { isForDebugging: true, plugins: [noting] },
      leftOut: new Map(),
    });
    if (findings.some(isError)) return { findings, sources: [...named, ...findings.flatMap(({ file }) => file ?? [])] };
    // Addons stay outside the bundle, which does not stand in the project.
    for (const [name, dir] of new Map(addons.map((addon) => [addon.name, addon.dir]))) {
      const link = join(outdir, "node_modules", name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(dir, link, "junction");
    }
    return { file: join(outdir, SERVER_FILE), findings, sources };
  }
}

/** One that does not exist is reported where it is used, as on Bun. */
function modulesOf({ registry, declarations, selected, unlisted, prompts, resources }: Project): string[] {
  const find = registry && referenceFinder(registry);
  const tools = withCalled([...selected, ...unlisted], declarations.tools);
  const found = referencesOf(declarations.server, { tools, prompts, resources }).map((use) => find?.(use.reference));
  return [...new Set(found.flatMap((handler) => (handler?.exists ? handler.file : [])))];
}
