import { expect, test } from "bun:test";
import { project } from "../support/cli.ts";
import { V2 } from "../support/files.ts";
import { session } from "../support/servers.ts";

const PROMPTS = `
[[prompt]]
name = "written"
description = "Review a note."
arguments.tone = {}
text = "Be {tone}."

[[prompt]]
name = "made"
description = "Show the arguments."
arguments.tone = {}
handler = "prompts::made"
`;
const REFUSED = expect.stringMatching(/tnoe.*tone/s);

test.each([
  ["", REFUSED],
  ['unknown_arguments = "keep"', '{"tnoe":"kind"}'],
  ['unknown_arguments = "drop"', "{}"],
])("a prompt's misspelled argument is refused, unless a handler may have it: %s", async (line, fromHandler) => {
  const { dir } = project({
    "tools.toml": `${V2}[server]\n${line}\n${PROMPTS}`,
    "handlers/prompts.ts": "export const made = (args) => JSON.stringify(args);",
  });
  await using server = await session(dir);
  const get = async (name) => {
    const { error, result } = await server.request("prompts/get", { name, arguments: { tnoe: "kind" } });
    return error?.message ?? result.messages[0].content.text;
  };
  expect([await get("written"), await get("made")]).toEqual([REFUSED, fromHandler]);
});
