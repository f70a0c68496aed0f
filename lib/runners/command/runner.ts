import { shellWord } from "../../base/shell.ts";
import type { CommandDef } from "../../model/definition.ts";
import { placeholderOf } from "../../system/masks.ts";
import type { RunnerModule } from "../runner.ts";
import { buildCommandLine } from "./command-line.ts";
import { runCommand } from "./run.ts";

export const bind: RunnerModule["bind"] = ({ command }, info, context) => ({
  run: (args, call) => runCommand(info, command as CommandDef, context, args, call),
});

export const dryRun: RunnerModule["dryRun"] = ({ command }, args, folders) => {
  const line = buildCommandLine(command as CommandDef, args, folders, placeholderOf);
  const text = [
    line.argv.map(shellWord).join(" "),
    `argv:  ${JSON.stringify(line.argv)}`,
    `cwd:   ${line.cwd}`,
    ...Object.entries(line.env).map(([name, value]) => `env:   ${name}=${shellWord(value)}`),
    ...(line.stdin === undefined ? [] : [`stdin: ${JSON.stringify(line.stdin)}`]),
  ].join("\n");
  return { data: { kind: "command", ...line }, text };
};
