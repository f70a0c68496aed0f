import { readFile, stat } from "node:fs/promises";
import { relative, sep } from "node:path";
import { lineBatches, type Pace } from "./pacing.ts";
import { wildcardMatcher } from "./wildcards.ts";

export const MAX_FILE_BYTES = 4 * 1024 * 1024;
export const MAX_RULE_BYTES = 1024;

interface Rule {
  isNegated: boolean;
  isForFolders: boolean;
  /** With a slash, a rule is about the path from its file's folder. Without, it is about a name at any depth. */
  isAnchored: boolean;
  matches(names: readonly string[]): boolean;
}

/** One ignore file, with its last rule first. Git compares bytes, so rules and paths are held as Latin-1. */
export interface Rules {
  dir: string;
  ignoresCase: boolean;
  rules: Rule[];
}

export async function readRules(dir: string, file: string, ignoresCase: boolean, pace: Pace): Promise<Rules> {
  const stats = await stat(file).catch(() => undefined);
  if (stats?.isFile() && stats.size > MAX_FILE_BYTES) throw new Error(`${file} is over the limit of 4 MiB.`);
  const text = stats?.isFile() ? await readFile(file, "latin1").catch(() => "") : "";
  const rules: Rule[] = [];
  for await (const lines of lineBatches(folded(text.replace(/^\xEF\xBB\xBF/, ""), ignoresCase), pace)) {
    for (const line of lines) {
      if (pace.isDue) await pace.rest();
      if (line.length <= MAX_RULE_BYTES && !/^(#|\r?\n)/.test(line)) rules.push(ruleOf(line));
    }
  }
  return { dir, ignoresCase, rules: rules.reverse() };
}

function ruleOf(line: string): Rule {
  const trimmed = line.replace(/\r?\n?$/, "").replace(/(\\.)| +$/gs, "$1");
  const pattern = trimmed.replace(/^!|\/$/g, "");
  return {
    isNegated: trimmed.startsWith("!"),
    isForFolders: trimmed.endsWith("/"),
    isAnchored: pattern.includes("/"),
    matches: wildcardMatcher(pattern.replace(/^\//, "")),
  };
}

function folded(bytes: string, ignoresCase: boolean): string {
  return ignoresCase ? bytes.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : bytes;
}

/** The last rule that matches, in the nearest file that has one, decides. The folders above `path` are not looked at. */
export async function isIgnored(
  files: readonly Rules[],
  path: string,
  isFolder: boolean,
  pace: Pace,
): Promise<boolean> {
  for (const { dir, ignoresCase, rules } of files.toReversed()) {
    if (rules.length === 0) continue;
    const names = folded(Buffer.from(relative(dir, path)).toString("latin1"), ignoresCase).split(sep);
    const lastName = names.slice(-1);
    let tried = 0;
    for (const { isNegated, isForFolders, isAnchored, matches } of rules) {
      if (++tried % 32 === 0 && pace.isDue) await pace.rest();
      if ((isFolder || !isForFolders) && matches(isAnchored ? names : lastName)) return !isNegated;
    }
  }
  return false;
}
