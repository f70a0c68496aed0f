import { Command, CommanderError } from "commander";
import { argumentsOf } from "../../lib/model/config.ts";
import type { BuiltData } from "../../lib/project/built.ts";
import { addRoot, addSelection, projectOptionsOf } from "../shared/flags/flags.ts";
import { print, printError } from "../shared/output/output.ts";
import { addServing, type ServingFlags } from "../shared/running/serving.ts";

/** The flags of `serve`, but for `--file` and `--watch`. After help or wrong usage, it gives the exit code. */
export async function parseFlags(
  { slug, server, settings }: BuiltData,
  argv: string[],
): Promise<ServingFlags | number> {
  const said: Promise<void>[] = [];
  const variables = Object.entries(settings).map(([name, { description = "" }]) =>
    `  ${name}  ${description}`.trimEnd(),
  );
  const command = new Command(slug)
    .description(server.description ?? "An MCP server. Without --http, it serves stdio.")
    .exitOverride()
    .showHelpAfterError("Run with --help to see the options.")
    .configureOutput({
      writeOut: (text) => said.push(print(text.trimEnd())),
      writeErr: (text) => said.push(printError(text.trimEnd())),
    });
  if (server.version !== undefined) command.version(server.version);
  if (variables.length > 0) command.addHelpText("after", `\nEnvironment:\n${variables.join("\n")}`);
  // None is required here, since its variable can stand in for it.
  for (const [name, { list, description }] of argumentsOf(settings))
    command.argument(`[${name}${list ? "..." : ""}]`, description);
  addServing(addRoot(addSelection(command), "the working directory"));
  try {
    const flags: ServingFlags = command.parse(argv, { from: "user" }).opts();
    return { ...flags, ...projectOptionsOf(flags), arguments: command.args };
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    await Promise.all(said);
    return error.exitCode === 0 ? 0 : 2;
  }
}
