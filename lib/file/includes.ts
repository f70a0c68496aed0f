import { dirname } from "node:path";
import { isObject, type JsonObject, type Path } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { ENTRY_KINDS } from "../model/file-schema.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import { listOf } from "../schema/structure.ts";
import type { FolderReader } from "../skills/folder.ts";
import { displayPath, isFile, plainText, readText } from "../system/files.ts";
import { resolvePath } from "../system/paths.ts";
import { parseToml } from "./toml.ts";

/** Where included files come from: the disk, or a revision of a repository. Paths are absolute. */
export interface FileSource {
  /** The files under `dir` that a glob matches, in any order. */
  find(glob: string, dir: string): Promise<string[]>;
  read(file: string): string;
  /** For skills. Default: the disk. */
  filesIn?: FolderReader;
}

export const DISK: FileSource = {
  async find(glob, dir) {
    const { globSync, isDynamicPattern } = await import("tinyglobby");
    // A glob reads its whole folder, which for thousands of plain paths would take quadratic time.
    if (!isDynamicPattern(glob)) return [resolvePath(dir, glob)].filter(isFile);
    return globSync(glob, { cwd: dir, expandDirectories: false }).map((name) => resolvePath(dir, name));
  },
  read: readText,
};

/** A place in one of a project's files. */
interface FilePath {
  file: string;
  path: Path;
}

/** A `tools.toml` and the files that it includes, read as one document. */
export class Files {
  readonly main: string;
  /** Each file's text, without BOM or CRLF. */
  readonly texts = new Map<string, string>();
  /** The globs of `include`, with forward slashes. */
  globs: string[] = [];
  /** Where each included entry and schema stands, by its first two keys in the whole. */
  readonly #origins = new Map<string, FilePath>();

  constructor(main: string, text: string) {
    this.main = main;
    this.texts.set(main, text);
  }

  /** Turns a path in the whole document into one in the file that holds it. */
  placeOf(path: Path): FilePath {
    const origin = this.#origins.get(JSON.stringify(path.slice(0, 2)));
    return origin ? { file: origin.file, path: [...origin.path, ...path.slice(2)] } : { file: this.main, path };
  }

  /** Appends the included entries to `document`, glob by glob. */
  async include(document: JsonObject, source: FileSource, findings: Finding[]): Promise<void> {
    for (const [index, given] of listOf(document.include).entries()) {
      if (typeof given !== "string" || given === "") continue;
      const glob = given.replaceAll("\\", "/");
      this.globs.push(glob);
      const found = (await source.find(glob, dirname(this.main))).filter((file) => file !== this.main).sort();
      if (found.length === 0) {
        const fix = "Paths are relative to this file. Correct the pattern, or remove it.";
        findings.push(
          errorAt(["include", index], "empty-include", `The pattern ${quote(given)} matches no file.`, fix),
        );
      }
      for (const file of found)
        if (!this.texts.has(file)) this.#add(file, plainText(source.read(file)), document, findings);
    }
  }

  #add(file: string, text: string, document: JsonObject, findings: Finding[]): void {
    this.texts.set(file, text);
    const own: Finding[] = [];
    for (const [key, value] of Object.entries(parseToml(text, own) ?? {})) {
      if (ENTRY_KINDS.some((kind) => kind === key)) this.#addEntries(file, key, value, document, own);
      else if (key === "schemas" && isObject(value)) this.#addSchemas(file, value, document, own);
      else {
        const message = `An included file holds only [[tool]], [[prompt]], [[resource]] and [schemas], not ${quote(key)}.`;
        const main = displayPath(this.main);
        const fix = key === "schema_version" ? `Remove it: the format is that of ${main}.` : `Move it to ${main}.`;
        own.push(errorAt([key], "misplaced-key", message, fix));
      }
    }
    findings.push(...own.map((finding) => ({ ...finding, file })));
  }

  #addEntries(file: string, kind: string, entries: unknown, document: JsonObject, findings: Finding[]): void {
    if (!Array.isArray(entries)) {
      findings.push(
        errorAt(
          [kind],
          "invalid-value",
          `${kind} must be a list of tables.`,
          `Begin each ${kind} with [[${kind}]], in double brackets.`,
        ),
      );
      return;
    }
    document[kind] ??= [];
    const all = listOf(document[kind]);
    for (const [index, entry] of entries.entries())
      this.#origins.set(JSON.stringify([kind, all.push(entry) - 1]), { file, path: [kind, index] });
  }

  #addSchemas(file: string, schemas: JsonObject, document: JsonObject, findings: Finding[]): void {
    document.schemas ??= {};
    const all = document.schemas;
    if (!isObject(all)) return;
    for (const [name, value] of Object.entries(schemas)) {
      const path = ["schemas", name];
      if (!Object.hasOwn(all, name)) {
        this.#origins.set(JSON.stringify(path), { file, path });
        // An assignment would lose a schema named `__proto__`.
        Object.defineProperty(all, name, { value, enumerable: true, writable: true, configurable: true });
        continue;
      }
      const finding = errorAt(
        path,
        "duplicate-name",
        `The schema ${quote(name)} is declared twice.`,
        "Rename or remove one of them.",
      );
      findings.push({ ...finding, related: { path, message: "first declared here" } });
    }
  }
}
