import { expect, test } from "bun:test";
import { generateKeyPairSync } from "node:crypto";
import { rmSync, symlinkSync } from "node:fs";
import { holdsPrivateKey, privateKindOf } from "../../handlers/support/private-files.ts";
import { findProgram } from "../../lib/system/paths.ts";
import { taskkillArguments } from "../../lib/system/process-groups.ts";
import { rooted } from "../support/built-in.ts";
import { project } from "../support/cli.ts";

const pem = (...lines) => ["-----BEGIN PRIVATE KEY-----", ...lines, "-----END PRIVATE KEY-----\n"].join("\n");
const LONG_KEY = pem(...Array.from({ length: 20 }, (_item, index) => `hush${index}`));
const PRIVATE = { ".env": "A=hush\n", "app/.env.local": "A=hush\n", id_ed25519: "hush\n", "notes.txt": LONG_KEY };

test("private files are known by their names", () => {
  const refused = [
    ".env",
    "a/.ENV.production",
    "prod.env",
    ".envrc",
    ".env~",
    ".env. ",
    ".env::$DATA",
    "tls.key",
    "a/.git/x",
  ];
  const allowed = [
    ".env.example",
    "sample.env",
    ".env.local.template",
    "env.ts",
    ".environment",
    "id_rsa.pub",
    ".env/lib/a.py",
  ];
  expect([...refused, ...allowed].filter((path) => privateKindOf(path))).toEqual(refused);
});

test("a key is known by its text, and code that names the header is none", () => {
  const { privateKey, publicKey } = generateKeyPairSync("ed25519");
  const key = privateKey.export({ type: "pkcs8", format: "pem" });
  const keys = [
    key,
    key.replaceAll("\n", "\r\n"),
    key.replaceAll("\n", " "),
    JSON.stringify({ key }),
    `k: |\n${key.replace(/^/gm, "  ")}`,
  ];
  const others = [
    publicKey.export({ type: "spki", format: "pem" }),
    'const HEAD = "-----BEGIN PRIVATE KEY-----";\nnext();',
  ];
  expect([...keys, ...others].filter(holdsPrivateKey)).toEqual(keys);
});

test("no tool reads, searches, lists or writes a private file, by its name or through a link", async () => {
  const p = await rooted({ ...PRIVATE, ".env.example": "A=\n" });
  await p.git("init", "--bare", "root/store");
  await p.git("init", "root/inner");
  for (const folder of ["store", "inner/.git"]) p.write(`root/${folder}/description`, "hush");
  symlinkSync(".env", p.path("root/link"));
  symlinkSync("inner/.git", p.path("root/door"));
  const refused = /^error: .* the built-in tools refuse/;
  for (const relative_path of [".env", "link", "notes.txt", "door/description", "store/description"]) {
    const results = await Promise.all([
      p.call("read_file", { relative_path }),
      p.call("search_text", { relative_path, pattern: "hush" }),
      p.call("edit_file", { relative_path, old_text: "hush", new_text: "x" }),
      p.call("write_file", { relative_path, content: "x" }),
    ]);
    expect(results).toEqual(results.map(() => expect.stringMatching(refused)));
  }
  expect(await p.call("list_dir", { relative_path: "door" })).toMatch(refused);
  expect((await p.call("search_text", { pattern: "hush" })).matches).toEqual([]);
  expect((await p.call("find_files", { pattern: "*" })).files).toEqual([".env.example", "a.txt", "notes.txt"]);
  expect(await p.call("read_file", { relative_path: ".env.example" })).toBe("A=\n");
});

test("git_diff leaves out private files, also a deleted one and the middle of a key (slow)", async () => {
  const p = await rooted({ ...PRIVATE, "gone.pem": LONG_KEY });
  await p.git("add", ".");
  expect(await p.call("git_diff", { staged: true })).toMatch(/^(?!.*hush).*\+three/s);
  await p.git("commit", "-m", "Start");
  for (const name of [".env", "app/.env.local", "id_ed25519"]) p.edit(`root/${name}`, "hush", "hush2");
  p.edit("root/notes.txt", "hush10", "hush100");
  p.edit("root/a.txt", "two", "2");
  rmSync(p.path("root/gone.pem"));
  const shown = /^(?!.*hush).*\+2\n.*Left out.*\.env/s;
  expect(await p.call("git_diff")).toMatch(shown);
  await p.git("commit", "-am", "Change");
  expect(await p.call("git_diff", { revision: "HEAD~1" })).toMatch(shown);
  expect(await p.call("git_diff", { revision: "HEAD~1", relative_path: ".env" })).toStartWith("error: ");
});

test("on Windows a program comes from the PATH, and never from the working directory", () => {
  const p = project({ "bin/git.exe": "", "bin/npx.cmd": "", "served/git.cmd": "" });
  const find = (program) => findProgram(program, { Path: `.;;served;"${p.path("bin")}"`, SystemRoot: "/win" }, "win32");
  expect(["git", "npx", "npx.cmd", "absent"].map(find)).toEqual([
    ...["bin/git.exe", "bin/npx.cmd", "bin/npx.cmd"].map(p.path),
    "/win/System32/absent",
  ]);
});

test("taskkill is given no id of a child that has ended", () => {
  const [ended, running] = [true, false].map((is, index) => ({ leader: index + 1, hasLeaderEnded: () => is }));
  expect([taskkillArguments([ended, running]), taskkillArguments([ended])]).toEqual([
    ["/pid", "2", "/t", "/f"],
    undefined,
  ]);
});
