import { expect, test } from "bun:test";
import fc from "fast-check";
import { withPlainLetters } from "../../lib/system/spellings.ts";
import { SEED } from "../support/cli.ts";

const hex = (letter) => letter.charCodeAt(0).toString(16);
const ESCAPES = [
  (letter) => `%${hex(letter)}`,
  (letter) => `%25${hex(letter).toUpperCase()}`,
  (letter) => `\\x${hex(letter)}`,
  (letter) => `\\\\u00${hex(letter).toUpperCase()}`,
  (letter) => `&#x00${hex(letter)};`,
  (letter) => `&#X${hex(letter).toUpperCase()};`,
  (letter) => `&#0${letter.charCodeAt(0)};`,
];

test("an escaped letter or digit is read as itself, and all else stays", () => {
  const escaped = fc
    .tuple(fc.stringMatching(/^[A-Za-z0-9]$/), fc.constantFrom(...ESCAPES))
    .map(([letter, spell]) => [spell(letter), letter]);
  const other = fc.constantFrom("é", "😀", "\ud800", "%20", "% ", "&amp;", "&#45;", "\\n").map((text) => [text, text]);
  const property = fc.property(fc.array(fc.oneof(escaped, other)), (parts) => {
    expect(withPlainLetters(parts.map(([text]) => text).join(""))).toBe(parts.map(([, plain]) => plain).join(""));
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});
