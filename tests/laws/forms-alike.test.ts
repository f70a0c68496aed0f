import { afterAll, beforeAll, expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { Toolset } from "../../lib/index.ts";
import { asResult } from "../../lib/toolset/result.ts";
import { BIN, project } from "../support/cli.ts";
import { session } from "../support/servers.ts";
import { answerOf, callsOf, expectAlike, referenceFor, transcriptOf, transcriptOfBuilt } from "./forms.ts";

// The executables take too long to build here. They get the same calls in tests/shipping, and the Worker in tests/recipes.

const CALLS = callsOf(12);
let reference;
beforeAll(async () => {
  reference = await referenceFor(CALLS);
  await reference.build();
});
afterAll(() => reference.close());

test("the library answers as serve does", async () => {
  const generated = await import(reference.path("generated/handlers.ts"));
  await using toolset = Toolset.fromGenerated(generated, { base: reference.dir });
  expect(await toolset.listTools()).toEqual(reference.served.tools);
  for (const [index, [name, args]] of CALLS.entries())
    expect({ name, args, ...answerOf(await toolset.call(name, args).catch(asResult)) }).toEqual(
      reference.served.answers[index],
    );
});

test.each([
  ["the first calls", 0, 10],
  ["the others (slow)", 10, 60],
])("call answers as serve does: %s", async (_which, from, to) => {
  for (const { name, args, ...answer } of reference.served.answers.slice(from, to))
    expect({ args, ...answerOf(await reference.json("call", name, "--args", JSON.stringify(args))) }).toEqual({
      args,
      ...answer,
    });
});

test.each([
  ["Node", ["node"]],
  ["Bun (slow)", [join(BIN, "bun")]],
  ["Deno (slow)", ["env", "DENO_NO_UPDATE_CHECK=1", join(BIN, "deno"), "run", "-A"]],
])("the package on %s answers as serve does", async (_name, runtime) => {
  const command = [...runtime, reference.path("dist/demo/server.js")];
  expectAlike(await transcriptOfBuilt(command, reference.dir, CALLS), reference.served);
});

test("the desktop bundle answers as serve does", async () => {
  await reference.build("--mcpb");
  const { path } = project(unzipSync(await Bun.file(reference.path("dist/demo.mcpb")).bytes()));
  expectAlike(await transcriptOfBuilt(["node", path("server.js")], reference.dir, CALLS), reference.served);
});

test.each([
  ["serve", []],
  ["dev", ["--stdio"]],
])('%s with runtime = "node" answers as serve does', async (subcommand, flags) => {
  const copy = project();
  cpSync(reference.dir, copy.dir, { recursive: true });
  copy.edit("tools.toml", "setup =", 'runtime = "node"\nsetup =');
  await using server = await session(copy.dir, flags, { subcommand });
  expectAlike(await transcriptOf(server, CALLS), reference.served);
});
