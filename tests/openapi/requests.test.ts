import { describe, expect, test } from "bun:test";
import { recordingApi } from "../support/servers.ts";
import { imported, jsonBody, object, query, ref, specOf, TEXT } from "./specs.ts";

const LIST = { type: "array", items: TEXT };
const PAIR = object({ a: TEXT, b: TEXT });
const base64 = (text) => Buffer.from(text).toString("base64");
const bodyOf = (type, schema, encoding) => ({ requestBody: { content: { [type]: { schema, encoding } } } });

describe("parameters", () => {
  test("keep their style and explode", async () => {
    const parameters = [
      query("many", LIST),
      query("comma", LIST, { explode: false }),
      query("space", LIST, { style: "spaceDelimited", explode: false }),
      query("pipe", LIST, { style: "pipeDelimited", explode: false }),
      query("deep", PAIR, { style: "deepObject", explode: true }),
      query("spread", PAIR),
      { name: "json", in: "query", content: { "application/json": { schema: PAIR } } },
      { name: "ids", in: "path", required: true, schema: LIST },
      { name: "m", in: "path", required: true, schema: TEXT, style: "matrix" },
      { name: "X-Tags", in: "header", schema: LIST },
      { name: "session", in: "cookie", schema: TEXT },
    ];
    const p = await imported(specOf({ "get /a/{ids}/{m} find": { parameters } }));
    await using api = await recordingApi();
    const [list, pair] = [["x", "y"], { a: "1", b: "2" }];
    const lists = { many: list, comma: list, space: list, pipe: list, ids: list, "X-Tags": list };
    const args = { ...lists, deep: pair, spread: pair, json: pair, m: "z", session: "s" };
    const { url, headers } = await p.send(api, "find", args);
    expect(decodeURIComponent(url)).toBe(
      '/a/x,y/;m=z?many=x&many=y&comma=x,y&space=x y&pipe=x|y&deep[a]=1&deep[b]=2&a=1&b=2&json={"a":"1","b":"2"}',
    );
    expect(headers).toMatchObject({ "x-tags": "x,y", cookie: "session=s" });
    await expect(p.send(api, "find", { ...args, session: "s; admin=1" })).rejects.toThrow("session");
  });

  test("of 2.0 are joined by commas unless they say otherwise, in a form too", async () => {
    const list = (name, place, collectionFormat) => ({ name, in: place, ...LIST, collectionFormat });
    const parameters = [
      list("a", "query"),
      list("b", "query", "multi"),
      list("t", "query", "tsv"),
      list("c", "formData"),
    ];
    const p = await imported(specOf({ "post /a go": { parameters } }, { swagger: "2.0" }));
    await using api = await recordingApi();
    const { url, body } = await p.send(api, "go", { a: ["1", "2"], b: ["1", "2"], c: ["1", "2"] });
    expect(decodeURIComponent(`${url} ${body}`)).toBe("/a?a=1,2&b=1&b=2 c=1,2");
    expect(p.report).toContain('go: the query parameter "t": the style "tsv" cannot be sent.');
  });

  test("that collide, or that hosts refuse, are renamed, and each still goes to its place", async () => {
    const parameters = [
      ...[query("id"), query("filter[name]"), query("$top"), query("__proto__")],
      { name: "id", in: "path", required: true, schema: TEXT },
    ];
    const p = await imported(
      specOf({ "put /a/{id} save": { parameters, requestBody: jsonBody(object({ id: TEXT })) } }),
    );
    await using api = await recordingApi();
    const args = { id: "p", query_id: "q", body_id: "b", filter_name: "f", top: "t", proto: "o" };
    const { url, body } = await p.send(api, "save", args);
    expect(decodeURIComponent(url)).toBe("/a/p?id=q&filter[name]=f&$top=t&__proto__=o");
    expect(body).toBe('{"id":"b"}');
  });

  test("of the path item are inherited, and the operation's replace them", async () => {
    const spec = specOf({ "get /a go": { parameters: [query("n", { type: "integer" })] } });
    spec.paths["/a"].parameters = [query("n"), query("m")];
    expect((await imported(spec)).tool("go").input_schema.properties).toEqual({ n: { type: "integer" }, m: TEXT });
  });
});

