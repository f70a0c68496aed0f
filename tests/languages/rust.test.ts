import { beforeAll, describe, expect, test } from "bun:test";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { project, run, toolTable } from "../support/cli.ts";
import { CONTRACT, contractSuite } from "../support/contract.ts";
import { followPage, readersFolder } from "../support/docs.ts";
import { awkwardSamples, roundTripSamples } from "../support/language-samples.ts";
import { connect, textOf } from "../support/servers.ts";
import { expectVerdictsOfServe } from "../support/verdicts.ts";
import { casesFile, DECODED, longNames, REFUSED } from "./rust/cases.ts";
import {
  addCrate,
  addPassingCrate,
  buildAll,
  CRATES,
  EXAMPLE,
  emptyWorkspace,
  hasCargo,
  programOf,
  shareBuildWith,
  source,
} from "./rust/workspace.ts";

describe.skipIf(!hasCargo)("typed Rust", () => {
  const awkward = awkwardSamples("rust");
  const SERVER = programOf("contract");
  let roundTrip;
  let findingsOf;

  async function callEach(crate, input) {
    const { out, err } = await run([programOf(crate)], { input });
    expect(err).toBe("");
    const { results, listed } = JSON.parse(out);
    return { listed, texts: results.map(textOf), values: results.map((each) => each.structuredContent ?? each) };
  }

  async function rustfmt(edition, files) {
    const { code, all } = await run(["rustfmt", `--edition=${edition}`, "--check", ...files]);
    expect(code === 0 || all.slice(0, 10_000)).toBe(true);
  }

  beforeAll(async () => {
    roundTrip = await roundTripSamples();
    const contract = readFileSync(join(CONTRACT, "tools.toml"), "utf8").replace("[server]", "$&\nhandlers = false");
    const server = source("contract_server.rs");
    const crates = "rmcp";
    emptyWorkspace();
    await addCrate("contract", contract, server, { crates, edition: "2024" });
    await addCrate("renamed", contract.replaceAll("dividend", "numerator"), server, { crates });
    await addCrate("removed", contract, server.replace(/async fn picture.*?\n {4}\}\n/s, ""), { crates });
    await addCrate("mistyped", contract, server.replace("ToolResult<i64>", "ToolResult<u8>"), { crates });
    await addPassingCrate("awkward", awkward.toml, { edition: "2024" });
    await addPassingCrate("round_trip", roundTrip.toml);
    await addPassingCrate("cases", casesFile());
    const noMethods = `schema_version = "v2"\n${toolTable("list", 'command = ["ls"]')}`;
    await addCrate("no_methods", noMethods, "mod generated;\nconst EXPECTED_SCHEMA_VERSION: u32 = 2;\nfn main() {}\n");
    for (const part of ["Cargo.toml", "src"])
      cpSync(join(EXAMPLE, part), join(CRATES, "books", part), { recursive: true });
    findingsOf = await buildAll();
  }, 1_800_000);

  test.each(["contract", "awkward", "round_trip", "cases", "no_methods", "books"])("clippy accepts %s", (crate) => {
    expect(findingsOf(crate).slice(0, 10_000)).toBe("");
  });

  test("a renamed argument, and a missing or mistyped method, do not compile", () => {
    expect(findingsOf("renamed")).toContain("no field `dividend`");
    expect(findingsOf("removed")).toContain("missing: `picture`");
    expect(findingsOf("mistyped")).toMatch(/E0271.*Reply<i64>/);
  });

  test("rustfmt leaves each file as it is", async () => {
    const long = project(longNames());
    await long.toolkit("gen", "--write", "--no-typescript", "--rust", "generated", "--rust-with", "serde");
    const [files, longFiles] = [CRATES, long.dir].map((cwd) => globSync("**/generated/*.rs", { cwd, absolute: true }));
    expect(longFiles).toContain(long.path("generated/types.rs"));
    await rustfmt(2021, [...files, ...longFiles, join(EXAMPLE, "src/main.rs")]);
    await rustfmt(2024, [...files, ...longFiles]);
  });

  contractSuite("rmcp", { command: [SERVER], clients: ["1.x", "2.x"] });

  test.each([
    [["--clash", "echo"], 'The server already has a tool named "echo".'],
    [["--clash", "say"], 'The server already has a tool named "say".'],
    [["--register", "twice"], 'The server already has a tool named "echo".'],
    [["--profile", "basik"], 'No profile or preset is named "basik". Known: ["all", "basic"].'],
    [["--features", "alpha"], 'No feature gate is named "alpha". Known: ["beta"].'],
    [["--schema-name", "wealth"], 'No external schema is named "wealth". Known: ["health"].'],
    [["--schema", '{"type":"array"}'], 'The schema "health" must have "type": "object".'],
    [["--schema", '{"type":"object","required":1}'], "A schema of health is unusable: "],
  ])("registration with %j fails", async (flags, message) => {
    expect(await run([SERVER, ...flags])).toMatchObject({ code: 1, err: expect.stringContaining(message) });
  });

  test("one category can be registered alone", async () => {
    await using client = await connect("1.x", {
      command: SERVER,
      args: ["--register", "shapes", "--profile", "basic"],
    });
    expect((await client.request("tools/list", {})).tools.map(({ name }) => name)).toEqual(["divide", "hand_written"]);
  });

  test("a panic, and output that breaks its schema, are error results", async () => {
    await using client = await connect("1.x", {
      command: SERVER,
      args: ["--schema", '{"type":"object","required":["load"]}'],
    });
    const results = [await client.call("list_extras", { name: "panic" }), await client.call("health", {})];
    expect(results.map((result) => [result.isError, textOf(result)])).toEqual([
      [true, "The tool panicked: It fell over."],
      [true, 'The output of health breaks its schema:\n- "load" is a required property'],
    ]);
  });

  test("every valid value decodes, and encodes to the same JSON", async () => {
    const calls = roundTrip.cases.flatMap(({ name, values }) => values.map((value) => [name, value]));
    const { values } = await callEach("round_trip", JSON.stringify(calls));
    expect(calls.length).toBeGreaterThan(200);
    expect(calls.map(([name], index) => [name, values[index]])).toEqual(calls);
  });

  test("awkward names and texts stay as they are", async () => {
    const calls = awkward.samples.map(({ name, key, text }) => [name, { [key]: text }]);
    const { values, listed } = await callEach("awkward", JSON.stringify(calls));
    expect(values).toEqual(awkward.samples.map(({ key, text }) => ({ [key]: text, [`${key}-`]: text })));
    expect(listed.map(({ name, description }) => [name, description]).sort()).toEqual(
      awkward.samples.map(({ name, text }) => [name, text]).sort(),
    );
  });

  test("patterns, formats, bad defaults and deep unions go as they do under serve", () =>
    expectVerdictsOfServe(async (calls) =>
      (await callEach("cases", calls)).values.map((each) => (each.isError ? textOf(each) : each)),
    ));

  test("nothing is coerced, defaults are filled in, and keywords mean what they mean to serve", async () => {
    const calls = [...DECODED, ...REFUSED].map(([, json], index) => `["t${index}", {${json && `"v": ${json}`}}]`);
    // As text, since JavaScript would round large numbers and drop the point from 1.0.
    const { texts } = await callEach("cases", `[${calls}]`);
    expect(texts).toEqual([
      ...DECODED.map(([, json, back = json]) => `{"v":${back}}`),
      ...REFUSED.map(() => expect.stringMatching(/^Invalid arguments.{1,1000}$/s)),
    ]);
  });

  test("the guide builds and tests the example", async () => {
    const p = await readersFolder();
    await followPage("docs/guides/rust.md", { p, env: shareBuildWith(p.path("examples/rust-rmcp")) });
  });

  test("the README of examples/rust runs it", () => followPage("examples/rust/README.md"));
});
