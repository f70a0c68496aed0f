import { describe, expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { toolTable } from "../support/cli.ts";
import { recordingApi } from "../support/servers.ts";
import { imported, jsonBody, jsonReply, object, query, ref, specOf, TEXT } from "./specs.ts";

const INTEGER = { type: "integer" };
const V1 = specOf(
  {
    "get /orders listOrders": {
      parameters: [query("limit", INTEGER)],
      responses: jsonReply(object({ total: INTEGER })),
    },
    "post /orders createOrder": { requestBody: jsonBody(object({ to: ref("Address"), gift: ref("Gift") })) },
    "get /orders/{id} getOrder": { responses: jsonReply(object({ id: TEXT })) },
    "get /legacy ping": {},
  },
  { components: { schemas: { Address: object({ city: TEXT }), Gift: object({ note: TEXT }) } } },
);
const V2 = specOf(
  {
    "get /orders searchOrders": {
      parameters: [query("limit", INTEGER), query("q")],
      responses: jsonReply(object({ count: INTEGER })),
    },
    "post /orders createOrder": { requestBody: jsonBody(object({ to: ref("Address") })) },
    "get /v2/orders/{id} getOrder": { responses: jsonReply(object({ id: INTEGER })) },
    "get /refunds listRefunds": {},
  },
  {
    components: {
      schemas: { Address: object({ city: TEXT, zip: ref("Zip") }, { required: ["zip"] }), Zip: object({ code: TEXT }) },
    },
  },
);
const start = (...flags) => imported(V1, flags, { "next.json": JSON.stringify(V2) });
const update = async (p, ...flags) => {
  const { code, all } = await p.toolkit("import", "next.json", "--update", ...flags);
  expect(code, all).toBe(0);
  return all;
};

describe("import --update", () => {
  test("changes nothing for the same spec", async () => {
    const p = await start("--outputs");
    const before = p.read("tools.toml");
    expect((await p.toolkit("import", "spec.json", "--update")).out).toContain("Updated 0 tools.");
    expect(p.read("tools.toml")).toBe(before);
  });

  test("follows an operation by its path or its id, with its shared schemas, and says what it left", async () => {
    const p = await start("--prefix", "my_");
    p.edit("tools.toml", /(properties.city = .*)/, "$1 # As on the envelope.");
    const report = await update(p);
    expect(p.tool("my_list_orders").http.query).toEqual({ limit: "{limit}", q: "{q}" });
    expect(p.tool("my_get_order").http.path).toBe("/v2/orders/{id}");
    expect(Object.keys(p.toml().schemas)).toEqual(["address", "zip"]);
    expect(p.read("tools.toml")).toContain(
      'properties.city = { type = "string" } # As on the envelope.\nproperties.zip',
    );
    expect(report).toContain("Updated 3 tools: my_list_orders, my_create_order, my_get_order.");
    expect(report).toContain("The spec no longer has my_ping: removed from the file.");
    expect([p.tool("my_ping"), p.toml().apis.shop.spec]).toEqual([undefined, "next.json"]);
    expect(report).toContain("Not imported: list_refunds.");
    expect(await update(p)).toContain("Updated 0 tools.");
  });

  test("keeps the Accept header for as long as the tool of a removed operation stays", async () => {
    const ping = { "get /ping ping": {} };
    const before = specOf({ ...ping, "get /orders listOrders": { responses: jsonReply(object({ id: TEXT })) } });
    for (const winner of ["--ours", "--theirs"]) {
      const p = await imported(before, [], { "next.json": JSON.stringify(specOf(ping)) });
      const accept = () => p.toml().apis.shop.headers?.Accept;
      p.edit("tools.toml", 'name = "list_orders"', 'name = "list_orders"\ntimeout_ms = 900');
      expect((await p.toolkit("import", "next.json", "--update")).code).toBe(1);
      expect(accept()).toContain("application/json");
      await update(p, winner);
      expect([accept(), p.tool("list_orders")].map(Boolean)).toEqual(Array(2).fill(winner === "--ours"));
    }
  });

  test("keeps local keys, fixed values, comments, and the output schema of a tool with pick", async () => {
    const p = await start("--outputs");
    p.edit("tools.toml", 'name = "list_orders"', '# Ours.\nname = "orders"\npick = "{total: count}"\ntimeout_ms = 900');
    p.edit(
      "tools.toml",
      'query = { limit = "{limit}" }',
      'query = { limit = 5 }, retries = 2, headers = { X-Team = "a" }',
    );
    p.edit("tools.toml", /properties.limit = .*\n/, "");
    await update(p);
    expect(p.read("tools.toml")).toContain("# Ours.\n");
    expect(p.tool("orders")).toMatchObject({
      timeout_ms: 900,
      http: { retries: 2 },
      output_schema: object({ total: INTEGER }),
    });
    expect(p.tool("orders").input_schema.properties).toEqual({ q: TEXT });
    expect(p.tool("get_order").output_schema).toEqual(object({ id: INTEGER }));
    await using api = await recordingApi((_request, response) => response.end('{"count":1}'));
    expect(await p.send(api, "orders", { q: "a" })).toMatchObject({
      url: "/orders?limit=5&q=a",
      headers: { "x-team": "a" },
    });
  });

  test("leaves a shared schema to another tool that uses it", async () => {
    const p = await start();
    p.write("tools.toml", p.read("tools.toml") + toolTable("mine", 'input_schema = "address"'));
    await update(p);
    expect(p.toml().schemas.address).toEqual(object({ city: TEXT }));
    expect(p.tool("create_order").input_schema.properties.to).toEqual({ $ref: "#/schemas/shop_address" });
    expect(await update(p)).toContain("Updated 0 tools.");
  });

  test("edits tools and schemas in an included file, and keeps its line ends", async () => {
    const p = await start();
    const [, head, tools] = /^(.*?)(\[\[tool\]\].*)$/s.exec(p.read("tools.toml"));
    p.write("tools.toml", head.replace("\n\n", '\ninclude = ["shop.toml"]\n\n'));
    p.write("shop.toml", tools.replaceAll("\n", "\r\n"));
    await update(p);
    expect(p.read("shop.toml")).toContain('[schemas.address]\r\ntype = "object"\r\nrequired = ["zip"]\r\n');
    expect(p.read("shop.toml")).not.toMatch(/gift|[^\r]\n/);
  });

  test("takes --only, and refuses an API that the file lacks", async () => {
    const p = await start();
    expect(await update(p, "--only", "get_*")).toContain("Updated 1 tool: get_order.");
    expect((await p.toolkit("check")).all).toContain("Some tools may not match next.json");
    expect(await update(p)).toContain("Updated 2 tools: list_orders, create_order.");
    expect((await p.toolkit("import", "next.json", "--update", "--api", "shp")).err).toContain('did you mean "shop"?');
  });
});

describe("diff", () => {
  test("compares two specs, and a spec with the file that came from it", async () => {
    const p = await start();
    const { ok, changes } = await p.json("diff", "spec.json", "next.json");
    expect(ok).toBe(false);
    expect(changes.filter((change) => change.level === "breaking").map((change) => change.tool)).toContain(
      "create_order",
    );
    expect((await p.toolkit("diff", "spec.json", "--exact")).out).toContain("identical on the wire, 4 tools");
    expect((await p.toolkit("diff", "spec.json", "--exact", "--outputs")).code).toBe(1);
  });

  test("--api compares only the tools that the file has, under their own names, and writes nothing", async () => {
    const p = await start("--only", "list_orders", "--only", "get_order", "--prefix", "my_");
    const before = p.snapshot();
    const { code, out } = await p.toolkit("diff", "--api", "shop", "next.json");
    expect([code, p.snapshot()]).toEqual([0, before]);
    expect(out).toContain("The spec also has 2 tools that the file leaves out: create_order, list_refunds.");
    expect(out.match(/^caution .*: http.*?\. /gm)).toEqual([
      "caution  my_get_order: http changed from GET /orders/{id} to GET /v2/orders/{id}. ",
    ]);
    await p.toolkit("import", "spec.json", "--only", "ping");
    expect((await p.toolkit("diff", "--api", "shop", "next.json")).code).toBe(1);
  });
});

test("renamed tools keep their own operations, where those share a method and a path", async () => {
  const p = await imported(
    specOf({
      "post /jobs#start start": { summary: "Start.", parameters: [query("at")] },
      "post /jobs#stop stop": { summary: "Stop.", parameters: [query("force")] },
    }),
  );
  p.edit("tools.toml", 'name = "start"', 'name = "begin"');
  p.edit("tools.toml", 'name = "stop"', 'name = "end"');
  p.edit("tools.toml", '"Stop."', '"My own words."');
  p.edit("spec.json", '"force"', '"hard"');
  expect((await p.toolkit("import", "--update")).out).toContain("Updated 1 tool: end.");
  expect(p.tool("end")).toMatchObject({ description: "My own words.", http: { query: { hard: "{hard}" } } });
});

test("a new address or credential of the whole API is reported, and not taken", async () => {
  const operations = { "get /a go": {} };
  const next = specOf(operations, {
    servers: [{ url: "https://shop.invalid/v2" }],
    security: [{ key: [] }],
    components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } } },
  });
  const p = await imported(specOf(operations), [], { "next.json": JSON.stringify(next) });
  const before = p.read("tools.toml");
  for (const report of [(await p.toolkit("diff", "--api", "shop", "next.json")).all, await update(p)]) {
    expect(report).toContain(
      'gives "https://shop.invalid/v2" for SHOP_URL, whose default is "https://shop.invalid/v1"',
    );
    expect(report).toContain("another address or credential than their [apis] table to: go.");
  }
  expect(p.read("tools.toml")).toBe(before.replace("spec.json", "next.json"));
  expect((await p.toolkit("import", "--update")).all).not.toContain("The spec gives");
});

