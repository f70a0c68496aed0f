import { beforeAll, expect, test } from "bun:test";
import { rmSync } from "node:fs";
import fc from "fast-check";
import { project, SEED, toolTable } from "../support/cli.ts";

const FILES = {
  "tools.toml": `schema_version = "v2"
include = ["more.toml"]

[server]
name = "notes"
version = "1.0.0"
description = "Keeps notes."
handlers = false
skills = "skills"
package = { npm = "notes", registry = "io.github.me/notes" }

[generate]
python = "py"
go = "go"
rust = "rs"
rust_with = ["serde"]
server_json = "server.json"
plugins = ["plugin.ts"]

[schemas.note]
type = "object"
properties.text = { type = "string", maxLength = 100 }

[[tool]]
name = "read_note"
description = "Reads a note."
annotations = "ro"
profiles = ["small"]
aliases = ["get_note"]
output_schema = "note"
input_schema = { type = "object", required = ["id"], properties.id = { type = "integer", description = "Its id." } }

[[prompt]]
name = "review"
description = "Reviews a note."
text = "Review it."

[[resource]]
name = "index"
description = "Lists the notes."
uri = "notes://index"
text = "None."
`,
  "skills/tidy/SKILL.md": "---\nname: tidy\ndescription: Tidies notes.\n---\n",
  "more.toml": toolTable("list_notes", 'category = "browsing"'),
  "plugin.ts": `export const files = ({ tools }) => ({ "src/names.txt": tools.map(({ name }) => name).join("\\n") });
export const blocks = ({ counts }) => ({ size: \`Categories of tools number \${counts.categories}.\` });`,
  "openapi.json": JSON.stringify({
    openapi: "3.1.0",
    info: { title: "Shop", version: "1" },
    paths: {
      "/a": { get: { operationId: "order", summary: "Gets an order.", responses: { 200: { description: "Fine" } } } },
    },
  }),
  "README.md": `# Notes\n\nTools: 0\n\n${[
    "tools",
    "prompts",
    "resources",
    "profile:small",
    "category:browsing",
    "tokens:small",
  ]
    .map((name) => `It has <!-- toolkit:${name} -->0<!-- /toolkit --> of them.\n\n`)
    .join(
      "",
    )}${["summary", "table", "reference", "install", "x:size"].map((name) => `<!-- toolkit:${name} -->\n<!-- /toolkit -->\n\n`).join("")}`,
};

let inStep;
beforeAll(async () => {
  const p = project(FILES);
  for (const words of [["import", "openapi.json"], ["gen", "--write"], ["check"]]) {
    const { code, all } = await p.toolkit(...words);
    expect(code === 0 || all).toBe(true);
  }
  inStep = p.snapshot();
});

/** The editors' schema is no drift, so that nobody need commit it. */
const generated = () =>
  Object.keys(inStep)
    .filter((name) => !(name in FILES) && !/tools\.(schema\.json|lock)$/.test(name))
    .sort();
const nth = (list, pick) => list[pick % list.length];
const swapping = (name, from, to) => (p) => p.edit(name, from, to);

/** Replaces one match of a pattern in a file. */
function changeOne(p, name, pattern, pick, change) {
  const text = p.read(name);
  const { index, 0: match } = nth([...text.matchAll(pattern)], pick);
  p.write(name, text.slice(0, index) + change(match) + text.slice(index + match.length));
}

