import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { REPO, run } from "../../support/cli.ts";

const VENV = join(REPO, "dist/python-venv");
const PINS = ["requirements.txt", "constraints.txt"].map((name) => join(import.meta.dirname, name));

export const PYTHON = join(VENV, "bin/python");

const probe = spawnSync("python3", ["-c", "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))"]);
export const hasPython = Boolean(process.env.CI) || probe.status === 0;
if (!hasPython) console.warn("Python 3.11 with venv is not installed, so the tests of generated Python were skipped.");

/** Makes the environment, unless it already has the pinned packages. */
export async function installPackages() {
  const [stamp, wanted] = [join(VENV, "installed.txt"), PINS.map((file) => readFileSync(file, "utf8")).join("")];
  if (existsSync(PYTHON) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  rmSync(VENV, { recursive: true, force: true });
  for (const command of [
    ["python3", "-m", "venv", VENV],
    [PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "--requirement", PINS[0], "--constraint", PINS[1]],
  ]) {
    const { code, all } = await run(command);
    if (code !== 0) throw new Error(`${command.join(" ")} failed:\n${all}`);
  }
  writeFileSync(stamp, wanted);
}

/** Runs ruff with its defaults on a folder of projects. */
export function ruff(dir, ...args) {
  return run([join(VENV, "bin/ruff"), ...args, "--isolated", "--no-cache", "--config", 'src = ["*"]', "."], {
    cwd: dir,
  });
}

/** Strict mypy, on the packages that `python` has. */
export function mypy(dir, paths, python = PYTHON) {
  const cache = join(VENV, python === PYTHON ? "mypy-cache" : "mypy-cache-other");
  return run([PYTHON, "-m", "mypy", "--strict", "--cache-dir", cache, "--python-executable", python, ...paths], {
    cwd: dir,
  });
}

/** Strict pyright's findings, as `FILE: MESSAGE`. Its bundle is run directly, since its launcher looks for updates. */
export async function pyright(dir, python = PYTHON) {
  const [bundle] = globSync("lib/*/site-packages/pyright/dist/index.js", { cwd: VENV, absolute: true });
  writeFileSync(join(dir, "pyrightconfig.json"), JSON.stringify({ typeCheckingMode: "strict" }));
  const { out, all } = await run(["node", bundle, "--outputjson", "--pythonpath", python], { cwd: dir });
  const { generalDiagnostics, summary } = JSON.parse(out || all);
  if (summary.filesAnalyzed === 0) throw new Error("pyright found no files");
  return generalDiagnostics.map(({ file, message }) => `${file.slice(dir.length + 1)}: ${message}`);
}
