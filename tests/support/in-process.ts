import { spyOn } from "bun:test";
import { Command } from "commander";
import { COMMANDS, defineOn } from "../../commands/shared/commands.ts";
import { failureExitCode } from "../../commands/shared/output/failure.ts";
import { projectRunBy, run, TOOLKIT } from "./cli.ts";

/** These end by themselves and leave nothing behind, unless the file has a plugin or a source. */
const IN_PROCESS = ["gen", "check", "diff", "list", "manifest", "upgrade", "import"];

let lastRun = Promise.resolve();

/** Like `project`, but without a start of the executable for each command. It is for tables of many rows. */
export function projectInProcess(files = {}) {
  return projectRunBy((args, cwd) => {
    if (!IN_PROCESS.includes(args[0]) || args.includes("--")) return run([TOOLKIT, ...args], { cwd });
    // The working directory and the streams are the whole process's, so commands take turns.
    const result = lastRun.then(() => captured(cwd, () => runCommand(args)));
    lastRun = result.catch(() => {});
    return result;
  }, files);
}

async function runCommand([name, ...args]) {
  const subcommand = await COMMANDS[name].load();
  const command = new Command(name).exitOverride();
  defineOn(command, subcommand);
  try {
    command.parse(args, { from: "user" });
    return await subcommand.run(command.opts(), command.args, []);
  } catch (error) {
    return error.code?.startsWith?.("commander.") ? 2 : failureExitCode(error);
  }
}

async function captured(cwd, work) {
  const printed = { stdout: "", stderr: "" };
  const spies = Object.keys(printed).map((stream) =>
    spyOn(process[stream], "write").mockImplementation((text, done) => {
      printed[stream] += text;
      done?.();
      return true;
    }),
  );
  const [before, { env }] = [process.cwd(), process];
  process.env = { ...env, NO_COLOR: "1", GITHUB_WORKSPACE: "" };
  process.chdir(cwd);
  try {
    const code = await work();
    return { code, signal: null, out: printed.stdout, err: printed.stderr, all: printed.stdout + printed.stderr };
  } finally {
    process.chdir(before);
    process.env = env;
    for (const spy of spies) spy.mockRestore();
  }
}