/** Changes that leave the file valid, and that `gen --write` catches up with. */
const OF_DEFINITIONS = {
  "a name": swapping("tools.toml", '"read_note"', '"open_note"'),
  "a description": swapping("tools.toml", "Reads a note", "Opens a note"),
  "an argument's type": swapping("tools.toml", '"integer"', '"string"'),
  "what is required": swapping("tools.toml", 'required = ["id"], ', ""),
  "a shared schema's bound": swapping("tools.toml", "100", "101"),
  "a hint": swapping("tools.toml", '"ro"', "{ read_only = false }"),
  "an alias": swapping("tools.toml", "get_note", "see_note"),
  "a profile's members": swapping("more.toml", "category", 'profiles = ["small"]\ncategory'),
  "a custom key": swapping("more.toml", "category", 'x_owner = "me"\ncategory'),
  "a new tool in an included file": swapping("more.toml", /$/, toolTable("new_note")),
  "a skill's description": swapping("skills/tidy/SKILL.md", "Tidies", "Sorts"),
  "a skill's files": (p) => p.write("skills/tidy/more.md", "More."),
  "what is listed": swapping("tools.toml", "aliases", "listed = false\naliases"),
  "a prompt's text": swapping("tools.toml", "Review it", "Read it"),
  "a resource's URI": swapping("tools.toml", "notes://index", "notes://all"),
  "the server's version": swapping("tools.toml", "1.0.0", "1.0.1"),
  "a setting": swapping("tools.toml", "[schemas.note]", "[config.DB]\nrequired = false\n[schemas.note]"),
  "a target that is turned off": swapping("tools.toml", "[generate]", "[generate]\ntypescript = false"),
  "a crate that is given up": swapping("tools.toml", 'rust_with = ["serde"]', ""),
  "a plugin's file": swapping("plugin.ts", "names.txt", "other.txt"),
  "a plugin's block": swapping("plugin.ts", "number", "are"),
};

/** Changes to what follows from the definitions, or to what they follow. Two numbers choose the place. */
const OF_THE_REST = {
  "a character of a generated file": (p, file, at) =>
    changeOne(p, nth(generated(), file), /\w/g, at, (old) => (old === "0" ? "1" : "0")),
  "a line of a generated file": (p, file, at) => changeOne(p, nth(generated(), file), /^.+\n/gm, at, () => ""),
  "a line after a generated file": (p, file) => p.edit(nth(generated(), file), /$/, "more\n"),
  "a generated file that is empty": (p, file) => p.write(nth(generated(), file), ""),
  "a generated file that is gone": (p, file) => rmSync(p.path(nth(generated(), file))),
  "a count in a doc": (p, at, by) => changeOne(p, "README.md", /\d+/g, at, (old) => String(Number(old) + 1 + (by % 9))),
  "a line of a block in a doc": (p, at) => changeOne(p, "README.md", /^(- |\| |Categories).*\n/gm, at, () => ""),
  "the spec": swapping("openapi.json", "Gets an order", "Shows an order"),
};

test.each(Object.keys(OF_DEFINITIONS))("check fails after a change of %s, until gen has run", async (what) => {
  const p = project(inStep);
  OF_DEFINITIONS[what](p);
  expect((await p.toolkit("check")).code).toBe(1);
  // So it failed for being out of step, and not for being invalid.
  expect((await p.toolkit("gen", "--write")).code).toBe(0);
  const { code, all } = await p.toolkit("check");
  expect(code === 0 || all).toBe(true);
});

const changes = { ...OF_DEFINITIONS, ...OF_THE_REST };
const change = (names) => fc.tuple(fc.constantFrom(...names), fc.nat(100_000), fc.nat(100_000));
const mix = fc.tuple(fc.option(change(Object.keys(OF_DEFINITIONS)), { freq: 2 }), change(Object.keys(OF_THE_REST)));

test.each([
  ["", 12],
  [" (slow)", 100],
])(
  "check fails after any change that leaves files out of step%s",
  (_label, numRuns) => {
    const fails = async (made) => {
      const p = project(inStep);
      for (const [what, ...place] of made.filter(Boolean)) changes[what](p, ...place);
      expect((await p.toolkit("check")).code).toBe(1);
    };
    const examples = Object.keys(OF_THE_REST).map((what) => [[[what, SEED, SEED]]]);
    return fc.assert(fc.asyncProperty(mix, fails), {
      seed: SEED,
      numRuns: numRuns + examples.length,
      examples,
      endOnFailure: true,
    });
  },
  300_000,
);