test("a new parameter does not replace what the API's table sends, in an update or a later import", async () => {
  const user = { parameters: [{ name: "x-user", in: "header", required: true, schema: TEXT }] };
  const p = await imported(specOf({ "get /a a": {}, "get /b b": {} }), ["--only", "a"]);
  p.edit("tools.toml", "[apis.shop]", '[apis.shop]\nheaders.X-User = "${caller.id}"');
  p.write("spec.json", JSON.stringify(specOf({ "get /a a": user, "get /b b": user })));
  expect((await p.toolkit("import", "--update")).code).toBe(0);
  expect((await p.toolkit("import", "--api", "shop", "--only", "b")).code).toBe(0);
  for (const name of ["a", "b"])
    expect([p.tool(name).http, p.tool(name).input_schema]).toEqual([{ api: "shop", path: `/${name}` }, object({})]);
});

test("an operation is followed by its id before its path", async () => {
  const p = await imported(specOf({ "get /x one": { summary: "One." }, "get /y two": { summary: "Two." } }));
  p.write(
    "spec.json",
    JSON.stringify(specOf({ "get /y one": { summary: "One." }, "get /x two": { summary: "Two." } })),
  );
  await p.toolkit("import", "--update");
  expect(p.tool("one")).toMatchObject({ description: "One.", http: { path: "/y" } });
});

