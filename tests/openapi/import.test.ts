import { describe, expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { stringify } from "yaml";
import { project, run, TOOLKIT, toolTable } from "../support/cli.ts";
import { connect, recordingApi } from "../support/servers.ts";
import { imported, jsonBody, jsonReply, object, ref, specOf, specProject, TEXT } from "./specs.ts";

const V2 = 'schema_version = "v2"\n';
const schemas = {
  Address: object({ city: TEXT, country: ref("Country") }),
  Country: object({ code: TEXT }),
  Order: object({ id: { ...TEXT, readOnly: true }, pin: { ...TEXT, writeOnly: true }, to: ref("Address") }),
};
const SHOP = specOf(
  {
    "get /orders listOrders": {
      summary: "List orders",
      tags: ["Orders"],
      responses: jsonReply({ type: "array", items: ref("Order") }),
    },
    "post /orders createOrder": {
      tags: ["Orders"],
      requestBody: jsonBody(ref("Order")),
      responses: jsonReply(ref("Order")),
    },
    "delete /users/{userId}": { tags: ["User accounts", "Admin"], deprecated: true },
  },
  { components: { schemas } },
);
const namesIn = (p) => p.toml().tool.map((tool) => tool.name);

async function expectStrictCheckToPass(p) {
  await p.toolkit("gen", "--write");
  const { code, all } = await p.toolkit("check", "--strict");
  expect(code, all).toBe(0);
}

describe("import", () => {
  test("writes short tables that pass check, and ends with the cost, the variables and how to take fewer", async () => {
    const p = await imported(SHOP);
    expect(p.read("tools.toml").replace(/^.*?(?=\[config)/s, "")).toBe(`[config.SHOP_URL]
description = "The API's address."
default = "https://shop.invalid/v1"

[apis.shop]
spec = "spec.json"
url = "\${SHOP_URL}"
headers = { Accept = "application/json, */*;q=0.8" }
max_response_tokens = 25000

[[tool]]
name = "list_orders"
description = "List orders"
category = "orders"
http = { api = "shop", path = "/orders" }
annotations = { read_only = true }

[tool.input_schema]
type = "object"
properties = {}

[[tool]]
name = "create_order"
description = "POST /orders"
category = "orders"
http = { api = "shop", method = "POST", path = "/orders", body = { pin = "{pin}", to = "{to}" } }
annotations = { read_only = false }

[tool.input_schema]
type = "object"
properties.pin = { type = "string" }
properties.to = { "$ref" = "#/schemas/address" }

[[tool]]
name = "delete_users_by_user_id"
description = "Deprecated. DELETE /users/{userId}"
category = "user_accounts"
http = { api = "shop", method = "DELETE", path = "/users/{userId}" }
annotations = { read_only = false, destructive = true, idempotent = true }

[tool.input_schema]
type = "object"
required = ["userId"]
properties.userId = { type = "string" }

[schemas.address]
type = "object"
properties.city = { type = "string" }
properties.country = { "$ref" = "#/schemas/country" }

[schemas.country]
type = "object"
properties.code = { type = "string" }
`);
    await expectStrictCheckToPass(p);
    await using client = await connect("2.x", { args: ["serve"], cwd: p.dir });
    const { tools } = await client.request("tools/list");
    expect(JSON.stringify(tools)).not.toContain("$ref");
    const tokens = tools.reduce(
      (sum, { name, description, inputSchema }) =>
        sum + Math.ceil(JSON.stringify({ name, description, inputSchema }).length / 4),
      0,
    );
    expect(p.report).toContain(`They cost a model about ${tokens} tokens`);
    expect(p.report).toContain("Variables to set:\n  SHOP_URL  The API's address. Default: https://shop.invalid/v1\n");
    expect(p.report).toContain("--tag NAME. Its tags: orders (2), user_accounts (1), admin (1).");
  });

  test("gives the same file for YAML, with a BOM and CRLF, and from a pipe", async () => {
    const yaml = `\uFEFF${stringify(SHOP).replaceAll("\n", "\r\n")}`;
    const p = await imported(SHOP, [], { "spec.yaml": yaml });
    await p.toolkit("import", "spec.yaml", "--file", "yaml.toml");
    await run(["sh", "-c", 'cat spec.yaml | "$0" import /dev/stdin --file piped.toml', TOOLKIT], { cwd: p.dir });
    expect([p.read("yaml.toml"), p.read("piped.toml")]).toEqual([
      p.read("tools.toml").replace("spec.json", "spec.yaml"),
      p.read("tools.toml").replace(/^spec = .*\n/m, ""),
    ]);
  });

  test("takes some operations now and the rest later", async () => {
    const p = await imported(SHOP, ["--tag", "Orders", "--exclude", "list_*", "--api", "store"]);
    expect(namesIn(p)).toEqual(["create_order"]);
    p.edit("tools.toml", '"create_order"', '"buy"');
    expect((await p.toolkit("import", "spec.json", "--api", "store")).all).toContain(
      "Left 1 tool that the file already has: buy.",
    );
    expect(namesIn(p)).toEqual(["buy", "list_orders", "delete_users_by_user_id"]);
    expect(Object.keys(p.toml().config)).toEqual(["STORE_URL"]);
    expect((await p.toolkit("import", "spec.json", "--tag", "order")).all).toContain('no tag "order"');
  });

  test("keeps clear of the file's tools, schemas and categories", async () => {
    const own = `${V2}[categories.general]\n[schemas.country]\ntype = "object"\n${toolTable("list_orders", 'input_schema = "country"')}`;
    const p = specProject(SHOP, { "tools.toml": own });
    expect((await p.toolkit("import", "spec.json")).err).toContain("already has other tools named list_orders");
    expect((await p.toolkit("import", "spec.json", "--prefix", "shop_")).code).toBe(0);
    expect(p.read("tools.toml")).toStartWith(own);
    expect(Object.keys(p.toml().categories)).toEqual(["general", "orders", "user_accounts"]);
    expect(p.toml().schemas.address.properties.country).toEqual({ $ref: "#/schemas/shop_country" });
  });

  test("does not take another API of the same title for the file's", async () => {
    const p = await imported(SHOP);
    p.write("other.json", JSON.stringify(specOf({ "get /a go": {} }, { servers: [{ url: "https://other.invalid" }] })));
    expect((await p.toolkit("import", "other.json")).err).toContain("[apis.shop] has another address than this spec");
  });

  test("gives names that are unique, short enough for every host, and the same in any order", async () => {
    const long = "actions/list-selected-repositories-enabled-github-actions-for-an";
    const operations = [
      ...[`get /a ${long}-organization`, `get /b ${long}-enterprise`, `get /c ${"x".repeat(200)}`],
      ...["get /d getUser", "get /e get-user", "get /f listHTTPLogIDs", "get /g 注文"],
    ];
    const namesFor = async (keys) => {
      const p = await imported(specOf(Object.fromEntries(keys.map((key) => [key, {}]))));
      await expectStrictCheckToPass(p);
      return namesIn(p);
    };
    const names = await namesFor(operations);
    expect(names.slice(-2)).toEqual(["list_http_log_ids", "get_g"]);
    expect(names[0]).toMatch(/^actions_list_.*_organi$/);
    expect(await namesFor(operations.toReversed())).toEqual(names.toReversed());
  });

  test("drops links and what follows the first paragraphs of a long description", async () => {
    const first =
      "Lists the [orders](https://shop.invalid/docs) of a customer, from the newest to the oldest, a page at a time.";
    const p = await imported(
      specOf({ "get /a go": { summary: "List orders", description: `${first}\n\n${"More. ".repeat(200)}` } }),
    );
    expect(p.tool("go").description).toBe(first.replace(/\[(\w+)\]\(.*\)/, "$1"));
  });

  test("writes schemas that hosts take, from those that specs have", async () => {
    const properties = {
      list: { type: "array" },
      low: { type: "number", minimum: 0, exclusiveMinimum: true },
      java: { ...TEXT, pattern: "a++" },
      ahead: { ...TEXT, pattern: "^(?!a)" },
      example: { ...TEXT, example: "e", required: true, "x-order": 1, xml: { name: "e" }, minlength: 1 },
    };
    const p = await imported(
      specOf({ "post /a go": { requestBody: jsonBody(object(properties, { required: ["ghost"] })) } }),
    );
    expect(p.tool("go").input_schema.properties).toEqual({
      list: { type: "array", items: {} },
      low: { type: "number", exclusiveMinimum: 0 },
      java: { ...TEXT, description: "Must match a++" },
      ahead: { ...TEXT, description: "Must match ^(?!a)" },
      example: TEXT,
      ghost: {},
    });
    await expectStrictCheckToPass(p);
  });

  test("checks replies only with --outputs, and then only their shape", async () => {
    const order = object(
      { id: { ...TEXT, format: "uuid" }, pin: { ...TEXT, writeOnly: true } },
      { required: ["id", "pin"], additionalProperties: false },
    );
    const spec = specOf(
      { "get /a get": { responses: jsonReply(ref("Order")) } },
      { components: { schemas: { Order: order } } },
    );
    let reply = '{"id":7}';
    await using api = await recordingApi((_request, response) => response.end(reply));
    await (await imported(spec)).send(api, "get", {});
    const p = await imported(spec, ["--outputs"]);
    await expect(p.send(api, "get", {})).rejects.toThrow("id");
    reply = '{"id":"7","new":1}';
    await p.send(api, "get", {});
    await expectStrictCheckToPass(p);
  });
});

describe("a $ref", () => {
  const posting = (schema, more) =>
    specOf({ "post /a go": { requestBody: jsonBody(object({ it: schema })) }, "get /b fine": {} }, more);

  test("may name local files, each relative to the one that it stands in", async () => {
    const files = {
      "parts/a.yaml":
        "A: { type: object, properties: { b: { $ref: 'b.json' }, c: { $ref: '#/C' } } }\nC: { type: integer }",
      "parts/b.json": '{ "type": "boolean" }',
    };
    const p = await imported(posting({ $ref: "parts/a.yaml#/A" }), [], files);
    expect(p.toml().schemas.a).toEqual(object({ b: { type: "boolean" }, c: { type: "integer" } }));
  });

  test("is never fetched", async () => {
    await using api = await recordingApi();
    const p = await imported(posting({ $ref: `${api.url}/a.json` }));
    expect(p.report).toMatch(/^ {2}go \(POST \/a\): .*is a URL, and nothing is fetched/m);
    expect([namesIn(p), api.requests]).toEqual([["fine"], []]);
  });

  test("may be recursive", async () => {
    const Node = object({ name: TEXT, children: { type: "array", items: ref("Node") } });
    const p = await imported(posting(ref("Node"), { components: { schemas: { Node } } }));
    await using api = await recordingApi();
    expect((await p.send(api, "go", { it: { children: [{ name: "a" }] } })).body).toBe(
      '{"it":{"children":[{"name":"a"}]}}',
    );
    await expect(p.send(api, "go", { it: { children: [{ name: 1 }] } })).rejects.toThrow("it.children[0].name");
  });

  test("of 3.1 keeps the keywords beside it, and what is read-only is not required", async () => {
    const Base = object({ id: { ...TEXT, readOnly: true } });
    const Node = { ...ref("Base"), properties: { next: ref("Node"), name: TEXT }, allOf: [{ required: ["name"] }] };
    const it = { allOf: [ref("Node"), { required: ["id"] }] };
    const p = await imported(posting(it, { openapi: "3.1.0", components: { schemas: { Base, Node } } }));
    await using api = await recordingApi();
    await p.send(api, "go", { it: { name: "a", next: { name: "b" } } });
    await expect(p.send(api, "go", { it: { name: "a", next: {} } })).rejects.toThrow("it.next.name");
  });

  const series = (count, make) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, at) => [`A${at || ""}`, at === count - 1 ? TEXT : make(ref(`A${at + 1}`))]),
    );
  test.each([
    ["leads in a circle", { A: ref("B"), B: ref("A") }],
    ["in a circle", { A: { anyOf: [ref("B"), TEXT] }, B: { anyOf: [ref("A"), TEXT] } }],
    ["without end", { A: object({ a: ref("A") }, { required: ["a"] }) }],
    ["leads to nothing", { A: object({ a: object({ b: ref("Gone") }) }) }],
    ["There is no file", { A: { $ref: "gone.yaml" } }],
    ["not the relative path", { A: { $ref: ".env" } }],
    ["over 100,000 parts", series(40, (next) => object({ a: next, b: next }))],
    ["nested deeper", series(900, (next) => object({ a: next }))],
    ["over 1,000 schemas", series(20_000, (next) => object({ a: next }))],
  ])("that is broken costs only its operation: %s", async (reason, broken) => {
    const p = await imported(posting(ref("A"), { components: { schemas: broken } }));
    expect(p.report).toMatch(new RegExp(`^ {2}go \\(POST /a\\): .*${reason}`, "m"));
    expect(namesIn(p)).toEqual(["fine"]);
  });
});

