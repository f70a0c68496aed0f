// What the specs of well-known APIs do, reduced to an operation or two.
import { describe, expect, test } from "bun:test";
import { Converter } from "../../lib/openapi/convert.ts";
import { listingOf } from "../../lib/origins/formats/openapi-listing.ts";
import { V2 } from "../support/files.ts";
import { recordingApi } from "../support/servers.ts";
import { imported, jsonBody, jsonReply, object, query, ref, specOf, specProject, TEXT } from "./specs.ts";

const FORM = "application/x-www-form-urlencoded";
const bodyIn = (type, schema, encoding) => ({ content: { [type]: { schema, encoding } } });
const header = (name, schema = TEXT, more = {}) => ({ name, in: "header", schema, ...more });
const secured = (scheme, security = [{ s: [] }]) => ({ security, components: { securitySchemes: { s: scheme } } });

/** The first operation of a spec, or of its text in YAML or JSON, as a tool. */
function converted(given, wishes) {
  const text = typeof given === "string" ? given : JSON.stringify(given);
  const { spec } = listingOf("spec", text, text.startsWith("{") ? "spec.json" : "spec.yaml");
  return new Converter(spec, "shop").convert(spec.operations[0], wishes);
}

describe("a value is taken as it is written", () => {
  const inputOf = (parameter) =>
    converted(`openapi: 3.1.0\npaths: { /a: { get: { parameters: [{ name: v, in: query, ${parameter} }] } } }`).input
      .listed;

  test.each([
    [
      "type: string, enum: [08, 1.10, 1e3, 0x1F, True, 1234567890123456789]",
      { enum: ["08", "1.10", "1e3", "0x1F", "True", "1234567890123456789"] },
    ],
    ["type: [string, 'null'], const: 2.0", { const: "2.0" }],
    ["type: array, enum: [01, 02], items: { type: string }", { items: { enum: ["01", "02"] } }],
    ["type: number, enum: [1.10, '2.50']", { enum: [1.1, 2.5] }],
    ["type: string, default: 1.10", { description: 'Default: "1.10".' }],
    ["type: integer, default: 1234567890123456789", { description: 'Default: "1234567890123456789".' }],
    ["type: integer, enum: [1, 1234567890123456789]", { description: 'One of: 1, "1234567890123456789".' }],
    ["type: integer, minimum: '1', maximum: '100', exclusiveMaximum: 'true'", { minimum: 1, exclusiveMaximum: 100 }],
    ["type: string, maxLength: '5'", { maxLength: 5 }],
    [
      "type: object, required: [01], properties: { 01: { type: string } }",
      { required: ["01"], properties: { "01": TEXT } },
    ],
  ])("in %s", (schema, expected) => {
    const { v } = inputOf(`schema: { ${schema} }`).properties;
    expect(v).toMatchObject(expected);
    expect(v.enum).toEqual(expected.enum);
  });

  test("in JSON too, and a quoted flag counts", () => {
    const parameters = [query("v", { type: "string", enum: [JSON.rawJSON("1.10")] }, { required: "true" })];
    expect(converted(specOf({ "get /a a": { parameters } })).input.listed).toMatchObject({
      required: ["v"],
      properties: { v: { enum: ["1.10"] } },
    });
  });
});

test("a syntax error in JSON has its line", () => {
  expect(() => converted('{\n  "openapi": "3.0.3",\n  "paths": {},\n}')).toThrow("spec:4:1 is not JSON");
});

test.each([
  [["application/json"], "application/json, */*;q=0.8"],
  [["application/vnd.api+json", "application/problem+json"], "application/vnd.api+json, */*;q=0.8"],
  [["text/csv"], undefined],
])("an API that answers in %j is asked for %p", (types, accept) => {
  const responses = { 422: { content: Object.fromEntries(types.map((type) => [type, {}])) } };
  expect(converted(specOf({ "post /a a": { responses } })).route.api.table.headers?.Accept).toBe(accept);
});

test("the headers that lead to the next page are shown", () => {
  const names = [
    "X-Next-Cursor",
    "X-Total-Count",
    "x-ms-continuation",
    "link",
    "X-RateLimit-Remaining",
    "X-Request-Id",
  ];
  const responses = { 200: { headers: Object.fromEntries(names.map((name) => [name, {}])) } };
  expect(converted(specOf({ "get /a a": { responses } })).http.show_headers).toEqual(["Link", ...names.slice(0, 3)]);
});

test("with --outputs, a 64-bit id may come as text", () => {
  const responses = jsonReply(object({ id: { type: "integer", format: "int64" } }));
  expect(converted(specOf({ "get /a a": { responses } }), { output: true }).output.listed.properties.id.type).toEqual([
    "integer",
    "string",
  ]);
});

