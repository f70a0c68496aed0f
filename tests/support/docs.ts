import { expect } from "bun:test";
import { appendFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { project, REPO, run, TOOLKIT, until } from "./cli.ts";
import { start } from "./servers.ts";
import { freePorts } from "./valkey.ts";

const SHOW_CODE = "echo $?";
const KEEPS_RUNNING = /^toolkit (dev|serve --http)\b|\brun\.sh\b/;
const LEFT_BY_A_READER = /\/examples\/[^/]+\/(node_modules|target|dist|\.venv|notes\.db)$/;
const FIXED_PORTS = ["8080", "8081", "8082", "8083", "8084", "9229"];
const FILES_WITH_PORTS = ["run.sh", "nginx.conf", "valkey.conf"].map((name) => `examples/replicas/${name}`);

export const textOfPage = (page) => readFileSync(join(REPO, page), "utf8");

export const blocksIn = (text) =>
  new MarkdownIt().parse(text, {}).filter(({ type }) => type === "fence" || type === "code_block");

/** The text of a page's blocks in one language. */
export const blocksOf = (page, language) =>
  blocksIn(textOfPage(page)).flatMap(({ info, content }) => (info === language ? content : []));

/** A reader's folder: these files, and a git repository with a copy of `examples/`. */
export async function readersFolder(files = {}) {
  const p = project(files);
  const filter = (path) => !LEFT_BY_A_READER.test(path);
  cpSync(join(REPO, "examples"), p.path("examples"), { recursive: true, filter });
  await p.git("init");
  await p.git("add", "examples");
  await p.git("commit", "-m", "Start");
  await p.git("update-ref", "refs/remotes/origin/main", "HEAD");
  return p;
}

/**
 * Follows a page that needs other programs or a stand-in. tests/cli/docs.test.ts follows each page that no test names
 * in a call of this. An example's README is read in that example's folder.
 */
export function followPage(page, options = {}) {
  const folder = page.startsWith("examples/") ? dirname(page) : ".";
  return follow(textOfPage(page), { folder, ...options });
}

/**
 * Follows a page as a reader would, in the project `p`, and returns the folder where it ends.
 * A block that names a file, in its first line or after its language, is added to that file.
 * A `console` block is run, and must print what it shows.
 * Each command must exit with 0, unless the page goes on to show another code with `echo $?`.
 * A server is given to `useServer` once it has printed what the page shows, and is then stopped.
 * Free ports take the place of the fixed ones, and `useServer` gets those too.
 */
export async function follow(page, { p, folder = ".", env: moreEnv, useServer } = {}) {
  p ??= await readersFolder();
  mkdirSync(p.path("dist"));
  symlinkSync(TOOLKIT, p.path("dist/toolkit"));
  // npm would install into the link, and so into this repository.
  if (!/^\$ npm install/m.test(page)) symlinkSync(join(REPO, "node_modules"), p.path("node_modules"));
  const ports = Object.fromEntries((await freePorts(FIXED_PORTS.length)).map((port, at) => [FIXED_PORTS[at], port]));
  const onFreePorts = (text) => text.replace(/\b\d{4}\b/g, (number) => ports[number] ?? number);
  for (const file of FILES_WITH_PORTS) p.write(file, onFreePorts(p.read(file)));
  const env = {
    PATH: `${dirname(TOOLKIT)}:${process.env.PATH}`,
    npm_config_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
    ...moreEnv,
  };
  let cwd = p.path(folder);
  // Each command has a shell of its own, which first sources what the reader's one shell has.
  let sourced = "";

  async function serve(command, shown) {
    const server = start(["sh", "-c", `${sourced}exec env ${command}`], { cwd, env: { ...process.env, ...env } });
    await using _running = { [Symbol.asyncDispose]: server.stop };
    expect(shown, command).not.toEqual([]);
    await until(() => server.child.exitCode !== null || shown.every((line) => server.stderr.includes(line)));
    expect(server.child.exitCode, server.stderr).toBeNull();
    await useServer?.(server, ports);
  }

  for (const { info, content } of blocksIn(page)) {
    const [, file = info.split(" ")[1], text = content] = /^(?:#|\/\/) (\S+\.\w+)\n(.*)/s.exec(content) ?? [];
    if (file) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      appendFileSync(join(cwd, file), text);
    } else if (info === "diff") applyDiff(join(cwd, "tools.toml"), content);
    else if (info === "console") {
      const steps = onFreePorts(content)
        .split(/^\$ /m)
        .slice(1)
        .map((part) => part.trimEnd().split("\n"));
      for (const [index, [command, ...shown]] of steps.entries()) {
        if (command.startsWith("cd ")) cwd = join(cwd, command.slice(3));
        else if (command.startsWith(". ")) sourced += `${command}\n`;
        else if (KEEPS_RUNNING.test(command)) await serve(command, shown);
        else if (command !== SHOW_CODE) {
          const { code, all } = await run(["sh", "-c", sourced + command], { cwd, env });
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
