import { describe, expect, test } from "bun:test";
import { appendFileSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { globSync } from "tinyglobby";
import { parseRegistry } from "../../lib/file/load.ts";
import { ENTRY_KINDS, entryShapes, topKeys } from "../../lib/model/file-schema.ts";
import { project, REPO, run, TOOLKIT, until } from "../support/cli.ts";
import { connect, start, textOf } from "../support/servers.ts";

const PAGES = globSync(["*.md", "docs/**/*.md"], { cwd: REPO });
const TUTORIAL = "docs/start/new-server.md";
const SHOW_CODE = "echo $?";
const textOfPage = (page) => readFileSync(join(REPO, page), "utf8");
const blocksIn = (text) => new MarkdownIt().parse(text, {}).filter(({ type }) => type === "fence");
const blocksOf = (page) => blocksIn(textOfPage(page));
const KEEPS_RUNNING = /^toolkit (dev|serve --http)\b/;
const slowIfOtherServers = (text) => (/^\$ .*(npx|node_modules)/m.test(text) ? " (slow)" : "");

/**
 * Follows a page as a reader would, in a folder with a copy of `examples/`, and returns the folder where it ends.
 * A block that names a file, in its first line or after its language, is added to that file.
 * A `console` block is run, and must print what it shows.
 * Each command must exit with 0, unless the page goes on to show another code with `echo $?`.
 * A server is stopped once it has printed what the page shows.
 */
async function follow(page, files = {}) {
  const p = project(files);
  for (const name of ["node_modules", "dist"]) symlinkSync(join(REPO, name), p.path(name));
  await run(["cp", "-r", join(REPO, "examples"), p.dir]);
  await p.git("init");
  await p.git("add", "examples");
  await p.git("commit", "-m", "Start");
  const env = { PATH: `${dirname(TOOLKIT)}:${process.env.PATH}`, npm_config_offline: "true" };
  let cwd = p.dir;

  for (const { info, content } of blocksIn(page)) {
    const [, file = info.split(" ")[1], text = content] = /^(?:#|\/\/) (\S+\.\w+)\n(.*)/s.exec(content) ?? [];
    if (file) {
      await run(["mkdir", "-p", dirname(join(cwd, file))]);
      appendFileSync(join(cwd, file), text);
    } else if (info === "diff") applyDiff(join(cwd, "tools.toml"), content);
    else if (info === "console") {
      const steps = content
        .split(/^\$ /m)
        .slice(1)
        .map((part) => part.trimEnd().split("\n"));
      for (const [index, [command, ...shown]] of steps.entries()) {
        if (command.startsWith("cd ")) cwd = join(cwd, command.slice(3));
        else if (KEEPS_RUNNING.test(command)) {
          const server = start(["sh", "-c", `exec ${command}`], { cwd, env: { ...process.env, ...env } });
          await using _running = { [Symbol.asyncDispose]: server.stop };
          expect(shown, command).not.toEqual([]);
          await until(() => server.child.exitCode !== null || shown.every((line) => server.stderr.includes(line)));
          expect(server.child.exitCode, server.stderr).toBeNull();
        } else if (command !== SHOW_CODE) {
          const { code, all } = await run(["sh", "-c", command], { cwd, env });
          const [next, shownCode] = steps[index + 1] ?? [];
          expect(code, `${command}\n${all}`).toBe(next === SHOW_CODE ? Number(shownCode) : 0);
          for (const line of shown) expect(all, command).toContain(line);
        }
      }
    }
  }
  return cwd;
}

/** `@@ text` moves on to that text. After a line of context, what is added is a line of its own. */
function applyDiff(file, diff) {
  let [done, rest] = ["", readFileSync(file, "utf8")];
  for (const [, kind, line] of diff.matchAll(/^(@@ |-|\+| )(.*)/gm)) {
    const text = kind === " " || (kind === "+" && diff.startsWith(" ")) ? `${line}\n` : line;
    const at = kind === "+" ? 0 : rest.indexOf(text);
    expect(at).not.toBe(-1);
    done += rest.slice(0, at) + (kind === "-" ? "" : text);
    rest = rest.slice(kind === "+" ? 0 : at + text.length);
  }
  writeFileSync(file, done + rest);
}

test("the tutorial leads from init to a command tool that a real client calls", async () => {
  const file = join(await follow(textOfPage(TUTORIAL)), "tools.toml");
  await using client = await connect("2.x", { args: ["serve", "--file", file] });
  expect(textOf(await client.call("count_lines", { path: "handlers/voice.ts" })).trim()).toBe("3 handlers/voice.ts");
});

test("the README's set-up runs the demo, and the tests that CI runs (slow)", async () => {
  const [demo, tests, path] = blocksOf("README.md")[0].content.split("\n");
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
  test(`the README's "${section.split("\n")[0]}" works${slowIfOtherServers(section)}`, () => follow(section, files));
}

for (const page of PAGES.filter((page) => page !== "README.md" && page !== TUTORIAL)) {
  const text = textOfPage(page);
  if (text.includes("```console"))
    test(`the commands of ${page} print what it shows${slowIfOtherServers(text)}`, () => follow(text));
}

describe("every page", () => {
  test("has only valid TOML", async () => {
    const read = () => Buffer.from("---\nname: a\ndescription: A.\n---\n");
    const filesIn = () => [{ path: "a/SKILL.md", size: 1, isLink: false, read }];
    const emptyFiles = { find: async (glob) => [glob], read: () => "", filesIn };
    for (const { content } of PAGES.flatMap(blocksOf).filter(({ info }) => info === "toml")) {
      // Most blocks are parts of a file that init or import began.
      const whole = content.includes("schema_version") ? content : `schema_version = "v2"\n${content}`;
      expect((await parseRegistry(whole, "tools.toml", emptyFiles)).findings, content).toEqual([]);
    }
  });

  test("says so below a shell block that no test runs", () => {
    const readByATest = [
      blocksOf("README.md")[0].content,
      "toolkit dev --inspect\n", // tests/dev/debugger.test.ts
    ];
    for (const page of PAGES) {
      const lines = textOfPage(page).split("\n");
      for (const { info, content, map } of blocksOf(page)) {
        if (!/^(sh|bash|zsh|shell|)$/.test(info) || readByATest.includes(content)) continue;
        const [below] = lines.slice(map[1]).join("\n").trimStart().split("\n\n");
        expect(below, `${page}: ${content}`).toMatch(/do not run|has not been run/);
      }
    }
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
    expect(PAGES.filter((page) => !textOfPage("README.md").includes(`](${page})`))).toEqual(["README.md"]);
  });
});

test("the pages on tools.toml name every key", () => {
  const page = textOfPage("docs/reference/keys.md") + textOfPage("docs/reference/tools-toml.md");
  const keys = [...topKeys(), ...ENTRY_KINDS.flatMap((kind) => Object.keys(entryShapes(kind)))];
  expect(keys.filter((key) => !new RegExp(`[\`[.]${key}[\`.\\]]`).test(page))).toEqual([]);
});
