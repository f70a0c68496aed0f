import { expect, test } from "bun:test";
import { toolTable } from "../support/cli.ts";
import { v2 } from "../support/files.ts";

const HEAD = '[server]\nname = "My Notes"\n[generate]\ntypescript = false\nmanifest = false\n';
const TOOLS =
  toolTable("find_note", "input_schema = { type = 'object', properties.find_notes = {} }") + toolTable("update");
const described = (name, text, ...lines) => toolTable(name, ...lines).replace('"A tool."', () => JSON.stringify(text));
const foundBy = async (p, ...flags) =>
  (await p.json("check", ...flags)).findings.map(({ code, file, line }) => `${code} ${file}:${line}`);

test("docs are named by globs, and one that matches nothing is an error", async () => {
  const stale = "Tools: 9\n";
  const p = v2({
    "tools.toml": `${HEAD}[docs]\nfiles = ["site/**/*.md", "!site/old/**", "[id].mdx"]\n${TOOLS}`,
    ...Object.fromEntries(
      ["site/a.md", "site/deep/b.md", "site/old/c.md", "site/node_modules/d.md", "[id].mdx", "i.mdx"].map((name) => [
        name,
        stale,
      ]),
    ),
  });
  expect(await foundBy(p)).toEqual(["site/a.md", "site/deep/b.md", "[id].mdx"].map((file) => `stale-count ${file}:1`));
  expect(await foundBy(p, "--doc", "site/old/*.md")).toEqual(["stale-count site/old/c.md:1"]);
  expect(await p.toolkit("check", "--doc", "sit/*.md")).toMatchObject({
    code: 2,
    err: expect.stringContaining("No doc matches sit/*.md"),
  });
});

test("markers work in MDX, where indented text is prose and a description is never code", async () => {
  const page = (count, block) => `<Tabs>

    We have {/* toolkit:tools */}${count}{/* /toolkit */} tools.

</Tabs>

{/* Tools: 9 */}

Tools: 9 {/* toolkit:ignore */}

{/* toolkit:table */}${block}{/* /toolkit */}
`;
  const p = v2({
    "tools.toml": `${HEAD}[docs]\nfiles = ["*.mdx"]\n${described("a", "import {x} from <b>")}`,
    "page.mdx": page(9, ""),
  });
  await p.toolkit("gen", "--write");
  expect(p.read("page.mdx")).toBe(
    page(1, "\n\n| Tool | Description |\n| --- | --- |\n| `a` | &#105;mport \\{x\\} from \\<b\\> |\n\n"),
  );
  expect(await foundBy(p)).toEqual([]);
  p.write("page.mdx", "{/* toolkit:tools */}1");
  expect((await p.toolkit("check")).out).toContain("End its span with {/* /toolkit */}.");
});

test("a table shows each description's first sentence", async () => {
  const cases = [
    ["Reads a note. It is long.", "Reads a note."],
    ["Reads a\n    wrapped line, e.g. Markdown v1.2. More.", "Reads a wrapped line, e.g. Markdown v1.2."],
    ["Finds notes\n\nArgs:\n  id: the id.", "Finds notes"],
    ["Finds notes\nArgs:\n  id: the id.", "Finds notes"],
    ["读取笔记。很长。", "读取笔记。"],
  ];
  const tools = cases.map(([text], index) => described(`t${index}`, text)).join("");
  const p = v2({
    "tools.toml": HEAD + tools + described("old", "Goes. Soon.", 'deprecated = "No"'),
    "README.md": "<!-- toolkit:table --><!-- /toolkit -->",
  });
  await p.toolkit("gen", "--write");
  const cells = [...p.read("README.md").matchAll(/^\| `\w+` \| (.*) \|$/gm)].map(([, cell]) => cell);
  expect(cells).toEqual([...cases.map(([, short]) => short), "Deprecated. Goes."]);
});

test("a number is true only as the count of its own noun", async () => {
  const tools =
    ["a", "b"].map((name) => toolTable(name, 'output_schema = { type = "object" }')).join("") + toolTable("c");
  const prompt = '[[prompt]]\nname = "p"\ndescription = "P."\ntext = "Hi"\n';
  const lines = [
    "It has 2 tools.",
    "It has 3 prompts.",
    "It has 3 tools, 2 output schemas and 1 prompts.",
    "It needs 4 resources.",
  ];
  const p = v2({
    "tools.toml": HEAD + tools + prompt,
    "README.md": `${lines.join("\n")}\n\n## Free plan\n\nPrompts: 50\n`,
  });
  expect(await foundBy(p)).toEqual([1, 2, 8].map((line) => `loose-count README.md:${line}`));
});

