// Git runs programs and reads folders that its settings name, so a write to one of them would be more than a write.
import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { askGit, isTopOfRepository, upwardsFrom, usersGitFolder } from "./git.ts";
import { asFileSystemsRead } from "./private-files.ts";
import { followLinks, type Inside } from "./root.ts";
import { smallText } from "./text-files.ts";

const SETTINGS_BY_NAME = /\/(\.gitconfig|\.gitmodules|\.lfsconfig|info\/(http-)?alternates)$/;
const VALID_HEAD = /^(ref:\s*refs\/|[\da-f]{40})/i;
const INCLUDE_KEY = /^include(if\..*)?\.path$/s;
const PATH_KEY = /^core\.(hookspath|attributesfile)$/;
const PROGRAM_KEY =
  /^(core\.fsmonitor|diff\.external|(filter|diff|merge)\..*\.(clean|smudge|process|textconv|command|driver))$/s;
/** Attributes that can name no driver. An unknown one may be a macro that does. */
const PLAIN_ATTRIBUTE =
  /^([-!]?(text|eol|crlf|binary|whitespace|export-ignore|export-subst|linguist-[\w-]+|gitlab-[\w-]+)(=.*)?|[-!]?(diff|merge))$/;

/** Throws if writing `text` to the file would configure git. `given` is the path before its links were resolved. */
export async function refuseGitSettings(file: Inside, given: string, text: string, signal: AbortSignal): Promise<void> {
  const refusal = (reason: string): Error => new Error(`${file.relative} cannot be written: ${reason}.`);
  const spellings = [given, file.relative].map(asFileSystemsRead);
  if (spellings.some((path) => SETTINGS_BY_NAME.test(path))) throw refusal("it configures git");
  if (spellings.some((path) => path.endsWith("/head")) && VALID_HEAD.test(text))
    throw refusal("git could then take its folder for a repository");
  const before = await smallText(file.absolute);
  // A .git that is a link may lead to such a file under any name.
  if ([before, text].some((each) => each.startsWith("gitdir: "))) throw refusal("it tells git where a repository is");
  if (spellings.some((path) => path.endsWith("/.gitattributes"))) {
    if (driverLines(text) !== driverLines(before))
      throw refusal("a line that may choose a filter, diff or merge program for git would change");
  }
  const folders = upwardsFrom(dirname(file.absolute)).filter((folder) => existsSync(folder));
  for (const folder of folders) {
    if (VALID_HEAD.test(await smallText(join(folder, "HEAD")))) throw refusal("it is in a git repository's own folder");
  }
  const target = `${asFileSystemsRead(file.absolute)}/`;
  for (const dir of new Set([file.root, ...folders.filter(isTopOfRepository)])) {
    for (const path of await configuredPaths(dir, signal)) {
      const real = (await followLinks(path)) ?? path;
      if (target.startsWith(`${asFileSystemsRead(real)}/`)) throw refusal("git reads settings from it, or runs it");
    }
  }
}

function driverLines(attributes: string): string {
  const lines = attributes.split("\n").map((line) => line.split(/[ \t\r]+/).filter(Boolean));
  const mayChooseDriver = ([pattern = "#", ...names]: string[]): boolean =>
    pattern.includes("[attr]") || (!pattern.startsWith("#") && !names.every((name) => PLAIN_ATTRIBUTE.test(name)));
  return JSON.stringify(lines.filter(mayChooseDriver));
}

/** The files that git's configuration in `dir` comes from or names, whether or not they exist, and its hooks. */
async function configuredPaths(dir: string, signal: AbortSignal): Promise<string[]> {
  const top = upwardsFrom(dir).find(isTopOfRepository) ?? dir;
  const listed = await askGit(top, ["config", "--list", "--show-origin", "--includes", "-z"], signal);
  const pathFrom = (base: string, path: string): string => resolve(base, path.replace(/^~(?=\/)/, homedir));
  const paths = [usersGitFolder(), join(homedir(), ".gitconfig"), join(top, ".git"), join(top, ".git/hooks")];
  for (const path of [process.env.GIT_CONFIG_GLOBAL, process.env.GIT_CONFIG_SYSTEM])
    if (path) paths.push(resolve(path));
  for (const [, origin = "", key = "", value = ""] of listed.matchAll(/file:([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g)) {
    const source = resolve(top, origin);
    paths.push(source);
    if (value === "") continue;
    if (INCLUDE_KEY.test(key)) paths.push(pathFrom(dirname(source), value));
    else if (PATH_KEY.test(key)) paths.push(pathFrom(top, value));
    else if (PROGRAM_KEY.test(key)) {
      const words = (value.match(/"[^"]*"|'[^']*'|[^\s;|&<>()]+/g) ?? []).map((word) => word.replace(/["']/g, ""));
      for (const path of words.map((word) => pathFrom(top, word))) {
        if (!(await stat(path).catch(() => undefined))?.isDirectory()) paths.push(path);
      }
    }
  }
  return [...new Set(paths)];
}
