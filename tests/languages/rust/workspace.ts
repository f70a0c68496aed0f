import { copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, stringify } from "smol-toml";
import { has, REPO, run, TOOLKIT } from "../../support/cli.ts";

// One Cargo workspace that outlives a run, so that the dependencies are compiled once.

export const EXAMPLE = join(REPO, "examples/rust-rmcp");
export const CRATES = join(REPO, "dist/cargo-workspace/crates");
const ROOT = dirname(CRATES);
const TARGET = join(REPO, "dist/cargo");

export const hasCargo = ["cargo", "clippy-driver", "rustfmt"].every((program) =>
  has(program, "the tests of typed Rust"),
);

export const programOf = (crate) => join(TARGET, "debug", crate);
export const source = (name) => readFileSync(join(import.meta.dirname, name), "utf8");

export function write(path, text) {
  mkdirSync(dirname(join(CRATES, path)), { recursive: true });
  writeFileSync(join(CRATES, path), text);
}

export function emptyWorkspace() {
  rmSync(CRATES, { recursive: true, force: true });
  const profile = { dev: { debug: false, incremental: false } };
  write("../Cargo.toml", stringify({ workspace: { resolver: "2", members: ["crates/*"] }, profile }));
  addConstraints();
}

/** Cargo resolves a dependency of a platform that never matches, and does not build it. So this pins every crate. */
function addConstraints() {
  const pins = [...source("constraints.txt").matchAll(/^([\w-]+) (\S+)$/gm)].map(([, name, version], index) => [
    `pin${index}`,
    { package: name, version: `=${version}`, "default-features": false },
  ]);
  const target = { "cfg(any())": { dependencies: Object.fromEntries(pins) } };
  write("constraints/Cargo.toml", stringify({ package: { name: "constraints", edition: "2021" }, target }));
  write("constraints/src/lib.rs", "");
}

/** Gives a crate outside the workspace its pinned versions and compiled dependencies. Returns what cargo needs to use them. */
export function shareBuildWith(crate) {
  copyFileSync(join(ROOT, "Cargo.lock"), join(crate, "Cargo.lock"));
  symlinkSync(TARGET, join(crate, "target"));
  return { CARGO_TARGET_DIR: TARGET, CARGO_PROFILE_DEV_DEBUG: "false", CARGO_PROFILE_DEV_INCREMENTAL: "false" };
}

/** A crate with the example's dependencies, and what `toml` generates in it. */
export async function addCrate(name, toml, main, { crates = "serde", edition = "2021" } = {}) {
  const { dependencies } = parse(readFileSync(join(EXAMPLE, "Cargo.toml"), "utf8"));
  const { rmcp, tokio, ...withoutRmcp } = dependencies;
  const manifest = {
    package: { name, version: "0.1.0", edition },
    features: { beta: [] },
    dependencies: crates === "rmcp" ? dependencies : withoutRmcp,
  };
  write(`${name}/Cargo.toml`, stringify(manifest));
  write(`${name}/tools.toml`, toml);
  write(`${name}/src/main.rs`, main);
  const flags = ["--no-typescript", "--rust", "src/generated", "--rust-with", crates];
  const { code, all } = await run([TOOLKIT, "gen", "--write", ...flags], { cwd: join(CRATES, name) });
  if (code !== 0) throw new Error(`gen failed for ${name}:\n${all}`);
}

/** A crate without rmcp, whose program is `call_each.rs` and whose methods all give back their arguments. */
export async function addPassingCrate(name, toml, options) {
  await addCrate(name, toml, source("call_each.rs"), options);
  const code = readFileSync(join(CRATES, name, "src/generated/tools.rs"), "utf8").replace(/^ *\/\/\/.*\n/gm, "");
  const impls = [...code.matchAll(/^pub trait (\w+)<C> \{\n(.*?)^\}/gms)].map(([, trait, body]) => {
    const methods = body
      .replace(/^ {4}fn /gm, "async fn ")
      .replaceAll("ctx: &C", "_: &()")
      .replace(/impl Future<Output = (.*)> \+ Send;/g, "$1 { super::pass(args) }");
    return `impl super::generated::${trait}<()> for super::Server {\n${methods}}\n`;
  });
  const head = "#![allow(unused_imports)]\nuse super::generated::{types, ToolResult};\n";
  write(`${name}/src/methods.rs`, head + impls.join(""));
}

/**
 * Builds every crate through clippy with warnings denied, and gives each one's findings. `cargo check` and
 * `cargo clippy` report the same, but would compile the dependencies a second time.
 */
export async function buildAll() {
  const env = {
    CARGO_TARGET_DIR: TARGET,
    RUSTC_WORKSPACE_WRAPPER: "clippy-driver",
    CLIPPY_ARGS: "-Dwarnings",
  };
  const build = ["cargo", "build", "--workspace", "--keep-going", "--message-format=json"];
  const { out, err } = await run(build, { cwd: ROOT, env });
  if (!out.includes('"build-finished"')) throw new Error(err);
  const findings = {};
  for (const { reason, target, message } of out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))) {
    if (reason === "compiler-artifact") findings[target.name] ??= "";
    if (reason === "compiler-message") findings[target.name] = (findings[target.name] ?? "") + message.rendered;
  }
  return (crate) => findings[crate] ?? `${crate} was not built:\n${err}`;
}
