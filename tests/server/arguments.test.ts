import { afterAll, beforeAll, expect, test } from "bun:test";
import { KITCHEN, project, toolTable } from "../support/cli.ts";
import { connect, session, textOf } from "../support/servers.ts";

let server;
let lastId = 0;

beforeAll(async () => {
  server = await session(KITCHEN);
});
afterAll(() => server.end());

/** The arguments are JSON text, which can say what a JavaScript value cannot. */
async function callWith(name, json) {
  server.write(
    `{"jsonrpc":"2.0","id":${++lastId},"method":"tools/call","params":{"name":"${name}"${json && `,"arguments":${json}`}}}\n`,
  );
  return (await server.reply(lastId)).result;
}

test.each([
  ["missing arguments", "", "{}"],
  ["null arguments", "null", "{}"],
  ["null for an optional property", '{"count":null,"nullable":null}', '{"nullable":null}'],
  [
    "JSON in strings",
    '{"count":"890","flag":"true","nested":"{\\"a\\":1}"}',
    '{"count":890,"flag":true,"nested":{"a":1}}',
  ],
  [
    "valid values beside a repair",
    '{"count":"1","either":"890","text":"true"}',
    '{"count":1,"either":"890","text":"true"}',
  ],
  ["a large round number", '{"ratio":1e18}', '{"ratio":1000000000000000000}'],
  ["the largest safe integer", '{"count":9007199254740991}', '{"count":9007199254740991}'],
  ["__proto__ and constructor", '{"__proto__":{"a":1},"constructor":"c"}', '{"__proto__":{"a":1},"constructor":"c"}'],
])("%s reach the handler as meant", async (_what, sent, received) => {
  expect(await callWith("typed", sent)).toEqual({ content: [{ type: "text", text: received }] });
});

test.each([
  ["an empty string for a number", '{"count":""}', '- count: must be an integer; got ""'],
  ["JSON inside JSON inside a string", '{"count":"\\"1\\""}', "- count: must be an integer"],
  ["an integer beyond 2^53", '{"count":9007199254740993}', "- count: is beyond ±9007199254740991"],
  ["the same as a number", '{"ratio":9007199254740993}', "- ratio: is beyond"],
  ["the same in a string", '{"count":"9007199254740993"}', "- count: is beyond ±9007199254740991"],
  ["a __proto__ of the wrong type", '{"__proto__":1}', "- __proto__: must be an object"],
])("%s is refused", async (_what, sent, words) => {
  const result = await callWith("typed", sent);
  expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(words)]);
});

test("several wrong arguments give one result that names each path and what is accepted", async () => {
  expect(textOf(await server.call("typed", { mode: "quick", nested: { a: 1.5 }, cuont: 1 })).split("\n")).toEqual([
    "Invalid arguments for typed:",
    '- cuont: is unknown; did you mean "count"?',
    '- mode: must be one of "fast", "slow"; got "quick"',
    "- nested.a: must be an integer; got 1.5",
  ]);
});

test("repair_arguments = false repairs nothing", async () => {
  const tool = toolTable(
    "t",
    'command = ["echo", "{n}"]',
    'input_schema = { type = "object", properties.n.type = "integer" }',
  );
  const call = (server) => project(server + tool).toolkit("call", "t", "--args", '{"n":"1"}');
  expect([(await call("")).code, (await call("[server]\nrepair_arguments = false")).code]).toEqual([0, 1]);
});

test("bad output names its path, and an error of a tool with an output schema is text only", async () => {
  await using client = await connect("1.x", { args: ["serve"], cwd: KITCHEN });
  await client.list();
  expect(textOf(await client.call("bad_output", { sum: "x" }))).toContain("- sum: must be an integer");
  expect(await client.call("structured_error", {})).toEqual({
    content: [{ type: "text", text: "No sum today." }],
    isError: true,
  });
});

test("a result over the message limit becomes a short error", async () => {
  expect(await server.call("big", { size: 9 * 2 ** 20 })).toEqual({
    content: [{ type: "text", text: "The result is over the limit of 8 MiB for one message. Narrow the request." }],
    isError: true,
  });
});

test("unknown formats, x- keywords, a 64-bit bound and a shared $id work without log noise", async () => {
  expect(textOf(await server.call("typed", { count: 1, text: "{" }))).toBe('{"count":1,"text":"{"}');
  expect((await server.call("add", { a: 1 })).structuredContent).toEqual({ sum: 11 });
  expect(server.stderr).toBe("");
});
