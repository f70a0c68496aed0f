import { expect, test } from "bun:test";
import { project } from "../support/cli.ts";
import { v2 } from "../support/files.ts";

const README = "- Prompts: 7\n- Resources: 7\n";

test("prompts, resources and config are kept true in a doc", async () => {
  const { toolkit, read } = v2({
    "tools.toml": `
      [config.KEY]\nsecret = true\ndescription = "A | key"
      [config.MODE]\nenum = ["a", "b"]\ndefault = "a"
      [[prompt]]\nname = "p"\ndescription = "P."\ntext = "Hi"`,
    "README.md": `${README}\n<!-- toolkit:prompts -->7<!-- /toolkit -->\n\n<!-- toolkit:config -->\n<!-- /toolkit -->\n`,
  });
  expect((await toolkit("check")).out).toContain("stale-count");
  await toolkit("gen", "--write");
  expect(read("README.md")).toStartWith("- Prompts: 1\n- Resources: 0\n\n<!-- toolkit:prompts -->1<!-- /toolkit -->");
  expect(read("README.md")).toContain(
    '| `KEY` | string, required, secret | A \\| key |\n| `MODE` | "a" or "b", default "a" |',
  );
  expect((await toolkit("check", "--strict")).code).toBe(0);
});

test("in a file with no prompts or resources, those labels are the author's own", async () => {
  const { toolkit, read } = project({ "tools.toml": "", "README.md": README });
  await toolkit("gen", "--write");
  expect(read("README.md")).toBe(README);
  expect((await toolkit("check", "--strict")).code).toBe(0);
});
