#!/usr/bin/env node
// What `npm install -g` puts on the PATH. Node 20 cannot run users' TypeScript, so this starts toolkit on Bun, if it is there.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = dirname(fileURLToPath(import.meta.url));

/** These load none of a project's handlers. */
const NODE_COMMANDS = ["gen", "check", "manifest", "list", "diff", "import"];

/** Bun is optional, so that the library and the gate can be installed without it. */
function bunManifest() {
  try {
    return createRequire(import.meta.url).resolve("bun/package.json");
  } catch {
    return undefined;
  }
}

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

/** The `bun` package's install script moves the binary out of its platform package. npm may be set not to run it. */
function findBun(manifest) {
  const require = createRequire(manifest);
  const platformPackages = Object.keys(require(manifest).optionalDependencies);
  const folders = platformPackages.flatMap((name) =>
    require.resolve.paths(name).map((modules) => join(modules, name, "bin")),
  );
  const unmoved = folders
    .map((folder) => join(folder, process.platform === "win32" ? "bun.exe" : "bun"))
    .find(existsSync);
  return unmoved ?? join(dirname(manifest), "bin", "bun.exe");
}

function runOnBun(bun) {
  const flags = ["--no-env-file", "--no-install", `--config=${join(here, "bunfig.toml")}`];
  const child = spawn(bun, [...flags, main, ...process.argv.slice(2)], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("error", (error) =>
    fail(`Bun, which toolkit runs on, could not start: ${error.message}. Install the package again.`),
  );
  child.on("exit", (code, signal) => {
    if (!signal) process.exit(code);
    process.removeAllListeners(signal).kill(process.pid, signal);
  });
}

async function runOnNode() {
  const advice = "Install again with --include=optional.";
  if (main.endsWith(".ts")) fail(`Unlike the tarball, an install from git needs Bun, which this one lacks. ${advice}`);
  const { COMMANDS } = await import("../commands/shared/commands.js");
  const command = process.argv[2];
  if (Object.hasOwn(COMMANDS, command) && !NODE_COMMANDS.includes(command))
    fail(
      `toolkit ${command} needs Bun, which this install lacks. Only ${NODE_COMMANDS.join(", ")} run without it. ${advice}`,
    );
  await import("../main.js");
}

// The tarball holds JavaScript, and a git install the source.
const main = ["main.js", "main.ts"].map((name) => join(here, "..", name)).find(existsSync);
const manifest = bunManifest();
if (manifest) runOnBun(findBun(manifest));
else await runOnNode();
