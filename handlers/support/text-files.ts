import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import type { Stats } from "node:fs";
import { chmod, mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Inside } from "./root.ts";

const MAX_FILE_BYTES = 32 * 1024 * 1024;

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
  return bytes.toString();
}

/** Readers see the old file or the new one, never a part. */
export async function replaceFile({ absolute, relative }: Inside, text: string): Promise<{ created: boolean }> {
  // Git runs what its config and hooks name, so a write there would be more than a write.
  if (relative.toLowerCase().split("/").includes(".git")) throw new Error("Files under .git cannot be written.");
  const existing = await stat(absolute).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error(`${relative || "."} is not a regular file.`);
  const temporary = join(dirname(absolute), `.${randomUUID()}.tmp`);
  await mkdir(dirname(absolute), { recursive: true });
  try {
    await writeFile(temporary, text, { flush: true, flag: "wx" });
    if (existing) await chmod(temporary, existing.mode);
    await rename(temporary, absolute);
  } finally {
    await rm(temporary, { force: true });
  }
  return { created: existing === undefined };
}
