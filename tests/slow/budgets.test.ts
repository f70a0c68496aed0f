import { expect, test } from "bun:test";
import { once } from "node:events";
import { connect } from "node:net";
import { KITCHEN, megabytesOf, project, toolTable, until } from "../support/cli.ts";
import { callRequest, MODERN, post, session, startHttp, textOf } from "../support/servers.ts";

const call = async (url, name, args) =>
  (await (await post(url, "tools/call", { name, arguments: args })).json()).result;

/** Sends a call, short of its last `heldBack` bytes, and reads nothing. */
async function deaf(url, name, args, { meta, heldBack = 0 } = {}) {
  const body = JSON.stringify(callRequest(1, name, args, { _meta: { ...MODERN, ...meta } }));
  const socket = connect(Number(new URL(url).port), "127.0.0.1").pause();
  socket.on("error", () => {});
  await once(socket, "connect");
  const headers = [
    ...["POST /mcp HTTP/1.1", "Host: localhost", "Content-Type: application/json", `Content-Length: ${body.length}`],
    ...["MCP-Protocol-Version: 2026-07-28", "Mcp-Method: tools/call", `Mcp-Name: ${name}`],
  ];
  await new Promise((done) =>
    socket.write(`${headers.join("\r\n")}\r\n\r\n${body.slice(0, body.length - heldBack)}`, done),
  );
  return socket;
}

test("unread replies fill their budget, others go on, and stalled readers make way", async () => {
  const server = await startHttp(KITCHEN);
  const big = () => call(server.url, "big", { size: 7e6 });
  const hogs = [];
  let refusal;
  while (!refusal && hogs.length < 200) {
    hogs.push(...(await Promise.all(Array.from({ length: 20 }, () => deaf(server.url, "big", { size: 7e6 })))));
    await until(() => server.stderr.split('"big"').length > hogs.length);
    const result = await big();
    if (result.isError) refusal = textOf(result);
  }
  expect(refusal).toContain("replies that clients have not read: the limit is 40 MiB");
  expect(textOf(await call(server.url, "big", { size: 1e6 }))).toHaveLength(1e6);
  await until(async () => !(await big()).isError);
  for (const hog of hogs) hog.destroy();
  await server.stop();
});

test("bodies that never end fill their budget, others go on, and stalled senders make way", async () => {
  const server = await startHttp(KITCHEN);
  const args = { text: "x".repeat(7e6) };
  const upload = () => post(server.url, "tools/call", { name: "fail", arguments: args });
  const hogs = [];
  let refused;
  while (!refused && hogs.length < 200) {
    hogs.push(
      ...(await Promise.all(Array.from({ length: 10 }, () => deaf(server.url, "echo", args, { heldBack: 1 })))),
    );
    const response = await upload();
    if (response.status === 503) refused = await response.text();
  }
  expect(refused).toContain("the limit is 128 MiB. Nothing was run.");
  expect(textOf(await call(server.url, "echo", {}))).toBe("{}");
  await until(async () => (await upload()).status === 200);
  for (const hog of hogs) hog.destroy();
  await server.stop();
});

test("abandoned confirmations fill their budget, and a small one is still asked", async () => {
  const server = await startHttp(KITCHEN);
  const results = [];
  while (results.length < 10) results.push(await call(server.url, "dangerous", { text: "x".repeat(3e6) }));
  expect(results[0].resultType).toBe("input_required");
  expect(textOf(results.at(-1))).toContain("waiting for an answer: the limit is 64 MiB");
  expect((await call(server.url, "dangerous", {})).resultType).toBe("input_required");
  await server.stop();
});

test("progress that is never read is dropped", async () => {
  const { dir } = project({
    "tools.toml": toolTable("t", 'handler = "h::t"'),
    "handlers/h.ts": `export async function t(_args, ctx) {
      const message = "x".repeat(10_000);
      for (let done = 0; done < 100_000; done++) {
        ctx.progress(done, undefined, message);
        if (done % 100 === 0) await new Promise(setImmediate);
      }
    }`,
  });
  const server = await startHttp(dir);
  const hog = await deaf(server.url, "t", {}, { meta: { progressToken: 1 } });
  await until(() => server.stderr.includes('"outcome":"ok"'));
  expect(megabytesOf(server.child.pid)).toBeLessThan(300);
  hog.destroy();
  await server.stop();
});

test("while stderr is not read, log lines are counted and dropped", async () => {
  await using server = await session(KITCHEN, ["--log-calls"]);
  server.child.stderr.pause();
  const request = () => server.request("tools/call", { name: "n".repeat(128), arguments: {} });
  for (let round = 0; round < 12; round++) await Promise.all(Array.from({ length: 1000 }, request));
  server.child.stderr.resume();
  const written = () => server.stderr.split('"outcome"').length - 1;
  const dropped = () =>
    [...server.stderr.matchAll(/([\d,]+) log lines were dropped/g)].reduce(
      (sum, [, count]) => sum + Number(count.replace(",", "")),
      0,
    );
  await until(() => written() + dropped() === 12_000);
  expect(dropped()).toBeGreaterThan(0);
});
