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