describe("a body", () => {
  const place = object({ city: TEXT });

  test("has an object in a form as JSON, and each part in its media type", async () => {
    using api = await recordingApi();
    const encoding = {
      note: { contentType: "text/markdown" },
      ids: { contentType: "application/json" },
      to: { contentType: "application/xml" },
    };
    const p = await imported(
      specOf({
        "post /a form": {
          requestBody: bodyIn(FORM, object({ from: place, to: place, via: place }), { via: { explode: true } }),
        },
        "post /b parts": {
          requestBody: bodyIn(
            "multipart/form-data",
            object({ note: TEXT, ids: { type: "array", items: TEXT }, to: place }),
            encoding,
          ),
        },
      }),
    );
    const { body } = await p.send(api, "form", { from: { city: "A" }, to: { city: "B" }, via: { city: "C" } });
    expect(decodeURIComponent(body)).toBe('from={"city":"A"}&to={"city":"B"}&city=C');
    const parts = await p.send(api, "parts", { note: "# Hi", ids: ["a"], to: "<to/>" });
    expect(parts.body.match(/(?<=Content-Type: ).*\r\n\r\n.*/g)).toEqual([
      "text/markdown\r\n\r\n# Hi",
      'application/json\r\n\r\n["a"]',
      "application/xml\r\n\r\n<to/>",
    ]);
  });

  test("takes other keys only where the spec allows them and they are sent", async () => {
    using api = await recordingApi();
    const open = { additionalProperties: true };
    const p = await imported(
      specOf({ "post /a a": { requestBody: jsonBody(object({ closed: place, open: { ...place, ...open } }, open)) } }),
    );
    expect(p.read("tools.toml")).not.toContain("unknown_arguments");
    expect((await p.send(api, "a", { open: { zip: 1 } })).body).toBe('{"open":{"zip":1}}');
    await expect(p.send(api, "a", { closed: { zip: 1 } })).rejects.toThrow("closed.zip");
    await expect(p.send(api, "a", { zip: 1 })).rejects.toThrow("zip");
  });

  test.each([
    [["json-patch", "merge-patch", "strategic-merge-patch"], "object", "merge-patch", "object"],
    [["json-patch"], "array", "json-patch", "array"],
    [["json-patch"], "object", "json-patch", "array"],
  ])("of a PATCH in %j, with the schema of an %s, is a %s", (kinds, type, sent, taken) => {
    const content = Object.fromEntries(kinds.map((kind) => [`application/${kind}+json`, { schema: { type } }]));
    const { http, input } = converted(specOf({ "patch /a a": { requestBody: { content } } }));
    expect([http.headers["Content-Type"], input.listed.properties.body.type]).toEqual([
      `application/${sent}+json`,
      taken,
    ]);
  });

  test("takes a port's number or name, a time without a zone, and properties from a $ref", async () => {
    using api = await recordingApi();
    const Fields = {
      port: { type: "string", format: "int-or-string" },
      surge: { "x-kubernetes-int-or-string": true },
      opens: { type: "string", format: "time" },
      since: { type: "string", format: "date-time", example: "2030-01-01T08:00:00" },
    };
    const p = await imported(
      specOf(
        { "post /a a": { requestBody: jsonBody(object(ref("Fields"))) } },
        { components: { schemas: { Fields } } },
      ),
    );
    for (const args of [
      { port: 80, surge: "25%", opens: "08:30:00", since: "2030-05-01T09:00:00" },
      { port: "80", surge: 1, opens: "08:30:00Z" },
    ])
      expect(JSON.parse((await p.send(api, "a", args)).body)).toEqual(args);
    await expect(p.send(api, "a", { opens: "noon" })).rejects.toThrow("opens");
  });
});