test("a pick that reads a field which the spec has dropped is reported, and fails check until it changes", async () => {
  const reply = (fields) => ({
    "get /a a": { responses: jsonReply({ type: "array", items: object({ owner: object(fields) }) }) },
  });
  const p = await imported(specOf(reply({ login: TEXT, id: TEXT })));
  p.edit("tools.toml", 'name = "a"', `name = "a"\npick = "[?owner.id != '0'].{who: owner.login}"`);
  p.write("spec.json", JSON.stringify(specOf(reply({ name: TEXT, id: TEXT }))));
  for (const args of [
    ["diff", "--api", "shop"],
    ["import", "--update"],
  ])
    expect((await p.toolkit(...args)).all).toContain("The pick of a reads owner.login, which spec.json");
  const codes = async () => (await p.json("check")).findings.map(({ code }) => code);
  p.edit("tools.toml", 'name = "a"', 'name = "renamed"');
  await p.toolkit("import", "--update");
  expect(await codes()).toContain("stale-pick");
  p.edit("tools.toml", "{who:", "{name: login, who:");
  expect(await codes()).toContain("stale-pick");
  p.edit("tools.toml", "pick =", 'allow = ["stale-pick"]\npick =');
  await p.toolkit("gen", "--write");
  expect((await p.toolkit("check")).code).toBe(0);
  p.edit("tools.toml", 'allow = ["stale-pick"]\n', "");
  p.edit("tools.toml", "owner.login", "owner.name");
  expect(await codes()).not.toContain("stale-pick");
});

