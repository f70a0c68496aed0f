import { expect, test } from "bun:test";
import { Toolset, tool, validate } from "../../lib/index.ts";
import { textOf } from "../support/servers.ts";

test.each([
  [{ multipleOf: 0.1 }, 0.7, 0.75],
  [{ multipleOf: 0.01 }, 19.99, 19.995],
  [
    { uniqueItems: true },
    [{ a: 1 }, { a: "1" }],
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
  ],
])("%j accepts %j, and not %j", async (schema, good, bad) => {
  expect([await validate(schema, good), await validate(schema, bad)]).toEqual([
    [],
    [{ path: "", message: expect.stringMatching(/^must /) }],
  ]);
});

test("defaults are filled in inside an object that may be null", async () => {
  const properties = { o: { anyOf: [{ $ref: "#/$defs/options" }, { type: "null" }] } };
  const $defs = { options: { type: "object", properties: { n: { default: 1 } } } };
  const tools = Toolset.local([
    tool({ name: "t", inputSchema: { type: "object", properties, $defs } }, (args) => args),
  ]);
  expect(textOf(await tools.call("t", { o: {} }))).toBe('{"o":{"n":1}}');
});

const sized = (size, more) => ({ type: "object", properties: { ...more, size: { default: size } } });
const TAGGED = { oneOf: [sized(1, { kind: { const: "a" } }), sized(2, { kind: { const: "b" } })] };
const UNTAGGED = {
  anyOf: [sized(1, { a: { type: "string" } }), sized(2, { a: { type: "integer" } }), sized(3, { b: {} })],
};

test.each([
  [TAGGED, { kind: "b" }, { kind: "b", size: 2 }],
  [{ anyOf: [{ type: "array", items: TAGGED }, TAGGED] }, [{ kind: "a" }], [{ kind: "a", size: 1 }]],
  [{ anyOf: [{ type: "array", items: TAGGED }, TAGGED] }, { kind: "b" }, { kind: "b", size: 2 }],
  [{ ...TAGGED, properties: { own: { default: 0 } } }, { kind: "b" }, { kind: "b", own: 0, size: 2 }],
  [UNTAGGED, { a: 0 }, { a: 0, size: 2 }],
  [UNTAGGED, { b: 0 }, { b: 0, size: 3 }],
  [UNTAGGED, {}, { size: 1 }],
])("a value in a union gets the defaults of its own branch: %#", async (v, given, filled) => {
  const tools = Toolset.local([
    tool({ name: "t", inputSchema: { type: "object", properties: { v } } }, (args) => args),
  ]);
  expect(JSON.parse(textOf(await tools.call("t", { v: given })))).toEqual({ v: filled });
});

test("an image that is not base64 is named", async () => {
  const content = [{ type: "image", mimeType: "image/png", data: "data:image/png;base64,AAAA" }];
  const tools = Toolset.local([tool({ name: "t" }, (_args, ctx) => ctx.result({ content }))]);
  await expect(tools.call("t")).rejects.toMatchObject({ issues: [{ path: "content[0].data" }] });
});

test("a default gets the defaults inside it, but is never put inside itself", async () => {
  const options = { default: {}, properties: { limit: { default: 5 }, more: { $ref: "#/properties/options" } } };
  const tools = Toolset.local([
    tool({ name: "t", inputSchema: { type: "object", properties: { options } } }, (args) => args),
  ]);
  expect(textOf(await tools.call("t", {}))).toBe('{"options":{"limit":5}}');
});

test("true and false are schemas, at the root too", async () => {
  expect(await validate(true, 1)).toEqual([]);
  expect(await validate(false, 1)).toMatchObject([{ path: "" }]);
});
