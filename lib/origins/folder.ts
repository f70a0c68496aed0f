import { readdirSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import { groupBy } from "../base/json.ts";
import { listSome } from "../base/wording.ts";
import { displayPath, fileError, plainText, readText } from "../system/files.ts";
import { checkedList } from "./checked-list.ts";
import { asOnTheWire, isSavedTool, parseSaved } from "./formats/saved-list.ts";
import type { Listing, OriginKind } from "./origin.ts";

/** A folder with one tool in each JSON file, as snapshot tests leave. */
export const folderOrigin: OriginKind = (word) =>
  isFolder(word) ? { read: async () => readFolder(resolve(word)) } : undefined;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function readFolder(folder: string): Listing {
  const snapshots = snapshotFiles(folder).map((file) => {
    const path = join(folder, file);
    const tool = parseSaved(displayPath(path), plainText(readText(path)));
    if (!isSavedTool(tool))
      throw new InputError(
        `${displayPath(path)} is not one tool, with a name and an inputSchema. A folder is read as snapshots of one tool each.`,
      );
    return { file, tool, isNamedForTool: parse(file).name === tool.name };
  });
  // A server with feature flags keeps a second snapshot of some tools, under a longer file name.
  const variants = new Set(
    [...groupBy(snapshots, ({ tool }) => tool.name).values()].flatMap((group) => {
      const main = group.find((each) => each.isNamedForTool) ?? group[0];
      return group.filter((each) => each !== main);
    }),
  );
  const tools = snapshots.filter((each) => !variants.has(each)).map(({ tool }) => asOnTheWire(tool));
  const leftOut = listSome([...variants].map(({ file }) => file));
  return {
    ...checkedList(displayPath(folder), tools),
    isUnordered: true,
    notes: variants.size > 0 ? [`Left out, as second snapshots of their tools: ${leftOut}.`] : [],
  };
}

function snapshotFiles(folder: string): string[] {
  try {
    const files = readdirSync(folder).filter((name) => /^[^.].*\.(json|snap)$/i.test(name));
    if (files.length === 0) throw new Error("it is a folder, and holds no .json or .snap file");
    return files.sort();
  } catch (error) {
    throw fileError("read", folder, error);
  }
}