describe("a body", () => {
  test("is flat through $ref and allOf, without read-only properties, and a default is described but not sent", async () => {
    const schemas = {
      Id: { type: "integer", readOnly: true },
      Base: object({ id: ref("Id"), name: TEXT }),
      Order: { allOf: [ref("Base"), object({ size: { type: "integer", default: 3 } })], required: ["id", "name"] },
    };
    const operation = {
      parameters: [query("page", { type: "integer", default: 1 })],
      requestBody: jsonBody(ref("Order")),
    };
    const p = await imported(specOf({ "patch /a edit": operation }, { components: { schemas } }));
    expect(p.tool("edit").input_schema).toEqual(
      object(
        {
          page: { type: "integer", description: "Default: 1." },
          name: TEXT,
          size: { type: "integer", description: "Default: 3." },
        },
        { required: ["name"] },
      ),
    );
    await using api = await recordingApi();
    expect(await p.send(api, "edit", { name: "n" })).toMatchObject({
      method: "PATCH",
      url: "/a",
      body: '{"name":"n"}',
    });
  });

  test.each([
    ["an array", LIST, ["a"]],
    ["a text", TEXT, "a"],
    ["a map", { type: "object", additionalProperties: TEXT }, { k: "v" }],
    [
      "one of two objects",
      { oneOf: [object({ a: TEXT }, { required: ["a"] }), object({ b: TEXT }, { required: ["b"] })] },
      { b: "1" },
    ],
  ])("that is %s is one argument", async (_kind, schema, value) => {
    const p = await imported(specOf({ "post /a go": { requestBody: jsonBody(schema) } }));
    await using api = await recordingApi();
    expect(JSON.parse((await p.send(api, "go", { body: value })).body)).toEqual(value);
  });

  test("stays flat when its alternatives only require, and the description says them", async () => {
    const schema = object({ a: TEXT, b: TEXT }, { oneOf: [{ required: ["a"] }, { required: ["b"] }] });
    const tool = (await imported(specOf({ "post /a go": { summary: "Go", requestBody: jsonBody(schema) } }))).tool(
      "go",
    );
    expect(tool).toMatchObject({
      description: "Go. Give exactly one of: a; b.",
      http: { body: { a: "{a}", b: "{b}" } },
    });
  });

  test("may fit several of its alternatives, and each says its discriminator", async () => {
    const schemas = { Cat: object({ kind: TEXT, hunts: TEXT }), Dog: object({ kind: TEXT, barks: TEXT }) };
    const pet = { oneOf: [ref("Cat"), ref("Dog")], discriminator: { propertyName: "kind", mapping: { dog: "Dog" } } };
    const p = await imported(specOf({ "post /a go": { requestBody: jsonBody(pet) } }, { components: { schemas } }));
    const hints = p.tool("go").input_schema.properties.body.anyOf.map((branch) => branch.description);
    expect(hints).toEqual(['With kind = "Cat".', 'With kind = "dog".']);
    await using api = await recordingApi();
    expect((await p.send(api, "go", { body: { kind: "dog" } })).body).toBe('{"kind":"dog"}');
  });

  test("takes null wherever the spec says nullable", async () => {
    const properties = {
      text: { ...TEXT, nullable: true },
      choice: { ...TEXT, enum: ["a"], nullable: true },
      listed: { ...TEXT, enum: ["a", null], nullable: true },
      shared: { allOf: [ref("Pair")], nullable: true },
      never: TEXT,
    };
    const spec = specOf(
      { "post /a go": { requestBody: jsonBody(object(properties)) } },
      { components: { schemas: { Pair: PAIR } } },
    );
    const p = await imported(spec);
    await using api = await recordingApi();
    const nulls = { text: null, choice: null, listed: null, shared: null };
    expect(JSON.parse((await p.send(api, "go", { ...nulls, never: null })).body)).toEqual(nulls);
    expect(p.read("tools.toml")).not.toContain("nullable");
  });

  test("in parts sends a file as bytes, and base64 text as text", async () => {
    const schema = object({ file: { ...TEXT, format: "binary" }, sum: { ...TEXT, format: "byte" }, meta: PAIR });
    const p = await imported(
      specOf({ "post /a go": bodyOf("multipart/form-data", schema, { file: { contentType: "image/png" } }) }),
    );
    await using api = await recordingApi();
    const args = { file: base64("picture"), file_filename: "a.png", sum: base64("sum"), meta: { a: "1" } };
    const { headers, body } = await p.send(api, "go", args);
    const parts = await new Response(body, { headers: { "content-type": headers["content-type"] } }).formData();
    const file = parts.get("file");
    expect([file.name, file.type, await file.text()]).toEqual(["a.png", "image/png", "picture"]);
    expect([parts.get("sum"), parts.get("meta")]).toEqual([base64("sum"), '{"a":"1"}']);
  });

  test("of bytes, of text or of a JSON dialect has its Content-Type", async () => {
    const p = await imported(
      specOf({
        "put /a bytes": bodyOf("image/*", { ...TEXT, format: "binary" }),
        "put /b text": bodyOf("text/markdown", TEXT),
        "put /c merge": bodyOf("application/merge-patch+json", PAIR),
      }),
    );
    await using api = await recordingApi();
    await p.send(api, "bytes", { body: base64("abc"), content_type: "image/gif" });
    await p.send(api, "text", { body: "# abc" });
    await p.send(api, "merge", { a: "1" });
    expect(api.requests.map(({ headers, body }) => `${headers["content-type"]} ${body}`)).toEqual([
      "image/gif abc",
      "text/markdown # abc",
      'application/merge-patch+json {"a":"1"}',
    ]);
  });
});

