import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Registry } from "../../file/registry.ts";
import { isFile, plainText } from "../../system/files.ts";
import type { LockedApi } from "./lock.ts";

/** The `spec` of each API that has one, by the API's name. `shop.public` is a table of the API `shop`. */
export function specsOf({ apis }: Registry): Map<string, { table: string; path: string }> {
  const tables = Object.entries(apis).flatMap(([table, { spec }]) => (spec === undefined ? [] : { table, path: spec }));
  return new Map(tables.reverse().map((each) => [apiNameIn(each.table), each]));
}

export function apiNameIn(table: string): string {
  return table.replace(/\..*/s, "");
}

/** Of text without a BOM or CRLF. It is worked out on another thread, beside the rest of `check`. */
export async function digestOf(content: string | Uint8Array<ArrayBuffer>): Promise<string> {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex");
}

/** `undefined` when there is no such file. */
export async function digestOfFile(path: string): Promise<string | undefined> {
  if (!isFile(path)) return undefined;
  const bytes = readFileSync(path);
  // Decoding a large spec costs more than hashing it.
  const isPlain = bytes[0] !== 0xef && !bytes.includes("\r");
  return digestOf(isPlain ? bytes : plainText(bytes.toString()));
}

/** The first of the files that a spec refers to which is not as the lock has it. */
export async function changedFileOf(spec: string, { files = {} }: LockedApi): Promise<string | undefined> {
  for (const [name, digest] of Object.entries(files)) {
    const path = resolve(dirname(spec), name);
    if ((await digestOfFile(path)) !== digest) return path;
  }
  return undefined;
}
