import { existsSync } from "node:fs";
import { InputError } from "../base/errors.ts";
import { fileOrigin } from "./file.ts";
import { folderOrigin } from "./folder.ts";
import { gitOrigin } from "./git.ts";
import type { Origin, OriginKind, OriginOptions } from "./origin.ts";
import { urlOrigin } from "./url.ts";

/** The first that knows a word has it. Any other word is a file's path. */
const KINDS: OriginKind[] = [gitOrigin, urlOrigin, folderOrigin];

export function originOf(word: string, options: OriginOptions): Origin {
  for (const kind of KINDS) {
    const origin = kind(word, options);
    if (origin) return origin;
  }
  if (/^[\w/~^-]+$/.test(word) && !existsSync(word))
    throw new InputError(
      `Cannot read ${word}: there is no such file. A revision is written git:${word}, and a command after --.`,
    );
  return fileOrigin(word);
}
