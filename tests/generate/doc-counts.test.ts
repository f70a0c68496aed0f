import { describe, expect, test } from "bun:test";
import { toolTable } from "../support/cli.ts";
import { projectInProcess } from "../support/in-process.ts";

const TOML =
  "[generate]\ntypescript = false\nmanifest = false\n" +
  toolTable("a", 'category = "notes"\npresets = ["minimal"]\noutput_schema = { type = "object" }') +
  toolTable("b", 'category = "notes"') +
  toolTable("c");

const withReadme = (readme, more = {}) => projectInProcess({ "tools.toml": TOML, "README.md": readme, ...more });

describe("a stale count is corrected, and nothing else changes", () => {
  // «3» stands for a count that the doc has as 99.
  test.each([
    "It has <!-- toolkit:tools -->«3»<!-- /toolkit --> tools.",
    "<!--toolkit:output_schemas-->**«1»**<!--/toolkit-->",
    "<!-- toolkit:profile:minimal -->«1»<!-- /toolkit --> and <!-- toolkit:category:notes -->«2»<!-- /toolkit -->",
    "Tools: «3»",
    "Write `<!--` to open a comment.\n\nTools: «3»\n\nAnd `-->` to close it.",
    "```\n<!--\n```\n\nTools: «3»\n\n```\n-->\n```",
    "## Size\n- Tools: «3»\n- Prompts: «0»",
    "> ```\n> code\n\nTools: «3»",
    "- item\n  ```\n  code\n\nTools: «3»",
    "1. item\n   ~~~\n   code\n2. <!-- toolkit:tools -->«3»<!-- /toolkit -->",
    "---\ntitle: Notes\n---\nTools: «3»",
    "A paragraph\n    Tools: «3»",
    "Categories: 2 | Tools: «3»",
    "A server for notes. Tools: «3»",
    "| Server | Size |\n| --- | --- |\n| This server (v2) | Tools: «3» |",
    "Available tools: «3» across 2 categories",
    "<!-- toolkit:tools -->[«3» tools](tools.md)<!-- /toolkit -->",
    "- Surface\n\n    Tools: «3» ✅",
    "# One\nTools: «3»\n# Two\nTools: «3»",
    "- **Tools:** «3»",
    "# Notes MCP server\n## The MCP server\nTools: «3»",
    "## 2.1 Size\nTools: «3»",
    "- GitHub MCP\n  - Stars: 9\n- This server\n  - Tools: «3»",
    "* **Tools**: `«3»`",
    "Registered tool definitions: **«3»**",
    "Tool output schemas in source: **«1» / «3»**",
    "| Tools: «3» | Output schemas: «1» |",
    "Presets: `minimal` («1»), all («3»)",
    "**Profiles:** minimal (**«1»**)",
    "\uFEFFTools: «3»\r\n\r\nИнструменты, 工具\r\n",
  ])("%j", async (doc) => {
    const p = withReadme(doc.replace(/«\d»/g, "99"));
    expect((await p.toolkit("check")).out).toContain("error[stale-count]");
    expect(await p.toolkit("manifest")).toMatchObject({ code: 1, out: expect.stringMatching(/stale +line \d/) });
    await p.toolkit("gen", "--write");
    expect(p.read("README.md")).toBe(doc.replace(/[«»]/g, ""));
    expect((await p.toolkit("check", "--strict")).code).toBe(0);
  });
});

