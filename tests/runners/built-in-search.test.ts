import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import picomatch from "picomatch";
import { rooted } from "../support/built-in.ts";
import { BIN, isRunning, project, REPO, run, SEED, TOOLKIT, until } from "../support/cli.ts";
import { callRequest, session } from "../support/servers.ts";

const MINIFIED = "function a(){return 1};".repeat(4700);
const found = async (server, args) =>
  (await server.call("find_files", { pattern: "*", ...args })).structuredContent.files;

async function listedByGit(p, dir) {
  const { out } = await p.git("-C", dir, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  return out
    .split("\0")
    .filter((name) => name !== "" && !name.endsWith("/"))
    .sort();
}

test("patterns, globs and ignore rules that backtrack are answered", async () => {
  const stars = "*a*a*a*a*a*a*a*a*a*a*b";
  const p = await rooted({ "min.js": MINIFIED, ["a".repeat(200)]: "", [`${"a".repeat(200)}b`]: "" });
  expect((await p.call("search_text", { pattern: "function.*return.*TODO", regex: true })).matches).toEqual([]);
  expect((await p.call("find_files", { pattern: stars })).files).toEqual([`${"a".repeat(200)}b`]);
  p.write("root/.gitignore", stars);
  expect((await p.call("find_files", { pattern: "aa*" })).files).toEqual(["a".repeat(200)]);
});

test.each(["cancel", "SIGKILL"])("a runaway pattern lets other calls go on, and ends on %s (slow)", async (how) => {
  await using server = await session(project({ "min.js": MINIFIED }).dir);
  const { pid } = server.child;
  server.send(callRequest(99, "search_text", { pattern: "(function).*return.*\\d\\d", regex: true }));
  const child = await until(() => Number(spawnSync("pgrep", ["-P", String(pid)], { encoding: "utf8" }).stdout));
  const other = await server.call("search_text", { pattern: "a(?=\\()", regex: true });
  expect([other.structuredContent.matches.length, isRunning(child)]).toEqual([1, true]);
  if (how === "cancel") server.send({ method: "notifications/cancelled", params: { requestId: 99 } });
  else server.child.kill(how);
  await until(() => !isRunning(child));
});

test.each([
  ["the executable", [TOOLKIT]],
  ["Deno", [join(BIN, "deno"), "run", "-A", join(REPO, "main.ts")]],
])("lookaround and backreferences work on %s (slow)", async (_runtime, program) => {
  const p = project({ "a.txt": "\uFEFFxoo\r\nyoo\u2028é\r\nyop\r\n", "b.md": "yoo" });
  const args = JSON.stringify({ pattern: "(?<!x)(O)\\1[^]*É$", regex: true, ignore_case: true, glob: "*.{txt,js}" });
  const { out } = await run([...program, "call", "search_text", "--args", args], { cwd: p.dir });
  expect(JSON.parse(out).matches).toEqual([{ path: "a.txt", line: 2, text: "yoo\u2028é" }]);
});

test("lines keep their numbers through a large file (slow)", async () => {
  const p = await rooted({ big: Array.from({ length: 100_000 }, (_, index) => `n${index + 1}\n`).join("") });
  for (const regex of [true, false])
    expect((await p.call("search_text", { pattern: "n99999", regex })).matches).toMatchObject([{ line: 99_999 }]);
  expect(await p.call("read_file", { relative_path: "big", start_line: 70_000, end_line: 70_001 })).toBe(
    "n70000\nn70001\n",
  );
  await p.call("edit_file", { relative_path: "big", old_text: "n", new_text: "", replace_all: true });
  expect(p.read("root/big")).toBe(Array.from({ length: 100_000 }, (_, index) => `${index + 1}\n`).join(""));
});

test("a glob finds what picomatch matches (slow)", async () => {
  const files = [".a", "a/.b/a", "a/a.b", "a/b/ab", "a/b/b/a", "a+b", "ab", "b", "@a"].sort();
  await using server = await session(project(Object.fromEntries(files.map((name) => [name, ""]))).dir);
  const glob = fc.string({
    unit: fc.constantFrom("a", "b", ".", "*", "*", "?", "/", "**/", "+", "@"),
    minLength: 1,
    maxLength: 5,
  });
  await fc.assert(
    fc.asyncProperty(glob, async (pattern) => {
      const matches = picomatch(pattern.includes("/") ? pattern : `**/${pattern}`, { dot: true });
      expect((await found(server, { pattern })).sort()).toEqual(files.filter((name) => matches(name)));
    }),
    { seed: SEED, numRuns: 40 },
  );
});

test("the walk lists what git lists, whatever the rules (slow)", async () => {
  const p = project();
  await using server = await session(p.dir);
  const folder = fc.array(fc.constantFrom("a", "b", "build"), { maxLength: 3 });
  const path = (...names) => fc.tuple(folder, fc.constantFrom(...names)).map((parts) => parts.flat().join("/"));
  const step = fc.constantFrom(
    ...[
      "a",
      "b",
      "build",
      "build",
      "*",
      "**",
      "?",
      "??",
      "*.log",
      "x*",
      "X.LOG",
      "b*d",
      "[a-b]",
      "[!a]",
      "[[:alpha:]]",
    ],
    ...["\\#c", "#c", "\\!d", "é", "e\\ ", "[", "[]a]"],
  );
  const rule = fc
    .tuple(
      fc.constantFrom("", "", "!", "!", "/", "!/"),
      fc.oneof(
        step,
        fc.array(step, { minLength: 1, maxLength: 3 }).map((steps) => steps.join("/")),
      ),
      fc.constantFrom("", "", "/", " ", "\r"),
    )
    .map((parts) => parts.join(""));
  const rules = fc.array(rule, { maxLength: 5 }).map((lines) => lines.join("\n"));
  const repository = fc.record({
    files: fc.array(path("x", "x.log", "#c", "!d", "é", "e "), { minLength: 8, maxLength: 20 }),
    ignoreFiles: fc.dictionary(path(".gitignore"), rules, { maxKeys: 4 }),
    top: rules,
    exclude: rules,
    tracked: fc.nat(3),
    nested: fc.option(fc.constantFrom("a", "b/a"), { freq: 2 }),
    ignoreCase: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(repository, async ({ files, ignoreFiles, top, exclude, tracked, nested, ignoreCase }) => {
      for (const name of readdirSync(p.dir)) rmSync(p.path(name), { recursive: true });
      await p.git("init");
      await p.git("config", "core.ignoreCase", String(ignoreCase));
      for (const name of files) p.write(name, "");
      for (const [name, text] of Object.entries({ ".gitignore": top, ".git/info/exclude": exclude, ...ignoreFiles }))
        p.write(name, text);
      await p.git("add", "--force", "--", ...files.slice(0, tracked));
      if (nested) await p.git("init", nested);
      expect((await found(server)).sort()).toEqual(await listedByGit(p, "."));
    }),
    { seed: SEED, numRuns: 30 },
  );
});

test.each(["[^/]*.log", "a/[!/].log", "[/[a-b]", "a\\/x.log"])(
  "the slash in the rule %s is read as git does",
  async (rule) => {
    const p = project({ ".gitignore": rule, "x.log": "", "a/x.log": "", "a/keep": "" });
    await p.git("init");
    await using server = await session(p.dir);
    const listed = await listedByGit(p, ".");
    expect(listed.length).toBeLessThan(4);
    expect((await found(server)).sort()).toEqual(listed);
  },
);

test("a nested negation, a linked worktree, a subfolder, and a folder of repositories are listed as git does", async () => {
  const p = project({ "main/.gitignore": "build/\n", "main/sub/.gitignore": "!build/\n", "main/sub/build/x": "" });
  await p.git("init", "main");
  await p.git("-C", "main", "add", ".");
  await p.git("-C", "main", "commit", "-m", "Start");
  await p.git("-C", "main", "worktree", "add", "../linked");
  p.write("main/.git/info/exclude", "*.local\n");
  for (const name of ["sub/a.local", "sub/build/new", "build/y"])
    for (const top of ["main", "linked"]) p.write(`${top}/${name}`, "");
  await using server = await session(p.dir);
  const listed = async (dir) => (await listedByGit(p, dir)).map((name) => `${dir}/${name}`);
  expect(await found(server)).toEqual([...(await listed("linked")), ...(await listed("main"))]);
  expect(await found(server, { relative_path: "linked/sub" })).toEqual(await listed("linked/sub"));
  expect(await found(server, { relative_path: "main/build" })).toEqual(["main/build/y"]);
});
