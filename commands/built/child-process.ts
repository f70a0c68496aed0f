import original from "node:child_process";
import { isObject, type JsonObject } from "../../lib/base/json.ts";
import { isStdoutProtected } from "../shared/output/output.ts";

// What `node:child_process` is to the handlers of a built server and their dependencies. Node cannot move a file
// descriptor, so here a child that would share the protocol's streams gets no input, and prints to stderr.

const STDERR = 2;

function slotApart(slot: unknown, index: number): unknown {
  const descriptor = slot === "inherit" ? index : slot === process.stdout ? 1 : isObject(slot) ? slot.fd : slot;
  return descriptor === 0 ? "ignore" : descriptor === 1 ? STDERR : slot;
}

/** `slotsOf` spells out `stdio` where it is not a list. */
function apart<Start extends (...args: never[]) => unknown>(start: Start, slotsOf: (options: JsonObject) => unknown[]) {
  return ((program: unknown, ...rest: unknown[]) => {
    if (!isStdoutProtected()) return Reflect.apply(start, original, [program, ...rest]);
    const options = rest.find(isObject) ?? {};
    const slots: unknown[] = Array.isArray(options.stdio) ? options.stdio : slotsOf(options);
    const stdio = slots.map(slotApart);
    const isShared = stdio.some((slot, index) => slot !== slots[index]);
    const args = isShared ? [...rest.filter(Array.isArray), { ...options, stdio }] : rest;
    return Reflect.apply(start, original, [program, ...args]);
  }) as unknown as Start;
}

const three = ({ stdio = "pipe" }: JsonObject): unknown[] => [stdio, stdio, stdio];

export const spawn = apart(original.spawn, three);
export const spawnSync = apart(original.spawnSync, three);
export const execSync = apart(original.execSync, three);
export const execFileSync = apart(original.execFileSync, three);
export const fork = apart(original.fork, ({ silent, stdio = silent ? "pipe" : "inherit" }) => [
  ...three({ stdio }),
  "ipc",
]);
// These always use pipes.
export const { exec, execFile, ChildProcess } = original;

export default { ...original, spawn, spawnSync, execSync, execFileSync, fork };
