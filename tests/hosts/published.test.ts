import { describe, expect, test } from "bun:test";
import { existsSync } from "node:fs";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import MarkdownIt from "markdown-it";
import { parse as parseToml } from "smol-toml";
import { toolTable } from "../support/cli.ts";
import { projectInProcess } from "../support/in-process.ts";

const FILE = `schema_version = "v2"
[server]
name = "My Notes"
title = "Notes"
version = "1.2.0"
description = "Keep notes."
website = "https://example.com/my notes"
icons = [{ src = "data:image/png;base64,AA==" }, { src = "https://example.com/i.gif", mimeType = "image/gif", sizes = ["48x48"] }]
[server.package]
npm = "@me/notes"
registry = "io.github.me/notes"
repository = "git+https://github.com/me/notes.git"
[generate]
server_json = "server.json"
[config.TOKEN]
description = "Ends <!-- /toolkit --> and has 99 tools."
secret = true
[config.LIMIT]
type = "integer"
enum = [5, 10]
default = 5
[config.DB]
type = "path"
default = "notes.db"
${toolTable("show", 'command = ["true"]', 'env.KEY = "${KEY}"')}`;

const object = (required, properties) => ({ type: "object", required, properties });
const text = (more = {}) => ({ type: "string", ...more });
const listOf = (items) => ({ type: "array", items });
const SHORT = text({ minLength: 1, maxLength: 100 });

/** What the registry's schema of 2025-12-11 asks of the fields that we write. */
const isValidEntry = addFormats(new Ajv()).compile(
  object(["name", "description", "version"], {
    name: text({ pattern: "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$", minLength: 3, maxLength: 200 }),
    title: SHORT,
    description: SHORT,
    version: text({ maxLength: 255 }),
    websiteUrl: text({ format: "uri" }),
    repository: object(["url", "source"], { url: text({ format: "uri" }), source: text() }),
    icons: listOf(
      object(["src"], {
        src: text({ format: "uri", maxLength: 255 }),
        mimeType: text({ pattern: "^image/(png|jpe?g|svg\\+xml|webp)$" }),
        sizes: listOf(text({ pattern: "^(\\d+x\\d+|any)$" })),
      }),
    ),
    packages: listOf(
      object(["registryType", "identifier", "transport"], {
        transport: object(["type"], { type: { const: "stdio" } }),
        environmentVariables: listOf(
          object(["name"], {
            format: { enum: ["string", "number", "boolean", "filepath"] },
            default: text(),
            choices: listOf(text()),
            isRequired: { type: "boolean" },
            isSecret: { type: "boolean" },
          }),
        ),
      }),
    ),
  }),
);

async function generated(files) {
  const p = projectInProcess(files);
  const { code, all } = await p.toolkit("gen", "--write");
  expect(code, all).toBe(0);
  return p;
}

