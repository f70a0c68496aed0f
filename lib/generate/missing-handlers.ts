import { dirname, join } from "node:path";
import { listSome } from "../base/wording.ts";
import { type HandlerFile, importPath, referenceFinder } from "../file/handler-files.ts";
import type { Registry } from "../file/registry.ts";
import type { Finding, Severity } from "../model/findings.ts";
import { type Reference, referencesOf } from "../model/references.ts";
import { displayPath, readText } from "../system/files.ts";
import { ANY_EXPORT, exportsOf } from "./module-exports.ts";
import { SIGNATURES } from "./signatures.ts";
import { RESERVED_WORDS } from "./targets/typescript/syntax.ts";

/** A finding for each function that the file names and no module exports. */
export async function missingHandlers(registry: Registry, severity: Severity): Promise<Finding[]> {
  const find = referenceFinder(registry);
  const exportsByFile = new Map<string, Set<string>>();
  const reported = new Set<string>();
  const imported = new Set<string>();
  const findings: Finding[] = [];
  const uses = referencesOf(registry.server, registry);
  let named: Set<string> | undefined;
  for (const use of uses) {
    const handler = find(use.reference);
    if (!handler) continue;
    const { file, exists, exportName } = handler;
    const isFirst = !exportsByFile.has(file);
    const exported = exportsByFile.get(file) ?? (exists ? await exportsOf(file) : new Set<string>());
    exportsByFile.set(file, exported);
    if (exported.has(exportName) || exported.has(ANY_EXPORT)) continue;
    // Several entries may share one function that completes or lists, and it must be pasted only once.
    if (SIGNATURES[use.role].place === "function" && reported.has(use.reference)) continue;
    reported.add(use.reference);
    // All that is shown for one file is pasted together, and may import a type only once.
    const typeInFile = `${SIGNATURES[use.role].type} ${file}`;
    const isImported = imported.has(typeInFile);
    imported.add(typeInFile);
    named ??= new Set(
      uses.flatMap(({ reference }) => find(reference) ?? []).map((each) => `${each.exportName} ${each.file}`),
    );
    // The function is often there already, under another name.
    const spare = [...exported].filter((name) => !named?.has(`${name} ${file}`));
    const hint = spare.length > 0 ? ` It exports ${listSome(spare)}, which no entry names.` : "";
    findings.push({
      code: "missing-handler",
      severity,
      message: `${use.owner || use.role}: ${displayPath(file)} ${exists ? `does not export ${exportName}` : "does not exist"}.${hint}`,
      fix: `${exists || !isFirst ? "Add this to" : "Create"} ${displayPath(file)}:`,
      detail: signature(registry, use, handler, isImported),
      path: use.path,
    });
  }
  return findings;
}

function signature(
  { targets }: Registry,
  use: Reference,
  { file, exists, exportName }: HandlerFile,
  isImported: boolean,
): string {
  const { type, parameters, place } = SIGNATURES[use.role];
  const owner = use.owner || use.role;
  const types =
    file.endsWith(".ts") && targets.typescript && importPath(dirname(file), join(targets.typescript, "types"));
  const annotation = types ? `: ${type}${place === "named" ? `<${JSON.stringify(owner)}>` : ""}` : "";
  const [onFunction, onParameter] = place === "parameter" ? ["", annotation] : [annotation, ""];
  // A word such as `delete` can name an export, but not a constant.
  const alias = exportName !== "default" && RESERVED_WORDS.includes(exportName) ? `${exportName}_` : undefined;
  const constant = `${alias ? `const ${alias}` : `export const ${exportName}`}${onFunction} =`;
  const head = exportName === "default" ? "export default" : constant;
  const tail = alias ? `\nexport { ${alias} as ${exportName} };` : "";
  const body = `${head} async (${parameters}${onParameter}) => {\n  throw new Error(${JSON.stringify(`${owner} is not written yet`)});\n};${tail}`;
  const needsImport = types && !isImported && !(exists && new RegExp(`\\b${type}\\b`).test(readText(file)));
  return needsImport ? `import type { ${type} } from "${types}.${targets.importExtension}";\n\n${body}` : body;
}
