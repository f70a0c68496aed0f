import type { JsonObject } from "../../base/json.ts";
import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from "../../base/limits.ts";
import { variableOf } from "../../model/config.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import type { CommandDef } from "../../model/definition.ts";
import { describeExit, ProcessTree, startFailure, Tail } from "../../system/child-process.ts";
import { errorResult, type ToolResult } from "../../toolset/result.ts";
import type { Call } from "../../toolset/runnable.ts";
import { outputResult } from "../output.ts";
import type { RunnerContext } from "../runner.ts";
import { buildCommandLine } from "./command-line.ts";

export async function runCommand(
  info: ToolInfo,
  command: CommandDef,
  { folders, secrets: ofFile }: RunnerContext,
  args: JsonObject,
  call: Call,
): Promise<ToolResult> {
  const secrets = ofFile.child((name) => variableOf(call.config, name));
  const { argv, env, cwd, stdin } = buildCommandLine(command, args, folders, secrets.read);
  const program = { command: argv[0] ?? "", args: argv.slice(1), env, cwd };
  const name = String(command.argv[0]);
  const signal = call.signal();
  signal.throwIfAborted();

  let tree: ProcessTree;
  try {
    tree = new ProcessTree(program);
  } catch (error) {
    return errorResult(`${name} could not start: ${secrets.mask(startFailure(program, error))}.`);
  }
  const stop = (): void => void tree.stop();
  signal.addEventListener("abort", stop);
  const chunks: Uint8Array[] = [];
  const tails = { stdout: new Tail(), stderr: new Tail() };
  let size = 0;
  tree.child.stderr?.on("data", tails.stderr.add);
  tree.child.stdout?.on("data", (chunk: Uint8Array) => {
    size += chunk.length;
    tails.stdout.add(chunk);
    if (size <= MAX_MESSAGE_BYTES) chunks.push(chunk);
    else void tree.kill("SIGKILL");
  });
  tree.child.stdin?.end(stdin);
  const exit = await tree.ended;
  signal.removeEventListener("abort", stop);

  if (size > MAX_MESSAGE_BYTES)
    return errorResult(`${name} wrote more than ${MESSAGE_LIMIT}, and was stopped. Narrow the request.`);
  if (exit.code !== null && (command.ok_exit_codes ?? [0]).includes(exit.code)) {
    const output = Buffer.concat(chunks);
    await call.pace(output);
    return outputResult(info, new TextDecoder().decode(output), secrets);
  }
  const streams = tails.stdout.section("stdout", secrets.mask) + tails.stderr.section("stderr", secrets.mask);
  return errorResult(`${name} ${describeExit(exit)}.${streams}`);
}
