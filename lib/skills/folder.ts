import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";

/** A file under the skills' folder, on disk or at a revision. */
export interface StoredFile {
  /** From that folder, with forward slashes. */
  path: string;
  size: number;
  isLink: boolean;
  /** Its bytes or, for a symbolic link, where it points. A link is never followed here. */
  read(): Buffer;
}

export type FolderReader = (folder: string) => StoredFile[];

/** Such files hold secrets or differ between machines, and are no part of a skill. */
export function isSkipped(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "__pycache__";
}

export function filesOnDisk(folder: string, prefix = ""): StoredFile[] {
  return readdirSync(folder).flatMap((name): StoredFile[] => {
    if (isSkipped(name)) return [];
    const [file, path] = [join(folder, name), prefix + name];
    const stats = lstatSync(file);
    if (stats.isDirectory()) return filesOnDisk(file, `${path}/`);
    const isLink = stats.isSymbolicLink();
    const read = (): Buffer => (isLink ? readlinkSync(file, "buffer") : readFileSync(file));
    return isLink || stats.isFile() ? [{ path, size: stats.size, isLink, read }] : [];
  });
}
