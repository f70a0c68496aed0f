import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { quote, sentence } from "../base/wording.ts";
import type { Finding } from "../model/findings.ts";
import type { BuildMessage, BuildOutput, ImportRequest } from "./bundler.ts";

export function findingOfMessage({ message, specifier, position }: BuildMessage): Finding {
  const place = position?.line &&
    position.line > 0 && {
      file: resolve(position.file),
      position: { line: position.line, column: position.column },
    };
  if (specifier === undefined)
    return { code: "bundle", severity: "error", message: sentence(message.replace(/\.$/, "")), ...place };
  const fix = /^[./]/.test(specifier) ? "Correct the path." : "Install it in the project, with npm install.";
  return { code: "missing-import", severity: "error", message: `${quote(specifier)} was not found.`, fix, ...place };
}

export function findingOfUnloadable(request: ImportRequest): Finding {
  const fix = request.path.startsWith("node:")
    ? "Correct the name."
    : "Install it with npm install, and import it by name.";
  const message = `${quote(request.path)} was not found.`;
  return { code: "missing-import", severity: "error", message, fix, ...placeOfImport(request) };
}

/** What would stop one file from running on Node. `sources` are the files that went into it, but for the runtime's. */
export function importFindings(
  builtIns: ImportRequest[],
  sources: string[],
  outputs: BuildOutput["outputs"],
): Finding[] {
  const fix = "Use a node: module in its place, or build with --exe.";
  // A package that loads one on demand has usually asked first which runtime it is on.
  const ofBun = builtIns.filter(
    ({ path, importer, kind }) => /^bun(:|$)/.test(path) && (kind === "import-statement" || !isInPackage(importer)),
  );
  const modules = sources.filter(isOwnModule);
  return [
    ...ofBun.map(
      (request): Finding => ({
        code: "bun-only",
        severity: "error",
        message: `Only Bun has ${quote(request.path)}.`,
        fix,
        ...placeOfImport(request),
      }),
    ),
    ...modules.flatMap((file): Finding[] => {
      const place = placeOf(/(?<![\w.$])Bun\.[a-zA-Z$]/, file);
      return place
        ? [{ code: "bun-only", severity: "warning", message: "Node has no global Bun.", fix, ...place }]
        : [];
    }),
    ...outputs
      .filter(({ kind }) => kind !== "entry-point")
      .map(
        ({ path }): Finding => ({
          code: "unbundled-file",
          severity: "error",
          message: `A handler imports ${quote(basename(path).replace(/-\w{8}(?=\.|$)/, ""))} as a file, which server.js cannot hold.`,
          fix: 'Import its contents, as with { type: "text" } does, or build with --exe.',
        }),
      ),
  ];
}

const READS_BESIDE =
  /\b__(dir|file)name\b|import\.meta\.(dir|dirname|filename|path|resolve)\b|(new URL\([^)]*|fileURLToPath\()import\.meta\.url|\bcreateRequire\(/;

/** A file that is read from beside a module is unknown to the bundler. */
export function besideSourceFindings(sources: string[]): Finding[] {
  return sources.flatMap((file): Finding[] => {
    if (!isOwnModule(file)) return [];
    const place = placeOf(READS_BESIDE, file);
    const message = "The files beside this module are not built in.";
    const fix = 'Import the one that it needs, as in: import text from "./a.txt" with { type: "text" }';
    return place ? [{ code: "unbundled-file", severity: "warning", message, fix, ...place }] : [];
  });
}

function isOwnModule(file: string): boolean {
  return !isInPackage(file) && /\.[cm]?[jt]sx?$/.test(file);
}

export function isInPackage(file: string): boolean {
  return /[/\\]node_modules[/\\]/.test(file);
}

export function placeOfImport({ path, importer }: ImportRequest): Pick<Finding, "file" | "position"> {
  return { file: importer, ...placeOf(new RegExp(`["'\`]${path.replace(/\W/g, "\\$&")}["'\`]`), importer) };
}

function placeOf(pattern: RegExp, file: string): Pick<Finding, "file" | "position"> | undefined {
  const lines = readFileSync(file, "utf8").split("\n");
  const index = lines.findIndex((line) => pattern.test(line) && !/^\s*(\/\/|\/?\*)/.test(line));
  return index < 0
    ? undefined
    : { file, position: { line: index + 1, column: (lines[index] ?? "").search(pattern) + 1 } };
}
