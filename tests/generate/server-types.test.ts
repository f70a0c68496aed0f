import { beforeAll, expect, test } from "bun:test";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Toolset } from "../../lib/index.ts";
import { BIN, FIXTURES, project, REPO, run, TOOLKIT, toolTable, typeCheck } from "../support/cli.ts";

const V2 = 'schema_version = "v2"\n';
const notes = project({ "package.json": '{ "type": "module" }' });

async function generated(files) {
  const p = project(files);
  expect(await p.toolkit("gen", "--write")).toMatchObject({ code: 0 });
  return p;
}

beforeAll(async () => {
  cpSync(join(FIXTURES, "typed-v2"), notes.dir, { recursive: true });
  mkdirSync(notes.path("node_modules"));
  symlinkSync(REPO, notes.path("node_modules/tools-toml"));
  symlinkSync(join(REPO, "node_modules/@types"), notes.path("node_modules/@types"));
  notes.write("notes.test.ts", readFileSync(join(REPO, "docs/guides/testing.md"), "utf8").match(/```ts\n(.*?)```/s)[1]);
  expect(await notes.toolkit("gen", "--write")).toMatchObject({ code: 0 });
});

// Each "@ts-expect-error" in uses.ts is an assertion: tsc fails when the line below it compiles.
test("config, state, prompts, resources and the client are typed", async () => {
  const flags = ["--allowImportingTsExtensions", "--skipLibCheck", "--types", "node", "--target", "esnext"];
  expect(await typeCheck(notes.dir, ...flags, "uses.ts", "notes.test.ts")).toMatchObject({ code: 0, out: "" });
  expect(notes.read("generated/types.ts").match(/^ {2}text: string;\n}/gm)).toHaveLength(2);
});

test("the test in docs/guides/testing.md passes", async () => {
  const { code, all } = await run([join(BIN, "bun"), "test", "./notes.test.ts"], { cwd: notes.dir });
  expect({ code, all }).toMatchObject({ code: 0, all: expect.stringContaining("1 pass") });
});

test("the client calls a running server", async () => {
  const { clientOf } = await import(notes.path("generated/client.ts"));
  await using toolset = await Toolset.mcp({
    command: TOOLKIT,
    args: ["serve"],
    cwd: notes.dir,
    env: { NOTES_LIMIT: "1" },
  });
  const client = clientOf(toolset);
  expect(await client.add_note({ text: "a" })).toEqual({ id: "1", text: "a" });
  const seen = [];
  expect(await client.count_notes(undefined, { onProgress: (each) => seen.push(each) })).toBe("1 notes");
  expect(seen).toEqual([{ progress: 1, total: 1 }]);
  const error = await client.add_note({ text: "b" }).catch((thrown) => thrown);
  expect(error.message).toBe("There is no room for another note.");
  expect(error.result.isError).toBe(true);
});

test("tsc checks every function that the file names, annotated or not (slow)", async () => {
  const p = project();
  cpSync(join(FIXTURES, "typed-v2"), p.dir, { recursive: true });
  const wrong = (...names) => names.map((name) => `export const ${name} = (first: number) => first;\n`).join("");
  p.write("handlers/notes.ts", wrong("add", "list", "count", "review", "read", "all", "ids"));
  p.write("handlers/store.ts", `export const open = (first: number) => String(first);\n${wrong("close")}`);
  await p.toolkit("gen", "--write");
  const { out } = await typeCheck(p.dir, "generated/handlers.ts");
  expect(out.match(/^generated\/handlers\.ts.*not assignable/gm)).toHaveLength(9);
});

