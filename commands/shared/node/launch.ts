import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../../lib/base/errors.ts";
import { messageOf } from "../../../lib/base/wording.ts";
import type { Bundler } from "../../../lib/build/bundler.ts";
import { NodeBundles } from "../../../lib/build/for-node.ts";
import type { Project } from "../../../lib/project/open.ts";
import { ProjectWatcher } from "../../../lib/project/watch.ts";
import { findingsAsText } from "../output/findings.ts";
import { coloursFor, printError } from "../output/output.ts";
import { followEdits, type Loop } from "../running/watching.ts";
import type { Ready, Reload, Start } from "./messages.ts";

declare const Bun: Bundler | undefined;

const NOT_BUNDLED = "The handlers could not be bundled for Node.";

// `dev` launches again after a start that failed.
let child: ChildProcess | undefined;
let lastScratch: string | undefined;

function removeScratch(): void {
  if (lastScratch !== undefined) rmSync(lastScratch, { recursive: true, force: true });
}

function leaveNothingBehind(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => (child ? child.kill(signal) : process.exit(128 + constants.signals[signal])));
  process.on("exit", removeScratch);
}

export async function launch(
  command: Start["command"],
  project: Project,
  parameters: Start["parameters"],
  loop?: Loop,
): Promise<number> {
  if (typeof Bun === "undefined")
    throw new InputError(`runtime = "node" needs Bun's bundler. Run it through the toolkit command.`);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "toolkit-node-")));
  if (lastScratch === undefined) leaveNothingBehind();
  removeScratch();
  lastScratch = scratch;

  const bundles = await NodeBundles.in(scratch, Bun);
  const sources = new Set<string>();
  const bundled = async (version: Project): Promise<string | undefined> => {
    const { file, findings, sources: read } = await bundles.handlers(version);
    for (const each of read) sources.add(each);
    const places = { file: version.registry?.file ?? "", text: "", findings };
    for (const text of findingsAsText(places, findings, coloursFor(process.stderr))) await printError(text);
    return file;
  };
  const watcher = loop && (await ProjectWatcher.of(project, () => sources));
  const handlers = await bundled(project);
  if (handlers === undefined) {
    if (watcher) loop?.onBrokenStart?.(watcher);
    await printError(`error: ${NOT_BUNDLED}`);
    return 1;
  }

  const start = join(scratch, "start.json");
  writeFileSync(start, JSON.stringify({ command, parameters, handlers, toolkitPid: process.pid } satisfies Start));
  const node = spawn("node", ["--enable-source-maps", bundles.program, start], {
    stdio: ["inherit", "inherit", "inherit", "ipc"],
    env: process.env,
  });
  await once(node, "spawn").catch((error: unknown) => {
    throw new InputError(`The file has runtime = "node", but node could not be started: ${messageOf(error)}`);
  });
  child = node;
  let refusal: string | undefined;
  if (loop && watcher) {
    const replace = async (version: Project): Promise<void> => {
      const file = await bundled(version);
      if (file === undefined) throw new Error(NOT_BUNDLED);
      // A Node that has gone is heard of by its exit.
      node.send({ handlers: file } satisfies Reload, () => {});
      const { error } = await untilReady(node);
      if (error !== undefined) throw new Error(error);
    };
    void untilReady(node).then(({ error }) => {
      if (error === undefined) return followEdits(project, watcher, loop, replace);
      refusal = error;
      loop.onBrokenStart?.(watcher);
      return node.kill("SIGKILL");
    });
  }
  const [code, signal] = (await once(node, "exit")) as [number | null, NodeJS.Signals];
  child = undefined;
  if (refusal !== undefined) throw new Error(refusal);
  return code ?? 128 + constants.signals[signal];
}

function untilReady(node: ChildProcess): Promise<Ready> {
  return new Promise((resolve) => {
    const hear = (message: Ready | null): void => {
      if (message?.from !== "toolkit") return;
      node.off("message", hear);
      resolve(message);
    };
    node.on("message", hear);
  });
}
