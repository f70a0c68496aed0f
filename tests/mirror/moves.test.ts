import { expect, test } from "bun:test";
import { join } from "node:path";
import { parse } from "smol-toml";
import { FIXTURES, project } from "../support/cli.ts";

const SERVER = ["node", join(FIXTURES, "listing-server.mjs")];

test("tools that move between two mirrors keep their own keys", async () => {
  const p = project();
  const serve = (source, ...names) => {
    const tools = names.map((name) => ({ name, description: `Does ${name}.`, inputSchema: { type: "object" } }));
    p.write(`${source}.json`, JSON.stringify({ tools }));
  };
  serve("a", "get", "put");
  serve("b", "find", "drop");
  for (const source of ["a", "b"])
    await p.toolkit("import", "--mirror", "--source", source, "--", ...SERVER, `${source}.json`);
  for (const name of ["put", "drop"]) p.edit("tools.toml", `name = "${name}"`, `name = "${name}"\nx_owner = "ann"`);

  serve("a", "drop", "get");
  const before = p.read("tools.toml");
  expect((await p.toolkit("import", "--update")).err).toContain("Another mirror has tools named drop");
  expect(p.read("tools.toml")).toBe(before);

  serve("b", "find", "put");
  expect((await p.toolkit("check", "--live")).out).toContain("run toolkit import --update with no --source");
  expect((await p.toolkit("import", "--update")).all).toContain('put has moved from source "a" to "b".');
  const tools = parse(p.read("tools.toml")).tool.map(({ name, source, x_owner }) => [name, [source, x_owner]]);
  expect(Object.fromEntries(tools)).toEqual({
    get: ["a", undefined],
    drop: ["a", "ann"],
    find: ["b", undefined],
    put: ["b", "ann"],
  });
  expect((await p.toolkit("check", "--live")).code).toBe(0);
});