describe("what is not a claim is left alone", () => {
  test.each([
    "```\nTools: 99\n<!-- toolkit:tools -->99<!-- /toolkit -->\n```",
    "- item\n  ~~~~md\n  ~~~\n  Tools: 99\n  ~~~~",
    "Old line ends\r```\rTools: 99\r```",
    "Write `<!-- toolkit:tools -->99<!-- /toolkit -->`.",
    "Tools: 99 <!-- toolkit:ignore -->",
    "Editing tools: 99",
    "<!--\nTools: 7\n-->",
    "<!-- Old figures. Tools: 7, and 9 tools -->",
    "## Limits\n- Prompts: 50\n- Resources: 20",
    "1 tools have an output schema, and 0 tools are deprecated.",
    "---\ntitle: Notes\nTools: 7\n---\n# Notes",
    "\uFEFF---\r\nTools: 7\r\n---\r\n",
    "+++\n# Tools: 7\n+++",
    "- item\n\n      Tools: 7",
    "> quote\n>\n>     Tools: 7",
    "```md\n    ```\nTools: 7\n```",
    "```md\n> ```\n> Tools: 7\n> ```\n```",
    "````md\n```\nTools: 7\n```\n````",
    "<details>\n```\nTools: 7\n```\n</details>",
    "## Available Tools (3)\n### Notes (2)\n### Step (1)\n## Tools 3",
    "![tools](https://img.shields.io/badge/tools-3-blue) ![v](https://img.shields.io/badge/node-20-blue)",
    "| Preset | Tools | Tokens |\n| --- | --- | --- |\n| `minimal` | 1 | 77 |",
    "## Limits\n- retries (7)",
    "Tools (7) and prompts are described in the paper.",
    "| # | Preset |\n| - | - |\n| 7 | `minimal` |",
    "- Editing (tools: 99)\n- Search — Tools: 98",
    "| Another server | Tools: 99 |",
    "Tools: 1, 2 and 4 only read",
    "### Files\nTools: 2\n### Git\nTools: 1",
    "Sample:\n\n    Tools: 99\n    <!-- toolkit:table -->\n\n<pre>\nTools: 99\n</pre>",
    "Tools: 99 of them write",
    "Hosts take up to 128 tools.",
    "It exposes 3 tools, and 2 tools are for notes.",
  ])("%j", async (doc) => {
    expect(await withReadme(doc).json("check")).toMatchObject({ ok: true, findings: [] });
  });
});

describe("a count that may be wrong is a warning, and is never rewritten", () => {
  const servers = "| Server | Size |\n| --- | --- |\n";
  // «91» stands for the number that the warning points at.
  test.each([
    `${servers}| GitHub MCP | Tools: «91» |`,
    `${servers}| Context7 | Tools: «91» |`,
    `${servers}| Tools: «91» | GitHub MCP |`,
    "| Ours | Theirs |\n| - | - |\n| Tools: 3 | Tools: «91» |",
    "| Server | Tools |\n| - | - |\n| GitHub MCP | «91» |",
    "| GitHub MCP (v2) | Tools: «91» |",
    "- GitHub MCP · Tools: «91»",
    "## Other servers\n### GitHub\nTools: «91»",
    "**Other servers**\n\nGitHub\nTools: «91»",
    "## GitHub MCP server\n\nTools: «91»",
    "## [mcp-server-git](git.md)\n### Size\nTools: «91»",
    "- GitHub MCP\n  - Stars: 9\n  - Tools: «91»",
    "- **GitHub MCP**\n  Tools: «91»",
    "- Server: GitHub\n- Tools: «91»",
    "- 21st.dev Magic · Tools: «91»",
    "| GitHub MCP |\n| - |\n| Tools: «91» |",
    "<table><tr><td>GitHub</td><td>\nTools: «91»\n</td></tr></table>",
    "# Changelog\n- Tools: «91»",
    "## [0.1.0] - 2024-01-01\n- Tools: «91»",
    "## Tools: «9» available",
    "The old banner printed this.\n\n`Tools: «7»`",
    "A user wrote:\n\n> Tools: «7»",
    'It said "Ready. Tools: «7»; listening".',
    "Total tools now: «22»",
    "- **Total tools now:** «22».",
    "«2» tools have output schemas.",
    "It has «3» output schemas.",
    "## Tool Reference («9»)",
    "## Tools（«9»）",
    "Available tools («9»):",
    "Number of tools: «9»",
    "<tr><td>Tools</td><td>«9»</td></tr>",
    "## Presets\n1. balanced («69»)",
    "| Preset | # |\n| - | - |\n| balanced | «69» |",
    "![](https://img.shields.io/static/v1?message=«9»&label=tools)",
    "![](https://img.shields.io/badge/%F0%9F%94%A7_tools-«9»-blue)",
    "## Available Tools («9»)",
    "## Available Tools («2»)",
    "🔧 Tools («9» total)\n---",
    "## Tools – «9»",
    "### Notes («3»)",
    "<details><summary><b>Tools («9»)</b></summary>",
    "| | |\n| - | - |\n| **Total tools** | **«9»** |",
    "| Preset | Tools |\n| - | - |\n| `minimal` | «2» |",
    "| Preset | Tools |\n| - | - |\n| `balanced` | «3» |",
    "Presets: `minimal` (1), `balanced` («69»)",
    "## Presets\n```sh\n# a comment\n```\n- `balanced` («3»): for most",
    "![](https://img.shields.io/badge/tools-«9»-blue)",
    "[b]: https://img.shields.io/badge/MCP%20Tools-«9»-blue",
    '<img src="https://img.shields.io/static/v1?label=tools&message=«9»">',
    "![](https://img.shields.io/badge/MCP-«9»_tools-blue)",
  ])("%j", async (doc) => {
    const text = doc.replace(/[«»]/g, "");
    const before = doc.slice(0, doc.indexOf("«")).split("\n");
    const p = withReadme(text);
    expect((await p.json("gen", "--write")).findings).toMatchObject([
      { code: "loose-count", severity: "warning", line: before.length, column: before.at(-1).length + 1 },
    ]);
    expect(p.read("README.md")).toBe(text);
  });
});

