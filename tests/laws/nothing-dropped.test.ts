// Law 1: what a caller gives arrives exactly, or there is an error that names it.
import { expect, test } from "bun:test";
import fc from "fast-check";
import { imported, specOf } from "../openapi/specs.ts";
import { anyText } from "../support/awkward.ts";
import { SEED } from "../support/cli.ts";
import { recordingApi, session, textOf } from "../support/servers.ts";
import { readField, readHeader, readJson, readPart, readPath } from "./decoding.ts";

const OPERATIONS = 60;
const CALLS_OF_EACH = 8;

const word = fc.stringMatching(/^[a-z0-9]{1,6}$/);
const text = fc.oneof(
  { arbitrary: word, weight: 2 },
  anyText,
  fc.constantFrom("", " a", "a,b", "a b", "a|b", "a/b", "08"),
);
const numeral = (...kinds) => fc.oneof(...kinds).map((number) => ({ number: String(number) }));
const SCALARS = {
  string: text,
  boolean: fc.boolean(),
  integer: numeral(fc.integer(), fc.bigInt(-(2n ** 63n), 2n ** 64n), fc.bigInt(10n ** 18n, 2n ** 63n)),
  number: numeral(
    fc.double({ min: -1e9, max: 1e9, noNaN: true }).filter(Boolean),
    fc.constant("0.1234567890123456789"),
  ),
};

const styled = (shape, style, explode) => ({ shape, style, explode });
const FIELDS = [
  { shape: "scalar" },
  ...["list", "object"].flatMap((shape) => [
    styled(shape, "form", true),
    ...["form", "spaceDelimited", "pipeDelimited"].map((style) => styled(shape, style, false)),
  ]),
  styled("object", "deepObject", true),
  { shape: "object", isJson: true },
];
const SHAPES = ["scalar", "list", "object"].map((shape) => ({ shape }));
const WAYS = {
  path: [{ shape: "scalar" }, { shape: "list" }, { shape: "scalar", allowReserved: true }],
  header: SHAPES.slice(0, 2),
  query: FIELDS,
  "application/x-www-form-urlencoded": FIELDS,
  "multipart/form-data": SHAPES,
  "application/json": SHAPES,
};

/** An operation is a method and its inputs. The inputs of a place have different names, which other places share. */
const operation = (() => {
  const inputsAt = (place, names, maxLength) =>
    fc
      .uniqueArray(
        fc.record({
          name: fc.constantFrom(...names),
          type: fc.constantFrom(...Object.keys(SCALARS)),
          way: fc.constantFrom(...WAYS[place]),
        }),
        // A server could not tell the keys of two exploded objects apart.
        { maxLength, minLength: 1, selector: ({ name }) => name },
      )
      .filter(
        (inputs) =>
          inputs.filter(({ way }) => way.shape === "object" && way.explode && way.style === "form").length < 2,
      )
      .map((inputs) => inputs.map(({ way, ...input }) => ({ ...input, ...way, place })));
  const names = ["id", "Id", "a b", "é", "x.y", "$top", "{z}", "q&r=", "body", "constructor"];
  const body = fc.constantFrom(...Object.keys(WAYS).slice(3)).chain((type) => inputsAt(type, names, 2));
  const inUrl = [inputsAt("path", ["id", "key"], 1), inputsAt("query", names, 2), inputsAt("header", ["id", "X-A"], 1)];
  return fc.tuple(fc.constantFrom("get", "post", "delete"), body, ...inUrl).map(([method, fields, ...rest]) => ({
    method,
    inputs: [...rest.flat(), ...(method === "get" ? [] : fields)].map((input, index) => ({
      ...input,
      mark: `#${index}#`,
    })),
  }));
})();

function schemaOf({ shape, type, mark }) {
  const shapes = {
    scalar: { type },
    list: { type: "array", items: { type } },
    object: { type: "object", additionalProperties: { type } },
  };
  return { ...shapes[shape], description: mark };
}

function definitionOf({ inputs }) {
  const fields = inputs.filter(({ place }) => place.includes("/"));
  const parameters = inputs
    .filter((input) => !fields.includes(input))
    .map((input) => {
      const { name, place, style, explode, allowReserved, isJson } = input;
      const schema = schemaOf(input);
      return {
        name,
        in: place,
        ...(isJson ? { content: { "application/json": { schema } } } : { schema, style, explode, allowReserved }),
      };
    });
  const byName = (map) => Object.fromEntries(fields.map((field) => [field.name, map(field)]));
  const media = {
    schema: { type: "object", properties: byName(schemaOf) },
    encoding: byName(({ style, explode }) => ({ style, explode })),
  };
  return { parameters, requestBody: fields[0] && { content: { [fields[0].place]: media } } };
}

