import { expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { contractOfRegistry } from "../../lib/contract/contract.ts";
import { diffContracts } from "../../lib/contract/diff.ts";
import { changeSentence } from "../../lib/contract/findings.ts";
import { proven } from "../../lib/edit/proof.ts";
import { TOOLKIT, toolTable } from "../support/cli.ts";
import { V2, v2 } from "../support/files.ts";

const prompt = (...lines) => `[[prompt]]\nname = "p"\n${lines.join("\n")}\n`;
const resource = (uri, ...lines) => `[[resource]]\nname = "r"\nuri = "${uri}"\n${lines.join("\n")}\n`;
const config = (...lines) => `[config.C]\n${lines.join("\n")}\n`;
const SETS = "[profiles.a]\n[profiles.b]\n";

async function diffOf(...texts) {
  const sides = texts.map(async (text) => contractOfRegistry("", (await proven(V2 + text, "tools.toml")).registry));
  return diffContracts(...(await Promise.all(sides)));
}

test.each([
  ["safe prompt p is new.", "", prompt()],
  ["breaking prompt p was removed.", prompt(), ""],
  ["caution prompt p was removed.", prompt('deprecated = "Old"'), ""],
  [
    "breaking prompt p seems to be renamed to q.",
    prompt('description = "D"'),
    prompt('description = "D"').replace('"p"', '"q"'),
  ],
  ["breaking prompt p: arguments.a is new and required.", prompt(), prompt("arguments.a.required = true")],
  [
    "breaking prompt p: arguments.a is now required.",
    prompt("arguments.a = {}"),
    prompt("arguments.a.required = true"),
  ],
  ["safe prompt p: arguments.a is now optional.", prompt("arguments.a.required = true"), prompt("arguments.a = {}")],
  ["safe prompt p: arguments.b is new.", prompt("arguments.a = {}"), prompt("arguments = { a = {}, b = {} }")],
  ["caution prompt p: arguments.a was removed.", prompt("arguments.a = {}"), prompt()],
  [
    'caution prompt p: arguments now come as ["b","a"].',
    prompt("arguments = { a = {}, b = {} }"),
    prompt("arguments = { b = {}, a = {} }"),
  ],
  ['caution prompt p: text changed from "A" to "B".', prompt('text = "A"'), prompt('text = "B"')],
  ['safe prompt p: description changed from nothing to "B".', prompt(), prompt('description = "B"')],
  ['breaking prompt p: feature_gate is now "g".', prompt(), prompt('feature_gate = "g"')],
  ["caution prompt p: interactions now include roots.", prompt(), prompt('interactions = ["roots"]')],
  [
    "caution t: interactions now include sampling.",
    toolTable("t", 'interactions = ["text", "roots"]'),
    toolTable("t", 'interactions = ["text", "roots", "sampling"]'),
  ],
  ["breaking prompt p was dropped from a.", SETS + prompt('profiles = ["a"]'), SETS + prompt()],
  [
    'breaking default_profile changed from "all" to "a".',
    SETS + prompt(),
    `server.default_profile = "a"\n${SETS}${prompt()}`,
  ],
  ["breaking resource a://x was removed.", resource("a://x"), ""],
  ["breaking resource a://x seems to be moved to a://y.", resource("a://x"), resource("a://y")],
  ["caution resource a://x is no longer listed.", resource("a://x"), resource("a://{id}")],
  ["caution resource a://{id} is now written a://{key}.", resource("a://{id}"), resource("a://{key}")],
  ["breaking resource a://x{?id} seems to be moved to a://x{?key}.", resource("a://x{?id}"), resource("a://x{?key}")],
  ["caution resource a://{id} is now written a://{id}{?q}.", resource("a://{id}"), resource("a://{id}{?q}")],
  ["caution resource a://{id} is now written a://{+id}.", resource("a://{id}"), resource("a://{+id}")],
  ["breaking resource a://{id}{?q} seems to be moved to a://{id}.", resource("a://{id}{?q}"), resource("a://{id}")],
  ["breaking resource a://{+p} seems to be moved to a://{d}/{p}.", resource("a://{+p}"), resource("a://{d}/{p}")],
  ["breaking resource a://x{/p*} seems to be moved to a://x{/p}.", resource("a://x{/p*}"), resource("a://x{/p}")],
  ["breaking resource a://{+id} seems to be moved to a://{id}.", resource("a://{+id}"), resource("a://{id}")],
  [
    'breaking resource a://x: mime_type changed from "a/b" to "a/c".',
    resource("a://x", 'mime_type = "a/b"'),
    resource("a://x", 'mime_type = "a/c"'),
  ],
  ["breaking config C is new and required.", "", config()],
  ["safe config C is new.", "", config('default = "a"')],
  ["caution config C was removed.", config(), ""],
  ["breaking config C is now required.", config('default = "a"'), config()],
  ["safe config C is now optional.", config(), config("required = false")],
  ['caution config C: default changed from "a" to "b".', config('default = "a"'), config('default = "b"')],
  ["breaking config C: type changed from string to integer.", config(), config('type = "integer"')],
  ['breaking config C: enum lost "b".', config('enum = ["a", "b"]'), config('enum = ["a", "c"]')],
  ['breaking config C: enum now allows only "a".', config(), config('enum = ["a"]')],
  ["safe config C: enum allows more values.", config('enum = ["a"]'), config()],
  ["caution config C: secret is now off.", config("secret = true"), config()],
])("%s", async (expected, before, after) => {
  const { changes } = await diffOf(before, after);
  expect(changes.map((change) => `${change.level} ${changeSentence(change)}`)).toEqual([expected]);
  expect((await diffOf(after, after)).changes).toEqual([]);
});

test("a profile that held off every tool that writes does not gain one in silence", async () => {
  const [IN, RO] = ['profiles = ["a"]', 'annotations = "ro"'];
  const get = toolTable("get", IN, RO);
  const breaks = async (...texts) =>
    (await diffOf(...texts.map((text) => `server.default_profile = ${text}`))).changes
      .filter(({ level }) => level === "breaking")
      .map(changeSentence);
  const [a, all] = [`"a"\n${SETS}${get}`, `"all"\n${SETS}${get}`];
  const put = toolTable("put");
  expect(await breaks(a + put, a + toolTable("put", IN))).toEqual(["put may write, and joined a."]);
  expect(await breaks(a + put, a + put + toolTable("new", IN))).toEqual(["new may write, and joined a."]);
  expect(await breaks(a + put, all + put)).toEqual(['default_profile changed from "a" to "all".']);
  expect(await breaks(a + put, a + put + toolTable("new", IN, RO))).toEqual([]);
  expect(await breaks(a, a + toolTable("put", IN))).toEqual([]);
  const list = toolTable("list", RO);
  expect(await breaks(a + list, a + list + toolTable("put", IN))).toEqual(["put may write, and joined a."]);
  expect(await breaks(a + list, a + list + put)).toEqual([]);
  expect(await breaks(a + put + toolTable("old", IN), a + toolTable("put", IN) + toolTable("old", IN))).toEqual([]);
});

test("a profile's verdict counts its own prompts, and all of config", async () => {
  const levels = async (...texts) => (await diffOf(...texts)).profiles.map(({ level }) => level);
  expect(await levels(SETS + prompt('profiles = ["a"]'), SETS)).toEqual(["breaking", "breaking", "unchanged"]);
  expect(await levels(SETS + prompt('profiles = ["a"]'), SETS + prompt())).toEqual([
    "unchanged",
    "breaking",
    "unchanged",
  ]);
  expect(await levels(SETS, SETS + config())).toEqual(["breaking", "breaking", "breaking"]);
});

test("--exact holds a file to a server's other lists, but not to a template's members or a saved tools/list", async () => {
  const p = v2({
    "tools.toml": prompt('text = "A"') + resource("a://{id}", 'text = "{id}"', 'list = "a::all"'),
    "handlers/a.ts": 'export const all = () => [{ name: "one", uri: "a://1" }];',
    "other.toml": V2 + prompt('text = "A"', 'title = "T"') + config(),
    "list.json": "[]",
  });
  const exact = (...sides) => p.toolkit("diff", "--exact", ...sides);
  expect((await exact("--", TOOLKIT, "serve")).out).toContain("on the wire, 0 tools, 1 prompt and 1 template.");
  expect((await exact("list.json")).code).toBe(0);
  expect((await p.json("diff", "--exact", "other.toml")).differences).toEqual([
    { prompt: "p", path: "title", message: 'was "T", and is absent' },
    { resource: "a://{id}", path: "", message: "is new" },
  ]);
});

test("git:REF reads the included files as they were then, and findings stand in the right one", async () => {
  const p = v2({
    "tools.toml": "",
    "app/tools.toml": `${V2}include = ["parts/**/*.toml", "../shared.toml", "./*.part"]\n`,
    "app/parts/gone/é.toml": toolTable("gone"),
    "app/parts/p.toml": prompt("arguments.a = {}"),
    "app/parts/.hidden.toml": "not TOML",
    "app/a.part": toolTable("near"),
    "shared.toml": toolTable("shared"),
  });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) await p.git(...args);
  const file = ["--file", "app/tools.toml"];
  expect((await p.toolkit("diff", "--exact", "git:HEAD", ...file)).out).toContain("wire, 3 tools and 1 prompt.");

  rmSync(p.path("app/parts/gone"), { recursive: true });
  p.write("app/parts/p.toml", prompt("arguments.a.required = true"));
  p.write("app/parts/new.toml", toolTable("new", 'title = "New"').replace("A tool.", "Another."));
  const { changes } = await p.json("diff", "git:HEAD", ...file);
  expect(changes.map(changeSentence)).toEqual([
    "gone was removed.",
    "prompt p: arguments.a is now required.",
    "new is new.",
  ]);
  for (const command of [["diff"], ["check", "--against"]]) {
    const { out } = await p.toolkit(...command, "git:HEAD", "--format", "github", ...file);
    expect(out).toMatch(/^::error file=app\/parts\/p.toml,line=3,.*is now required/m);
  }
});
