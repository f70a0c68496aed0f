import { Command, CommanderError, type Option } from "commander";
import { COMMANDS, defineOn } from "./commands/shared/commands.ts";
import { failureExitCode } from "./commands/shared/output/failure.ts";
import { print, printError } from "./commands/shared/output/output.ts";
import type { JsonObject } from "./lib/base/json.ts";
import { VERSION } from "./lib/base/version.ts";
import { setQuickTomlParser } from "./lib/file/quick-toml.ts";
import { proxyGlobalFetch } from "./lib/system/fetch.ts";
import { exit } from "./lib/system/signals.ts";

declare const Bun: {
  TOML: { parse(text: string): JsonObject };
  unsafe: { setJITPolicy?(scale: number): void };
};

/** Gives, after parsing, the flags that take one value and got several. A flag that repeats by design holds a list. */
function watchRepeats(command: Command): () => string[] {
  const uses = new Map<Option, number>();
  for (const option of command.options.filter(({ required, optional }) => required || optional))
    command.on(`option:${option.name()}`, () => uses.set(option, (uses.get(option) ?? 0) + 1));
  return () =>
    [...uses]
      .filter(([option, count]) => count > 1 && !Array.isArray(command.getOptionValue(option.attributeName())))
      .map(([option]) => `--${option.name()}`);
}

async function main(argv: string[]): Promise<number> {
  const said = { out: "", error: "" };
  let exitCode = 0;
  const examples = Object.values(COMMANDS).map(({ example }) => `  toolkit ${example}`);
  const program = new Command("toolkit")
    .description("One tools.toml for an MCP server's tools: typed code, true docs, a CI gate and a server.")
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("Run with --help to see the options.")
    .configureOutput({
      writeOut: (text) => {
        said.out += text;
      },
      writeErr: (text) => {
        said.error += text;
      },
    })
    .addHelpText(
      "after",
      `\nExamples:\n${examples.join("\n")}\n\nExit codes: 0 success, 1 findings or a failed call, 2 wrong usage or unreadable input.`,
    );

  const wanted = argv[0] === "help" ? argv[1] : argv[0];
  for (const [name, { group, summary, example, load }] of Object.entries(COMMANDS)) {
    // Once a known command is named, the others are not even set up.
    if (name !== wanted && Object.hasOwn(COMMANDS, wanted ?? "")) continue;
    const command = program
      .commandsGroup(group)
      .command(name)
      .description(summary)
      .addHelpText("after", `\nExample:\n  toolkit ${example}`);
    if (name !== wanted) continue;
    const subcommand = await load();
    defineOn(command, subcommand);
    const repeatedFlags = watchRepeats(command);
    command.action(async () => {
      for (const flag of repeatedFlags())
        await printError(`warning: ${flag} is given more than once; only the last one counts.`);
      const afterDashes = argv.includes("--") ? argv.slice(argv.indexOf("--") + 1) : [];
      exitCode = await subcommand.run(command.opts() as never, command.args, afterDashes);
    });
  }
  // It joins the last group.
  program.helpCommand(true);

  try {
    await program.parseAsync(argv, { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) return failureExitCode(error);
    await Promise.all([said.out && print(said.out.trimEnd()), said.error && printError(said.error.trimEnd())]);
    return error.exitCode === 0 ? 0 : 2;
  }
}

// Only this Bun's parser is held to smol-toml by a test.
if (process.versions.bun?.startsWith("1.5.")) setQuickTomlParser(Bun.TOML.parse);

// The executable starts with its JIT held back (see the Makefile), which takes 32% off the CPU time to
// list 100 tools. A process that lives on needs it back.
if (process.versions.bun) setTimeout(() => Bun.unsafe.setJITPolicy?.(1)).unref();

proxyGlobalFetch();

// All output has been awaited by now.
await exit(await main(process.argv.slice(2)));
