import { sep } from "node:path";
import { isObject, type Path } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import type { Surface as Project } from "../../docs/claim.ts";
import { errorAt, type Finding } from "../../model/findings.ts";
import { displayPath, isFile, plainText } from "../../system/files.ts";
import type { GeneratedFile } from "../generated-file.ts";
import type { Leftover } from "../orphans.ts";
import { pluginFile, withSums } from "./files.ts";
import { type Export, runInThread } from "./thread.ts";
import type { PluginFinding, Surface, SurfaceTool } from "./types.ts";

const TIMEOUT_MS = 10_000;
const BLOCK_NAME = /^[\w.:-]+$/;

export interface PluginOutput {
  files: GeneratedFile[];
  leftovers: Leftover[];
  blocks: Map<string, string>;
  /** What the plugins' own rules found. */
  findings: Finding[];
  /** With any of these, the rest is not all that the plugins give. */
  failures: Finding[];
}

interface PluginOptions {
  /** `gen` leaves the rules out, since what they find is often mended by writing first. */
  isChecking: boolean;
  /** The files that the targets generate. */
  taken: readonly GeneratedFile[];
  /** Where the list of the plugins' files is kept. */
  sumsFile: string;
}

export async function runPlugins(project: Project, options: PluginOptions): Promise<PluginOutput> {
  const { isChecking, taken, sumsFile } = options;
  const { dir, targets, tools } = project.registry;
  const exports: Export[] = isChecking ? ["files", "blocks", "check"] : ["files", "blocks"];
  const surface = pluginSurfaceOf(project);
  const outcomes = await Promise.all(
    targets.plugins.map(async (file) => ({
      file,
      outcome: isFile(file)
        ? await runInThread({ file, dir, surface, exports, timeoutMs: TIMEOUT_MS })
        : { failure: "does not exist" },
    })),
  );

  const output: PluginOutput = { files: [], leftovers: [], blocks: new Map(), findings: [], failures: [] };
  const paths = new Set([sumsFile, ...taken.map(({ path }) => path)]);
  const indexOfTool = new Map(tools.map(({ name }, index) => [name, index]));
  for (const [index, { file, outcome }] of outcomes.entries()) {
    const place: Path = ["generate", "plugins", index];
    const fail = (problem: string): void => {
      output.failures.push(errorAt(place, "plugin", `The plugin ${displayPath(file)} ${problem.replace(/\.$/, "")}.`));
    };
    if ("failure" in outcome) {
      fail(outcome.failure);
      continue;
    }
    const results = { files: {}, blocks: {}, check: [], ...outcome.results };
    const textsFrom = (name: "files" | "blocks"): [string, string][] => {
      if (isTexts(results[name])) return Object.entries(results[name]);
      fail(`must return an object of texts from ${name}(), not ${quote(results[name])}`);
      return [];
    };
    for (const [name, text] of textsFrom("files")) {
      const made = pluginFile(dir, name, text);
      if (typeof made === "string") {
        fail(`gives a file that cannot be written: ${made}`);
        continue;
      }
      const nested = [...paths].find((path) => path.startsWith(made.path + sep) || made.path.startsWith(path + sep));
      if (paths.has(made.path)) fail(`gives ${displayPath(made.path)}, which is generated already`);
      else if (nested)
        fail(`gives ${displayPath(made.path)} beside ${displayPath(nested)}, but a file cannot be a folder too`);
      else {
        paths.add(made.path);
        output.files.push(made);
      }
    }
    for (const [name, text] of textsFrom("blocks")) {
      const problem = output.blocks.has(name) ? "another plugin gives too" : blockProblem(name, text);
      if (problem) fail(`gives the block ${quote(name)}, which ${problem}`);
      else output.blocks.set(name, plainText(text.replace(/[ \t]+$/gm, "")).trim());
    }
    const { check } = results;
    if (!Array.isArray(check)) fail(`must return a list from check(), not ${quote(check)}`);
    for (const found of Array.isArray(check) ? check : []) {
      if (isFinding(found)) output.findings.push(placed(found, indexOfTool, place));
      else fail(`gives ${quote(found)} from check(), not { code, message, tool?, severity?: "error" | "warning" }`);
    }
  }
  return { ...output, ...withSums(sumsFile, output.files, taken) };
}

function pluginSurfaceOf({ registry: { tools, schemas }, manifest }: Project): Omit<Surface, "read"> {
  const whole = tools.map((tool, index) => ({ metadata: {}, ...manifest.tools[index], ...tool }) as SurfaceTool);
  return { ...manifest, tools: whole, schemas };
}

/** A tool that the file lacks, such as one that only a dispatch table has, is shown at the plugin's line. */
function placed(found: PluginFinding, indexOfTool: ReadonlyMap<string, number>, fallback: Path): Finding {
  const { code, message, tool, severity = "error" } = found;
  const index = indexOfTool.get(tool ?? "");
  const path = index === undefined ? fallback : ["tool", index, "name"];
  return { code, severity, message: tool === undefined ? message : `${tool}: ${message}`, path };
}

/** What would keep the block's closing marker from being found the next time. */
function blockProblem(name: string, text: string): string | undefined {
  if (!BLOCK_NAME.test(name)) return "no marker can name";
  if (/(?:<!--|\{\/\*)\s*\/?toolkit\b/.test(text)) return "holds a marker";
  let open: string | undefined;
  for (const [, fence = "", info] of text.matchAll(/^ {0,3}(`{3,}|~{3,})(.*)/gm))
    open = open === undefined ? fence : fence.startsWith(open) && info?.trim() === "" ? undefined : open;
  return open && "leaves a code fence open";
}

function isTexts(value: unknown): value is Record<string, string> {
  return isObject(value) && !(value instanceof Map) && Object.values(value).every((each) => typeof each === "string");
}

function isFinding(value: unknown): value is PluginFinding {
  if (!isObject(value)) return false;
  const { code, message, tool = "", severity = "error" } = value;
  return (
    [code, message, tool].every((each) => typeof each === "string") && (severity === "error" || severity === "warning")
  );
}
