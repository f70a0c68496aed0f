import { expect, test } from "bun:test";
import fc from "fast-check";
import { stringify } from "smol-toml";
import { project, SEED } from "../support/cli.ts";
import { connect, startHttp } from "../support/servers.ts";

const pick = fc.constantFrom;
const mostly = (usual, odd, weight = 5) => fc.oneof({ weight, arbitrary: usual }, { weight: 1, arbitrary: odd });
const rarely = (arbitrary, weight = 5) => mostly(fc.constant(undefined), arbitrary, weight);
const junk = pick(null, 1, "text", true, [], [1], {}, { a: null });
const orJunk = (arbitrary) => mostly(arbitrary, junk);
const STRING = { type: "string" };

/** Schemas, each with a value that it accepts. */
const LEAVES = [
  [STRING, "héllo "],
  [{ type: "integer", minimum: 0 }, 7],
  [{ type: "boolean" }, false],
  [{ type: "number" }, 1.5],
  [{ type: "number", multipleOf: 0.01 }, 0.07],
  [{ type: "number", multipleOf: 0.5 }, 1.5],
  [{ type: ["string", "null"] }, null],
  [{ ...STRING, nullable: true }, null],
  [{ enum: ["a", 1] }, 1],
  [{ ...STRING, format: "date-time" }, "2026-01-01T00:00:00Z"],
  [{ ...STRING, format: "uri" }, "https://example.com/a"],
  [{ ...STRING, format: "uuid" }, "123e4567-e89b-12d3-a456-426614174000"],
  [{ type: "integer", format: "int64" }, 1],
  [{ ...STRING, pattern: "^\\p{L}+$" }, "é"],
  [{ ...STRING, pattern: "^a\\_b$" }, "a_b"],
  [{ type: "object", patternProperties: { "^a\\-": STRING } }, { "a-b": "c" }],
  [{ type: "array", prefixItems: [STRING] }, ["a", 1]],
  [{ type: "array", prefixItems: [STRING], items: false }, ["a"]],
  [{ type: "array", items: [STRING], additionalItems: false }, ["a"]],
  [{ type: "array", contains: STRING, minContains: 0 }, []],
  [{ oneOf: [{ prefixItems: [STRING] }, { prefixItems: [{ type: "number" }] }] }, [1]],
  [{ not: { dependentRequired: { a: ["b"] } } }, { a: 1 }],
  [{ type: "object", properties: { a: STRING }, unevaluatedProperties: false }, { a: "b" }],
  [{ type: "object", properties: { constructor: STRING } }, {}],
  [{ $ref: "#/$defs/text" }, "a"],
  [{ $ref: "#/x-parts/odd" }, "a"],
  [{}, 1],
  [true, 1],
];

/** Keywords that change no verdict of the schema that they are added to. */
const extras = pick(
  { nullable: true },
  { nullable: false },
  { nullable: "yes" },
  { id: "a" },
  { $async: true },
  { $id: "urn:example:a" },
  { $id: "urn:example:b" },
  { $id: "#here" },
  { $id: "http://json-schema.org/draft-07/schema" },
  { $anchor: "here" },
  { $dynamicAnchor: "here" },
  { $recursiveAnchor: true },
  { formatMinimum: "2020-01-01" },
  { discriminator: { propertyName: "kind" } },
  { example: { id: 1 }, deprecated: true },
  { "x-note": { $id: "urn:example:a" } },
  ...["Region", "region", "Id", "My Region", "", 1].map((name) => ({ "x-mcp-header": name })),
);

const decorated = (pairs) =>
  fc
    .tuple(pairs, rarely(extras))
    .map(([[schema, value], more]) => [typeof schema === "boolean" ? schema : { ...schema, ...more }, value]);
const objectOf = (inner) =>
  fc.dictionary(pick("a", "b", "id", "items"), inner, { maxKeys: 2 }).map((properties) => {
    const side = (index) => Object.fromEntries(Object.entries(properties).map(([key, pair]) => [key, pair[index]]));
    return [{ type: "object", properties: side(0) }, side(1)];
  });
const leaf = decorated(mostly(pick(...LEAVES), pick(...LEAVES.slice(0, 3)), 2));
const nested = mostly(
  leaf,
  decorated(
    fc.oneof(
      objectOf(leaf),
      leaf.map(([items, value]) => [{ type: "array", items }, [value]]),
      leaf.map(([schema, value]) => [{ anyOf: [schema, { type: "null" }] }, value]),
    ),
  ),
  2,
);
const dialect = mostly(
  pick(undefined, "http://json-schema.org/draft-07/schema#", "https://json-schema.org/draft/2020-12/schema"),
  pick("https://json-schema.org/draft/2019-09/schema", "http://json-schema.org/draft-04/schema#", "urn:draft-07"),
  12,
);
const rooted = (pairs) =>
  fc
    .tuple(decorated(pairs), dialect)
    .map(([[schema, value], $schema]) => [
      { $schema, ...schema, $defs: { text: STRING }, "x-parts": { odd: { nullable: true } } },
      value,
    ]);

