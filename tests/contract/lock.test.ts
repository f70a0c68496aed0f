import { describe, expect, test } from "bun:test";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { imported, object, query, specOf, TEXT } from "../openapi/specs.ts";
import { FIXTURES, project } from "../support/cli.ts";

const ODD_SERVER = join(FIXTURES, "odd-server.mjs");
const tool = (name, more = {}) => ({ name, description: `Does ${name}.`, inputSchema: object({ a: TEXT }), ...more });

async function following(tools, ...flags) {
  const p = project({ "list.json": JSON.stringify({ tools }) });
  await p.toolkit("import", "--source", "up", ...flags, "--", "node", ODD_SERVER, "plain", "list.json");
  // The server writes a log beside itself.
  const snapshot = () => ({ ...p.snapshot(), "odd.log": "" });
  return { ...p, snapshot, publish: (next) => p.write("list.json", JSON.stringify({ tools: next })) };
}

test("a lock of version 1 opens, and still tells the user's edits from its origins' changes", async () => {
  const p = project();
  cpSync(join(FIXTURES, "lock-v1"), p.dir, { recursive: true });
  expect(await p.toolkit("check")).toMatchObject({ code: 0 });
  p.edit("openapi.yaml", "Place an order.", "Place one order.");
  p.edit("list.json", "Read a note.", "Read one note.");
  p.edit("list.json", "Sum a note up.", "Sum one note up.");
  expect((await p.toolkit("import", "--update", "--api", "shop")).code).toBe(0);
  expect((await p.toolkit("import", "--update", "--source", "notes", "list.json")).code).toBe(0);
  for (const words of [
    "Place one order.",
    "Read one note.",
    "Sum one note up.",
    'name = "my_orders"',
    "${caller.id}",
    "maxLength = 8",
  ])
    expect(p.read("tools.toml")).toContain(words);
});

test.each([
  ["is cut short", (text) => text.slice(0, 99), "tools.lock is damaged: it is not JSON."],
  ["is empty", () => "", "tools.lock is damaged"],
  ["lacks a part", (text) => text.replace('"keys"', '"kees"'), "damaged: apis.shop.operations.0.keys is missing."],
  ["is newer", (text) => text.replace('"version": 1', '"version": 2'), "has version 2, but this toolkit reads 1."],
  ["has merge markers", (text) => `<<<<<<< HEAD\n${text}=======\n${text}>>>>>>> other\n`, "has merge markers."],
])("a lock that %s stops every command that needs it, and no file changes", async (_what, damage, words) => {
  const p = await imported(specOf({ "get /a a": {}, "get /b b": {} }), ["--only", "a"]);
  p.write("tools.lock", damage(p.read("tools.lock")));
  const before = p.snapshot();
  const commands = [["import", "--update"], ["import", "spec.json"], ["diff", "--api", "shop"], ["check"]];
  for (const { code, all } of await Promise.all(commands.map((args) => p.toolkit(...args)))) {
    expect(all).toContain(words);
    expect(code).not.toBe(0);
  }
  expect(p.snapshot()).toEqual(before);
});

describe("check", () => {
  const SPEC = specOf({ "get /a a": { summary: "Gets one.", parameters: [{ $ref: "more.json#/q" }] } });
  const start = async () => {
    const p = await imported(SPEC, [], { "more.json": `${JSON.stringify({ q: query("q") }, null, 1)}\n` });
    await p.toolkit("gen", "--write");
    return p;
  };

  test("fails until an update has taken a changed spec, or a file that it refers to", async () => {
    const p = await start();
    for (const [name, from] of [
      ["spec.json", "Gets one."],
      ["more.json", "query"],
    ]) {
      p.edit(name, from, name === "spec.json" ? "Gets two." : "header");
      const { code, all } = await p.toolkit("check");
      expect([code, all]).toEqual([1, expect.stringContaining(`${name} has changed since tools.lock was written.`)]);
      expect(all).toEndWith("Run: toolkit import --update && toolkit gen --write\n");
      await p.toolkit("import", "--update");
      await p.toolkit("gen", "--write");
      expect((await p.toolkit("check")).code).toBe(0);
    }
  });

  test("minds no BOM or CRLF, and fails without the lock or the spec", async () => {
    const p = await start();
    for (const name of ["spec.json", "more.json", "tools.lock"])
      p.write(name, `\uFEFF${p.read(name).replaceAll("\n", "\r\n")}`);
    expect((await p.toolkit("check")).code).toBe(0);
    rmSync(p.path("tools.lock"));
    expect((await p.toolkit("check")).all).toContain("tools.lock does not hold spec.json");
    rmSync(p.path("spec.json"));
    expect((await p.toolkit("check")).all).toContain("There is no file spec.json.");
  });
});

