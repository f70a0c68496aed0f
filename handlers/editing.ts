import type { Handler } from "../generated/types.ts";
import { resolveInside } from "./support/root.ts";
import { readTextFile, replaceFile } from "./support/text-files.ts";

export const write_file: Handler<"write_file"> = async ({ relative_path, content }, ctx) => {
  if (relative_path.endsWith("/"))
    throw new Error(`${relative_path} names a folder. Name a file; its folders are made for it.`);
  const file = await resolveInside(ctx.root, relative_path);
  const { created } = await replaceFile(file, content);
  return { path: file.relative, bytes: Buffer.byteLength(content), created };
};

export const edit_file: Handler<"edit_file"> = async ({ relative_path, old_text, new_text, replace_all }, ctx) => {
  const file = await resolveInside(ctx.root, relative_path);
  const text = await readTextFile(file);
  // Models write LF, whatever the file has.
  const isCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  const asInFile = (part: string): string => (isCrlf ? part.replace(/\r?\n/g, "\r\n") : part);
  const pieces = text.split(asInFile(old_text));
  const replacements = pieces.length - 1;
  if (replacements === 0)
    throw new Error(`old_text is not in ${file.relative}. It must match exactly, white space included.`);
  if (replacements > 1 && !replace_all) {
    throw new Error(
      `old_text is in ${file.relative} ${replacements} times. Add the text around it, or set replace_all.`,
    );
  }
  await replaceFile(file, pieces.join(asInFile(new_text)));
  return { path: file.relative, replacements };
};
