import { Command } from "commander";
import { COMMANDS, defineOn } from "../commands/shared/commands.ts";
import { table } from "../lib/docs/markdown.ts";
import { writeOrCheck } from "./write-or-check.ts";

const code = (text: string): string => `\`${text.replaceAll("|", "\\|")}\``;
const prose = (text: string): string => text.replace(/[|<*$]/g, "\\$&");

const pages = await Promise.all(
  Object.entries(COMMANDS).map(async ([name, { summary, example, load }]) => {
    const command = new Command(name);
    defineOn(command, await load());
    const help = command.createHelp();
    const operands = help
      .visibleArguments(command)
      .map((operand) => [code(operand.name().toUpperCase()), prose(help.argumentDescription(operand))]);
    const flags = command.options
      .filter(({ hidden }) => !hidden)
      .map((flag) => [code(flag.flags), prose(help.optionDescription(flag))]);
    return { name, summary, example, usage: command.usage(), rows: [...operands, ...flags] };
  }),
);

/** A flag that means the same in three or more commands is described once. */
const isShared = (row: string[]): boolean =>
  pages.filter(({ rows }) => rows.some((other) => String(other) === String(row))).length >= 3;

const sharedRows = new Map(pages.flatMap(({ rows }) => rows.filter(isShared)).map((row) => [String(row), row]));

const sections = pages.map(({ name, summary, example, usage, rows }) => {
  const own = rows.filter((row) => !isShared(row));
  const others = rows.filter(isShared).map(([flag]) => flag);
  return [
    `## ${name}`,
    `${summary}. Usage: \`toolkit ${name} ${usage}\`, as in \`toolkit ${example}\`.`,
    own.length > 0 && table(["Argument", "Meaning"], own),
    `[Shared flags](#shared-flags): ${others.join(", ")}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
});

writeOrCheck(
  "docs/reference/commands.md",
  `<!-- Written by scripts/commands-page.ts from the definitions in commands/. Do not edit; run \`make gen\`. -->

# Commands

[The command line](command-line.md) explains what the commands share: selection, inputs, exit codes and findings.

${table(
  ["Command", "What it does"],
  pages.map(({ name, summary }) => [`[${name}](#${name})`, summary]),
)}

${sections.join("\n\n")}

## Shared flags

${table(["Flag", "Meaning"], [...sharedRows.values()])}
`,
);
