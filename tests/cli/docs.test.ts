import { describe, expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { parseRegistry } from "../../lib/file/load.ts";
import { ENTRY_KINDS, entryShapes, topKeys } from "../../lib/model/file-schema.ts";
import { REPO, run } from "../support/cli.ts";
import { blocksIn, blocksOf, follow, followPage, readersFolder, textOfPage } from "../support/docs.ts";
import { connect, textOf } from "../support/servers.ts";

const MANUAL = globSync(["*.md", "docs/**/*.md"], { cwd: REPO });
const PAGES = [...MANUAL, ...globSync("examples/*/*.md", { cwd: REPO })];
const TESTS = globSync("tests/*/*.test.ts", { cwd: REPO }).map(textOfPage).join("\n");
const [SET_UP] = blocksOf("README.md", "sh");
const slowIfOtherServers = (text) => (/^\$ .*(npx|node_modules)/m.test(text) ? " (slow)" : "");

test("the tutorial leads from init to a command tool that a real client calls", async () => {
  const file = join(await followPage("docs/start/new-server.md"), "tools.toml");
  await using client = await connect("2.x", { args: ["serve", "--file", file] });
  expect(textOf(await client.call("count_lines", { path: "handlers/voice.ts" })).trim()).toBe("3 handlers/voice.ts");
});

test("the README's set-up runs the demo, and the tests that CI runs (slow)", async () => {
  const [demo, tests, path] = SET_UP.split("\n");
  expect(textOfPage(".ci/run").split("\n")).toContain(tests);
  // -o keeps make from rebuilding the executable under the other tests.
  const script = `${demo.replace("make", "make -o dist/toolkit")}\n${path}\ncommand -v toolkit`;
  const { code, all } = await run(["sh", "-ec", script], { cwd: REPO });
  expect(code, all).toBe(0);
  expect(all).toContain("dist/toolkit\n");
});

// Each way in begins in a folder of its own.
for (const section of textOfPage("README.md").split(/^## /m)) {
  if (!section.includes("```console")) continue;
  const files = { "openapi.yaml": textOfPage("examples/company/openapi.yaml") };
  test(`the README's "${section.split("\n")[0]}" works${slowIfOtherServers(section)}`, async () =>
    follow(section, { p: await readersFolder(files) }));
}

for (const page of PAGES.filter((page) => page !== "README.md" && !TESTS.includes(`followPage("${page}"`))) {
  const text = textOfPage(page);
  if (text.includes("```console"))
    test(`the commands of ${page} print what it shows${slowIfOtherServers(text)}`, () => followPage(page));
}

describe("every page", () => {
  test("has only valid TOML", async () => {
    const read = () => Buffer.from("---\nname: a\ndescription: A.\n---\n");
    const filesIn = () => [{ path: "a/SKILL.md", size: 1, isLink: false, read }];
    const emptyFiles = { find: async (glob) => [glob], read: () => "", filesIn };
    for (const content of PAGES.flatMap((page) => blocksOf(page, "toml"))) {
      // Most blocks are parts of a file that init or import began.
      const whole = content.includes("schema_version") ? content : `schema_version = "v2"\n${content}`;
      expect((await parseRegistry(whole, "tools.toml", emptyFiles)).findings, content).toEqual([]);
    }
  });

  test("has no block of commands that no test runs", () => {
    const isRun = (page, { info, content }) => {
      const [language] = info.split(" ");
      if (language === "console") return info === language && content.startsWith("$ ");
      if (language === "dockerfile" || (language === "yaml" && content.includes("run:")))
        return TESTS.includes(`blocksOf("${page}", "${info}")`);
      if (language === "text") return !/^(\$|toolkit|npm|npx|make|cd) /m.test(content);
      return content === SET_UP || /^(toml|json|yaml|markdown|diff|ts|js|python|go|rust|rs)$/.test(language);
    };
    for (const page of PAGES)
      for (const block of blocksIn(textOfPage(page)))
        expect(isRun(page, block), `${page}: ${block.content}`).toBe(true);
  });

  test("links to files and headings that exist", () => {
    const anchorsOf = (page) =>
      [...textOfPage(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    for (const page of PAGES) {
      const prose = textOfPage(page).replace(/^```.*?^```/gms, "");
      for (const [link, path, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
        const target = path ? join(dirname(page), path) : page;
        expect(existsSync(join(REPO, target)), `${page}: ${link}`).toBe(true);
        if (anchor) expect(anchorsOf(target), `${page}: ${link}`).toContain(anchor);
      }
    }
  });

  test("is listed in the README", () => {
    expect(MANUAL.filter((page) => !textOfPage("README.md").includes(`](${page})`))).toEqual(["README.md"]);
  });
});

test("each guide opens with its task, and soon has an example", () => {
  for (const page of PAGES.filter((page) => page.startsWith("docs/guides/"))) {
    const [opening] = textOfPage(page).split("```");
    expect(opening, page).toMatch(/^# .*\n\nTo /);
    expect(opening.split(/\s+/).length, page).toBeLessThan(70);
  }
});

test.each([
  ["python.md", "python", "python/server.py"],
  ["go.md", "go", "go/main.go"],
  ["rust.md", "rs", "rust-rmcp/src/main.rs"],
])("the code in %s is cut from its example", (guide, language, file) => {
  const linesOf = (text) => text.split("\n").map((line) => line.trim());
  const example = [...linesOf(textOfPage(`examples/${file}`)), "// …"];
  const [block] = blocksOf(`docs/guides/${guide}`, language);
  expect(linesOf(block).filter((line) => !example.includes(line))).toEqual([]);
});

test("the pages on tools.toml name every key", () => {
  const page = textOfPage("docs/reference/keys.md") + textOfPage("docs/reference/tools-toml.md");
  const keys = [...topKeys(), ...ENTRY_KINDS.flatMap((kind) => Object.keys(entryShapes(kind)))];
  expect(keys.filter((key) => !new RegExp(`[\`[.]${key}[\`.\\]]`).test(page))).toEqual([]);
});
