import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import type { Stats } from "node:fs";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileError } from "../../lib/system/files.ts";
import { checkReplaceable, copyAttributes, keepOwnerAndMode } from "../../lib/system/write-files.ts";
import { holdsPrivateKey, privacyRefusal } from "./private-files.ts";
import type { Inside } from "./root.ts";

export const MAX_FILE_BYTES = 32 * 1024 * 1024;

export async function statExisting({ absolute, relative }: Inside): Promise<Stats> {
  try {
    return await stat(absolute);
  } catch (error) {
    const isDenied = (error as NodeJS.ErrnoException).code === "EACCES";
    throw new Error(
      isDenied
        ? `${relative} may not be read.`
        : `${relative} does not exist. Use list_dir or find_files to look for it.`,
    );
  }
}

/** A file's text as it is saved, BOM and line ends included. */
export async function readTextFile(file: Inside): Promise<string> {
  const name = file.relative || ".";
  const stats = await statExisting(file);
  if (stats.isDirectory()) throw new Error(`${name} is a folder. Use list_dir.`);
  if (!stats.isFile()) throw new Error(`${name} is not a regular file.`);
  if (stats.size > MAX_FILE_BYTES) throw new Error(`${name} is over the limit of 32 MiB.`);
  const bytes = await readFile(file.absolute);
  if (bytes.includes(0) || !isUtf8(bytes))
    throw new Error(`${name} is binary, or text in another encoding than UTF-8.`);
  const text = bytes.toString();
  if (holdsPrivateKey(text)) throw privacyRefusal(name, "private keys");
  return text;
}

/** Empty for what is no file, cannot be read, or has over 1 MiB. */
export async function smallText(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() && stats.size < 2 ** 20 ? readFile(path, "utf8").catch(() => "") : "";
}

/** Readers see the old file or the new one, never a part. */
export async function replaceFile({ absolute, relative }: Inside, text: string): Promise<{ created: boolean }> {
  if (holdsPrivateKey(await smallText(absolute))) throw privacyRefusal(relative, "private keys");
  const temporary = join(dirname(absolute), `.${randomUUID()}.tmp`);
  try {
    const existing = checkReplaceable(absolute, text);
    await mkdir(dirname(absolute), { recursive: true });
    if (existing) copyAttributes(absolute, temporary);
    await writeFile(temporary, text, { flush: true, mode: existing?.mode });
    if (existing) keepOwnerAndMode(temporary, existing);
    await rename(temporary, absolute);
    return { created: existing === undefined };
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw fileError("write", relative || ".", error);
  }
}
