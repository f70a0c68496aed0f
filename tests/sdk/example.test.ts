import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BIN, REPO, run } from "../support/cli.ts";
import { connect, textOf } from "../support/servers.ts";

const SERVER = join(REPO, "examples/typescript-sdk/server.ts");

test("the example serves its own tool beside the generated ones (slow)", async () => {
  await using client = await connect("2.x", { command: join(BIN, "bun"), args: [SERVER] });
  expect((await client.list()).map(({ name }) => name)).toEqual(["today", "add_note", "list_notes"]);
  expect(textOf(await client.call("today"))).toMatch(/^\d{4}-\d\d-\d\d$/);
  await client.call("add_note", { text: "Buy milk." });
  expect((await client.call("list_notes")).structuredContent).toEqual({ notes: ["Buy milk."] });
});

test("the docs show the example as it is", () => {
  expect(readFileSync(join(REPO, "docs/guides/typescript-sdk.md"), "utf8")).toContain(readFileSync(SERVER, "utf8"));
});

test("the root export loads none of the optional peers", async () => {
  const script = 'await import("tools-toml"); console.log(Object.keys(require.cache).join("\\n"))';
  const { out } = await run([join(BIN, "bun"), "-e", script], { cwd: REPO });
  expect(out).toContain("lib/index.ts");
  expect(out).not.toMatch(/node_modules\/(ai|@modelcontextprotocol\/(sdk|server))\//);
});
