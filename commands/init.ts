import { basename, dirname, resolve } from "node:path";
import type { Command } from "commander";
import { shellWord } from "../lib/base/shell.ts";
import { DEFAULT_FILE } from "../lib/project/load.ts";
import { starterProject } from "../lib/project/starter.ts";
import { editFiles } from "../lib/system/edit-files.ts";
import { displayPath } from "../lib/system/files.ts";
import type { FileFlag } from "./shared/flags/flags.ts";
import { print } from "./shared/output/output.ts";
import { ownCommand } from "./shared/running/own-command.ts";

export function define(command: Command): void {
  command.argument("[dir]", "the folder, created if need be (default: this one)");
}

export async function run(flags: FileFlag, [dir = "."]: string[]): Promise<number> {
  const file = resolve(dir, flags.file ?? DEFAULT_FILE);
  const { name, files } = await editFiles(async () => {
    const starter = await starterProject(file);
    return { ...starter, edits: starter.files.map(({ path, text }) => ({ path, before: undefined, after: text })) };
  });
  const [command, ...args] = [...ownCommand(), "serve", "--file", file];
  const folder = displayPath(dirname(file));
  const steps = [
    ...(folder === "." ? [] : [`cd ${shellWord(folder.replace(/^-/, "./-"))}`]),
    "toolkit call greet name=Ada",
    "toolkit check",
    "toolkit test",
    "toolkit dev",
    `npm install${files.some(({ path }) => basename(path) === "package.json") ? "" : " --save-dev typescript @types/node"} # for tsc and your editor`,
  ];
  await print(
    [
      files.map(({ path }) => `created ${displayPath(path)}`).join("\n"),
      `Try it:\n${steps.map((step) => `  ${step}`).join("\n")}`,
      `Add it to your host's MCP config:\n${JSON.stringify({ mcpServers: { [name]: { command, args } } }, null, 2)}`,
    ].join("\n\n"),
  );
  return 0;
}