const PERSON = object({ name: TEXT });
const PEOPLE = { type: "array", items: PERSON };

test.each([
  ["{who: owner.name}", PERSON, PEOPLE, "owner as an object", "owner[].name"],
  ["owner.name", PERSON, TEXT, "owner as an object", "owner"],
  ["owner[].name", PEOPLE, PERSON, "owner as a list", "owner.name"],
  ["owner[0]", PEOPLE, object({ data: PEOPLE }), "owner as a list", "owner.data[0]"],
  ["max_by(owner, &name).name", PEOPLE, PERSON, "owner as a list", "owner.name"],
  ["owner[:2].name", PEOPLE, PERSON, "owner as a list", "owner.name"],
  ["owner[:2]", PEOPLE, PERSON, "owner as a list or a string", "owner.name"],
  ["owner[].name", PEOPLE, { type: "array", items: TEXT }, "owner[] as an object", "owner"],
  ["owner[*].name", PEOPLE, { type: "array", items: PEOPLE }, "owner[*] as an object", "owner[].name"],
  [
    "(owner.user || owner.team).name",
    object({ user: PERSON, team: PERSON }),
    object({ user: object({ id: TEXT }), team: PERSON }),
    "owner.user.name",
    "owner",
  ],
  [
    "owner.user.name",
    object({ user: PERSON }),
    { allOf: [{ additionalProperties: true }, object({ user: object({ id: TEXT }) })] },
    "owner.user.name",
    "owner",
  ],
  ["owner[:2].length(name)", PEOPLE, { type: "array", items: object({ id: TEXT }) }, "owner.name", "owner"],
  ["[owner, owner][].name", PERSON, object({ id: TEXT }), "owner.name", "owner.id"],
  ["owner.{n: $.owner.name}", PERSON, object({ id: TEXT }), "owner.name", "owner.id"],
  ["let $o = owner in $o.name", PERSON, object({ id: TEXT }), "owner.name", "owner.id"],
  [
    "owner.name",
    PERSON,
    { oneOf: [object({ id: TEXT })], discriminator: { propertyName: "id" } },
    "owner.name",
    "owner.id",
  ],
  ["owner.name", PERSON, { type: "object", additionalProperties: false }, "owner.name", "owner"],
  ["(owner || owner).name", PERSON, object({ id: TEXT }), "owner.name", "owner.id"],
  [
    "owner.*.name",
    { additionalProperties: PERSON },
    { additionalProperties: object({ id: TEXT }) },
    "owner.*.name",
    "owner.*.id",
  ],
])(
  "the pick %s is stale once the reply has another shape, until it is mended",
  async (pick, before, after, lost, mended) => {
    const spec = (owner, summary) => specOf({ "get /a a": { summary, responses: jsonReply(object({ owner })) } });
    const p = await imported(spec(before, "One."));
    p.edit("tools.toml", 'name = "a"', `name = "a"\npick = "${pick}"`);
    p.write("spec.json", JSON.stringify(spec(before, "Two.")));
    expect((await p.toolkit("import", "--update")).all).not.toContain("The pick of");
    p.write("spec.json", JSON.stringify(spec(after, "Two.")));
    expect((await p.toolkit("import", "--update")).all).toContain(`The pick of a reads ${lost}, which`);
    expect((await p.toolkit("check")).all).toContain("stale-pick");
    p.edit("tools.toml", pick, mended);
    expect((await p.toolkit("check")).all).not.toContain("stale-pick");
  },
);