test("a name that no tool has is a warning, with a host's prefix or as a near miss in backticks", async () => {
  const lines = [
    "Call `find_nte` first.",
    "Or `udpate(id)`.",
    "```json",
    '["mcp__my-notes__drop_note"]',
    "`find_nte`",
    "```",
    "`find_note`, `find_notes`, `findNote`, `updated`, `npm_test` and find_nte are fine.",
    "So are mcp__my_notes__update, mcp__my-notes__find_* and mcp__github__drop_note.",
    "`find_nte` <!-- toolkit:ignore -->",
  ];
  const p = v2({ "tools.toml": HEAD + TOOLS, "README.md": lines.join("\n") });
  expect((await foundBy(p)).sort()).toEqual([1, 2, 4].map((line) => `unknown-name README.md:${line}`));
  expect((await p.toolkit("check")).out).toContain('did you mean "find_note"?');
});

test.each([
  ["- `find_note`: a\n  - `some_key`\n\n- **`update(id)`**\n- `seek_all`\n\nSettings:\n- `log_level`", [5]],
  ["| `seek_all` | a |\n| `find_note` | b |\n| `update` | `some_key` |\n\n| Key |\n| `log_level` |", [1]],
  ["### `find_note`\n\n- `some_key`\n\n### `seek_all`\n### `update`\n## Keys\n### `log_level`", [5]],
  ["1. `update`\n2. `npm_test`\n3. `git_push`", []],
])("a name that no tool has is a warning in a list of tools (case %#)", async (readme, lines) => {
  const p = v2({ "tools.toml": HEAD + TOOLS, "README.md": readme });
  expect(await foundBy(p)).toEqual(lines.map((line) => `unknown-name README.md:${line}`));
});

const LIST = "- `get_a`: one\n- **get_b**\n- [get_c](#c)\n";
test.each([
  ["a list", LIST, "", [3]],
  ["a table, with CRLF", "| Tool |\r\n| - |\r\n| `get_a` |\r\n| `get_b` |\r\n| `get_c` |\r\n", "", [5]],
  ["headings", "## get_a\n\n## `get_b`\n\n## get_c()\n", "", [5]],
  ["a few examples", "- `get_a`\n- `get_b`\n", "", []],
  ["a code block", `~~~\n${LIST}~~~\n`, "", []],
  ["a tool in a sentence", `${LIST}\nThere is also put\\_d.`, "", []],
  ["a tool in a comment", `${LIST}\n<!-- not put_d -->`, "", []],
  ["a deprecated tool", LIST, 'deprecated = "Gone soon."', []],
  ["a whole category", LIST, 'category = "writing"', []],
])("a list of most tools must name the rest: %s", async (_, readme, key, lines) => {
  const tools = ["get_a", "get_b", "get_c"].map((name) => toolTable(name)).join("") + toolTable("put_d", key);
  const p = v2({ "tools.toml": HEAD + tools, "README.md": readme });
  const found = (await foundBy(p)).filter((each) => each.includes("README.md"));
  expect(found).toEqual(lines.map((line) => `missing-name README.md:${line}`));
});

test("gen and check say where a doc still has the name that a tool had in the manifest", async () => {
  const p = v2({
    "tools.toml": TOOLS,
    "README.md": "<!-- toolkit:table --><!-- /toolkit -->\n\nFirst call `find_note`.",
  });
  await p.toolkit("gen", "--write");
  p.edit("tools.toml", '"find_note"', '"seek_all"');
  for (const args of [["check"], ["gen", "--write"]])
    expect((await p.toolkit(...args)).all).toContain("find_note was removed, but is still named here");
});

test("gen --write places a warning in the doc as it has written it", async () => {
  const p = v2({
    "tools.toml": HEAD + toolTable("get_note"),
    "README.md": "<!-- toolkit:table -->\n<!-- /toolkit -->\n\nCall `get_notes`.\n",
  });
  const { all } = await p.toolkit("gen", "--write");
  const line = p.read("README.md").split("\n").indexOf("Call `get_notes`.") + 1;
  expect(line).toBeGreaterThan(4);
  expect(all).toContain(`${line} | Call \`get_notes\`.`);
});
