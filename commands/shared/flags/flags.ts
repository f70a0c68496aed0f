import { type Command, InvalidArgumentError, Option } from "commander";
import { shellWord } from "../../../lib/base/shell.ts";
import type { Overrides } from "../../../lib/generate/outputs.ts";
import { RUST_CRATES, type RustCrate, TARGETS } from "../../../lib/model/targets.ts";
import type { ProjectOptions } from "../../../lib/project/open.ts";
import { collect } from "./collect.ts";

export { collect };

export interface FileFlag {
  file?: string;
}

export type Format = "text" | "json" | "github";

export interface SelectionFlags extends ProjectOptions {
  preset?: string;
}

export function addFormat(command: Command, ...more: ("github" | "markdown")[]): Command {
  return command.addOption(
    new Option("--format <format>", "how to report").choices(["text", "json", ...more]).default("text"),
  );
}

export function addNameFilters(command: Command): Command {
  return command
    .option("--only <glob>", "keep only tools whose names match (repeats)", collect)
    .option("--exclude <glob>", "leave out tools whose names match (repeats; wins over --only)", collect);
}

/** For a flag that repeats, and takes several names at once. */
export function splitList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(/[\s,]+/).filter(Boolean)];
}

export function wholeNumber(least: number, most: number, advice = ""): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.${advice}`);
  };
}

export function addSelection(command: Command): Command {
  command
    .option("--profile <name>", "a profile or preset (default: default_profile, else all)")
    .addOption(new Option("--preset <name>", "the same as --profile").conflicts("profile"))
    .option("--features <names>", "turn on these feature gates (comma-separated; repeats)", splitList);
  return addNameFilters(command).option("--read-only", "keep only tools annotated read-only");
}

export function addRoot(command: Command, byDefault = "the file's folder"): Command {
  return command.option("--root <dir>", `the tools' working folder, ctx.root (default: ${byDefault})`);
}

export function projectOptionsOf({ profile, preset, ...flags }: SelectionFlags): ProjectOptions {
  return { ...flags, profile: profile ?? preset };
}

export function addDocs(command: Command): Command {
  return command.option("--doc <file>", "a doc or glob whose counts to check, instead of [docs] (repeats)", collect);
}

const OPT_IN_TARGETS = TARGETS.filter(([, target]) => target.defaultFolder === undefined);
const DEFAULT_TARGETS = TARGETS.filter(([, target]) => target.defaultFolder !== undefined);

function collectCrates(value: string, earlier: RustCrate[] = []): RustCrate[] {
  const crates = value.split(",").map((name) => RUST_CRATES.find((crate) => crate === name.trim()));
  if (crates.every((crate) => crate !== undefined)) return [...earlier, ...crates];
  throw new InvalidArgumentError(`Allowed choices are ${RUST_CRATES.join(", ")}.`);
}

export function addTargets(command: Command): Command {
  for (const [name, { language }] of OPT_IN_TARGETS)
    command.option(`--${name} <dir>`, `generate ${language} into this folder`);
  command.option("--rust-with <crates>", "also generate typed Rust for serde, or for serde,rmcp", collectCrates);
  for (const [name, { language }] of DEFAULT_TARGETS) command.option(`--no-${name}`, `generate no ${language}`);
  return addDocs(command);
}

/** The command that mends drift, with the flags that this run had. */
export function genCommand({ file, doc = [], rustWith, ...folders }: FileFlag & Overrides): string {
  const words = [
    ...(file === undefined ? [] : ["--file", file]),
    ...OPT_IN_TARGETS.flatMap(([name]) => (folders[name] === undefined ? [] : [`--${name}`, String(folders[name])])),
    ...(rustWith ? ["--rust-with", rustWith.join(",")] : []),
    ...DEFAULT_TARGETS.flatMap(([name]) => (folders[name] === false ? [`--no-${name}`] : [])),
    ...doc.flatMap((path) => ["--doc", path]),
  ];
  return ["toolkit gen --write", ...words.map(shellWord)].join(" ");
}

/** A command about the same file as this run. */
export function commandFor(words: string, { file }: FileFlag): string {
  return `toolkit ${words}${file === undefined ? "" : ` --file ${shellWord(file)}`}`;
}
