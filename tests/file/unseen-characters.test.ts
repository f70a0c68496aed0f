import { expect, test } from "bun:test";
import { project } from "../support/cli.ts";

test.each([
  ['[[tool]]\nname\u00A0= "a"\n', "a no-break space (U+00A0)", 2, 5],
  ['[[tool]]\r\nname =\u00A0"a"\r\n', "a no-break space (U+00A0)", 2, 7],
  ['[[tool]]\nname = "a\u00A0b"\u2003\n', "an invisible character (U+2003)", 2, 13],
  ['[[tool]]\n\u200Bname = "a"\n', "a zero-width space (U+200B)", 2, 1],
  ['[[tool]]\nname = "a"\n\uFEFF[[tool]]\n', "a byte order mark (U+FEFF)", 3, 1],
  ['[[tool]]\npresets = [\n\u00A0 "a",\n]\n', "a no-break space (U+00A0)", 3, 1],
  ['[[tool]]\rname = "a"\r', "a lone carriage return (U+000D)", 1, 9],
  ['# Tools\r[[tool]]\rname = "a"\r', "a lone carriage return (U+000D)", 1, 8],
  ['[[tool]]\nname = "a"\rdescription = "b"\n', "a lone carriage return (U+000D)", 2, 11],
])("the message names what cannot be seen in %j", async (toml, words, line, column) => {
  expect((await project(toml).json("check")).findings).toMatchObject([
    { code: "toml-syntax", message: expect.stringContaining(words), line, column },
  ]);
});

test("a no-break space in a string or a comment is not blamed for another fault", async () => {
  const [finding] = (await project('[[tool]]\nname = "a\u00A0b" oops # c\u00A0d\n').json("check")).findings;
  expect(finding.code).toBe("toml-syntax");
  expect(finding.message + finding.fix).not.toMatch(/no-break|invisible/);
});

test.each([
  ['[[tool]]\nname = "a\u00A0"\n', '"a\\u00a0"'],
  ['[[tool]]\nname = "a"\n"title\u202F" = "A"\n', '"title\\u202f"'],
])("a message spells out the odd space inside the quotes of %j", async (toml, spelled) => {
  expect((await project(toml).toolkit("check")).out).toContain(spelled);
});
