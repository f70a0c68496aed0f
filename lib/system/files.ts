import { readFileSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { InputError } from "../base/errors.ts";
import { messageOf } from "../base/wording.ts";

export const MAX_FILE_BYTES = 32 * 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is a file",
  EEXIST: "a part of its path is a file",
  EACCES: "permission is denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EFBIG: "it is larger than the system allows",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text. Save it as UTF-8, not as UTF-16 or a legacy code page",
};

export function fileError(verb: string, file: string, error: unknown): InputError {
  const reason = REASONS[String((error as NodeJS.ErrnoException).code)] ?? messageOf(error);
  return new InputError(`Cannot ${verb} ${displayPath(file)}: ${reason}.`);
}

/** A file's text exactly as it is saved, with its BOM and line ends, so that an edit can keep them. */
export function readText(file: string): string {
  try {
    if (statSync(file).size > MAX_FILE_BYTES)
      throw new Error(`it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
  } catch (error) {
    throw fileError("read", file, error);
  }
}

/** The text without what editors and checkouts add: a BOM and CRLF line ends. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

/** A text's BOM, or an empty string, and the rest. */
export function splitBom(text: string): [bom: string, rest: string] {
  return text.startsWith("\uFEFF") ? ["\uFEFF", text.slice(1)] : ["", text];
}

/** Plain text with the line ends that `original` mostly has. */
export function withLineEndsOf(original: string, text: string): string {
  const usesCrlf = original.split("\r\n").length * 2 > original.split("\n").length + 1;
  return usesCrlf ? text.replaceAll("\n", "\r\n") : text;
}

export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

export function posixRelative(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, "/");
}

/** A path as the user would type it from the working directory. */
export function displayPath(file: string): string {
  const path = isAbsolute(file) ? posixRelative(process.cwd(), file) : file;
  return path.startsWith("../../") || process.cwd() === "/" ? file : path || ".";
}