test("a bare { content } is an error that points to ctx.result (slow)", async () => {
  const outputs = {
    none: "",
    fixed: 'output_schema = { type = "object", required = ["n"], properties.n = { type = "integer" } }',
    loose: 'output_schema = { type = "object", properties.isError = { type = "boolean" } }',
    open: 'output_schema = { type = "object" }',
    own: 'output_schema = { type = "object", properties.content = { type = "array", items = { type = "object" } } }',
  };
  const bare = '({ content: [{ type: "text", text: "no" }], isError: true })';
  const forms = [`() => ${bare}`, `async () => ${bare}`, `async () => { const result = ${bare}; return result; }`];
  const cases = Object.keys(outputs).flatMap((name) => forms.map((form) => [name, form]));
  const p = await generated({
    "tools.toml":
      V2 +
      Object.entries(outputs)
        .map(([name, line]) => toolTable(name, line))
        .join(""),
    "uses.ts": `import type { Handler } from "./generated/types.js";\n${cases.map(([name, form], index) => `export const f${index}: Handler<"${name}"> = ${form};\n`).join("")}`,
  });
  const errors = (await typeCheck(p.dir, "uses.ts")).out.split(/^(?=uses\.ts)/m);
  expect(errors.map((error) => [cases[error.match(/\d+/)[0] - 2], error.includes("ctx.result") || error])).toEqual(
    cases.filter(([name]) => name !== "own").map((each) => [each, true]),
  );
});

test("a user's type names win over those that came with v2, and over globals (slow)", async () => {
  const own = notes.read("generated/types.ts").match(/(?<=^(?:export )?(?:type|interface) )\w+/gm);
  const names = [...own, "Awaited", "ReturnType", "Error", "Uint8Array", "Client", "TInput"];
  const schemas = names.map((name) => `[schemas.${name}]\ntype = "object"\nproperties.${name} = { type = "string" }\n`);
  const tables =
    schemas.join("") + toolTable("t", 'input_schema = { type = "object", properties.a = { default = 1 } }');
  const more = '[server]\nsetup = "a::open"\n[[prompt]]\nname = "p"\nhandler = "a::p"\n';
  const before = await generated({ "tools.toml": tables });
  const after = await generated({
    "tools.toml": V2 + more + tables,
    "handlers/a.ts":
      'export const open = () => 1;\nexport const p = (_: {}, ctx: { state: number }) => "" + ctx.state;\n',
  });
  const usersTypes = before.read("generated/types.ts").split("export interface ToolTypes")[0];
  expect(usersTypes).toContain("export type Config = {\n  Config?: string;");
  expect(after.read("generated/types.ts")).toStartWith(usersTypes);
  expect(await typeCheck(after.dir, "generated/handlers.ts", "generated/client.ts")).toMatchObject({
    code: 0,
    out: "",
  });
});

test("an upgrade keeps the names of types from a named schema with defaults", async () => {
  const tables = `[schemas.query]
type = "object"
properties.filter = { "$ref" = "#/$defs/filter" }
"$defs".filter = { type = "object", properties.limit = { type = "integer", default = 3 } }
${toolTable("a", 'input_schema = "query"')}${toolTable("b", 'input_schema = "query"')}`;
  const [before, after] = await Promise.all(
    [tables, V2 + tables].map(async (text) => (await generated(text)).read("generated/types.ts")),
  );
  expect(after).toStartWith(before.split("export interface ToolMetadata")[0]);
});

test("the client has a method for any name (slow)", async () => {
  const names = ["then", "__proto__", "a.b", "constructor", "new", "1"];
  const p = await generated({
    "tools.toml": V2 + names.map((name) => toolTable(name)).join(""),
    "uses.ts": `import type { Client } from "./generated/client.js";
export const all = (client: Client): Promise<string>[] => [${names.map((name) => `client["${name}"]()`)}];`,
  });
  expect(await typeCheck(p.dir, "uses.ts", "generated/handlers.ts")).toMatchObject({ code: 0, out: "" });
  const { clientOf } = await import(p.path("generated/client.ts"));
  const client = clientOf({ call: async (text) => ({ content: [{ type: "text", text }] }) });
  expect(await Promise.all(names.map((name) => client[name]()))).toEqual(names);
});

test("what check offers to paste compiles (slow)", async () => {
  const p = project(notes.read("tools.toml"));
  await p.toolkit("gen", "--write");
  for (const module of ["store", "notes"]) {
    const { findings } = await p.json("check");
    const offered = findings.filter(
      ({ code, message }) => code === "missing-handler" && message.includes(`${module}.ts`),
    );
    const blocks = new Set(offered.flatMap(({ detail }) => detail.split("\n\n")));
    p.write(`handlers/${module}.ts`, [...blocks].join("\n"));
  }
  expect(await typeCheck(p.dir, "generated/handlers.ts")).toMatchObject({ code: 0, out: "" });
});
