import { expect, test } from "bun:test";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { Toolset, tool } from "../../lib/index.ts";
import { project, run, TOOLKIT, toolTable } from "../support/cli.ts";
import { V2 } from "../support/files.ts";

const ID = "1234567890123456789";

async function callReturning(value, more = {}) {
  await using tools = Toolset.local([tool({ name: "t", ...more }, () => value)]);
  return await tools.call("t", {});
}

test.each([
  ["rows: is a promise", { rows: Promise.resolve([1]) }],
  ["a[1].tags: is of the type Set", { a: [{}, { tags: new Set(["x"]) }] }],
  ["(the value): is of the type Map", new Map([["a", 1]])],
  ["names: is of the type Map Iterator", { names: new Map([["a", 1]]).keys() }],
  ["bytes: is of the type ArrayBuffer", { bytes: new ArrayBuffer(1) }],
  ["pattern: is of the type RegExp", { pattern: /a/ }],
  ["mean: is NaN", { mean: 0 / 0 }],
  ["limits[1]: is -Infinity", { limits: [1, -1 / 0] }],
  ["due: is an invalid date", { due: new Date("soon") }],
  ["row.mean: is NaN", { row: { toJSON: () => ({ mean: 0 / 0 }) } }],
  ["at: is of the type Date", { at: { toJSON: () => new Date(0) } }],
  ["boxed: is NaN", { boxed: Object(0 / 0) }],
  ["row: is NaN", { row: { toJSON: (key) => (key === "row" ? 0 / 0 : 1) } }],
  ['vector["1"]: is NaN', { vector: new Float32Array([1, 0 / 0]) }],
  ["view: is of the type DataView", { view: new DataView(new ArrayBuffer(2)) }],
  ["cache: is of the type Map", { cache: Object.assign(new Map([[1, 2]]), { max: 5 }) }],
  ["query: is a promise", { query: Object.create(Promise.prototype) }],
  ["headers: is of the type Headers", { headers: new Headers({ a: "b" }) }],
  ["foreign: is an Error", { foreign: runInNewContext("new Error('Elsewhere.')") }],
  ["error: is an Error", { error: Object.assign(new Error("No such file."), { code: "ENOENT" }) }],
])("a result that JSON would empty is an error: %s", async (message, value) => {
  await expect(callReturning(value)).rejects.toThrow(message);
  await expect(callReturning(value, { outputSchema: { type: "object" } })).rejects.toThrow(message);
});

test("what loses nothing is sent", async () => {
  const own = Object.assign(new Set([1]), { toJSON: () => [1] });
  const { content } = await callReturning({ empty: new Map(), own, plain: {}, none: null, at: new Date(0) });
  expect(content[0].text).toBe('{"empty":{},"own":[1],"plain":{},"none":null,"at":"1970-01-01T00:00:00.000Z"}');
});

test("the same is refused in a call's arguments and in _meta, and a log keeps it", async () => {
  const p = project({
    "tools.toml": `${V2}${toolTable("inner", 'handler = "h::inner"', 'input_schema = { type = "object", properties.v = {} }')}
      ${toolTable("outer", 'handler = "h::outer"', 'calls = ["inner"]')}${toolTable("meta", 'handler = "h::meta"')}
      ${toolTable("log", 'handler = "h::log"')}[[resource]]\nname = "r"\nuri = "a://r"\nhandler = "h::read"`,
    "handlers/h.js": `export const inner = () => "ran";
      export const outer = (_args, ctx) => ctx.call("inner", { v: Promise.resolve(1) });
      export const meta = (_args, ctx) => ctx.result({ content: [], _meta: { n: NaN } });
      export const read = () => ({ text: "a", _meta: { n: NaN } });
      export const log = (_args, ctx) => ctx.log("error", { error: new Error("Down."), n: NaN, tags: new Set([1]) });`,
  });
  expect((await p.toolkit("call", "outer")).all).toContain("v: is a promise");
  expect((await p.toolkit("call", "meta")).all).toContain("_meta.n: is NaN");
  expect((await p.toolkit("read", "a://r")).all).toContain("contents[0]._meta.n: is NaN");
  expect((await p.toolkit("call", "log")).all).toContain('{"error":"Down.","n":"NaN","tags":[1]}');
});

