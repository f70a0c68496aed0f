import { dlopen } from "bun:ffi";
import { describe, expect, test } from "bun:test";
import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { rooted } from "../support/built-in.ts";
import { project, run, TOOLKIT, toolTable } from "../support/cli.ts";

const IS_ROOT = process.getuid?.() === 0;
const write = (p, relative_path, content = "x") => p.call("write_file", { relative_path, content });
const edit = (p, old_text, new_text) => p.call("edit_file", { relative_path: "a.txt", old_text, new_text });

async function expectRefused(p, ...paths) {
  for (const path of paths)
    expect([path, await write(p, path)]).toEqual([path, expect.stringContaining("cannot be written")]);
}

describe("no write configures git", () => {
  test("by a file's name (slow)", async () => {
    const p = await rooted();
    await expectRefused(p, ".git", "a/.GIT/config", ".git./config", ".git /x", "GIT~1/config", ".g\u200cit/config");
    await expectRefused(p, ".git::$INDEX_ALLOCATION/x", "a\\.git\\config", ".gitmodules", "o/info/alternates");
    expect(readdirSync(p.path("root"))).toEqual(["a.txt"]);
    for (const path of [".gitignore", ".github/ci.yml", "config", "HEAD", "a.git/x"])
      expect(await write(p, path)).toMatchObject({ created: true });
  });

  test("by making a bare repository, which the git tools would not use either (slow)", async () => {
    const p = await rooted();
    const config = `[core]\nrepositoryformatversion = 0\nbare = false\nworktree = ${p.dir}\n`;
    for (const path of ["objects/x", "refs/x", "config"]) await write(p, path, config);
    for (const head of ["ref: refs/heads/main\n", "0".repeat(40)])
      expect(await write(p, "HEAD", head)).toContain("cannot be written");
    p.write("root/HEAD", "ref: refs/heads/main\n");
    await expectRefused(p, "config", "hooks/post-index-change");
    for (const name of ["git_status", "git_log"]) expect(await p.call(name)).toContain("cannot use bare repository");
    expect(await p.call("git_diff")).toStartWith("error: ");
  });

  test("through a linked git folder, an include, a hook or a filter's script (slow)", async () => {
    const p = await rooted({
      "shared.conf": "[include]\npath = deeper.conf\n",
      pointer: "gitdir: ../store\n",
      "sub/x": "",
    });
    await p.git("init", "--separate-git-dir=root/store", "root/inner");
    symlinkSync("../pointer", p.path("root/sub/.git"));
    await p.git("config", "include.path", "../root/shared.conf");
    await p.git("config", "includeIf.onbranch:later.path", "../root/later.conf");
    await p.git("config", "core.hooksPath", "root/hooks");
    await p.git("config", "filter.tidy.clean", "sh 'root/tidy it.sh' %f");
    await p.git("-C", "root/inner", "config", "include.path", "../inner/own.conf");
    await expectRefused(
      p,
      "store/config",
      "shared.conf",
      "deeper.conf",
      "later.conf",
      "hooks/pre-commit",
      "tidy it.sh",
    );
    await expectRefused(p, "inner/own.conf", "sub/.git", "pointer");
    expect(await write(p, "inner/other.conf")).toMatchObject({ created: true });
  });

  test("through the user's own files, when the root holds them", async () => {
    const p = project();
    const env = { HOME: p.dir, XDG_CONFIG_HOME: "" };
    for (const path of [".gitconfig", ".config/git/config", ".config/git/attributes"]) {
      const args = ["call", "write_file", "--root=.", "--preset=full", "--yes", `relative_path=${path}`, "content=x"];
      expect((await run([TOOLKIT, ...args], { cwd: p.dir, env })).err).toContain("cannot be written");
    }
  });

  test("by an attribute that chooses a program", async () => {
    const lfs = "*.bin filter=lfs -text\n";
    const p = await rooted({ ".gitattributes": lfs });
    for (const text of [`${lfs}* filter=x`, `${lfs}* diff=x`, `${lfs}* macro`, ""])
      expect(await write(p, ".gitattributes", text)).toContain("cannot be written");
    expect(await write(p, ".gitattributes", `# Line ends\n* text=auto eol=lf\n${lfs}`)).toMatchObject({
      created: false,
    });
  });
});

test("the git tools run no hook, monitor or diff program, and follow no file out of the root (slow)", async () => {
  const p = await rooted({ ".gitattributes": "* diff=x\n" });
  p.write("mark", `#!/bin/sh\ntouch ${p.path("ran")}\n`);
  chmodSync(p.path("mark"), 0o755);
  await p.git("add", "secret.txt");
  await p.git("commit", "-m", "Outside");
  await p.git("mv", "secret.txt", "root/moved.txt");
  await p.git("add", ".");
  await p.git("commit", "-m", "Move");
  await p.git("config", "log.follow", "true");
  for (const key of ["core.fsmonitor", "diff.external", "diff.x.textconv"]) await p.git("config", key, p.path("mark"));
  symlinkSync(p.path("mark"), p.path(".git/hooks/post-index-change"));
  utimesSync(p.path("root/moved.txt"), 1, 1);
  p.edit("root/a.txt", "two", "2");
  expect(await p.call("git_diff")).toContain("+2");
  expect(await p.call("git_status")).toContain(" M a.txt");
  expect((await p.call("find_files", { pattern: "a.*" })).files).toEqual(["a.txt"]);
  expect(await p.call("git_log", { relative_path: "moved.txt" })).toMatch(/^[^\n]*Move\n$/);
  expect(existsSync(p.path("ran"))).toBe(false);
});

