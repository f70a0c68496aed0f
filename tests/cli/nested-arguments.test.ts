import { expect, test } from "bun:test";
import { parseArguments, refuseServer } from "../../commands/shared/flags/arguments.ts";

const object = (properties, more) => ({ type: "object", properties, ...more });
const [TEXT, INTEGER] = [{ type: "string" }, { type: "integer" }];
const SCHEMA = object(
  {
    a: { $ref: "#/$defs/A" },
    "x.y": INTEGER,
    x: object({ z: INTEGER }),
    name: TEXT,
    labels: object({}, { additionalProperties: TEXT }),
    headers: object({}, { patternProperties: { "^app\\.": INTEGER } }),
    free: { type: "object" },
  },
  { $defs: { A: object({ b: INTEGER, s: TEXT, list: { type: "array", items: INTEGER }, c: object({ d: INTEGER }) }) } },
);

test.each([
  ["a.b=1 a.s=2 a.c.d=3", { a: { b: 1, s: "2", c: { d: 3 } } }],
  ["a.list=1 a.list=2", { a: { list: [1, 2] } }],
  ['a={"b":1} a.s=x.y=z', { a: { b: 1, s: "x.y=z" } }],
  ["x.y=1 x.z=2", { "x.y": 1, x: { z: 2 } }],
  ["name.first=A", { "name.first": "A" }],
  ["labels.example.com/team=a", { labels: { "example.com/team": "a" } }],
  ["headers.app.id=1", { headers: { "app.id": 1 } }],
  ["free.p.q=1", { free: { p: { q: "1" } } }],
  ["free.__proto__.q=1", JSON.parse('{ "free": { "__proto__": { "q": "1" } } }')],
])("call reads %s", (line, expected) => {
  expect(JSON.stringify(parseArguments(line.split(" "), undefined, SCHEMA))).toBe(JSON.stringify(expected));
});

test("a nested key goes over --args, and keeps the keys beside it", () => {
  expect(parseArguments(["a.b=2"], '{ "a": { "b": 1, "s": "kept" } }', SCHEMA)).toEqual({ a: { b: 2, s: "kept" } });
});

test("a value is never dropped for a key inside it", () => {
  expect(() => parseArguments(["a.c=5", "a.c.d=1"], undefined, SCHEMA)).toThrow(/^a\.c is given as .*the key "d"/);
});

test("a server where arguments belong is told how to call it", () => {
  expect(() => refuseServer("call", "t", ["a=1", "npx", "s"], ["npx", "s"])).toThrow("import --source NAME -- COMMAND");
  expect(() => refuseServer("call", "t", ["http://127.0.0.1:1/mcp"], [])).toThrow("import --source NAME URL");
  for (const afterDashes of [[], ["-a=1"], ["t", "-a=1"]]) refuseServer("call", "t", ["-a=1"], afterDashes);
});
