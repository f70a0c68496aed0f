import { dirname, resolve } from "node:path";
import { type JsonObject, mapValues, withoutUndefined } from "../base/json.ts";
import { formatCount } from "../base/wording.ts";
import { ENTRY_KINDS } from "../model/file-schema.ts";
import { errorAt, type Finding, isError, onlyForCheck } from "../model/findings.ts";
import { RESERVED_KEYS } from "../model/keys/reserved.ts";
import { TARGETS } from "../model/targets.ts";
import { listOf } from "../schema/structure.ts";
import { plainText, readText } from "../system/files.ts";
import { resolvePath } from "../system/paths.ts";
import { checkApis } from "./apis.ts";
import { checkCallerValues } from "./caller-values.ts";
import { checkCalls } from "./calls.ts";
import { applyCategories } from "./categories.ts";
import { addCheckTask } from "./check-task.ts";
import type { LoadContext } from "./context.ts";
import { CustomKeys } from "./custom-keys.ts";
import { buildPromptsAndResources, buildTools } from "./entries.ts";
import { checkGuards } from "./guards.ts";
import { DISK, type FileSource, Files } from "./includes.ts";
import { type Migration, migrate } from "./migrate.ts";
import { checkToolNames } from "./names.ts";
import { checkPaths } from "./paths.ts";
import { resolveProfiles } from "./profiles.ts";
import { checkPromptsAndResources } from "./prompt-resource-checks.ts";
import type { Registry } from "./registry.ts";
import { readNamedSchemas, readSchema } from "./schemas.ts";
import { checkSettings } from "./settings.ts";
import { checkShape } from "./shape.ts";
import { isDateFinding, parseToml } from "./toml.ts";
import { checkVariables } from "./variables.ts";
import { checkReference, checkSources, reporterAt } from "./ways-to-run.ts";

export const MAX_ENTRIES = 20_000;

/** A `tools.toml` as read. `registry` is there only when no finding is an error. */
export interface Loaded {
  file: string;
  /** Without BOM or CRLF. */
  text: string;
  /** With the included ones. */
  files?: Files;
  findings: Finding[];
  registry?: Registry;
  /** What could be made of a file with errors, its wrong values left out. It is only good for finding more faults. */
  draft?: Registry;
}

/** A `tools.toml` that has errors, thrown where a valid one is needed. */
export class InvalidFile extends Error {
  readonly loaded: Loaded;
  /** 1 for the file that a command is about. For one that it only reads, such as a side of a diff, 2. */
  readonly exitCode: 1 | 2;

  constructor(loaded: Loaded, exitCode: 1 | 2, message = "") {
    super(message);
    this.loaded = loaded;
    this.exitCode = exitCode;
  }
}

export function loadRegistry(file: string): Promise<Loaded> {
  return parseRegistry(readText(file), file);
}

export async function parseRegistry(source: string, path: string, included: FileSource = DISK): Promise<Loaded> {
  const [file, text] = [resolve(path), plainText(source)];
  const files = new Files(file, text);
  const found: Finding[] = [];
  const document = parseToml(text, found);
  const migration = document && migrate(document, found);
  if (!document || !migration) return { file, text, files, findings: found };
  const custom = new CustomKeys(document, migration.undeclared.keys());
  await files.include(document, included, found);
  if (!isWithinLimit(document, found)) return { file, text, files, findings: found };
  custom.takeFromEntries(document);
  const context = { tables: checkShape(document, found), findings: found };
  const registry = await buildRegistry(files, migration, custom, context);
  if (registry.server.skills) {
    const { readSkills } = await import("../skills/read.ts");
    registry.skills = readSkills(resolvePath(registry.dir, registry.server.skills), found, included.filesIn);
  }
  const findings = found
    .flatMap((finding) => (isDateFinding(finding) ? reviseDate(finding, custom) : finding))
    .flatMap(migration.revise);
  return { file, text, files, findings, [findings.some(isError) ? "draft" : "registry"]: registry };
}

/** A custom key may hold a date, which becomes its text. Outside the reserved tables, a stored file may have one too. */
function reviseDate(finding: Finding, custom: CustomKeys): Finding[] {
  const { path = [] } = finding;
  if (custom.holds(path)) return [];
  return [RESERVED_KEYS.top.has(String(path[0])) ? finding : onlyForCheck(finding)];
}

function isWithinLimit(document: JsonObject, findings: Finding[]): boolean {
  const kind = ENTRY_KINDS.find((each) => listOf(document[each]).length > MAX_ENTRIES);
  if (!kind) return true;
  const message = `The file has ${formatCount(listOf(document[kind]).length)} ${kind}s; the limit is ${formatCount(MAX_ENTRIES)}.`;
  findings.push(errorAt([kind, MAX_ENTRIES], "limit", message, "Split it into several servers."));
  return false;
}

async function buildRegistry(
  files: Files,
  migration: Migration,
  custom: CustomKeys,
  context: LoadContext,
): Promise<Registry> {
  const { tables } = context;
  const dir = dirname(files.main);
  checkGuards(context);
  applyCategories(context);
  const schemas = readNamedSchemas(context);
  const fields = mapValues(tables.fields ?? {}, (value, key) => readSchema(value, ["fields", key], context) ?? {});
  const entries = {
    tools: await buildTools(schemas, custom, context),
    ...buildPromptsAndResources(custom, context),
  };
  const groups = resolveProfiles(entries, context);
  checkToolNames(entries.tools, context);
  checkCalls(entries.tools, context);
  checkCallerValues(entries.tools, context);
  checkSources(context);
  await checkApis(context);
  checkPaths(context);
  checkVariables(context);
  checkPromptsAndResources(entries, context);
  checkSettings(context);
  for (const key of ["setup", "teardown"] as const)
    checkReference(tables.server?.[key], [key], reporterAt(["server"], key, context), context);
  custom.check(fields, context);
  addCheckTask(entries.tools, groups, context);

  const pathOf = (setting: string | false | undefined): string | undefined =>
    setting ? resolvePath(dir, setting) : undefined;
  const { handlers = "handlers", package: published = {}, ...server } = tables.server ?? {};
  const { manifest = "generated/surface-manifest.json", import_extension = "js" } = tables.generate ?? {};
  const folders = TARGETS.map(([name, { defaultFolder }]) => [name, pathOf(tables.generate?.[name] ?? defaultFolder)]);
  return {
    file: files.main,
    dir,
    migration,
    files,
    server,
    package: published,
    handlersDir: pathOf(handlers),
    targets: {
      ...Object.fromEntries(folders),
      importExtension: import_extension,
      rustWith: tables.generate?.rust_with ?? [],
      plugins: (tables.generate?.plugins ?? []).map((plugin) => resolvePath(dir, plugin)),
      manifest: pathOf(manifest),
      serverJson: pathOf(tables.generate?.server_json),
    },
    docs: tables.docs?.files?.map((doc) => resolvePath(dir, doc)),
    lint: tables.lint ?? {},
    diff: tables.diff ?? {},
    ...entries,
    settings: tables.config ?? {},
    categories: mapValues(tables.categories ?? {}, ({ description }) => withoutUndefined({ description })),
    groups,
    schemas,
    annotationSets: tables.annotations ?? {},
    fields: Object.fromEntries(Object.entries(fields).filter(([key]) => !RESERVED_KEYS.tool.has(key))),
    sources: tables.sources ?? {},
    apis: tables.apis ?? {},
    metadata: custom.at([]) ?? {},
  };
}
