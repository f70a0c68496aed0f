import { resolve } from "node:path";
import type { Command } from "commander";
import { commandOrigin } from "../../../lib/origins/command.ts";
import { originOf } from "../../../lib/origins/kinds.ts";
import type { Origin } from "../../../lib/origins/origin.ts";
import { DEFAULT_FILE } from "../../../lib/project/load.ts";
import { collect } from "./flags.ts";
import { addServerFlags, type ServerFlags } from "./server.ts";

export { addServerFlags, type ServerFlags };

export interface SpecFlags {
  api?: string;
  tag?: string[];
  outputs?: boolean;
}

export function addSpecFlags(command: Command, api: string): Command {
  return command
    .option("--api <name>", api)
    .option("--tag <name>", "of an OpenAPI file, only the operations with this tag (repeats)", collect)
    .option("--outputs", "make output schemas from an OpenAPI file's responses");
}

/** Reads the operands of `import` and `diff`. What follows `--` is one command, and comes last. */
export function originsOf(operands: string[], command: string[], flags: ServerFlags): Origin[] {
  const file = resolve(flags.file ?? DEFAULT_FILE);
  const options = { file, env: flags.env, headers: flags.header, canAsk: flags.interactions };
  const origins = operands.slice(0, operands.length - command.length).map((word) => originOf(word, options));
  return command.length > 0 ? [...origins, commandOrigin(command, options)] : origins;
}
