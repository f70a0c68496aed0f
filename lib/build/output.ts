import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/errors.ts";
import { sha256 } from "../base/hash.ts";
import { getOwn, isObject, type JsonObject, tryParseJson } from "../base/json.ts";
import { listSome } from "../base/wording.ts";
import { readIfPresent, whileLocked } from "../system/edit-files.ts";
import { displayPath, isFile } from "../system/files.ts";
import { writeFiles } from "../system/write-files.ts";

interface ProductFile {
  content: string | Uint8Array;
  isExecutable?: boolean;
}

/** What a build makes: one file, or a folder of them. */
export interface Product {
  name: string;
  /** By their paths in the output folder: `name` itself, or `name/…`. */
  files: ReadonlyMap<string, ProductFile>;
}

/**
 * Puts a product in `out`, with a record of its files' hashes beside it. Only files that the record vouches for are
 * replaced or deleted. The last build stays whole until the new one is, and a server that runs from it goes on.
 */
export function writeProduct(out: string, { name, files }: Product): Promise<void> {
  const recordPath = join(out, `.${name}.built.json`);
  const hashes = Object.fromEntries([...files].map(([file, { content }]) => [file, sha256(content)]));
  return whileLocked([{ path: recordPath }], () => {
    const record = recordAt(recordPath);
    const isOurs = (file: string): boolean =>
      isFile(join(out, file)) && [getOwn(record, file), hashes[file]].includes(sha256(readFileSync(join(out, file))));
    const isInTheWay = (file: string): boolean => existsSync(join(out, file)) && !isOurs(file);
    if (!files.has(name) && !record) requireNoStrangers(join(out, name), (file) => isOurs(`${name}/${file}`));
    const inTheWay = [...files.keys()].filter(isInTheWay).map((file) => displayPath(join(out, file)));
    if (inTheWay.length > 0)
      throw new InputError(
        `${listSome(inTheWay)} would be overwritten, and no build left ${inTheWay.length === 1 ? "it" : "them"} so. ${REMEDY}`,
      );
    const outdated = Object.keys(record ?? {}).filter((file) => isWithin(name, file) && !files.has(file));
    writeFiles(
      [
        ...[...files].map(([file, { content, isExecutable }]) => ({
          path: join(out, file),
          text: content,
          mode: isExecutable ? 0o777 : undefined,
        })),
        { path: recordPath, text: `${JSON.stringify(hashes, null, 2)}\n` },
      ],
      outdated.filter(isOurs).map((file) => join(out, file)),
    );
  });
}

const REMEDY = "Move or delete what is there, or name another folder with --out.";

function requireNoStrangers(folder: string, isOurs: (file: string) => boolean): void {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && !(found.isDirectory() && readdirSync(folder).every(isOurs)))
    throw new InputError(`${displayPath(folder)} holds something other than a build. ${REMEDY}`);
}

function recordAt(path: string): JsonObject | undefined {
  const record = tryParseJson(readIfPresent(path) ?? "");
  return isObject(record) ? record : undefined;
}

function isWithin(folder: string, file: string): boolean {
  return file.startsWith(`${folder}/`) && !file.includes("..");
}