describe("a source", () => {
  test("with no lock has a conflict for each difference, and loses nothing until one side is chosen", async () => {
    const p = await following([tool("a"), tool("b"), tool("c")]);
    rmSync(p.path("tools.lock"));
    p.edit("tools.toml", "Does a.", "Ours.");
    p.publish([tool("a"), tool("b", { description: "Theirs." })]);
    const before = p.snapshot();
    const { code, out } = await p.toolkit("import", "--update");
    expect([code, p.snapshot()]).toEqual([1, before]);
    expect(out).toContain(
      'conflict a: description\n  locked: (not in the lock)\n  ours:   "Ours."\n  theirs: "Does a."',
    );
    expect((await p.toolkit("import", "--update", "--ours", "--only", "a")).code).toBe(0);
    expect((await p.toolkit("import", "--update")).out.match(/^conflict \w/gm)).toEqual(["conflict b", "conflict c"]);
    await p.toolkit("import", "--update", "--theirs");
    expect((await p.json("list")).tools.map(({ description }) => description)).toEqual(["Ours.", "Theirs."]);
  });

  test("that drops tools takes only those away that are as import wrote them (slow)", async () => {
    const p = await following(["a", "b", "c", "d"].map((name) => tool(name)));
    p.edit("tools.toml", 'name = "b"', 'name = "b"\nconfirm = true');
    p.edit("tools.toml", 'name = "c"', 'name = "c" # Billing needs it.');
    p.publish([tool("d")]);
    expect((await p.toolkit("import", "--update")).out.match(/^conflict \w/gm)).toEqual(["conflict b", "conflict c"]);
    expect((await p.json("list")).tools.map(({ name }) => name)).toEqual(["b", "c", "d"]);
  });

  test("is previewed by diff, which shows none of the user's edits and never calls a new tool identical (slow)", async () => {
    const output = (field) => ({ outputSchema: object({ [field]: TEXT }) });
    const p = await following([tool("a", output("id")), tool("b")], "--only", "a");
    p.edit("tools.toml", 'description = "Does a."', 'description = "Ours."\npick = "{n: id}"');
    p.edit("tools.toml", "properties.id", "properties.n");
    const same = await p.toolkit("diff", "--source", "up", "--exact");
    expect([same.code, same.out]).toEqual([0, expect.stringMatching(/no change on the wire.*\n.*leaves out: b/)]);
    p.publish([tool("a", output("id")), tool("b"), tool("c")]);
    const next = await p.toolkit("diff", "--source", "up", "--exact");
    expect([next.code, next.out]).toEqual([1, expect.stringMatching(/^c .*\n.*1 difference/)]);
    expect((await p.toolkit("check", "--live")).all).toContain('c is in source "up", and not in the lock.');
    p.publish([tool("a", output("key"))]);
    expect((await p.toolkit("check", "--live")).all).toContain("error[source-drift]: The pick of a reads id");
    expect((await p.toolkit("import", "--update")).out).toContain("The pick of a reads id, which");
    p.edit("tools.toml", "{n: id}", "{n: id, m: key}");
    expect(p.read("tools.toml")).toContain("properties.n");
    for (const [field, isStale] of [
      ["key", true],
      ["other", true],
      ["id", false],
    ]) {
      p.publish([tool("a", output(field))]);
      await p.toolkit("import", "--update");
      expect((await p.toolkit("check")).all.includes("error[stale-pick]: The pick of a reads id")).toBe(isStale);
    }
  });

  test("has its prompts and resources merged like its tools", async () => {
    const lists = (words, more) => ({
      tools: [tool("a")],
      prompts: [{ name: "p", title: "P", description: words, arguments: [{ name: "x" }, ...more] }, ...more],
      resources: [{ name: "r", uri: "a://r", description: words }],
    });
    const p = project({
      "tools.toml": '[sources.up]\ncommand = ["unused"]\n',
      "list.json": JSON.stringify(lists("Old.", [{ name: "y" }])),
    });
    await p.toolkit("import", "list.json", "--source", "up");
    p.edit("tools.toml", 'title = "P"', 'title = "Ours"');
    p.edit("tools.toml", "arguments.x = {}", 'arguments.x = { values = ["1"] }');
    p.edit("tools.toml", /(uri = .*\ndescription =) .*/, '$1 "Ours."');
    p.write("list.json", JSON.stringify(lists("New.", [])));
    const { code, out } = await p.toolkit("import", "list.json", "--source", "up", "--update");
    expect([code, out.match(/^conflict .*/gm)]).toEqual([1, ["conflict resource a://r: description"]]);
    expect((await p.json("list")).prompts).toMatchObject([
      { title: "Ours", description: "New.", arguments: [{ name: "x" }] },
    ]);
    expect(p.read("tools.toml")).toContain('values = ["1"]');
    expect((await p.toolkit("import", "list.json", "--source", "upp", "--update")).err).toContain('did you mean "up"?');
  });

  test.each([
    ["lists nothing", (p) => p.publish([]), 'Source "up" lists no tools.'],
    ["is missing", (p) => p.edit("tools.toml", '"node"', '"no-such-program"'), "no-such-program"],
  ])("that %s stops the update of every origin (slow)", async (_what, spoil, words) => {
    const p = await following([tool("a")]);
    p.write("spec.json", JSON.stringify(specOf({ "get /b b": { summary: "Old." } })));
    await p.toolkit("import", "spec.json");
    p.edit("spec.json", "Old.", "New.");
    spoil(p);
    const before = p.snapshot();
    const { code, err } = await p.toolkit("import", "--update");
    expect([code > 0, err, p.snapshot()]).toEqual([true, expect.stringContaining(words), before]);
  });
});

