import type { Command } from "commander";
import { structuredPatch } from "diff";
import { shellWord } from "../lib/base/shell.ts";
import { lineAbout, plural } from "../lib/base/wording.ts";
import { type Decisions, needsUpgrade, upgrade } from "../lib/edit/upgrade.ts";
import { loadProject, validRegistry } from "../lib/project/load.ts";
import { editFiles, type FileEdit } from "../lib/system/edit-files.ts";
import { displayPath, plainText, readText } from "../lib/system/files.ts";
import { collect, commandFor, type FileFlag, genCommand } from "./shared/flags/flags.ts";
import { printReport } from "./shared/output/findings.ts";
import { print } from "./shared/output/output.ts";

interface Flags extends FileFlag, Decisions {
  write?: boolean;
}

export function define(command: Command): void {
  command
    .option("--write", "write the changes; without it, only show them")
    .option("--adopt <key>", "give this key of yours the meaning that v2 has for it (repeats)", collect)
    .option("--keep <key>", "keep this key as yours, though v2 has one of that name (repeats)", collect);
}

export async function run(flags: Flags): Promise<number> {
  const { code, report } = await editFiles(() => planUpgrade(flags));
  await report();
  return code;
}

async function planUpgrade(flags: Flags): Promise<{ edits: FileEdit[]; code: number; report(): Promise<unknown> }> {
  const before = await loadProject(flags);
  const registry = validRegistry(before);
  const name = displayPath(registry.file);
  if (!needsUpgrade(registry)) {
    return { edits: [], code: 0, report: () => print(`${name} is in format v2 already.`) };
  }
  const source = readText(registry.file);
  if (plainText(source) !== before.text) return planUpgrade(flags);
  const { text, loaded, findings, declared, hiding, notes } = await upgrade(source, registry, flags);
  if (text === undefined) {
    const closing = [`${name} cannot move to v2 as it stands, and was not changed. It keeps working as v1.`];
    return { edits: [], code: 1, report: () => printReport("text", { loaded, findings, isOk: false, closing }) };
  }
  const { hunks } = structuredPatch("", "", plainText(source), plainText(text), "", "", { context: 0 });
  const summary = [
    ...hunks.flatMap(({ newStart, lines }) => [
      `${name}:${newStart}`,
      ...lines.map((line) => `  ${line.charAt(0)} ${line.slice(1)}`.trimEnd()),
    ]),
    "",
    ...lineAbout(declared, (list) => `Declared as your own: ${list}.`),
    ...hiding.map((key) => `While [fields.${key}] stands, v2's own ${key} cannot be used.`),
    `The wire is unchanged: ${plural(registry.tools.length, "tool is", "tools are")} listed byte for byte as before.`,
    ...notes,
    flags.write ? `${name} is now v2. Run: ${genCommand(flags)}` : `Run: ${writeCommand(flags)}`,
  ];
  const edits = flags.write ? [{ path: registry.file, before: source, after: text }] : [];
  return { edits, code: 0, report: () => print(summary.join("\n")) };
}

function writeCommand({ file, adopt = [], keep = [] }: Flags): string {
  const words = [...adopt.flatMap((key) => ["--adopt", key]), ...keep.flatMap((key) => ["--keep", key])];
  return [commandFor("upgrade --write", { file }), ...words.map(shellWord)].join(" ");
}
