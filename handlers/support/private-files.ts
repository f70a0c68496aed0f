// What a model reads goes to its vendor and into transcripts, so the tools keep away from where credentials are kept.
import { existsSync } from "node:fs";
import { join } from "node:path";

const GIT_FOLDER = /\/(\.git|git~\d+)(\/|$)/;
const ENV_FILE = /^(\.env(rc)?([._~-].*)?|.+\.env)$/s;
const EXAMPLE = /(^|[._-])(example|sample|template|dist)([._-]|$)/;
const KEY_FILE = /^id_(rsa|dsa|ecdsa|ed25519)(_sk)?$|\.(key|p8|p12|pfx|ppk|jks|keystore)$/;
/** A header with a body after it, also inside a JSON string. Code that only names the header has none. */
const KEY_TEXT =
  /PRIVATE KEY( BLOCK)?-----([ \t]{0,8}(\r?\n|\\{1,4}[rn]|\r)(\s|\\{1,4}[rn]){0,80}[A-Za-z\d+/]{4}| ?[A-Za-z\d+/]{40})|^PuTTY-User-Key-File-\d|AGE-SECRET-KEY-1[A-Z\d]{58}/;

/** Every text that `holdsPrivateKey` has one of these in it. */
export const SIGNS_OF_KEYS = ["PRIVATE KEY", "PuTTY-User-Key-File-", "AGE-SECRET-KEY-1"];

/** What kind of private thing a path names, if any. A folder named `.env` is Python's, and no such thing. */
export function privateKindOf(path: string, isFolder = false): string | undefined {
  const read = asFileSystemsRead(path).replace(/\/+$/, "");
  const name = read.slice(read.lastIndexOf("/") + 1);
  if (GIT_FOLDER.test(read)) return "git's own files";
  if (isFolder) return undefined;
  if (ENV_FILE.test(name) && !EXAMPLE.test(name)) return ".env files other than examples";
  return KEY_FILE.test(name) ? "private keys" : undefined;
}

export function holdsPrivateKey(text: string): boolean {
  return KEY_TEXT.test(text);
}

/** A repository's own folder under any name: a bare one, or where a `.git` file or link leads. */
export function isGitFolder(dir: string): boolean {
  return existsSync(join(dir, "HEAD")) && ["objects", "commondir"].some((name) => existsSync(join(dir, name)));
}

export function privacyRefusal(path: string, kind: string): Error {
  return new Error(`${path || "."} cannot be written or read: the built-in tools refuse ${kind}.`);
}

/** macOS ignores case and some unseen characters; Windows also a stream's name, and dots and spaces at a name's end. */
export function asFileSystemsRead(path: string): string {
  const names = path
    .normalize()
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .split(/[/\\]/);
  return `/${names.map((name) => name.replace(/(?<=..):.*/s, "").replace(/(?<=[^. ])[. ]+$/, "")).join("/")}`;
}
