import { execFileSync, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import picomatch from "picomatch";
import { InputError } from "../base/errors.ts";
import { messageOf } from "../base/wording.ts";
import type { FileSource } from "../file/includes.ts";
import type { StoredFile } from "../skills/folder.ts";
import { displayPath, posixRelative } from "../system/files.ts";
import { readToolsToml } from "./formats/tools-toml.ts";
import type { Listing, OriginKind } from "./origin.ts";

const MOST_LINKS = 40;

/** `git:REF`: the project's file as it was at that revision. */
export const gitOrigin: OriginKind = (word, { file }) =>
  word.startsWith("git:") ? { read: () => readRevision(word.slice("git:".length), file) } : undefined;

async function readRevision(ref: string, file: string): Promise<Listing> {
  const label = `git:${ref}`;
  if (!/^[^-\n][^\n]*$/.test(ref)) throw new InputError(`${label} names no revision. Try git:main or git:HEAD~1.`);
  const text = textAt(ref, file);
  if (text !== undefined) return readToolsToml(label, text, file + markOf(ref), filesAt(ref, file));
  if (!existsSync(file)) throw unreadable(ref, file, "there is no such file, then or now");
  const notes = [`There is no ${displayPath(file)} at ${label}, so it counts as having no tools there.`];
  return { label, tools: [], profiles: new Map(), notes };
}

/** What follows a path in a finding, so that it is not taken for the file on disk. */
function markOf(ref: string): string {
  return `@${ref.replaceAll("/", "_")}`;
}

/** The files that the `include` of `main` matched at a revision. */
function filesAt(ref: string, main: string): FileSource {
  const mark = markOf(ref);
  return {
    async find(glob) {
      const { base, glob: rest } = picomatch.scan(glob, { unescape: true });
      const start = resolve(dirname(main), base);
      if (rest === "") return textAt(ref, start) === undefined ? [] : [start + mark];
      const matches = picomatch(rest);
      return storedAt(ref, start).flatMap(({ path }) => (matches(path) ? resolve(start, path) + mark : []));
    },
    filesIn: (folder) => storedAt(ref, folder),
    read(marked) {
      const file = marked.slice(0, -mark.length);
      const text = textAt(ref, file);
      if (text === undefined) throw unreadable(ref, file, "there is no such file");
      return text;
    },
  };
}

function storedAt(ref: string, named: string): StoredFile[] {
  // Git lists a link to a folder, and not what is behind it, so it is followed as it is now.
  const folder = existsSync(named) ? realpathSync(named) : named;
  const cwd = nearestFolder(folder);
  const listed = gitIn(cwd, ["ls-tree", "-r", "-l", "-z", ref, "--", `./${posixRelative(cwd, folder)}`]);
  if (listed.status !== 0) throw unreadable(ref, named, failureOf(listed));
  return [...listed.stdout.matchAll(/(\d+) blob (\w+) +(\d+)\t([^\0]*)\0/g)].map(
    ([, mode, id = "", size, name = ""]) => ({
      path: posixRelative(folder, resolve(cwd, name)),
      size: Number(size),
      isLink: mode === "120000",
      read: () => execFileSync("git", ["cat-file", "blob", id], { cwd, maxBuffer: 2 ** 25 }),
    }),
  );
}

function nearestFolder(folder: string): string {
  return existsSync(folder) ? folder : nearestFolder(dirname(folder));
}

function gitIn(cwd: string, args: string[], input?: string): SpawnSyncReturns<string> {
  return spawnSync("git", args, { cwd, input, encoding: "utf8", maxBuffer: 2 ** 25 });
}

function failureOf({ stderr, error }: SpawnSyncReturns<string>): string {
  return stderr?.trim().replace(/^fatal: /, "") || messageOf(error);
}

/** Any file's text at a revision, following links as they were then. `undefined` when the revision has no such file. */
function textAt(ref: string, file: string, links = 0): string | undefined {
  if (links > MOST_LINKS) throw unreadable(ref, file, "its links form a loop");
  const cwd = nearestFolder(dirname(file));
  const git = (args: string[], input?: string) => gitIn(cwd, args, input);

  // The reply is a line that says what was found, then the content and a line end.
  const found = git(
    ["cat-file", "--batch=%(objecttype)", "--follow-symlinks"],
    `${ref}:./${posixRelative(cwd, file)}\n`,
  );
  const [, head = "", content = ""] = /^([^\n]*)\n(.*)\n$/s.exec(found.stdout ?? "") ?? [];
  if (found.status === 0 && head === "blob") return content;
  if (/^symlink \d+$/.test(head)) {
    // The link leaves the repository, and git gives the rest of the way from its top.
    const top = git(["rev-parse", "--show-toplevel"]).stdout.trimEnd();
    return textAt(ref, resolve(top, content), links + 1);
  }
  if (/^(tree|(dangling|loop|notdir) \d+)$/.test(head))
    throw unreadable(ref, file, "it is a folder there, or a link that leads to no file");
  // The link may be one that the revision does not have, or that no repository has.
  const real = existsSync(file) ? realpathSync(file) : file;
  if (real !== file) return textAt(ref, real, links + 1);
  if (found.status !== 0) throw unreadable(ref, file, failureOf(found));
  if (git(["cat-file", "-e", `${ref}:`]).status !== 0)
    throw unreadable(ref, file, "there is no such revision. In a shallow clone, fetch that revision first");
  // A partial clone may name a file whose content it cannot get, and that is no new file.
  if (git(["rev-parse", "--verify", "--quiet", `${ref}:./${posixRelative(cwd, file)}`]).status === 0)
    throw unreadable(ref, file, "this clone lacks its content");
  return undefined;
}

function unreadable(ref: string, file: string, reason: string): InputError {
  return new InputError(`Cannot read ${displayPath(file)} at git:${ref}: ${reason.replace(/\.$/, "")}.`);
}