test("--update follows every origin, and --dry-run writes nothing (slow)", async () => {
  const p = await following([tool("a")]);
  p.write("spec.json", JSON.stringify(specOf({ "get /b b": { summary: "Old." } })));
  const empty = p.snapshot();
  expect((await p.toolkit("import", "spec.json", "--dry-run")).out).toMatch(
    /^Would import 1 tool.*\n {2}b +\d+ tokens/,
  );
  expect((await p.toolkit("import", "list.json", "--prefix", "x", "--dry-run")).out).toMatch(/\n {2}xa +\d+ tokens/);
  expect(p.snapshot()).toEqual(empty);
  await p.toolkit("import", "spec.json");
  p.edit("spec.json", "Old.", "New.");
  p.publish([tool("a", { description: "Newer." })]);
  const before = p.snapshot();
  expect((await p.toolkit("import", "--update", "--dry-run")).out).toMatch(
    /Would update 1 tool: b.*Would update 1 tool: a/s,
  );
  expect(p.snapshot()).toEqual(before);
  await p.toolkit("import", "--update");
  expect((await p.json("list")).tools.map(({ description }) => description)).toEqual(["Newer.", "New."]);
});

test("the record of a deleted origin goes when the lock next changes, and says nothing of a new one of its name (slow)", async () => {
  const at = (url) => JSON.stringify(specOf({ "get /b b": {} }, { servers: [{ url }] }));
  const p = await following([tool("a")]);
  p.write("spec.json", at("http://127.0.0.1/old"));
  await p.toolkit("import", "spec.json");
  p.write("tools.toml", 'schema_version = "v2"\n');
  p.write("spec.json", at("http://127.0.0.1/new"));
  await p.toolkit("import", "spec.json");
  expect(JSON.parse(p.read("tools.lock"))).toMatchObject({ apis: { shop: {} } });
  expect(p.read("tools.lock")).not.toMatch(/"up"|\/old/);
});
