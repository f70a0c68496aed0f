import { resolve } from "node:path";
import { displayPath, plainText, readText } from "../system/files.ts";
import { readManifest } from "./formats/manifest.ts";
import { readOpenApi } from "./formats/openapi.ts";
import { readSavedList } from "./formats/saved-list.ts";
import { readToolsToml } from "./formats/tools-toml.ts";
import type { Listing, Origin } from "./origin.ts";

/** Gives the file's tools when it is in this format. */
type Format = (label: string, text: string, path: string) => Listing | undefined | Promise<Listing | undefined>;

/** The first that knows a file has it. Any other file is a `tools.toml`. */
const FORMATS: Format[] = [readOpenApi, readManifest, readSavedList];

export function fileOrigin(path: string): Origin {
  return {
    path,
    async read() {
      const [label, text] = [displayPath(resolve(path)), plainText(readText(path))];
      for (const format of path.endsWith(".toml") ? [] : FORMATS) {
        const listing = await format(label, text, path);
        if (listing) return listing;
      }
      return readToolsToml(label, text, path);
    },
  };
}
