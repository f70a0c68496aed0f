import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { groupBy } from "../base/json.ts";
import { findProgram } from "./paths.ts";

interface Entry {
  pid: number;
  parent: number;
  group: number;
  session: number;
}

/** A child that leads a session, and the process groups that were ever found under it, as `timeout` makes one. */
export interface Family {
  leader: number;
  groups: Set<number>;
  hasLeaderEnded(): boolean;
}

/** Reading the table of processes takes milliseconds, so signals that are due within this time share one reading. */
const BATCH_MS = 25;
let batch: { signals: Map<Family, NodeJS.Signals>; sent: Promise<void> } | undefined;

export function signalSoon(family: Family, signal: NodeJS.Signals): Promise<void> {
  if (!batch) {
    const signals = new Map<Family, NodeJS.Signals>();
    const sent = new Promise((resolve) => setTimeout(resolve, BATCH_MS)).then(() => {
      batch = undefined;
      signalNow(signals);
    });
    batch = { signals, sent };
  }
  if (batch.signals.get(family) !== "SIGKILL") batch.signals.set(family, signal);
  return batch.sent;
}

export function signalNow(signals: ReadonlyMap<Family, NodeJS.Signals>): void {
  if (process.platform === "win32") {
    const args = taskkillArguments([...signals.keys()]);
    if (args) spawnSync(findProgram("taskkill"), args, { windowsHide: true });
    return;
  }
  const groupsUnder = readProcessTable();
  for (const [{ leader, groups }, signal] of signals) {
    for (const group of [leader, ...groupsUnder(leader)]) groups.add(group);
    for (const group of groups) {
      try {
        process.kill(-group, signal);
      } catch {
        // The whole group has ended, and its number may be given to another.
        groups.delete(group);
      }
    }
  }
}

/** Windows keeps a child's id for us only until its end is reported. After that the id may be a stranger's. */
export function taskkillArguments(families: readonly Family[]): string[] | undefined {
  const pids = families.flatMap(({ leader, hasLeaderEnded }) => (hasLeaderEnded() ? [] : ["/pid", String(leader)]));
  return pids.length === 0 ? undefined : [...pids, "/t", "/f"];
}

/** Finds the process groups of a session's members and all their descendants. Only Linux tells; elsewhere, none. */
function readProcessTable(): (leader: number) => number[] {
  const all = process.platform === "linux" ? readdirSync("/proc").flatMap(entryOf) : [];
  const children = groupBy(all, ({ parent }) => String(parent));
  const sessions = groupBy(all, ({ session }) => String(session));
  return (leader) => {
    const found = new Set(sessions.get(String(leader)));
    for (const { pid } of found) for (const child of children.get(String(pid)) ?? []) found.add(child);
    return [...found].map(({ group }) => group).filter((group) => group > 1);
  };
}

function entryOf(name: string): Entry[] {
  try {
    const stat = /^\d+$/.test(name) ? readFileSync(`/proc/${name}/stat`, "utf8") : "";
    // The program's name, in parentheses, may hold anything.
    const [, parent = 0, group = 0, session = 0] = stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .map(Number);
    return stat === "" ? [] : [{ pid: Number(name), parent, group, session }];
  } catch {
    return []; // it has just ended
  }
}