test("a doc or a description that names a removed tool or an alias gets a warning", async () => {
  const kept = toolTable("find_note", 'aliases = ["get_note", "search"]');
  const p = withReadme("Call `drop_note` or get_note.\nYou can search with `search`, not get_notes.\n", {
    "old.toml": TOML + kept + toolTable("drop_note"),
    "tools.toml": `${TOML + kept}[[tool]]\nname = "d"\ndescription = "Use this before drop_note."\n`,
  });
  const named = async (...flags) =>
    (await p.json("check", ...flags)).findings
      .filter(({ code, severity }) => code === "stale-name" && severity === "warning")
      .map(({ file, message }) => `${file} ${message.split(" ")[0]}`)
      .sort();
  const aliases = ["README.md get_note", "README.md search"];
  expect(await named()).toEqual(aliases);
  expect(await named("--against", "old.toml")).toEqual(["README.md drop_note", ...aliases, "tools.toml drop_note"]);
});

test("an old name is found in Markdown's and hosts' spellings, and in prompts and resources", async () => {
  const p = withReadme("get\\_note\n\n_get_note_\n\nAllow mcp__notes__get_note.\n\nNot _get_note or forget_note.\n", {
    "tools.toml": `schema_version = "v2"\n${TOML + toolTable("find_note", 'aliases = ["get_note"]')}
[[prompt]]\nname = "p"\ndescription = "A prompt."\ntext = "Call get_note."
[[resource]]\nname = "r"\nuri = "notes://r"\ndescription = "As get_note gives it."\ntext = "x"\n`,
  });
  const found = (await p.json("check")).findings.filter(({ code }) => code === "stale-name");
  const lines = p.read("tools.toml").split("\n");
  expect(found.map(({ file, line }) => (file === "README.md" ? line : lines[line - 1])).sort()).toEqual([
    1,
    3,
    5,
    'description = "As get_note gives it."',
    'text = "Call get_note."',
  ]);
});

test("loose prose that matches no count is a warning, in a doc and in the instructions", async () => {
  const p = withReadme("It exposes 14 tools.");
  p.write("tools.toml", `[server]\ninstructions = "Use these 15 tools."\n${TOML}`);
  expect((await p.json("check")).findings).toMatchObject([
    { code: "loose-count", severity: "warning", file: "README.md", line: 1, column: 12 },
    { code: "loose-count", severity: "warning", file: "tools.toml", line: 2 },
  ]);
  expect((await p.toolkit("check", "--strict")).code).toBe(1);
  await p.toolkit("gen", "--write");
  expect(p.read("README.md")).toBe("It exposes 14 tools.");
});

test.each([
  ["<!-- toolkit:tools -->3", "never closed"],
  ["<!-- toolkit:tool -->3<!-- /toolkit -->", 'did you mean "tools"'],
  ["<!-- toolkit:tools -->3 tools, and a long story.<!-- /toolkit -->", "not a number"],
  ["<!-- toolkit:table -->\n\n## Install\n\nProse.\n\n<!-- /toolkit -->", "not a generated block"],
])("a broken marker is an error, and loses no prose: %s", async (doc, words) => {
  const p = withReadme(doc);
  expect(await p.toolkit("gen", "--write")).toMatchObject({ code: 1, out: expect.stringContaining(words) });
  expect(p.read("README.md")).toBe(doc);
});

