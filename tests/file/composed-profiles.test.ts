import { expect, test } from "bun:test";
import { parseRegistry } from "../../lib/file/load.ts";
import { toolTable } from "../support/cli.ts";
import { V2, v2 } from "../support/files.ts";

const TOOLS =
  toolTable("read", 'category = "files"', 'presets = ["small"]') +
  toolTable("write", 'category = "files"') +
  toolTable("search", 'category = "search"', 'presets = ["small"]') +
  toolTable("grep", 'category = "search"') +
  '[[prompt]]\nname = "tidy"\ndescription = "P."\ntext = "Hi"\ncategory = "files"\n';
const load = (tables) => parseRegistry(`${V2}${tables}\n[presets.small]\n${TOOLS}`, "tools.toml");

test.each([
  ['with = ["all"]\nwithout = ["write"]', "read search grep tidy"],
  ['with = ["small", "grep"]', "read search grep"],
  ['with = ["files"]\nwithout = ["small"]', "write tidy"],
  ['with = ["later"]\nwithout = ["tidy"]\n[profiles.later]\nwith = ["files"]\nwithout = ["read"]', "write"],
  ['with = ["category:search"]\nwithout = ["tool:search"]', "grep"],
])("%j", async (keys, names) => {
  const { registry, findings } = await load(`[profiles.p]\n${keys}`);
  const { tools, prompts } = registry.groups.find(({ name }) => name === "p");
  expect(findings).toEqual([]);
  expect([...tools, ...prompts].map(({ name }) => name).join(" ")).toBe(names);
});

test.each([
  ['[profiles.p]\nwithout = ["wirte"]', 'Did you mean "write"?'],
  ['[profiles.p]\nwith = ["search"]', 'Write "category:search" or "tool:search".'],
  ['[profiles.p]\nwith = ["q"]\n[profiles.q]\nwith = ["p"]', "Break the circle."],
  ['[profiles.p]\nwith = ["p"]', "Use one of"],
  ['[profiles.all]\nwithout = ["write"]', "another name"],
])("%j is refused", async (tables, fix) => {
  expect((await load(tables)).findings).toMatchObject([{ code: "invalid-profile", fix: expect.stringContaining(fix) }]);
});

test("a profile may take the category of its own name, and without wins over a tool's own list", async () => {
  const p = v2(`[profiles.files]\nwith = ["files"]\n[presets.small]\nwithout = ["read"]\n${TOOLS}`);
  const listed = async (name) => (await p.json("list", "--profile", name)).tools.map((tool) => tool.name);
  expect([await listed("files"), await listed("small")]).toEqual([["read", "write"], ["search"]]);
  await p.toolkit("gen", "--write");
  const { PROFILES, PRESETS } = await import(p.path("generated/presets.ts"));
  expect([PROFILES.files, PRESETS.small]).toEqual([["read", "write"], ["search"]]);
});
