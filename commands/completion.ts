import { Argument, type Command } from "commander";
import { bashReplies, splitLine } from "./completion/bash.ts";
import { complete } from "./completion/complete.ts";
import { SCRIPTS } from "./completion/scripts.ts";
import { printData } from "./shared/output/output.ts";

export function define(command: Command): void {
  command
    .usage("[options] <shell>")
    .addArgument(new Argument("<shell>", "the shell to print the script for").choices(Object.keys(SCRIPTS)))
    .argument("[words...]", "after --, what the script asks to have completed");
}

/** The script asks again at each Tab. The answer's first line is `words`, `files` or `folders`, and the words follow. */
export async function run(_flags: never, [name]: string[], asked: string[]): Promise<number> {
  const shell = name as keyof typeof SCRIPTS;
  if (asked.length === 0) {
    await printData(SCRIPTS[shell].trim());
    return 0;
  }
  const [line = "", replaced = ""] = asked;
  const answer = await complete((shell === "bash" ? splitLine(line).words : asked).slice(1));
  const candidates = typeof answer === "string" ? [] : answer;
  const lines =
    shell === "bash"
      ? bashReplies(
          candidates.map(({ word }) => word),
          line,
          replaced,
        )
      : candidates.map(({ word, about }) => (about ? `${word}\t${about}` : word));
  await printData([typeof answer === "string" ? answer : "words", ...lines].join("\n"));
  return 0;
}
