import { describe, expect, test } from "bun:test";
import { appendFileSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Command } from "commander";
import MarkdownIt from "markdown-it";
import { globSync } from "tinyglobby";
import { COMMANDS, defineOn } from "../../commands/shared/commands.ts";
import { parseRegistry } from "../../lib/file/load.ts";
import { ENTRY_KINDS, entryShapes, topKeys } from "../../lib/model/file-schema.ts";
import { project, REPO, run, TOOLKIT } from "../support/cli.ts";
import { connect, textOf } from "../support/servers.ts";

const PAGES = globSync(["*.md", "docs/**/*.md"], { cwd: REPO });
const SHOW_CODE = "echo $?";
const textOfPage = (page) => readFileSync(join(REPO, page), "utf8");
const blocksOf = (page) => new MarkdownIt().parse(textOfPage(page), {}).filter(({ type }) => type === "fence");

/**
 * Follows a page as a reader would, in a folder with a copy of `examples/`, and returns the folder where it ends.
 * A block that begins with a file's name is added to that file. A `console` block is run, and must print what it shows.
 * Each command must exit with 0, unless the page goes on to show another code with `echo $?`.
 */
async function follow(page) {
  const p = project();
  for (const name of ["node_modules", "dist"]) symlinkSync(join(REPO, name), p.path(name));
  await run(["cp", "-r", join(REPO, "examples"), p.dir]);
  await p.git("init");
  await p.git("add", "examples");
  await p.git("commit", "-m", "Start");
  const env = { PATH: `${dirname(TOOLKIT)}:${process.env.PATH}`, npm_config_offline: "true" };
  let cwd = p.dir;

  for (const { info, content } of blocksOf(page)) {
    const [, file, text] = /^(?:#|\/\/) (\S+\.\w+)\n(.*)/s.exec(content) ?? [];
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
        else if (command !== SHOW_CODE) {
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

test("the README leads from init to a command tool that a real client calls", async () => {
  const file = join(await follow("README.md"), "tools.toml");
  await using client = await connect("2.x", { args: ["serve", "--file", file] });
  expect(textOf(await client.call("count_lines", { path: "handlers/voice.ts" })).trim()).toBe("3 handlers/voice.ts");
});

for (const page of PAGES.filter((page) => page !== "README.md" && textOfPage(page).includes("```console"))) {
  const startsOtherServers = /^\$ .*(npx|node_modules)/m.test(textOfPage(page));
  test(`the commands of ${page} print what it shows${startsOtherServers ? " (slow)" : ""}`, () => follow(page));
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

  test("links to files and headings that exist", () => {
    const anchorsOf = (page) =>
      [...textOfPage(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    for (const page of PAGES) {
      for (const [link, path, anchor] of textOfPage(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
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

test.each(Object.keys(COMMANDS))("the page of commands has a row for %s, and names each of its flags", async (name) => {
  const page = textOfPage("docs/reference/commands.md");
  const command = new Command(name);
  defineOn(command, await COMMANDS[name].load());
  expect(page).toMatch(new RegExp(`^\\| \`${name}[ \`]`, "m"));
  expect(command.options.map(({ long }) => long).filter((flag) => !new RegExp(`${flag}[ \`]`).test(page))).toEqual([]);
});