test.each([
  ["v[].owner | [0].name", { type: "array", items: object({ owner: PERSON }) }],
  ["[v.name, v[0].name]", { anyOf: [PERSON, PEOPLE] }],
  ["v.name", { oneOf: [{ type: "array" }, {}] }],
  ["v[:2]", TEXT],
  ["v.more", { ...PERSON, additionalProperties: true }],
  ["v.x1", { ...PERSON, patternProperties: { "^x": TEXT } }],
  ["v.bark", { ...PERSON, discriminator: { propertyName: "name" } }],
  ["v.any", object({})],
  ["v.any", { anyOf: [{ type: "object" }, PERSON] }],
  ["v[:5][::-1]", TEXT],
  ["(v.all || v.error) | [0]", object({ all: PEOPLE, error: TEXT })],
  ["v.*.id", { ...object({ meta: PERSON }), additionalProperties: true }],
  ["v.*.id", { ...object({ meta: PERSON }), patternProperties: { "^x": object({ id: TEXT }) } }],
  ["v.id", { ...PERSON, if: { required: ["name"] }, else: object({ id: TEXT }) }],
  ["v[0].id", { type: "array", prefixItems: [object({ id: TEXT })], items: PERSON }],
])("the pick %s is sound, though the spec does not plainly list its field", async (pick, v) => {
  const spec = (summary) => specOf({ "get /a a": { summary, responses: jsonReply(object({ v })) } });
  const p = await imported(spec("One."));
  p.edit("tools.toml", 'name = "a"', `name = "a"\npick = "${pick}"`);
  p.write("spec.json", JSON.stringify(spec("Two.")));
  expect(await p.toolkit("import", "--update")).toMatchObject({ code: 0, all: expect.not.stringContaining("pick") });
});

test("a pick is stale once the reply has no body", async () => {
  const p = await imported(specOf({ "get /a a": { responses: jsonReply(PERSON) } }));
  p.edit("tools.toml", 'name = "a"', 'name = "a"\npick = "name"');
  p.write("spec.json", JSON.stringify(specOf({ "get /a a": { responses: { 204: { description: "Done." } } } })));
  expect((await p.toolkit("import", "--update")).all).toContain("The pick of a reads the top level as an object");
});

test("an update writes nothing where it could not tell two long bounds apart", async () => {
  const spec = (...names) => {
    const parameters = names.map((name) => ({ name, in: "query", schema: { type: "integer", minimum: 7 } }));
    return specOf({ "get /a a": { parameters } });
  };
  const p = await imported(spec("from", "to"));
  const bounds = ["1234567890123456789", "1234567890123456700"];
  const edited = p.read("tools.toml").replace(/minimum = 7/g, () => `minimum = ${bounds.pop()}`);
  p.write("tools.toml", edited);
  p.write("spec.json", JSON.stringify(spec("from", "to", "more")));
  expect((await p.toolkit("import", "--update")).all).toContain("holds as one number");
  expect(p.read("tools.toml")).toBe(edited);
});

test("a file that was missing at the import is noticed once it is there", async () => {
  const parameters = [{ name: "status", in: "query", schema: { $ref: "status.json" } }];
  const p = await imported(specOf({ "get /a a": { parameters } }));
  expect((await p.toolkit("check")).all).not.toContain("stale-spec");
  p.write("status.json", JSON.stringify(TEXT));
  expect((await p.toolkit("check")).all).toContain("error[stale-spec]: status.json has changed");
  await p.toolkit("import", "--update");
  expect(p.tool("a").input_schema).toEqual(object({ status: TEXT }));
});

test("an update keeps the digits of the user's long bound", async () => {
  const parameter = (name) => ({ name, in: "query", schema: { type: "integer", minimum: 7 } });
  const p = await imported(specOf({ "get /a a": { parameters: [parameter("id")] } }));
  p.edit("tools.toml", "minimum = 7", "minimum = 9007199254740993");
  p.write("spec.json", JSON.stringify(specOf({ "get /a a": { parameters: [parameter("id"), parameter("more")] } })));
  expect((await p.toolkit("import", "--update")).code).toBe(0);
  expect(p.read("tools.toml").match(/minimum = \w+/g)).toEqual(["minimum = 9007199254740993", "minimum = 7"]);
});

test("a stale pick is still found after its tool's argument is renamed", async () => {
  const parameters = [{ name: "key", in: "path", required: true, schema: TEXT }];
  const spec = (fields) => specOf({ "get /a/{key} a": { parameters, responses: jsonReply(object(fields)) } });
  const p = await imported(spec({ old: TEXT }));
  p.edit("tools.toml", 'name = "a"', 'name = "a"\npick = "old"');
  p.write("spec.json", JSON.stringify(spec({ new: TEXT })));
  await p.toolkit("import", "--update");
  p.write("tools.toml", p.read("tools.toml").replace(/\bkey\b/g, "order"));
  expect((await p.toolkit("check")).all).toContain("error[stale-pick]");
});

