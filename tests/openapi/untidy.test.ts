// Specs as people and generators write them, which a reading to the letter would turn into tools that no one can call.
import { expect, test } from "bun:test";
import { projectInProcess } from "../support/in-process.ts";
import { recordingApi } from "../support/servers.ts";
import { imported, jsonBody, object, query, ref, specOf, specProject, TEXT } from "./specs.ts";

const propertiesOf = (p, name) => p.tool(name).input_schema.properties;

test("what a name cannot hold is said in the description", async () => {
  const names = ["цвет", "名前", "sent<", "sent>", "größe", "filter[name]"];
  const p = await imported(
    specOf({ "get /a créerÉlève": { parameters: names.map((name) => query(name)) }, "get /b списокЗаказов": {} }),
  );
  const said = (name) => ({ type: "string", description: `The API calls it "${name}".` });
  expect(propertiesOf(p, "creer_eleve")).toEqual({
    value: said("цвет"),
    query_value: said("名前"),
    sent: said("sent<"),
    query_sent: said("sent>"),
    grosse: TEXT,
    filter_name: TEXT,
  });
  expect(p.tool("get_b").description).toBe("списокЗаказов: GET /b");
});

test("an enum fits its type, and the bounds of 64 bits are dropped", async () => {
  const parameters = [
    query("version", { type: "string", enum: [1, true, "1", "x"] }),
    query("size", { type: "integer", enum: ["10", 20] }),
    query("flag", { type: "boolean", enum: ["true"] }),
    query("kinds", { type: "array", enum: ["a", "b"], items: TEXT }),
    query("id", { type: "integer", minimum: 1, maximum: 2 ** 63 }),
  ];
  const p = await imported(specOf({ "get /a go": { parameters } }));
  using api = await recordingApi();
  const { url } = await p.send(api, "go", { version: "1", size: 10, flag: true, kinds: ["b"] });
  expect(url).toBe("/a?version=1&size=10&flag=true&kinds=b");
  expect(propertiesOf(p, "go")).toMatchObject({
    version: { enum: ["1", "true", "x"] },
    kinds: { items: { enum: ["a", "b"] } },
  });
  expect(propertiesOf(p, "go").id).toEqual({ type: "integer", minimum: 1 });
});

test("a field that is only required is an argument", async () => {
  const p = await imported(
    specOf({ "post /a go": { requestBody: jsonBody({ allOf: [object({ a: TEXT }), { required: ["z"] }] }) } }),
  );
  using api = await recordingApi();
  expect((await p.send(api, "go", { z: 1 })).body).toBe('{"z":1}');
});

test("a parent that chooses among the children that join it is no circle", async () => {
  const child = (name) => ({ allOf: [ref("Pet"), object({ [name]: TEXT }, { required: [name] })] });
  const schemas = {
    Pet: object({ kind: TEXT }, { required: ["kind"], oneOf: [ref("Cat"), ref("Dog")] }),
    Cat: child("purr"),
    Dog: child("bark"),
  };
  const operations = {
    "post /pets addPet": { requestBody: jsonBody(ref("Pet")) },
    "post /cats addCat": { requestBody: jsonBody(ref("Cat")) },
  };
  const p = await imported(specOf(operations, { components: { schemas } }));
  using api = await recordingApi();
  const dog = { kind: "dog", bark: "b" };
  expect(JSON.parse((await p.send(api, "add_pet", { body: dog })).body)).toEqual(dog);
  await expect(p.send(api, "add_pet", { body: { kind: "dog" } })).rejects.toThrow("Invalid arguments");
  expect(p.tool("add_cat").input_schema.required.sort()).toEqual(["kind", "purr"]);
});

test.each([
  [{ ...TEXT, pattern: "^a" }, "a; admin=1"],
  [{ type: "array", items: TEXT }, ["a; admin=1"]],
])("an argument of the schema %j cannot add a cookie", async (schema, session) => {
  const p = await imported(
    specOf({ "get /a go": { parameters: [{ name: "session", in: "cookie", explode: false, schema }] } }),
  );
  using api = await recordingApi();
  await expect(p.send(api, "go", { session })).rejects.toThrow("a semicolon would begin another");
  expect(api.requests).toEqual([]);
});

test("an operation that redirects elsewhere shows where", async () => {
  const p = await imported(specOf({ "get /archive download": { responses: { 302: { description: "Found" } } } }));
  using store = await recordingApi();
  using api = await recordingApi((_request, response) => response.writeHead(302, { location: store.url }).end());
  await expect(p.send(api, "download", {})).rejects.toThrow(`Location: ${store.url}`);
  expect(store.requests).toEqual([]);
});

test("a long text that aliases or references repeat does not fill the memory", async () => {
  const long = "x".repeat(900_000);
  const hundred = (alias) => `[${Array(100).fill(alias)}]`;
  const yaml = `openapi: 3.0.0\na: &a ${long}\nb: &b ${hundred("*a")}\nc: ${hundred("*b")}\npaths: {}`;
  expect((await projectInProcess({ "spec.yaml": yaml }).toolkit("import", "spec.yaml")).err).toContain(
    "more than the limit",
  );

  const fifty = (name) => object(Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`p${n}`, ref(name)])));
  const schemas = { A: { const: long }, B: fifty("A"), C: fifty("B"), D: object({ x: ref("C"), y: ref("C") }) };
  const p = specProject(specOf({ "post /a go": { requestBody: jsonBody(ref("D")) } }, { components: { schemas } }));
  expect((await p.toolkit("import", "spec.json")).err).toContain("go (POST /a): its schema is over the limit");
});

test("a URL that answers with the spec itself gets a short answer", async () => {
  using api = await recordingApi((_request, response) =>
    response.setHeader("Content-Type", "application/json").end(JSON.stringify(specOf({}))),
  );
  const { err } = await projectInProcess().toolkit("import", `${api.url}/openapi.json`);
  expect(err).toMatch(/^.* JSON that is no MCP message\.\n.*download it.*\n$/);
});
