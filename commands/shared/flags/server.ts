import type { Command } from "commander";
import { collect, type FileFlag } from "./flags.ts";

// Apart from origins.ts, so that a plain check loads none of what reads a server.

export interface ServerFlags extends FileFlag {
  env?: string[];
  header?: string[];
  interactions?: boolean;
}

export function addServerFlags(command: Command): Command {
  return command
    .option("--env <VAR>", "pass this environment variable to a command (repeats)", collect)
    .option("--header <'K: ${VAR}'>", "send this header to a URL (repeats)", collect)
    .option("--interactions", "connect as a client that can ask a person; some servers then list more tools");
}