test("a file that only a reply refers to is followed too", async () => {
  const p = await imported(specOf({ "get /a a": { responses: jsonReply({ $ref: "list.json" }) } }), [], {
    "list.json": JSON.stringify({ type: "array", items: { $ref: "item.json" } }),
    "item.json": JSON.stringify(object({ old: TEXT })),
  });
  p.edit("tools.toml", 'name = "a"', 'name = "a"\npick = "[].old"');
  p.edit("item.json", "old", "new");
  expect((await p.toolkit("check")).all).toContain("error[stale-spec]: item.json has changed");
  expect((await p.toolkit("import", "--update")).all).toContain("The pick of a reads old");
});

test("the spec of another API changes nothing", async () => {
  const p = await imported(V1, [], { "other.json": JSON.stringify(specOf({ "get /pets pets": {} })) });
  const before = p.snapshot();
  expect((await p.toolkit("import", "other.json", "--update")).err).toContain("has none of the operations");
  expect(p.snapshot()).toEqual(before);
});

test("with no lock, an edit is a conflict until --ours, and a tool written by hand stays", async () => {
  const p = await imported(V1);
  rmSync(p.path("tools.lock"));
  p.edit("tools.toml", /^spec = .*\n/m, "");
  p.edit("tools.toml", '"GET /legacy"', '"Ours."');
  p.write("tools.toml", p.read("tools.toml") + toolTable("mine", 'http = { api = "shop", path = "/mine" }'));
  const before = p.snapshot();
  expect((await p.toolkit("import", "spec.json", "--update")).out.match(/^conflict \w+/gm)).toEqual([
    "conflict ping",
    "conflict mine",
  ]);
  expect(p.snapshot()).toEqual(before);
  expect((await p.toolkit("import", "spec.json", "--update", "--ours")).code).toBe(0);
  expect(p.read("tools.toml").replace('spec = "spec.json"\n', "")).toBe(before["tools.toml"]);
  p.edit("spec.json", '"limit"', '"most"');
  expect(await p.toolkit("import", "--update")).toMatchObject({
    code: 0,
    out: expect.stringContaining("left alone: mine."),
  });
});

test("the default credential is a bearer token, and --auth chooses another for good", async () => {
  const securitySchemes = {
    basic: { type: "http", scheme: "basic" },
    key: { type: "apiKey", in: "query", name: "key" },
    token: { type: "http", scheme: "bearer" },
  };
  const spec = specOf(
    { "get /a a": {}, "get /b b": {} },
    { security: [{ basic: [] }, { key: [] }, { token: [] }], components: { securitySchemes } },
  );
  expect((await imported(spec)).toml().apis.shop.auth).toEqual({ bearer: "${SHOP_TOKEN}" });
  const p = await imported(spec, ["--auth", "key", "--only", "a"]);
  expect(p.toml().apis.shop.query).toEqual({ key: "${SHOP_KEY}" });
  p.edit("spec.json", '"version":"1"', '"version":"2"');
  expect((await p.toolkit("import", "--update")).all).not.toContain("credential");
  expect((await p.toolkit("import", "spec.json", "--auth", "kye")).err).toContain('did you mean "key"?');
  expect((await p.toolkit("import", "spec.json", "--auth", "basic")).out).toContain("--auth changes no [apis] table");
  p.edit("spec.json", '{"basic":[]},', "");
  expect((await p.toolkit("import", "--update")).code).toBe(0);
});

test("the version header of the API's table follows the spec, unless both have changed it", async () => {
  const versioned = (version) => {
    const parameters = [{ name: "Shop-Version", in: "header", schema: { type: "string", default: version } }];
    return specOf({ "get /a a": { parameters }, "get /b b": { parameters } });
  };
  const p = await imported(versioned("1"), ["--only", "a"]);
  p.edit("tools.toml", '"1" }', '"1", X-Team = "a" }');
  p.write("spec.json", JSON.stringify(versioned("2")));
  await p.toolkit("import", "--update");
  expect(p.toml().apis.shop.headers).toEqual({ "Shop-Version": "2", "X-Team": "a" });
  p.edit("tools.toml", '"2"', '"old"');
  p.write("spec.json", JSON.stringify(versioned("3")));
  expect((await p.toolkit("import", "--update")).out).toContain("conflict [apis] shop: headers.Shop-Version");

  rmSync(p.path("tools.lock"));
  p.edit("tools.toml", 'Shop-Version = "old", ', "");
  await p.toolkit("import", "spec.json");
  expect(p.tool("b").http.headers).toHaveProperty("Shop-Version");
  await using api = await recordingApi((_request, response) => response.end("{}"));
  const sent = async (name) => (await p.send(api, name, {})).headers["shop-version"];
  await p.toolkit("import", "--update", "--theirs");
  expect([p.toml().apis.shop.headers, await sent("a")]).toEqual([{ "X-Team": "a" }, "3"]);
  p.write("spec.json", JSON.stringify(versioned("4")));
  expect((await p.toolkit("import", "--update")).code).toBe(0);
  expect(await sent("b")).toBe("4");
});