describe("what cannot be imported leaves the file as it was", () => {
  const levels = (join) =>
    Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} ${join(Array(9).fill(`*a${at}`).join(", "))}`);
  const bomb = (join) => ["openapi: 3.0.0", "paths: {}", "a0: &a0 { k: v }", ...levels(join)].join("\n");
  const circle = specOf({ "get /a go": { parameters: [{ $ref: "#/paths/~1a/get/parameters/0" }] } });
  test.each([
    ["spec.json", JSON.stringify(SHOP).slice(0, 200), "spec.json:1:201 is not JSON"],
    ["spec.yaml", "openapi: 3.0.0\npaths:\n  /a: [\n", "spec.yaml:4:1 is not YAML"],
    ["spec.yaml", "", "is not an OpenAPI spec"],
    ["spec.yaml", "openapi: 4.0.0\npaths: {}", "OpenAPI 2.0, 3.0, 3.1 and 3.2 can be read"],
    ["spec.yaml", "openapi: 3.0.0\npaths: [1]", 'has no "paths" object'],
    ["spec.yaml", "openapi: 3.0.0\npaths: *gone", "gone"],
    ["spec.yaml", "openapi: 3.0.0\npaths: &p { /a: *p }", "the alias *p stands inside itself"],
    ["spec.yaml", bomb((aliases) => `[${aliases}]`), "more than the limit of 1,000,000 values"],
    ["spec.yaml", bomb((aliases) => `{ <<: [${aliases}] }`), "more than the limit of 1,000,000 values"],
    ["spec.yaml", `openapi: 3.0.0\npaths: ${"[".repeat(50_000)}${"]".repeat(50_000)}`, "spec.yaml"],
    ["spec.json", `{"openapi":"3.0.0","paths":${"[".repeat(1000)}${"]".repeat(1000)}}`, "nested deeper"],
    ["spec.json", JSON.stringify(circle), "go (GET /a): the $ref"],
  ])("%# %s", async (name, text, message) => {
    const p = project({ [name]: text, "tools.toml": V2 });
    const before = p.snapshot();
    const { code, out, err } = await p.toolkit("import", name);
    expect([code, out, p.snapshot()]).toEqual([2, "", before]);
    expect(err).toContain(message);
    expect(err).not.toMatch(/^\s+at /m);
  });

  test("a flag of specs needs one", async () => {
    const p = specProject(SHOP, { "tools.toml": "", "list.json": '{ "tools": [] }' });
    expect((await p.toolkit("import", "list.json", "--tag", "a")).err).toContain("need an OpenAPI file");
    expect(p.read("tools.toml")).toBe("");
  });

  test("a spec without operations makes no file", async () => {
    const p = await imported(specOf({}));
    expect([p.report.includes("spec.json has no operations."), existsSync(p.path("tools.toml"))]).toEqual([
      true,
      false,
    ]);
  });
});

test("an anchor may be used many times", async () => {
  const paths = Array.from({ length: 300 }, (_, at) => `  /p${at}: { get: { <<: *common } }`);
  const p = project({
    "spec.yml": ["swagger: 2.0", "x-common: &common { summary: Hello }", "paths:", ...paths].join("\n"),
  });
  expect((await p.toolkit("import", "spec.yml")).out).toStartWith("Imported 300 tools");
});

test("the URL of a spec is not taken for a broken server in silence", async () => {
  await using api = await recordingApi((_request, response) => response.writeHead(405).end());
  expect((await project().toolkit("import", `${api.url}/openapi.json`)).err).toContain("download it");
});

test("a saved list that speaks of OpenAPI is still a saved list", async () => {
  const tool = { name: "lint", inputSchema: object({ openapi: TEXT, paths: TEXT }) };
  const p = project({ "list.json": JSON.stringify({ tools: [tool] }) });
  expect((await p.toolkit("import", "list.json")).out).toContain("They are declarations");
});