describe("credentials", () => {
  const securitySchemes = {
    token: { type: "http", scheme: "bearer" },
    login: { type: "http", scheme: "basic" },
    key: { type: "apiKey", in: "query", name: "key" },
    client: { type: "oauth2", flows: { clientCredentials: { tokenUrl: "/token", scopes: {} } } },
    digest: { type: "http", scheme: "digest" },
  };
  const spec = specOf(
    {
      "get /a first": {},
      "get /b second": { security: [{ login: [] }, { token: [] }] },
      "get /c open": { security: [] },
      "get /d both": { security: [{ login: [], key: [] }], parameters: [query("key", TEXT, { required: true })] },
      "get /e machine": { security: [{ client: ["orders:read"] }] },
      "get /f old": { security: [{ digest: [] }] },
    },
    { security: [{ token: [] }], components: { securitySchemes } },
  );

  test("go to each operation that asks for them, and to no other", async () => {
    const p = await imported(spec);
    await using api = await recordingApi();
    await using issuer = await recordingApi((_request, response) =>
      response.setHeader("Content-Type", "application/json").end('{"access_token":"issued","token_type":"Bearer"}'),
    );
    const env = { SHOP_TOKEN: "t0ken", SHOP_USER: "u", SHOP_PASSWORD: "pw", SHOP_KEY: "k3y" };
    Object.assign(env, { SHOP_TOKEN_URL: issuer.url, SHOP_CLIENT_ID: "id", SHOP_CLIENT_SECRET: "hush" });
    for (const name of ["first", "second", "open", "both", "machine"]) await p.send(api, name, {}, env);
    expect(api.requests.map(({ url, headers }) => `${url} ${headers.authorization}`)).toEqual([
      "/a Bearer t0ken",
      "/b Bearer t0ken",
      "/c undefined",
      `/d?key=k3y Basic ${base64("u:pw")}`,
      "/e Bearer issued",
    ]);
    expect(new URLSearchParams(issuer.requests[0].body).get("scope")).toBe("orders:read");
    expect(p.toml().config).toMatchObject({
      SHOP_TOKEN: { secret: true },
      SHOP_TOKEN_URL: { default: "https://shop.invalid/token" },
    });
    for (const name of Object.keys(env)) expect(p.report).toMatch(new RegExp(`^  ${name} `, "m"));
    expect(p.report).toContain('old (GET /f): the security scheme "digest" is of the kind "digest"');
  });

  test("and the address have the shortest names where they are the spec's main ones", async () => {
    const rare = { security: [{ admin: [] }], servers: [{ url: "https://files.invalid" }] };
    const more = {
      security: [{ token: [] }],
      components: { securitySchemes: { ...securitySchemes, admin: securitySchemes.token } },
    };
    const p = await imported(specOf({ "get /a a": rare, "get /b b": {}, "get /c c": { servers: rare.servers } }, more));
    expect(Object.keys(p.toml().apis)).toHaveLength(3);
    expect(p.toml().apis).toMatchObject({
      shop: { url: "${SHOP_URL}", auth: { bearer: "${SHOP_TOKEN}" } },
      "shop.files": { url: "${SHOP_FILES_URL}", auth: { bearer: "${SHOP_ADMIN_TOKEN}" } },
      "shop.files.token": { url: "${SHOP_FILES_URL}", auth: { bearer: "${SHOP_TOKEN}" } },
    });
  });

  test("that the chosen operations do not need are not asked for", async () => {
    expect(Object.keys((await imported(spec, ["--only", "first"])).toml().config)).toEqual(["SHOP_URL", "SHOP_TOKEN"]);
  });

  test("asked for as an Authorization parameter are a variable, never an argument", async () => {
    const p = await imported(
      specOf({ "get /a go": { parameters: [{ name: "Authorization", in: "header", schema: TEXT }] } }),
    );
    expect(p.tool("go").input_schema.properties).toEqual({});
    expect(p.toml().apis.shop.headers).toEqual({ Authorization: "${SHOP_KEY}" });
  });
});