test("blocks are filled in, and a formatter's padding is no drift", async () => {
  const p = withReadme(
    ["summary", "table", "reference:minimal"].map((name) => `<!-- toolkit:${name} --><!-- /toolkit -->\n`).join("\n"),
  );
  await p.toolkit("gen", "--write");
  for (const line of ["- Tool output schemas: 1 / 3", "| `a` | A tool. | `minimal` |", "### `a`"])
    expect(p.read("README.md")).toContain(`\n${line}\n`);
  expect(p.read("README.md")).not.toContain("### `b`");
  p.edit("README.md", "| --- | --- | --- |\n| `a` |", "| ---- | ------- | --- |\n| `a`  |");
  expect((await p.toolkit("check", "--strict")).code).toBe(0);
});

test.each([
  ["> ", "> "],
  ["1. ", "   "],
])("a block stays inside %j", async (opening, margin) => {
  const p = withReadme(`${opening}<!-- toolkit:summary -->\n${margin}<!-- /toolkit -->\n`);
  await p.toolkit("gen", "--write");
  expect(p.read("README.md")).toContain(`\n${margin}- Tools: 3\n`);
  expect(p.read("README.md")).toEndWith(`\n${margin}<!-- /toolkit -->\n`);
  expect((await p.toolkit("check", "--strict")).code).toBe(0);
});

test("the default docs are found in any letter case, and --doc names others", async () => {
  const stale = "Tools: 99\n";
  const p = projectInProcess({
    "tools.toml": TOML,
    "Readme.MD": stale,
    "docs/ARCHITECTURE.md": stale,
    "guide.md": stale,
  });
  const filesOf = async (...flags) => (await p.json("check", ...flags)).findings.map((finding) => finding.file);
  expect(await filesOf()).toEqual(["Readme.MD", "docs/ARCHITECTURE.md"]);
  expect(await filesOf("--doc", "guide.md")).toEqual(["guide.md"]);
  expect(await p.toolkit("check", "--doc", "gone.md")).toMatchObject({ code: 2, err: expect.stringContaining("gone") });
});

test.each([
  ["Cargo.toml", '[workspace]\nmembers = ["crates/*", "cli"]\nexclude = ["crates/old"]'],
  ["package.json", '{ "workspaces": ["crates/*", "cli", "!crates/old"] }'],
  ["deno.json", '{ "workspace": ["./crates/a", "./crates/b", "./cli"] } // three'],
])("workspace members come from the nearest %s", async (manifest, text) => {
  const members = ["crates/a", "crates/b", "crates/old", "cli"].map((dir) => [`${dir}/${manifest}`, ""]);
  const p = projectInProcess({
    ...Object.fromEntries(members),
    [manifest]: text,
    "crates/no-member/notes.txt": "",
    "crates/a/tools.toml": TOML,
    "crates/a/README.md": "Workspace members: 1\n",
  });
  await p.toolkit("gen", "--write", "--file", "crates/a/tools.toml");
  expect(p.read("crates/a/README.md")).toBe("Workspace members: 3\n");
});

test("Cargo counts a root package and path dependencies as members", async () => {
  const p = projectInProcess({
    "tools.toml": TOML,
    "Cargo.toml": '[package]\nname = "root"\n[workspace]\nmembers = ["a"]\n[dependencies]\nfar.path = "../far"',
    "a/Cargo.toml": '[package]\nname = "a"\n[dev-dependencies]\nb.path = "../b"',
    "b/Cargo.toml": '[package]\nname = "b"',
  });
  expect((await p.json("manifest")).counts.workspace_members).toBe(3);
});

test("manifest says which counts it cannot check", async () => {
  const { code, out } = await withReadme("Tools: 3\nWorkspace members: 2\n").toolkit("manifest");
  expect(code).toBe(0);
  expect(out).toMatch(/README.md: 2 counts\n +true +line 1: .*\n +not checkable +line 2: .*no workspace/);
});
