import { expect, test } from "bun:test";
import { docComment } from "../../lib/generate/targets/rust/syntax.ts";
import { project, toolTable } from "../support/cli.ts";

// What needs no cargo. tests/languages/rust.test.ts compiles the code.

const FLAGS = ["--no-typescript", "--rust", "rs"];
const fileOf = (generate, ...lines) =>
  `schema_version = "v2"\n[server]\nhandlers = false\n[generate]\n${generate}\n${toolTable("t", ...lines)}`;

test("it adds modules, changes the others only to declare them, and takes them away again", async () => {
  const p = project(fileOf(""));
  await p.toolkit("gen", "--write", ...FLAGS);
  const crateFree = p.snapshot();
  await p.toolkit("gen", "--write", ...FLAGS, "--rust-with", "serde");
  expect(p.snapshot()).toMatchObject({ ...crateFree, "rs/mod.rs": expect.stringContaining(crateFree["rs/mod.rs"]) });
  expect(p.read("rs/tools.rs")).toContain("fn t(");
  expect(p.read("rs/mod.rs")).not.toContain("rmcp");
  await p.toolkit("gen", "--write", ...FLAGS, "--rust-with", "rmcp");
  await p.toolkit("gen", "--write", ...FLAGS);
  expect(p.snapshot()).toEqual(crateFree);
});

test("the key and the flag give the same files, and drift names the flag", async () => {
  const p = project(fileOf('rust_with = ["serde", "rmcp"]'));
  await p.toolkit("gen", "--write", ...FLAGS);
  expect(await p.toolkit("check", ...FLAGS, "--rust-with", "serde", "--rust-with", "rmcp")).toMatchObject({ code: 0 });
  p.edit("rs/rmcp_tools.rs", "RmcpTools", "Edited");
  const drift = await p.toolkit("check", ...FLAGS, "--rust-with", "serde,rmcp");
  expect([drift.code, drift.all]).toEqual([1, expect.stringContaining("--rust rs --rust-with serde,rmcp")]);
});

test.each([
  [fileOf(""), [...FLAGS, "--rust-with", "tokio"], "Allowed choices are serde, rmcp."],
  [fileOf(""), ["--rust-with", "serde"], "--rust-with needs a folder"],
  [fileOf('rust_with = ["tokio"]'), FLAGS, "rust_with"],
])("bad settings are refused: %#", async (toml, flags, message) => {
  const { code, all } = await project(toml).toolkit("gen", ...flags);
  expect([code > 0, all]).toEqual([true, expect.stringContaining(message)]);
});

test("a guard that typed code would not enforce stops gen, but not that of definitions", async () => {
  const p = project(fileOf("", "confirm = true"));
  expect(await p.toolkit("gen", "--write", ...FLAGS)).toMatchObject({ code: 0 });
  const { code, all } = await p.toolkit("gen", "--write", ...FLAGS, "--rust-with", "serde");
  expect([code > 0, all]).toEqual([true, expect.stringContaining("generated Rust code does not")]);
});

test.each([
  ["Run:\n\n    exit(1)", "/// Run:\n///\n/// exit(1)\n"],
  ["```\r\nexit(1)\r~~~", "/// \\`\\`\\`\n/// exit(1)\n/// \\~\\~\\~\n"],
  ["-     exit(1)", "/// - exit(1)\n"],
  ["<b> [a] `Vec<[a]>` \u202e", "/// \\<b> \\[a] `Vec<[a]>` \\u{202e}\n"],
  [" \n", ""],
])("a description never becomes a doc test or markup: %j", (text, comment) => {
  expect(docComment(text)).toBe(comment);
});