describe("a spec's text stays text", () => {
  const TRAP = "${HOME} {x} {{y}}";

  test("in descriptions, defaults, names, paths and media types", async () => {
    const operation = {
      description: TRAP,
      parameters: [query("x", { ...TEXT, default: TRAP }), query(TRAP), { name: "HOME", in: "path", schema: TEXT }],
      ...bodyOf(`application/json; v="${TRAP}"`, object({ [TRAP]: TEXT })),
    };
    const p = await imported(specOf({ "post /a/${HOME}/{ go": operation }));
    expect(p.tool("go").description).toBe(TRAP);
    expect(p.tool("go").input_schema.properties.x.description).toBe(`Default: "${TRAP}".`);
    await using api = await recordingApi();
    const args = { HOME: "h", x: "slot", HOME_x_y: "q", body_HOME_x_y: "b" };
    const { url, headers, body } = await p.send(api, "go", args, { HOME: "/variable" });
    expect(decodeURIComponent(url)).toBe(`/a/$h/{?x=slot&${TRAP}=q`);
    expect([headers["content-type"], body]).toEqual([`application/json; v="${TRAP}"`, JSON.stringify({ [TRAP]: "b" })]);
  });

  test("in scopes", async () => {
    const client = { type: "oauth2", flows: { clientCredentials: { tokenUrl: "https://login.invalid/${HOME}" } } };
    const p = await imported(
      specOf({ "get /a go": { security: [{ client: [TRAP] }] } }, { components: { securitySchemes: { client } } }),
    );
    await using api = await recordingApi((_request, response) =>
      response.setHeader("Content-Type", "application/json").end('{"access_token":"issued","token_type":"Bearer"}'),
    );
    await p.send(api, "go", {}, { SHOP_TOKEN_URL: api.url, SHOP_CLIENT_ID: "id", SHOP_CLIENT_SECRET: "hush" });
    expect(new URLSearchParams(api.requests[0].body).get("scope")).toBe(TRAP);
    expect(p.toml().config.SHOP_TOKEN_URL.default).toBeUndefined();
  });

  test("in a server's URL, whose own variables get their defaults", async () => {
    const configOf = async (server) => (await imported(specOf({ "get /a go": {} }, { servers: [server] }))).toml();
    const filled = await configOf({ url: "https://{region}.shop.invalid/", variables: { region: { default: "eu" } } });
    expect(filled.config.SHOP_URL.default).toBe("https://eu.shop.invalid");
    const trapped = await configOf({ url: "https://shop.invalid/${HOME}/{x}" });
    expect(trapped.apis.shop.url).toBe("${SHOP_URL}");
    expect(trapped.config.SHOP_URL).toEqual({
      description: `The API's address. The spec gives only "https://shop.invalid/\${HOME}/{x}".`,
    });
  });
});
