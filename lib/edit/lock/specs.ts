import { closeSync, openSync, readSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { crc32 } from "node:zlib";
import type { Registry } from "../../file/registry.ts";
import { fileError, isFile } from "../../system/files.ts";
import type { LockedApi } from "./lock.ts";

/** The `spec` of each API that has one, by the API's name. `shop.public` is a table of the API `shop`. */
export function specsOf({ apis }: Registry): Map<string, { table: string; path: string }> {
  const tables = Object.entries(apis).flatMap(([table, { spec }]) => (spec === undefined ? [] : { table, path: spec }));
  return new Map(tables.reverse().map((each) => [apiNameIn(each.table), each]));
}

export function apiNameIn(table: string): string {
  return table.replace(/\..*/s, "");
}

/** It is small enough to stay in the processor's cache. */
const CHUNK_BYTES = 128 * 1024;
const BOM = Buffer.from("\uFEFF");

/**
 * The size and CRC-32 of a text, without its BOM and carriage returns. It guards against forgetting, and not against forgery.
 * SHA-256 of a large spec would add a fifth to each `check` of a small project.
 */
function checksumOfChunks(chunks: Iterable<Buffer>): string {
  let [size, crc] = [0, 0];
  for (const chunk of chunks) {
    const bytes = size === 0 && BOM.equals(chunk.subarray(0, BOM.length)) ? chunk.subarray(BOM.length) : chunk;
    const plain = bytes.includes("\r") ? Buffer.from(bytes.toString("latin1").replaceAll("\r", ""), "latin1") : bytes;
    [size, crc] = [size + plain.length, crc32(plain, crc)];
  }
  return `${size}-${crc.toString(16).padStart(8, "0")}`;
}

export function checksumOf(text: string): string {
  return checksumOfChunks([Buffer.from(text)]);
}

/** `undefined` when there is no such file. */
export function checksumOfFile(path: string): string | undefined {
  try {
    return isFile(path) ? checksumOfChunks(chunksOf(path)) : undefined;
  } catch (error) {
    throw fileError("read", path, error);
  }
}

function* chunksOf(path: string): Generator<Buffer> {
  const [file, buffer] = [openSync(path, "r"), Buffer.allocUnsafe(CHUNK_BYTES)];
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) yield buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

/** What the lock holds for a file that a spec refers to, which may be missing. */
export function lockedChecksumOf(path: string): string {
  return checksumOfFile(path) ?? "absent";
}

/** The first of the files that a spec refers to which is not as the lock has it. */
export function changedFileOf(spec: string, { files = {} }: LockedApi): string | undefined {
  const paths = Object.entries(files).map(([name, checksum]) => ({ path: resolve(dirname(spec), name), checksum }));
  return paths.find(({ path, checksum }) => lockedChecksumOf(path) !== checksum)?.path;
}
