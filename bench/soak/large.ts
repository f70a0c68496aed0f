// The costliest messages within the limits, and the first ones past them.
import assert from "node:assert/strict";
import { once } from "node:events";
import { MAX_MESSAGE_VALUES } from "../../lib/base/limits.ts";
import { callPost, type Post, send } from "../http-server.ts";
import { open, type Trouble, times } from "./troubles.ts";

/** Leaves room for the values of the envelope. */
const MOST = MAX_MESSAGE_VALUES - 20;
const CAN_ASK = { "io.modelcontextprotocol/clientCapabilities": { elicitation: {} } };

function sending(expected: RegExp, post: () => Post): Trouble {
  return async (url) => assert.match(await (await send(url, post())).text(), expected);
}

function unread(name: string): Trouble {
  return async (url, held) => {
    for (const earlier of held.splice(0)) earlier.destroy();
    const sockets = times(40, () => open(url, callPost(name)));
    held.push(...sockets);
    await Promise.all(sockets.map((socket) => once(socket, "readable", { signal: AbortSignal.timeout(60_000) })));
  };
}

const empties = (count: number): object => ({ rows: times(count, () => ({})) });
const keys = (): object => Object.fromEntries(times(MOST, (n) => [`k${n}`, 1]));

export const LARGE: Record<string, Trouble> = {
  "250,000 objects that each get a default": sending(/"text":"\d+"/, () => callPost("count", empties(MOST))),
  "The same, to be confirmed": sending(/input_required|limit/, () =>
    callPost("confirmed_count", empties(MOST), CAN_ASK),
  ),
  "250,000 keys": sending(/"text":"0"/, () => callPost("count", { labels: keys() })),
  "250,000 unknown keys": sending(/is unknown/, () => callPost("count", keys())),
  "250,000 unique numbers of 17 digits": sending(/"text":"0"/, () =>
    callPost("count", { ids: times(MOST, Math.random) }),
  ),
  "2,500,000 objects": sending(/limit of 250,000/, () => callPost("count", empties(2_500_000))),
  "2,500,000 objects inside a string": sending(/Invalid arguments/, () =>
    callPost("count", { rows: JSON.stringify(times(2_500_000, () => ({}))) }),
  ),
  "40 structured replies of 7 MB at once, never read": unread("rows"),
  "The same, from calls that end together": unread("fetched_rows"),
};

const deepTree = (): object => times(50, () => 0).reduce<object>((child) => ({ child, kind: "b" }), { kind: "c" });

export const FOR_ZOD: Record<string, Trouble> = {
  "Zod: a recursive union, 50 deep": sending(/Invalid arguments/, () => callPost("checked", { tree: deepTree() })),
  "Zod: a pattern that backtracks": sending(/must match/, () => callPost("checked", { words: `${"a".repeat(99)}!` })),
  "Zod: 250,000 wrong objects": sending(/Invalid arguments|limit of/, () => callPost("checked", empties(MOST))),
};
