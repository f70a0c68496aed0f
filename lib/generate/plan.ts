import { existsSync } from "node:fs";
import { tryParseJson, valueAt } from "../base/json.ts";
import type { Surface } from "../docs/claim.ts";
import { type Doc, instructionFindings, readDocs } from "../docs/doc.ts";
import type { OldNames } from "../docs/old-names.ts";
import { byNameOrAlias, type Registry } from "../file/registry.ts";
import type { Finding } from "../model/findings.ts";
import { TARGETS } from "../model/targets.ts";
import { listOf } from "../schema/structure.ts";
import type { FileEdit } from "../system/edit-files.ts";
import { displayPath } from "../system/files.ts";
import { type GeneratedFile, hasBanner } from "./generated-file.ts";
import { type Leftover, leftoversBeside, readGenerated } from "./orphans.ts";
import { generatedFiles, surfaceOf } from "./outputs.ts";
import type { PluginOutput } from "./plugins/plugins.ts";

export interface Change {
  kind: "missing" | "changed" | "orphaned" | "doc";
  path: string;
  before: string;
  after: string;
  isOptional?: boolean;
}

/** What `gen --write` would do. `gen`, `gen --write` and `check` all act on this one result. */
export interface Plan {
  changes: Change[];
  /** How many files were compared, docs included. */
  fileCount: number;
  docs: Doc[];
  /** The tools that were in the manifest, and are gone. */
  removed?: OldNames;
  /** Files with the banner that are no longer generated, and may hold someone's work. */
  kept: Leftover[];
  /** What writing cannot mend. An error here forbids writing at all. */
  findings: Finding[];
}

/** `check` passes what it alone looks for: old names in the docs, and the plugins' rules. `removed` is an earlier plan's. */
export async function planChanges(
  registry: Registry,
  checking?: { oldNames: OldNames },
  removed?: OldNames,
): Promise<Plan> {
  const surface = await surfaceOf(registry);
  const ofTargets = await generatedFiles(surface);
  const plugins = await pluginOutput(surface, ofTargets, checking !== undefined);
  if (plugins?.failures.length) return { changes: [], kept: [], fileCount: 0, docs: [], findings: plugins.failures };
  const files = [...ofTargets, ...(plugins?.files ?? [])];
  const notGenerated: Finding[] = [];
  const changes = files.flatMap(({ path, text: after, isOptional }): Change[] => {
    if (!existsSync(path)) return [{ kind: "missing", path, before: "", after, isOptional }];
    const before = readGenerated(path);
    if (before === after) return [];
    if (hasBanner(before) || before.trim() === "") return [{ kind: "changed", path, before, after, isOptional }];
    notGenerated.push({
      code: "not-generated",
      severity: "error",
      file: path,
      message: `${displayPath(path)} lacks the generated banner, so it may be hand-written and will not be overwritten.`,
      fix: "Move or delete it, or point [generate] at another folder.",
    });
    return [];
  });
  const isWrittenByHand = (doc: Doc): boolean => !files.some(({ path }) => path === doc.file);
  const blocks = plugins?.blocks ?? new Map();
  removed ??= removedNames(changes, registry);
  const oldNames = new Map([...removed, ...(checking?.oldNames ?? [])]);
  const docs = (await readDocs({ ...surface, blocks }, { oldNames })).filter(isWrittenByHand);
  const findings = [
    ...(plugins?.findings ?? []),
    ...docs.flatMap((doc) => doc.findings),
    ...instructionFindings(surface),
    ...(await unenforcedFindings(registry)),
    ...(registry.targets.serverJson ? (await import("./server-json.ts")).serverJsonFindings(registry) : []),
    ...notGenerated,
  ];
  const staleDocs = docs.filter((doc) => doc.corrected !== doc.text);
  const accounted = new Set([...files, ...(plugins?.leftovers ?? [])].map(({ path }) => path));
  const leftovers = [
    ...(await leftoversBeside(ofTargets, surface)).filter(({ path }) => !accounted.has(path)),
    ...(plugins?.leftovers ?? []),
  ];
  changes.push(
    ...leftovers.flatMap(({ kind, path, text }): Change[] =>
      kind === "orphaned" ? [{ kind, path, before: text, after: "" }] : [],
    ),
    ...staleDocs.map(
      ({ file, text, corrected }): Change => ({ kind: "doc", path: file, before: text, after: corrected }),
    ),
  );
  const kept = leftovers.filter(({ kind }) => kind !== "orphaned");
  return { changes, kept, fileCount: files.length + docs.length, docs, findings, removed };
}

/** The tools that only the manifest still has. Once that is rewritten, nothing knows that a doc's word was one of them. */
function removedNames(changes: readonly Change[], { targets, tools }: Registry): OldNames {
  const before = changes.find(({ path }) => path === targets.manifest)?.before;
  if (!before) return new Map();
  const current = byNameOrAlias(tools);
  const names = listOf(valueAt(tryParseJson(before), ["tools"])).map((tool) => String(valueAt(tool, ["name"])));
  return new Map(names.filter((name) => !current.has(name)).map((name) => [name, undefined]));
}

/** Also for a project that had plugins until now, whose files are to be cleaned up. */
async function pluginOutput(
  surface: Surface,
  taken: GeneratedFile[],
  isChecking: boolean,
): Promise<PluginOutput | undefined> {
  const { file, targets } = surface.registry;
  const sumsFile = `${file.replace(/\.toml$/i, "")}.sum`;
  if (targets.plugins.length === 0 && !existsSync(sumsFile)) return undefined;
  return (await import("./plugins/plugins.ts")).runPlugins(surface, { isChecking, taken, sumsFile });
}

async function unenforcedFindings(registry: Registry): Promise<Finding[]> {
  const { targets } = registry;
  const own = TARGETS.filter(([name, target]) => targets[name] && target.isForOwnServer?.(targets));
  if (own.length === 0) return [];
  const { unenforcedKeys } = await import("./targets/unenforced.ts");
  return unenforcedKeys(registry, own.map(([, target]) => target.language).join(" and "));
}

export function isDrift(change: Change): boolean {
  return !change.isOptional;
}

export function editOf({ kind, path, before, after }: Change): FileEdit {
  return { path, before: kind === "missing" ? undefined : before, after: kind === "orphaned" ? undefined : after };
}
