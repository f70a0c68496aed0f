import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { REPO, run } from "../support/cli.ts";

const ROOT = join(REPO, "dist/releases");
const UV = "uv==0.13.15";
const PINS = readFileSync(join(import.meta.dirname, "pins.txt"), "utf8");

export const RELEASES = [...PINS.matchAll(/^\[(.*)\]$/gm)].map(([, release]) => release);
export const environmentOf = (release) => join(ROOT, release);

async function succeed(...command) {
  const { code, all } = await run(command, { env: { UV_PYTHON_DOWNLOADS: "never" } });
  if (code !== 0) throw new Error(`${command.join(" ")} failed:\n${all}`);
}

/** Makes an environment for each release, unless they already have the pinned packages. pip would take minutes. */
export async function installReleases() {
  const stamp = join(ROOT, "installed.txt");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === PINS) return;
  rmSync(ROOT, { recursive: true, force: true });
  const [python, uv] = ["python", "uv"].map((name) => join(ROOT, "uv/bin", name));
  await succeed("python3", "-m", "venv", join(ROOT, "uv"));
  await succeed(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV);
  const pinned = new Map();
  for (const [index, section] of PINS.split(/^\[.*\]$/m)
    .slice(1)
    .entries()) {
    const [dir, constraints] = [environmentOf(RELEASES[index]), join(ROOT, "constraints.txt")];
    for (const [pin, name] of section.matchAll(/^(\S+)==\S+$/gm)) pinned.set(name, pin);
    writeFileSync(constraints, [...pinned.values()].join("\n"));
    await succeed(uv, "venv", "--python", python, dir);
    await succeed(
      uv,
      "pip",
      "install",
      "--python",
      dir,
      "--constraint",
      constraints,
      `mcp-atlassian==${RELEASES[index]}`,
    );
  }
  writeFileSync(stamp, PINS);
}