describe("a credential", () => {
  const BEARER = { type: "http", scheme: "bearer" };
  const described = { required: true, description: "Authentication token." };

  test("that a parameter asks for again is never an argument", async () => {
    using api = await recordingApi();
    const operations = {
      "get /a a": {
        parameters: [header("token", TEXT, described), query("token", TEXT, described), query("access_token")],
      },
      "post /b b": {
        requestBody: bodyIn(FORM, object({ token: { ...TEXT, description: described.description }, line: TEXT })),
      },
      "get /c c": { parameters: [query("token", TEXT, { description: "The token of the next page." })] },
      "get /d d": { parameters: [header("api_key")] },
    };
    const p = await imported(specOf(operations, secured(BEARER)));
    expect(p.toml().tool.map((tool) => Object.keys(tool.input_schema.properties))).toEqual([
      [],
      ["line"],
      ["token"],
      ["api_key"],
    ]);
    expect(await p.send(api, "a", {}, { SHOP_TOKEN: "t-1" })).toMatchObject({
      url: "/a?token=t-1",
      headers: { token: "t-1", authorization: "Bearer t-1" },
    });
  });

  test("may be a Basic user with no password, and is then a secret", async () => {
    using api = await recordingApi();
    const p = await imported(specOf({ "get /a a": {} }, secured({ type: "http", scheme: "basic" })));
    expect(p.toml().config.SHOP_USER.secret).toBe(true);
    for (const env of [{ SHOP_USER: "key" }, { SHOP_USER: "key", SHOP_PASSWORD: "" }])
      expect((await p.send(api, "a", {}, env)).headers.authorization).toBe(`Basic ${btoa("key:")}`);
    await p.toolkit("gen", "--write");
    expect((await p.toolkit("check", "--strict")).code).toBe(0);
  });

  test.each([
    [BEARER, "SHOP_TOKEN"],
    [{ type: "http", scheme: "basic" }, "SHOP_USER"],
    ...["header", "query", "cookie"].map((place) => [{ type: "apiKey", in: place, name: "key" }, "SHOP_KEY"]),
  ])("that is optional is sent only once it is set: %j", async (scheme, variable) => {
    using api = await recordingApi();
    const p = await imported(specOf({ "get /a a": {} }, secured(scheme, [{}, { s: [] }])));
    const sent = ({ url, headers }) =>
      [url.split("?")[1], headers.authorization, headers.key, headers.cookie].filter((each) => each !== undefined);
    expect(sent(await p.send(api, "a", {}))).toEqual([]);
    expect(sent(await p.send(api, "a", {}, { [variable]: "k-1" }))).toHaveLength(1);
  });
});

test("a version header is sent: from [apis] where the operations share it, else as an argument's default", async () => {
  using api = await recordingApi();
  const shared = header("Shop-Version", { type: "string", default: "2030-01-01" });
  const own = header("X-Beta-Version", { type: "string", enum: ["2"] }, { required: true });
  const p = await imported(
    specOf({ "get /a a": { parameters: [shared, own] }, "get /b b": { parameters: [shared] }, "get /c c": {} }),
  );
  expect(p.toml().apis.shop.headers).toEqual({ "Shop-Version": "2030-01-01" });
  expect((await p.send(api, "a", {})).headers).toMatchObject({ "shop-version": "2030-01-01", "x-beta-version": "2" });
});

test.each([
  ["{v}", { allowReserved: true }],
  ["{v}", { "x-multi-segment": true }],
  ["{+v}", {}],
  ["{v+}", {}],
])("the path parameter %s with %j keeps its slashes, and cannot leave its place", async (slot, more) => {
  using api = await recordingApi();
  const p = await imported(
    specOf({ [`get /a/${slot}/z a`]: { parameters: [{ name: "v", in: "path", schema: TEXT, ...more }] } }),
  );
  expect((await p.send(api, "a", { v: "b/c:d/%2e%2e/e?f#g" })).url).toBe("/a/b/c:d/%252e%252e/e%3Ff%23g/z");
  for (const v of ["b/../c", "b/./c", "b\\..\\c"]) await expect(p.send(api, "a", { v })).rejects.toThrow("was refused");
});

test("3.2 has QUERY, a whole query as one parameter and shared media types, and names the methods that cannot be sent", async () => {
  const whole = { name: "all", in: "querystring", ...bodyIn(FORM, object({ q: TEXT })) };
  const spec = specOf(
    {
      "query /a find": {
        parameters: [whole],
        requestBody: { content: { "application/json": { $ref: "#/components/mediaTypes/m" } } },
      },
    },
    { openapi: "3.2.0", components: { mediaTypes: { m: { schema: object({ near: TEXT }) } } } },
  );
  spec.paths["/a"].additionalOperations = { COPY: { operationId: "copy" } };
  const p = specProject(spec);
  expect((await p.toolkit("import", "spec.json")).all).toContain("a COPY request cannot be sent");
  expect(p.tool("find")).toMatchObject({
    annotations: { read_only: true },
    http: { method: "QUERY", query: { q: "{q}" }, body: { near: "{near}" } },
  });
});

test("a version header is also sent by a tool that joins an [apis] table without it", async () => {
  using api = await recordingApi();
  const spec = specOf({ "get /a a": { parameters: [header("Shop-Version", { type: "string", default: "7" })] } });
  const p = await imported(spec, ["--api", "shop"], { "tools.toml": `${V2}[apis.shop]\nurl = "\${SHOP_URL}"\n` });
  expect((await p.send(api, "a", {})).headers["shop-version"]).toBe("7");
});