test.each([
  ["the tool", '"{X-User}"', '"${caller.id}"', "header"],
  ["the tool", '"{X-User}"', '"ann"', "query"],
  ["the API's table", /(\[apis.shop\])(.*), headers = .*? }/s, '$1\nheaders = { X-User = "ann" }$2', "header"],
])("a header that %s pins is no argument once the spec renames it", async (_where, from, to, place) => {
  const taking = (name, place) =>
    specOf({ "get /a a": { parameters: [query("q"), query(name, TEXT, { in: place })] } });
  const p = await imported(taking("X-User", "header"));
  p.edit("tools.toml", from, to);
  p.edit("tools.toml", /properties.X-User = .*\n/, "");
  for (const name of ["account", "member"]) {
    p.write("spec.json", JSON.stringify(taking(name, place)));
    expect((await p.toolkit("import", "--update")).all).toContain(`properties.${name}. It may be a new name for`);
    expect((await p.toolkit("import", "--update", "--ours")).out).toContain(`a: left out ${name}, which may be`);
    expect(p.tool("a").input_schema.properties).toEqual({ q: TEXT });
    expect(p.read("tools.toml")).toContain("X-User =");
    expect((await p.toolkit("import", "--update")).out).toContain("Updated 0 tools.");
  }
});

test("diff --api sees no break in an argument that is pinned, and --exact fails on a new path", async () => {
  const at = (path, more) => specOf({ [`get ${path} a`]: { summary: "A.", parameters: [query("shop", TEXT, more)] } });
  const p = await imported(at("/a"));
  p.edit("tools.toml", '"{shop}"', '"ours"');
  p.edit("tools.toml", /properties.shop = .*/, "");
  p.write("spec.json", JSON.stringify(at("/a", { required: true, description: "Which." })));
  expect((await p.toolkit("diff", "--api", "shop", "--exact")).code).toBe(0);
  p.write("spec.json", JSON.stringify(at("/v2/a")));
  expect(await p.toolkit("diff", "--api", "shop", "--exact")).toMatchObject({
    code: 1,
    out: expect.stringContaining("a has another request."),
  });
});

test("diff --api shows a change of the request or the address alone, and --exact fails on it", async () => {
  const at = (place, url) =>
    specOf({ "get /a a": { parameters: [{ ...query("q"), in: place }] } }, { servers: [{ url }] });
  const p = await imported(at("query", "http://127.0.0.1/v1"));
  for (const [next, paths] of [
    [at("header", "http://127.0.0.1/v1"), ["http.query.q", "http.headers.q"]],
    [at("query", "http://127.0.0.1/v2"), ["apis.shop.defaults.SHOP_URL"]],
  ]) {
    p.write("spec.json", JSON.stringify(next));
    const { changes, profiles } = await p.json("diff", "--api", "shop");
    expect([changes.map(({ path }) => path), profiles[0].level]).toEqual([paths, "caution"]);
    expect((await p.toolkit("diff", "--api", "shop", "--exact")).code).toBe(1);
  }
});

test("[diff] accept lets a break of the spec pass", async () => {
  const p = await start();
  const { changes } = await p.json("diff", "--api", "shop", "next.json");
  const ids = changes.filter(({ level }) => level === "breaking").map(({ id }) => id);
  expect(ids).toContain("ping:was-removed");
  p.write("tools.toml", `${p.read("tools.toml")}\n[diff]\naccept = ${JSON.stringify(ids)}\n`);
  expect((await p.toolkit("diff", "--api", "shop", "next.json")).code).toBe(0);
});
