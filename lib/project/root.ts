import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { parse, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import { displayPath } from "../system/files.ts";

/** The value of `--root`, as an absolute path. */
export function checkedRoot(root: string): string {
  if (statSync(root, { throwIfNoEntry: false })?.isDirectory()) return resolve(root);
  throw new InputError(`--root ${displayPath(root)} is not a folder.`);
}

/** Hosts start servers in these two folders by accident, and nobody means to hand a model all of either. */
export function isTooWide(folder: string): boolean {
  return folder === parse(folder).root || (existsSync(homedir()) && folder === realpathSync(homedir()));
}