const withRequest = Object.assign(new Error("Down."), { toJSON: () => ({ authorization: "Bearer abc" }) });
const looped = new Map();
looped.set("all", { looped });

test.each([
  [withRequest, "Down."],
  [
    { id: 1n, tags: new Set() },
    { id: "1", tags: [] },
  ],
  [
    { error: withRequest, id: 1n },
    { error: "Down.", id: "1" },
  ],
  [{ looped, error: withRequest }, expect.stringMatching(/^\[Not JSON: /)],
  [
    { v: Promise.resolve(), at: new Date(0) },
    { v: "[Promise]", at: "1970-01-01T00:00:00.000Z" },
  ],
  [
    { v: new Headers({ a: "b" }), due: new Date("soon") },
    { v: [["a", "b"]], due: "Invalid Date" },
  ],
  [
    { v: /a+/, none: null },
    { v: "/a+/", none: null },
  ],
])("a log gives only an error's message, and names what JSON would empty: %#", async (data, expected) => {
  const logs = [];
  const logging = tool({ name: "a" }, (_args, ctx) => ctx.log("error", data));
  await Toolset.local([logging]).call("a", {}, { onLog: (_level, logged) => logs.push(logged) });
  expect(logs).toEqual([expected]);
});

test("test runs no example with a rounded number, and list warns of one", async () => {
  const input = 'input_schema = { type = "object", properties.n.type = "number" }';
  const example = "[[tool.example]]\narguments = { n = 0.1234567890123456789 }";
  const p = project(V2 + toolTable("t", 'command = ["echo", "{n}"]', input, example));
  expect(await p.toolkit("test")).toMatchObject({ code: 2, out: "", err: expect.stringContaining("has more digits") });
  expect(await p.toolkit("list", "t")).toMatchObject({ code: 0, err: expect.stringContaining("warning[long-number]") });
});

test("a mirror says where it holds a server's long number as a string", async () => {
  const outputSchema = { type: "object", properties: { n: { type: "integer", const: JSON.rawJSON(ID) } } };
  const tools = [{ name: "t", description: "Count.", inputSchema: { type: "object" }, outputSchema }];
  const server = `const tools = ${JSON.stringify(JSON.stringify({ tools }))};
    const started = '{"protocolVersion":"2025-11-25","capabilities":{"tools":{}},"serverInfo":{"name":"s","version":"1"}}';
    require("node:readline").createInterface(process.stdin).on("line", (line) => {
      const { id, method } = JSON.parse(line);
      const result = { initialize: started, "tools/list": tools }[method];
      const body = result ? '"result":' + result : '"error":{"code":-32601,"message":"No."}';
      if (id !== undefined) console.log('{"jsonrpc":"2.0","id":' + JSON.stringify(id) + "," + body + "}");
    });`;
  const p = project({ "server.cjs": server });
  const caveat = "Long numbers were written as strings, to keep their digits, in: t.";
  expect((await p.toolkit("import", "--mirror", "--", "node", "server.cjs")).all).toContain(caveat);
  expect((await p.toolkit("check", "--live")).all).toContain(`warning[inexact-mirror]: ${caveat}`);
});

test.each([[[TOOLKIT]], [["node", join(import.meta.dirname, "../../bin/toolkit.js")]]])(
  "a handler reads NODE_ENV from the environment, as it does once built: %#",
  async (command) => {
    const p = project({
      "tools.toml": V2 + toolTable("t", 'handler = "h::t"'),
      "handlers/h.js": "export const t = () => [process.env.NODE_ENV, process.env.BUN_ENV];",
      "live.env": "NODE_ENV=production\n",
    });
    const call = async (...flags) =>
      (await run([...command, "call", "t", ...flags], { cwd: p.dir, env: { NODE_ENV: undefined } })).out;
    expect(await call()).toBe("[null,null]\n");
    expect(await call("--env-file", "live.env")).toBe('["production",null]\n');
  },
);
