import type { Command } from "commander";
import { readVariable } from "../../../lib/system/variables.ts";
import { collect } from "./collect.ts";

/** The files are read before the command runs. A variable that is set already stays, and a later file wins. */
export function addEnvFile(command: Command): Command {
  return command
    .option("--env-file <file>", "load environment variables from this file, without overriding any (repeats)", collect)
    .hook("preAction", async () => {
      const { envFile: files = [] } = command.opts<{ envFile?: string[] }>();
      for (const file of files.toReversed()) {
        const variables = (await import("../../../lib/system/env-file.ts")).readEnvFile(file);
        for (const [name, value] of Object.entries(variables))
          if (readVariable(name) === undefined) process.env[name] = value;
      }
    });
}
