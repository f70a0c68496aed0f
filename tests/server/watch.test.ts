import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { project, toolTable, until } from "../support/cli.ts";
import { connect, MODERN, pipeTo, session, startHttp, textOf } from "../support/servers.ts";
import { changes, expectLastGoodVersion, says, watched } from "../support/watch.ts";

test("an edit of the file, a handler or its import takes effect and tells the client; a running call keeps its version", async () => {
  const p = watched();
  await using server = await session(p.dir, ["--watch"]);
  expect(server.received[0].result.capabilities).toEqual({ tools: { listChanged: true } });
  const running = server.call("slow");
  await until(() => existsSync(p.path("started")));

  p.edit("src/word.ts", "one", "two");
  await says(server, "two!");
  p.edit("handlers/h.ts", "!`", "?`");
  await says(server, "two?");
  p.edit("tools.toml", 'name = "slow"', 'name = "renamed"');
  await until(() => changes(server).length === 3);
  expect((await server.request("tools/list")).result.tools.map((tool) => tool.name)).toEqual(["word", "renamed"]);
  expect((await server.request("tools/call", { name: "slow" })).error.code).toBe(-32602);

  p.write("go", "");
  expect(textOf(await running)).toBe("one");
});

test.each([
  ["tools.toml", 'name = "word"', 'name = "word', "tools.toml:4:"],
  ["handlers/h.ts", "word = () =>", "word = ( =>", "h.ts:3:"],
  ["src/word.ts", "export const", "export cnost", "word.ts:1:"],
])("a broken edit of %s is reported, and the last good version goes on", expectLastGoodVersion);

test.each([
  undefined,

  "export cnost WORD = 1;",
  'throw new Error("At import.");\nexport const WORD = 1;',
])("a new import that is missing or broken is taken up once mended: %j (slow)", async (broken) => {
  const p = watched();
  await using server = await session(p.dir, ["--watch"]);
  if (broken) p.write("src/new.ts", broken);
  p.edit("handlers/h.ts", "word.ts", "new.ts");
  await until(() => server.stderr.includes("The last good version goes on"));
  p.write("src/new.ts", 'export const WORD = "new";');
  expect(await says(server, "new!")).toBe(true);
});

test("after a reload, handlers still share the modules that they import", async () => {
  const p = project({
    "tools.toml": toolTable("add", 'handler = "notes::add"') + toolTable("count", 'handler = "store::count"'),
    "handlers/store.ts": "export const items = [];\nexport const count = () => items.length;",
    "handlers/notes.ts": 'import { items } from "./store.ts";\nexport const add = () => items.push(1);',
  });
  await using server = await session(p.dir, ["--watch"]);
  p.edit("tools.toml", "A tool", "The tool");
  await until(() => changes(server).length);
  await server.call("add");
  expect(textOf(await server.call("count"))).toBe("1");
});

test("a 2026-07-28 client that listens is told too", async () => {
  const p = watched();
  await using server = pipeTo(p.dir, ["--watch"]);
  server.send({
    id: 1,
    method: "subscriptions/listen",
    params: { notifications: { toolsListChanged: true }, _meta: MODERN },
  });
  await until(() => server.received.length > 0);
  p.edit("tools.toml", "A tool", "The tool");
  expect(await until(() => changes(server).length)).toBe(1);
});

test("over HTTP, both clients get the new version", async () => {
  const p = watched();
  const http = await startHttp(p.dir, ["--watch"]);
  await using old = await connect("1.x", http);
  await using modern = await connect("2.x", http);
  p.edit("src/word.ts", "one", "two");
  expect([await says(old, "two!"), await says(modern, "two!")]).toEqual([true, true]);
  await http.stop();
});