function valueFor({ shape, type, place }) {
  const keys = fc.oneof(
    { arbitrary: word.map((key) => `k${key}`), weight: 4 },
    fc.constantFrom("id", "a]b", "", "k,", "__proto__"),
  );
  const shapes = {
    scalar: SCALARS[type],
    list: fc.array(SCALARS[type], { minLength: 1, maxLength: 3 }),
    object: fc
      .uniqueArray(fc.tuple(keys, SCALARS[type]), { minLength: 1, maxLength: 2, selector: ([key]) => key })
      .map(Object.fromEntries),
  };
  return place === "path" ? shapes[shape] : fc.option(shapes[shape], { nil: undefined, freq: 3 });
}

function mapLeaves(value, map) {
  if (typeof value !== "object" || Object.hasOwn(value, "number")) return value === undefined ? value : map(value);
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, map));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, map)]));
}

function arrivalOf(request, input, inputs) {
  const { pathname, search } = new URL(request.url, "http://api");
  const others = inputs.filter((other) => other !== input && other.place === input.place).map(({ name }) => name);
  if (input.place === "path") return readPath(pathname.split("/").slice(2, -1), input);
  if (input.place === "header") return readHeader(request.headers, input);
  if (input.place === "query") return readField(search.slice(1), input, others);
  expect(request.headers["content-type"]).toStartWith(input.place);
  if (input.place === "multipart/form-data") return readPart(request, input);
  if (input.place === "application/json") return new Map(Object.entries(readJson(request.body))).get(input.name);
  return readField(request.body, input, others);
}

test("generated arguments reach the API of a generated spec exactly, or are refused by name", async () => {
  const operations = fc.sample(fc.noBias(operation), { seed: SEED, numRuns: OPERATIONS });
  const entries = operations.map((each, at) => [
    `${each.method} /p${at}/{${each.inputs[0].name}}/end op${at}`,
    definitionOf(each),
  ]);
  using api = await recordingApi();
  const p = await imported(specOf(Object.fromEntries(entries), { servers: [{ url: api.url }] }));
  await using server = await session(p.dir);
  const { tools } = (await server.request("tools/list")).result;
  const counts = { arrived: 0, refused: 0, longIntegers: 0 };

  for (const [at, { inputs: all }] of operations.entries()) {
    const { properties } = tools.find(({ name }) => name === `op${at}`).inputSchema;
    const nameOf = ({ mark }) => Object.keys(properties).find((name) => properties[name].description.includes(mark));
    for (const input of all.filter((each) => !nameOf(each)))
      expect(p.report).toMatch(new RegExp(`op${at}: .*${RegExp.escape(input.name)}`));
    const inputs = all.filter(nameOf);
    for (const [turn, values] of fc
      .sample(fc.noBias(fc.tuple(...inputs.map(valueFor))), { seed: SEED + at, numRuns: CALLS_OF_EACH })
      .entries()) {
      const given = inputs.map((input, index) => [
        nameOf(input),
        mapLeaves(values[index], (leaf) => (leaf.number ? JSON.rawJSON(leaf.number) : leaf)),
      ]);
      const stray = turn === 0 ? { misspelled: 1 } : {};
      const result = await server.call(`op${at}`, { ...Object.fromEntries(given), ...stray });
      const [request, repeat] = api.requests.splice(0);
      const context = JSON.stringify({ inputs, values, request, result });
      expect(repeat, context).toBeUndefined();
      if (result.isError || turn === 0) {
        const suspects =
          turn === 0 ? ["misspelled"] : given.filter(([, value]) => value !== undefined).map(([name]) => name);
        const names = turn === 0 && /can carry it/.test(textOf(result)) ? given.map(([name]) => name) : suspects;
        expect(request, context).toBeUndefined();
        expect(textOf(result), context).toMatch(new RegExp(`^- \\W*(${names.map(RegExp.escape).join("|")})`, "m"));
        counts.refused++;
        continue;
      }
      for (const [index, input] of inputs.entries()) {
        const isJson =
          input.isJson ||
          input.place === "application/json" ||
          (input.place === "multipart/form-data" && input.shape === "object");
        const expected = isJson ? values[index] : mapLeaves(values[index], (leaf) => leaf.number ?? String(leaf));
        expect(arrivalOf(request, input, inputs), context).toEqual(expected);
      }
      counts.arrived++;
      if (/"number":"\d{19}"/.test(JSON.stringify(values))) counts.longIntegers++;
    }
  }
  // Refusing everything would keep the law too.
  expect(counts.arrived).toBeGreaterThan((OPERATIONS * CALLS_OF_EACH) / 4);
  expect(counts.longIntegers).toBeGreaterThan(10);
});
