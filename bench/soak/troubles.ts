// What bad clients and sources do to the server. Each function is one round, and throws if the server's answer is wrong.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { callPost, POST_HEADERS, type Post, replyTo, send } from "../http-server.ts";

/** `held` takes the sockets that stay open until the last round is over, so their number keeps growing. */
export type Trouble = (url: string, held: Socket[]) => Promise<unknown>;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, n) => make(n));

/** Sends a request's head and its body up to `end`, and reads nothing. */
export function open(url: string, { headers, body }: Post, end = body.length): Socket {
  const { host, hostname, port, pathname } = new URL(url);
  const fields = Object.entries({ ...headers, Host: host, Connection: "close", "Content-Length": body.length });
  const socket = connect(Number(port), hostname).pause();
  // The server is free to cut off a client that behaves like this.
  socket.on("error", () => {});
  socket.write(`POST ${pathname} HTTP/1.1\r\n${fields.map((field) => `${field.join(": ")}\r\n`).join("")}\r\n`);
  socket.write(body.slice(0, end));
  return socket;
}

async function sendSlowly(url: string, n: number): Promise<void> {
  const post = callPost("echo", { n });
  const socket = open(url, post, 0);
  for (const piece of post.body.match(/.{1,16}/g) ?? []) {
    await delay(50);
    socket.write(piece);
  }
  assert.match(await text(socket), RegExp(`"n is ${n}"`));
}

async function vanish(url: string): Promise<void> {
  const hanging = async (): Promise<number> =>
    Number((await replyTo(url, callPost("hanging"))).result?.content?.[0]?.text);
  const waitFor = async (count: number): Promise<void> => {
    for (let attempt = 0; attempt < 500 && (await hanging()) !== count; attempt++) await delay(20);
    assert.equal(await hanging(), count, "A call runs while its client is there, and is stopped when it has gone.");
  };
  const sockets = times(100, () => [open(url, callPost("hang")), open(url, callPost("hang"), 20)]).flat();
  await waitFor(100);
  for (const socket of sockets) socket.destroy();
  await waitFor(0);
}

async function chatterInSession(url: string): Promise<Post> {
  const request = (method: string, params: object): string => JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
  const hello = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "soak", version: "1" } };
  const response = await send(url, { headers: POST_HEADERS, body: request("initialize", hello) });
  assert.equal(response.status, 200, await response.text());
  return {
    headers: { ...POST_HEADERS, "Mcp-Session-Id": response.headers.get("mcp-session-id") ?? "" },
    body: request("tools/call", { name: "chatter", _meta: { progressToken: 1 } }),
  };
}

/** Each waits for the start of the last reply. Sent at once, they would measure the handler's time and not what is held. */
async function leaveRepliesUnread(url: string, held: Socket[]): Promise<void> {
  for (let count = 0; count < 40; count++) {
    const socket = open(url, callPost("large"));
    held.push(socket);
    await once(socket, "readable", { signal: AbortSignal.timeout(30_000) });
  }
}

async function abandonConfirmations(url: string): Promise<void> {
  const canAsk = { "io.modelcontextprotocol/clientCapabilities": { elicitation: {} } };
  for (let count = 0; count < 25; count++) {
    const reply = await (await send(url, callPost("confirmed", { text: "x".repeat(3_000_000) }, canAsk))).text();
    assert.match(reply, /"input_required"|limit/, "The call asks, or is refused with the limit named.");
  }
}

function callFloodingSource(name: string): Trouble {
  return async (url) => {
    const { result } = await replyTo(url, callPost(name));
    assert.ok(result?.isError && result.content?.[0]?.text.includes(name), JSON.stringify(result));
  };
}

export const TROUBLES: Record<string, Trouble> = {
  "Slow requests": (url) => Promise.all(times(200, (n) => sendSlowly(url, n))),
  "Uploads of 7 MB that never end": async (url, held) => {
    const post = callPost("echo", { n: 1, text: "x".repeat(7_000_000) });
    held.push(...times(20, () => open(url, post, -1)));
  },
  "Clients that vanish": vanish,
  "Progress that is never read": async (url, held) =>
    held.push(open(url, callPost("chatter", {}, { progressToken: 1 })), open(url, await chatterInSession(url))),
  "Replies of 7 MB that are never read": leaveRepliesUnread,
  "Abandoned confirmations of 3 MB": abandonConfirmations,
  "A source that floods with junk": callFloodingSource("junk"),
  "A source that floods with pings": callFloodingSource("pings"),
};
