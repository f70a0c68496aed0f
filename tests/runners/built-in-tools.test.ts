import { describe, expect, test } from "bun:test";
import { chmodSync, existsSync, statSync, symlinkSync } from "node:fs";
import { rooted } from "../support/built-in.ts";
import { project, run, TOOLKIT } from "../support/cli.ts";

test.each([
  [[], ["ping", "read_file", "list_dir", "find_files", "search_text"]],
  [
    ["--preset=balanced", "--only=git_*"],
    ["git_status", "git_diff", "git_log"],
  ],
  [
    ["--preset=full", "--only=*_file", "--exclude=read_*"],
    ["write_file", "edit_file"],
  ],
  [["--preset=full", "--only=*_file", "--read-only"], ["read_file"]],
])("without a tools.toml, %j selects built-in tools, and says so", async (flags, names) => {
  const { out, err } = await project().toolkit("list", "--format=json", ...flags);
  expect([JSON.parse(out).tools.map((tool) => tool.name), err]).toEqual([names, expect.stringContaining("built-in")]);
});

test("/ and the home directory are refused as the root, unless --root names them", async () => {
  const home = project().dir;
  const ping = (cwd, ...flags) => run([TOOLKIT, "call", "ping", ...flags], { cwd, env: { HOME: home } });
  for (const cwd of ["/", home])
    expect(await ping(cwd)).toMatchObject({ code: 2, err: expect.stringContaining("--root") });
  expect((await ping(home, "--root", ".")).out).toBe("pong\n");
});

describe("no path leaves the root", () => {
  test.each([
    ["read_file", {}],
    ["list_dir", {}],
    ["find_files", { pattern: "*" }],
    ["search_text", { pattern: "secret" }],
    ["write_file", { content: "changed" }],
    ["edit_file", { old_text: "secret", new_text: "changed" }],
  ])("%s", async (name, args) => {
    const p = await rooted();
    symlinkSync(p.dir, p.path("root/up"));
    symlinkSync(p.path("new.txt"), p.path("root/dangling"));
    for (const relative_path of [
      "..",
      "../secret.txt",
      p.path("secret.txt"),
      "up/secret.txt",
      "up/new.txt",
      "dangling",
    ])
      expect(await p.call(name, { ...args, relative_path })).toMatch(/^error: .* is outside the root folder/);
    expect([p.read("secret.txt"), existsSync(p.path("new.txt"))]).toEqual(["secret", false]);
  });

  test("a walk does not follow links", async () => {
    const p = await rooted();
    symlinkSync(p.dir, p.path("root/up"));
    symlinkSync(p.path("secret.txt"), p.path("root/link.txt"));
    expect((await p.call("search_text", { pattern: "secret" })).matches).toEqual([]);
  });

  test("the git tools show only what is under it (slow)", async () => {
    const p = await rooted();
    await p.git("add", ".");
    await p.git("commit", "-m", "Start");
    p.write("secret.txt", "a new secret");
    await p.git("commit", "-am", "Change the secret");
    p.write("secret.txt", "a newer secret");
    p.edit("root/a.txt", "two", "2");
    expect(await p.call("git_status")).toBe("## main\n M a.txt\n");
    expect(await p.call("git_log")).toMatch(/^\w+ [\d-]+ Test: Start\n$/);
    for (const args of [{}, { revision: "HEAD~1" }, { relative_path: "a.txt" }]) {
      const diff = await p.call("git_diff", args);
      expect([diff.includes("-two\n+2"), diff.includes("secret")]).toEqual([true, false]);
    }
    expect(await p.call("git_diff", { staged: true })).toBe("");
    for (const args of [
      { relative_path: "../secret.txt" },
      { revision: "--output=x" },
      { revision: "HEAD:secret.txt" },
    ])
      for (const name of ["git_diff", "git_log"])
        expect(await p.call(name, args)).toStartWith("error: Invalid arguments");
  });
});

test("walking skips what git ignores, and says when a result is cut", async () => {
  const ignoring = { ".gitignore": "*.log\nbuild/\n", "sub/.gitignore": "!keep.log\n" };
  const p = await rooted({ ...ignoring, "x.log": "two", "build/y": "two", "sub/keep.log": "Two", "sub/bin": "two\0" });
  const tracked = (await p.git("-C", "root", "ls-files", "--others", "--exclude-standard")).out.trim().split("\n");
  expect(await p.call("find_files", { pattern: "*" })).toEqual({ files: tracked, truncated: false });
  expect(await p.call("list_dir", { max_results: 1 })).toEqual({
    entries: [{ path: ".gitignore", type: "file" }],
    truncated: true,
  });
  expect((await p.call("search_text", { pattern: "^tw", regex: true, ignore_case: true })).matches).toEqual([
    { path: "a.txt", line: 2, text: "two" },
    { path: "sub/keep.log", line: 1, text: "Two" },
  ]);
});

test("the user's own ignore file counts, and parentheses in a glob are themselves", async () => {
  const p = await rooted({ "app/(shop)/.env": "", "app/(shop)/page.tsx": "" });
  p.write("config/git/ignore", ".env\n");
  const env = { HOME: p.dir, XDG_CONFIG_HOME: p.path("config") };
  const { out } = await run([TOOLKIT, "call", "find_files", "pattern=app/(shop)/*"], { cwd: p.path("root"), env });
  expect(JSON.parse(out).files).toEqual(["app/(shop)/page.tsx"]);
});

test("read_file gives a range, says where to go on, and names what it cannot read", async () => {
  const p = await rooted({ "long.txt": "line\n".repeat(2500), binary: "\0" });
  expect(await p.call("read_file", { relative_path: "a.txt", start_line: 2, end_line: 2 })).toBe("two\n");
  expect(await p.call("read_file", { relative_path: "long.txt" })).toEndWith("of 2500. Go on with start_line = 2001.]");
  expect(await p.call("read_file", { relative_path: "binary" })).toStartWith("error: binary is binary");
  expect(await p.call("read_file", { relative_path: "gone" })).toStartWith("error: gone does not exist");
});

test("write_file and edit_file need a yes, and keep a file's line ends and mode", async () => {
  const p = await rooted({ "run.sh": "\uFEFFa\r\nb\r\nb\r\n" });
  chmodSync(p.path("root/run.sh"), 0o755);
  expect((await p.toolkit("call", "write_file", "--preset=full", "relative_path=new", "content=x")).code).toBe(1);
  expect(existsSync(p.path("new"))).toBe(false);
  expect(await p.call("write_file", { relative_path: "d/new", content: "é" })).toEqual({
    path: "d/new",
    bytes: 2,
    created: true,
  });
  expect(await p.call("edit_file", { relative_path: "run.sh", old_text: "b", new_text: "c" })).toContain("2 times");
  await p.call("edit_file", { relative_path: "run.sh", old_text: "a\nb", new_text: "$&\nc" });
  expect([p.read("root/run.sh"), statSync(p.path("root/run.sh")).mode & 0o777]).toEqual([
    "\uFEFF$&\r\nc\r\nb\r\n",
    0o755,
  ]);
});
