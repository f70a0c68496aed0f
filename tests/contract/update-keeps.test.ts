import { expect, test } from "bun:test";
import { v2 } from "../support/files.ts";

const tool = (name, field, description = "Old.") => ({
  name,
  description,
  inputSchema: { type: "object" },
  outputSchema: { type: "object", properties: { [field]: { type: "string" } } },
});

test("a second update leaves the lock alone, where one of two stale picks is in conflict", async () => {
  const p = v2('[sources.up]\ncommand = ["unused"]\n');
  const take = (tools, ...flags) => {
    p.write("list.json", JSON.stringify(tools));
    return p.toolkit("import", "list.json", "--source", "up", ...flags);
  };
  await take([tool("a", "id"), tool("b", "id")]);
  p.edit("tools.toml", /source = "up"/g, '$&\npick = "{id: id}"');
  p.edit("tools.toml", "Old.", "Ours.");
  const update = () => take([tool("a", "key", "Theirs."), tool("b", "key")], "--update");
  await update();
  const before = p.snapshot();
  expect(JSON.parse(before["tools.lock"]).sources.up.stalePicks).toHaveLength(2);
  await update();
  expect(p.snapshot()).toEqual(before);
});

const LONG = "12345678901234567891";
const LISTED = (description) => [
  { name: "a", inputSchema: { type: "object", properties: { i: { type: "integer" }, j: { description } } } },
];
const inToml = (keyword) => ['{ type = "integer" }', `{ type = "integer", ${keyword} = ${LONG} }`];
const inJson = JSON.stringify(LISTED("Old.")[0].inputSchema).replace('"integer"', `$&,"default":${LONG}`);

test.each([
  ["a default", inToml("default"), 2],
  ["a default in a string of JSON", [/\[tool.input_schema\].*/s, `input_schema = '${inJson}'\n`], 2],
  ["a bound, where the nearest number serves", inToml("maximum"), 0],
])("an update does not round the user's long number: %s", async (_what, edit, code) => {
  const p = v2({ "tools.toml": '[sources.up]\ncommand = ["unused"]\n', "list.json": JSON.stringify(LISTED("Old.")) });
  await p.toolkit("import", "list.json", "--source", "up");
  p.edit("tools.toml", ...edit);
  p.write("list.json", JSON.stringify(LISTED("New.")));
  const before = p.snapshot();
  const run = await p.toolkit("import", "list.json", "--source", "up", "--update");
  expect([run.code, run.err.includes(`${LONG} has more digits`)]).toEqual([code, code === 2]);
  if (code === 2) expect(p.snapshot()).toEqual(before);
});
