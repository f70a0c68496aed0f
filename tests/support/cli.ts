import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { globSync } from "tinyglobby";

export const REPO = join(import.meta.dirname, "../..");
export const TOOLKIT = join(REPO, "dist/toolkit");
export const BIN = join(REPO, "node_modules/.bin");
export const FIXTURES = join(REPO, "tests/fixtures");
export const KITCHEN = join(FIXTURES, "kitchen");
export const SEED = Number(process.env.SEED ?? 20260728);

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "toolkit-test-")));

export function removeScratch() {
  rmSync(scratch, { recursive: true, force: true });
}

/** Runs a program to its end. `all` is stdout and stderr together. */
export async function run([program, ...args], { cwd = scratch, env = {}, input = "" } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, GITHUB_WORKSPACE: "", ...env } });
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [code, signal]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, signal, out, err, all: out + err };
}

/** A temporary folder with these files, and the executable to run in it. */
export function project(files = {}) {
  return projectRunBy((args, cwd) => run([TOOLKIT, ...args], { cwd }), files);
}

export function projectRunBy(runToolkit, files) {
  const dir = mkdtempSync(join(scratch, "p-"));
  const path = (name) => join(dir, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  const read = (name) => readFileSync(path(name), "utf8");
  for (const [name, content] of Object.entries(typeof files === "string" ? { "tools.toml": files } : files))
    write(name, content);
  const toolkit = (...args) => runToolkit(args, dir);
  return {
    dir,
    path,
    write,
    read,
    toolkit,
    edit(name, from, to) {
      if (read(name).replace(from, to) === read(name)) throw new Error(`${name} does not hold ${from}`);
      write(name, read(name).replace(from, to));
    },
    async json(command, ...args) {
      const { out, all } = await toolkit(command, "--format", "json", ...args);
      return JSON.parse(out || all);
    },
    snapshot: () => Object.fromEntries(globSync("**", { cwd: dir, dot: true }).map((name) => [name, read(name)])),
    git: (...args) => run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd: dir }),
  };
}

/** A `[[tool]]` table that passes lint, with more lines. */
export function toolTable(name, ...lines) {
  const waiver = lines.some((line) => /^(?:allow =|\[)/m.test(line))
    ? ""
    : `${lines.length > 0 ? "\n" : ""}allow = ["look-alike"]`;
  return `\n[[tool]]\nname = "${name}"\ndescription = "A tool."\n${lines.join("\n")}${waiver}\n`;
}

/** Waits until `condition` gives something, and returns that. The test's own timeout ends a wait that never does. */
export async function until(condition) {
  for (let attempt = 0; attempt < 3000; attempt++) {
    const value = await condition();
    if (value) return value;
    await delay(10);
  }
  throw new Error(`Never true: ${condition}`);
}

/** A killed process whose parent has not collected it yet still has a pid, but no longer runs. */
export function isRunning(pid) {
  return /^[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim());
}

export function megabytesOf(pid) {
  return Number(spawnSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" }).stdout) / 1024;
}

/** Whether an optional program is here. CI has them all, so there a missing one fails its tests. */
export function has(program, whatIsSkipped) {
  if (process.env.CI || Bun.which(program)) return true;
  console.warn(`${program} is not installed, so ${whatIsSkipped} were skipped.`);
  return false;
}

export function typeCheck(dir, ...files) {
  const flags = [
    "--ignoreConfig",
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--noUnusedLocals",
  ];
  return run([join(BIN, "tsc"), ...flags, ...files], { cwd: dir });
}
