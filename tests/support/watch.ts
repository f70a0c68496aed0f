import { expect } from "bun:test";
import { project, toolTable, until } from "./cli.ts";
import { V2 } from "./files.ts";
import { session, textOf } from "./servers.ts";

export const watched = () =>
  project({
    "tools.toml": V2 + toolTable("word", 'handler = "h::word"') + toolTable("slow", 'handler = "h::slow"'),
    "src/word.ts": 'export const WORD = "one";',
    "handlers/h.ts": `import { existsSync, writeFileSync } from "node:fs";
import { WORD } from "../src/word.ts";
export const word = () => \`\${WORD}!\`;
export async function slow() {
  writeFileSync("started", "");
  while (!existsSync("go")) await new Promise((resolve) => setTimeout(resolve, 10));
  return WORD;
}`,
  });

export const changes = (server) =>
  server.received.filter(({ method }) => method === "notifications/tools/list_changed");
export const says = (server, text) => until(async () => textOf(await server.call("word", {})) === text);

export async function expectLastGoodVersion(file, good, broken, words) {
  const p = watched();
  await using server = await session(p.dir, ["--watch"]);
  p.edit(file, good, broken);
  await until(() => server.stderr.includes("The last good version goes on"));
  expect(server.stderr).toContain(words);
  expect([textOf(await server.call("word")), changes(server)]).toEqual(["one!", []]);
  p.edit(file, broken, good);
  p.edit("src/word.ts", "one", "two");
  await says(server, "two!");
}