const icon = fc.record({
  src: pick("https://example.com/a.png", "data:image/png;base64,AA==", ""),
  mimeType: rarely(pick("image/png", 1), 2),
  sizes: rarely(pick(["48x48"], ["any"], "48x48", [48]), 2),
  theme: rarely(pick("dark", "light", "blue"), 2),
});
const definition = fc.record({
  name: mostly(pick("t", "a.b", "A-B_", "0"), pick("a b", "é", "n".repeat(128)), 20),
  input: rooted(objectOf(nested)),
  output: fc.option(rooted(mostly(objectOf(nested), nested)), { freq: 4 }),
  annotations: rarely(pick("ro", "destructive", { title: "T", open_world: false }), 2),
  icons: rarely(fc.array(icon, { maxLength: 2 })),
  meta: rarely(fc.dictionary(pick("a", "example.com/b", "", "progressToken"), junk)),
  extra: rarely(
    fc.record({
      title: rarely(orJunk(fc.constant("T"))),
      annotations: rarely(orJunk(fc.record({ destructiveHint: orJunk(fc.boolean()), mine: rarely(junk) })), 2),
      execution: rarely(orJunk(fc.record({ taskSupport: orJunk(pick("optional", "forbidden", "required")) })), 2),
      icons: rarely(orJunk(fc.array(orJunk(icon), { maxLength: 2 }))),
      outputSchema: rarely(orJunk(fc.constant({ type: "object" })), 10),
      _meta: rarely(junk),
      mine: rarely(junk),
    }),
    2,
  ),
});

const HEAD = "[generate]\ntypescript = false\nmanifest = false\n[lint]\nhosts = []\n";

function tableOf({ name, index, input, output, meta, extra, annotations, icons }) {
  const asText = (value) => (value ? JSON.stringify(value) : undefined);
  const schemas = { input_schema: asText(input[0]), output_schema: asText(output?.[0]) };
  const tool = { name, description: `Tool ${index}.`, handler: `all::t${index}`, annotations, icons, ...schemas };
  return `${stringify({ tool: [JSON.parse(JSON.stringify({ ...tool, meta: asText(meta), extra: asText(extra) }))] })}\n`;
}

/** Drops each tool that has a finding, until `check --strict` passes. */
async function passing(p, tools) {
  const tables = tools.map(tableOf);
  p.write("tools.toml", HEAD + tables.join(""));
  const { ok, findings } = await p.json("check", "--strict");
  if (ok) return tools;
  const lineCount = (text) => text.split("\n").length - 1;
  const toolOfLine = [...Array(lineCount(HEAD) + 1), ...tables.flatMap((text, at) => Array(lineCount(text)).fill(at))];
  const faulty = new Set(findings.map((finding) => toolOfLine[finding.line]));
  expect(faulty, JSON.stringify(findings[0])).not.toContain(undefined);
  return passing(
    p,
    tools.filter((_tool, at) => !faulty.has(at)),
  );
}

test("whatever check --strict passes, both official clients can list and call (slow)", async () => {
  const generated = fc
    .sample(definition, { seed: SEED, numRuns: Number(process.env.RUNS ?? 400) })
    .map((tool, index) => ({ ...tool, index, name: tool.name + index }));
  const handlers = generated.map(
    ({ index, output }) => `export const t${index} = () => (${JSON.stringify(output ? output[1] : "Done.")});\n`,
  );
  const p = project({ "handlers/all.js": handlers.join("") });
  const tools = await passing(p, generated);
  // A check that refused everything would pass what follows.
  expect(tools.length).toBeGreaterThan(generated.length / 5);

  const http = await startHttp(p.dir);
  const stdio = { args: ["serve"], cwd: p.dir };
  // Only over HTTP does a client read x-mcp-header.
  for (const [version, target] of [
    ["1.x", stdio],
    ["2.x", http],
  ]) {
    await using client = await connect(version, target);
    expect((await client.list()).map((tool) => tool.name)).toEqual(tools.map((tool) => tool.name));
    const [thrown, refused] = [[], []];
    for (const tool of tools) {
      const note = (list, what) => list.push(`${version}: ${JSON.stringify(what)}\n${tableOf(tool)}`);
      const result = await client.call(tool.name, tool.input[1]).catch((error) => note(thrown, error.message));
      if (result.isError) note(refused, result.content);
    }
    expect(thrown).toEqual([]);
    // A few values do not fit their schema once it is read as draft-07, and the server rightly says so.
    expect(refused.length, refused.join("")).toBeLessThan(tools.length / 20);
  }
  await http.stop();
}, 60_000);