describe("server.json", () => {
  test("is a valid entry for the package that build writes", async () => {
    const p = await generated(FILE);
    const entry = JSON.parse(p.read("server.json"));
    expect(isValidEntry(entry), JSON.stringify(isValidEntry.errors)).toBe(true);
    expect(entry).toMatchObject({
      $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
      repository: { url: "https://github.com/me/notes", source: "github" },
    });
    expect(entry.icons).toEqual([{ src: "https://example.com/i.gif", sizes: ["48x48"] }]);
    expect(entry.packages[0].environmentVariables).toEqual([
      { name: "TOKEN", description: expect.any(String), format: "string", isRequired: true, isSecret: true },
      { name: "LIMIT", format: "number", isRequired: false, isSecret: false, default: "5", choices: ["5", "10"] },
      { name: "DB", format: "filepath", isRequired: false, isSecret: false },
      { name: "KEY", format: "string", isRequired: true, isSecret: true },
    ]);

    const built = await p.toolkit("build");
    expect(built.code, built.all).toBe(0);
    const { name, version, mcpName } = JSON.parse(p.read("dist/my-notes/package.json"));
    expect(entry).toMatchObject({ name: mcpName, version, packages: [{ identifier: name, version }] });
  });

  test("encodes what the registry refuses in a URL, and has no blank title", async () => {
    const p = await generated(
      FILE.replace("example.com/my", "example.com/what's").replace(/title = ".*"/, 'title = " "'),
    );
    const { websiteUrl, title } = JSON.parse(p.read("server.json"));
    expect([websiteUrl, title]).toEqual([expect.stringContaining("/what%27s"), undefined]);
  });

  test("drifts like any generated file", async () => {
    const p = await generated(FILE);
    p.edit("tools.toml", "1.2.0", "1.3.0");
    expect(await p.toolkit("check")).toMatchObject({ code: 1, all: expect.stringContaining("server.json differs") });
    await p.toolkit("gen", "--write");
    expect(await p.toolkit("check")).toMatchObject({ code: 0 });
  });

  test("spares a hand-written one, and the files beside it", async () => {
    const p = projectInProcess({ "tools.toml": FILE, "server.json": "{}" });
    expect((await p.toolkit("gen", "--write")).all).toContain("server.json lacks the generated banner");
    p.write("server.json", "");
    p.write("copied.ts", "// @generated by toolkit.");
    expect((await p.toolkit("gen", "--write")).code).toBe(0);
    expect(existsSync(p.path("copied.ts"))).toBe(true);
  });

  test("never has a secret's default", async () => {
    const p = await generated(FILE.replace("secret = true", 'secret = true\ndefault = "hunter2"\nenum = ["hunter2"]'));
    expect(p.read("server.json")).not.toContain("hunter2");
  });

  test("requires what the package of a plain build needs, as the install block does", async () => {
    const reading = (name, ...more) => toolTable(name, 'command = ["true"]', `env.A = "\${${name}}"`, ...more);
    const p = await generated({
      "tools.toml": [
        FILE.replace("secret = true", 'secret = true\ndefault = "x"').replace(
          "title",
          'default_profile = "few"\ntitle',
        ),
        reading("USUAL", 'profiles = ["few"]'),
        reading("GATED", 'profiles = ["few"]', 'feature_gate = "beta"'),
        toolTable(
          "chart",
          'command = ["true"]',
          'profiles = ["few"]',
          'meta.ui.resourceUri = "ui://chart"',
          'allow = ["unknown-resource"]',
        ),
        '[[resource]]\nname = "view"\ndescription = "A view."\nuri = "ui://chart"\nsource = "views"\nprofiles = ["few"]\nfeature_gate = "beta"',
        '[sources.views]\ncommand = ["views"]\nenv.A = "${SHOWN}"',
      ].join("\n"),
      "README.md": "<!-- toolkit:install:claude-code -->\n<!-- /toolkit -->\n",
    });
    const variables = JSON.parse(p.read("server.json")).packages[0].environmentVariables;
    expect(variables.filter(({ isRequired }) => isRequired).map(({ name }) => name)).toEqual([
      "TOKEN",
      "USUAL",
      "SHOWN",
    ]);
    for (const part of ["Set `TOKEN`, `USUAL`, `SHOWN` in", "${KEY:-}", "${GATED:-}"])
      expect(p.read("README.md")).toContain(part);
  });

  test.each([
    ['registry = "io.github.me/notes"', "", "needs the server's name in the registry"],
    ['me/notes"\nrepo', 'me/notes-"\nrepo', "refuses the name"],
    ['description = "Keep notes."', "", "needs a description"],
    ["Keep notes.", "😀".repeat(101), "The description has 101 characters"],
    ["1.2.0", "latest", "three numbers"],
    ["https://example.com/my", "my", "needs an https URL"],
    ["https://example.com/my", "http://example.com/my", "needs an https URL"],
    ['me/notes"\nrepo', 'me/n"\nrepo', "refuses the name"],
    ['me/notes"\nrepo', `me/${"n".repeat(200)}"\nrepo`, "200"],
    ["1.2.0", "1.2.0-next.1", "refuses the version"],
  ])("is refused where %p is %p", async (from, to, message) => {
    const p = projectInProcess(FILE.replace(from, to));
    expect(await p.toolkit("gen", "--write")).toMatchObject({ code: 1, all: expect.stringContaining(message) });
    expect(Object.keys(p.snapshot())).toEqual(["tools.toml"]);
  });
});

describe("the toolkit:install block", () => {
  const marker = (name) => `# Notes\n\n<!-- toolkit:${name} -->\n<!-- /toolkit -->\n`;
  const entriesIn = (doc) =>
    new MarkdownIt()
      .parse(doc, {})
      .filter(({ type }) => type === "fence")
      .map(({ info, content }) => Object.values((info === "toml" ? parseToml : JSON.parse)(content))[0]["my-notes"]);

  test("has each host's entry for the published package, and is kept true", async () => {
    const p = await generated({ "tools.toml": FILE, "README.md": marker("install") });
    expect(entriesIn(p.read("README.md"))).toMatchObject(Array(6).fill({ command: "npx", args: ["-y", "@me/notes"] }));
    expect((await p.toolkit("check")).all).not.toContain("README");
    p.edit("tools.toml", "@me/notes", "@you/notes");
    expect((await p.toolkit("check")).all).toContain("The install block is out of date.");
  });

  test("can be of one host", async () => {
    const p = await generated({ "tools.toml": FILE, "README.md": marker("install:codex") });
    expect(entriesIn(p.read("README.md"))).toMatchObject([{ env_vars: ["TOKEN", "LIMIT", "DB", "KEY"] }]);
    p.write("README.md", marker("install:codx"));
    expect((await p.toolkit("check")).all).toContain("install:codex");
  });
});
