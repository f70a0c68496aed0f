import type { Command } from "commander";

/** What each file in `commands/` exports. */
export interface Subcommand {
  define(command: Command): void;
  /** Returns the exit code. `operands` includes `afterDashes`, the words after `--`. */
  run(flags: never, operands: string[], afterDashes: string[]): Promise<number>;
}