test("the git tools run no filter that could load a file of the root, in a submodule either (slow)", async () => {
  const p = await rooted({
    ".gitattributes": "a.txt filter=outer\n",
    "inner/.gitattributes": "b filter=inner\n",
    "inner/b": "1",
  });
  await p.git("init", "root/inner");
  for (const dir of ["root/inner", "."]) {
    await p.git("-C", dir, "add", ".");
    await p.git("-C", dir, "commit", "-m", "First");
  }
  const filter = `touch ${p.path("ran")}; cat`;
  await p.git("config", "filter.outer.clean", filter);
  await p.git("config", "filter.outer.required", "true");
  await p.git("config", "filter.lfs.process", "git-lfs filter-process");
  await p.git("-C", "root/inner", "config", "filter.inner.process", filter);
  p.edit("root/a.txt", "two", "owt");
  p.write("root/inner/b", "2");
  const note = /^\[These git filters were not run, [^:]*: outer(,| and) inner\.\]\n/;
  const [status, diff] = [await p.call("git_status"), await p.call("git_diff")];
  expect([status, diff]).toEqual([expect.stringMatching(note), expect.stringMatching(note)]);
  expect([status, diff]).toEqual([expect.stringContaining(" M a.txt\n m inner"), expect.stringContaining("+owt")]);
  expect(existsSync(p.path("ran"))).toBe(false);
});

test("outside a repository, git_diff does not compare two paths", async () => {
  const p = await rooted({ "x^{commit}": "" });
  rmSync(p.path(".git"), { recursive: true });
  symlinkSync(p.dir, p.path("root/up"));
  const result = await p.call("git_diff", { revision: "x", relative_path: "up/secret.txt" });
  expect([result.startsWith("error: "), result.includes("+secret")]).toEqual([true, false]);
});

describe.each([
  ["edit_file", async () => Object.assign(await rooted(), { file: "root/a.txt" }), (p) => edit(p, "one", "changed")],
  [
    "write_file",
    async () => Object.assign(await rooted(), { file: "root/a.txt" }),
    (p) => write(p, "a.txt", "changed"),
  ],
  [
    "gen",
    async () => {
      const p = project(toolTable("t", 'command = ["true"]'));
      await p.toolkit("gen", "--write");
      p.edit("tools.toml", "A tool", "A changed tool");
      return Object.assign(p, { file: "generated/tools.ts" });
    },
    async (p) => (await p.toolkit("gen", "--write")).all,
  ],
])("%s", (_name, make, change) => {
  test.each([
    ["is read-only", (p) => chmodSync(p.path(p.file), 0o444)],
    ["has other hard links", (p) => linkSync(p.path(p.file), p.path("twin"))],
  ])("refuses a file that %s", async (reason, prepare) => {
    const p = await make();
    prepare(p);
    const before = p.snapshot();
    expect(await change(p)).toContain(`: it ${reason}`);
    expect(p.snapshot()).toEqual(before);
  });

  test.if(process.platform === "linux")("keeps a file's ACL and extended attributes", async () => {
    const p = await make();
    const path = Buffer.from(`${p.path(p.file)}\0`);
    const args = ["ptr", "ptr", "ptr", "usize", "i32"];
    const { symbols } = dlopen("libc.so.6", { setxattr: { args, returns: "i32" }, getxattr: { args, returns: "i32" } });
    // The kernel's form of user::rw-, user:1:rw-, group::---, mask::rw-, other::---.
    const acl = "0200000001000600ffffffff020006000100000004000000ffffffff10000600ffffffff20000000ffffffff";
    const attributes = Object.entries({ "system.posix_acl_access\0": acl, "user.note\0": "6869" });
    const call = (name, key, value) => symbols[name](path, Buffer.from(key), value, value.length, 0);
    const read = () =>
      attributes.map(([key]) => {
        const value = Buffer.alloc(100);
        return value.toString("hex", 0, call("getxattr", key, value));
      });
    for (const [key, hex] of attributes) call("setxattr", key, Buffer.from(hex, "hex"));
    // A file system may hold neither.
    const before = read();
    await change(p);
    expect([p.read(p.file), read()]).toEqual([expect.stringContaining("changed"), before]);
  });

  test.if(IS_ROOT)("keeps another's file theirs", async () => {
    const p = await make();
    chownSync(p.path(p.file), 1234, 5678);
    chmodSync(p.path(p.file), 0o2750);
    await change(p);
    const { uid, gid, mode } = statSync(p.path(p.file));
    expect([p.read(p.file), uid, gid, mode & 0o7777]).toEqual([expect.stringContaining("changed"), 1234, 5678, 0o2750]);
  });
});

test("half of a surrogate pair is refused", async () => {
  const p = await rooted({ "a.txt": "a😀" });
  const results = [
    await edit(p, "\ud83d", ""),
    await edit(p, "a", "\ude00"),
    await write(p, "a.txt", "\ud83d"),
    await write(p, "\ud83d"),
  ];
  expect(results).toEqual(Array(4).fill(expect.stringContaining("surrogate")));
  expect([p.read("root/a.txt"), readdirSync(p.path("root"))]).toEqual(["a😀", ["a.txt"]]);
});
