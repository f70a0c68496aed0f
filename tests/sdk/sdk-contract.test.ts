import { beforeAll, expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Toolset } from "tools-toml";
import { BIN, FIXTURES, project, typeCheck } from "../support/cli.ts";
import { CONTRACT, contractSuite } from "../support/contract.ts";

function copyOfContract() {
  const p = project();
  cpSync(CONTRACT, p.dir, { recursive: true });
  return p;
}

const served = copyOfContract();
beforeAll(async () => expect(await served.toolkit("gen", "--write")).toMatchObject({ code: 0 }));

for (const [name, sdk, clients] of [
  ["SDK 1.12", "mcp-sdk-2025-03-26", ["1.x"]],
  ["SDK 1.x", "@modelcontextprotocol/sdk", ["1.x"]],
  ["SDK 2.x", "@modelcontextprotocol/server", ["1.x", "2.x"]],
]) {
  const command = [join(BIN, "bun"), join(FIXTURES, "sdk-server.ts"), sdk, served.path("generated/handlers.ts")];
  contractSuite(name, { command, clients, runsCommands: true });
}

test("a schema that the file does not call external is refused", async () => {
  const generated = await import(served.path("generated/handlers.ts"));
  for (const name of ["helth", "tree"])
    expect(() => Toolset.fromGenerated(generated, { schemas: { [name]: {} } })).toThrow(
      `No external schema is named "${name}"`,
    );
});

test("removing a method, or renaming an argument in the file, fails tsc (slow)", async () => {
  const p = copyOfContract();
  const errors = async () => (await typeCheck(p.dir, "generated/handlers.ts")).out;
  await p.toolkit("gen", "--write");
  expect(await errors()).toBe("");

  p.edit("handlers/text.ts", "export const preview", "export const gone");
  p.edit("tools.toml", "properties.times", "properties.count");
  await p.toolkit("gen", "--write");
  const found = await errors();
  expect(found).toMatch(/^generated\/handlers\.ts.*'preview' does not exist/m);
  expect(found).toMatch(/^handlers\/text\.ts.*'times' does not exist/m);
});
