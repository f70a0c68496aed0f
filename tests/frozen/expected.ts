import { expect } from "bun:test";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";

export function readFolder(dir) {
  const names = globSync("**", { cwd: dir, dot: true }).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(dir, name), "utf8")]));
}

/** Holds `files` to the case's `expected` folder. `UPDATE=1` rewrites that folder instead. */
export function expectFiles(caseDir, files) {
  const dir = join(caseDir, "expected");
  if (process.env.UPDATE === "1") {
    rmSync(dir, { recursive: true, force: true });
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), text);
    }
  }
  const expected = readFolder(dir);
  expect(Object.keys(files).sort()).toEqual(Object.keys(expected));
  for (const name in expected) expect(files[name], `${name} differs; UPDATE=1 takes the new one`).toBe(expected[name]);
}

/** Each folder under `kind` is one case. */
export function casesOf(kind) {
  const dir = join(import.meta.dirname, kind);
  const folders = globSync("*", { cwd: dir, onlyDirectories: true }).sort();
  return folders.map((folder) => [folder.slice(0, -1), join(dir, folder)]);
}
