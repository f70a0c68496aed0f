// The Node that toolkit starts for `runtime = "node"`.
import { readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { proxyGlobalFetch } from "../../../lib/system/fetch.ts";
import { exit } from "../../../lib/system/signals.ts";
import { failureExitCode } from "../output/failure.ts";
import type { Subcommand } from "../subcommand.ts";
import type { Start } from "./messages.ts";
import { useHandlers } from "./versions.ts";

const COMMANDS: Record<Start["command"], () => Promise<Subcommand>> = {
  serve: () => import("../../serve.ts"),
  call: () => import("../../call.ts"),
  prompt: () => import("../../prompt.ts"),
  read: () => import("../../read.ts"),
  test: () => import("../../test.ts"),
};

/** A toolkit that was killed has neither passed a signal on nor removed the bundles. */
function endAlone(scratch: string): void {
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  process.kill(process.pid, "SIGTERM");
}

const start = process.argv[2] ?? "";
const { command, parameters, handlers, toolkitPid } = JSON.parse(readFileSync(start, "utf8")) as Start;
const [flags, operands, afterDashes] = parameters;
if (process.ppid === toolkitPid) process.on("disconnect", () => endAlone(dirname(start)));
proxyGlobalFetch();
useHandlers(handlers);
const { run } = await COMMANDS[command]();
await exit(await run(flags as never, operands, afterDashes).catch(failureExitCode));
