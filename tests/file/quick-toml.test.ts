import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { parseUsualToml, setQuickTomlParser } from "../../lib/file/quick-toml.ts";
import { parseAnyToml } from "../../lib/file/toml.ts";
import { REPO, SEED } from "../support/cli.ts";

setQuickTomlParser(Bun.TOML.parse);

const SAMPLES = [".", "examples/rest", "examples/notes", "examples/git", "tests/fixtures/typed"].map((dir) =>
  readFileSync(join(REPO, dir, "tools.toml"), "utf8"),
);

/** Whatever the quick parser takes, smol-toml takes too, with the same values in the same order. */
function isTakenAlike(text) {
  const quick = parseUsualToml(text);
  if (quick === undefined) return false;
  const findings = [];
  const reference = parseAnyToml(text, findings);
  expect(findings).toEqual([]);
  expect(JSON.stringify(quick)).toBe(JSON.stringify(reference));
  return true;
}

function expectAlike(texts) {
  let taken = 0;
  const numRuns = 4000 * Number(process.env.FUZZ ?? 1);
  fc.assert(
    fc.property(texts, (text) => {
      if (isTakenAlike(text)) taken++;
    }),
    { seed: SEED, numRuns },
  );
  expect(taken).toBeGreaterThan(numRuns / 50);
}

const pieces = (parts, maxLength) => fc.string({ unit: fc.constantFrom(...parts), maxLength });

test("this is the Bun whose parser main.ts trusts", () => {
  const [, trusted] = /bun\?\.startsWith\("(.+?)"\)/.exec(readFileSync(join(REPO, "main.ts"), "utf8"));
  expect(process.versions.bun).toStartWith(trusted);
});

test("the quick parser takes real files, as smol-toml reads them", () => {
  expect(SAMPLES.map(isTakenAlike)).not.toContain(false);
});

test.each([
  "a = 1979-05-27",
  "a = [07:32:00]",
  "a = inf",
  "a = { b = nan }",
  "a = 9007199254740993",
  'a = "\ud800"',
  `a = ${"[".repeat(65)}${"]".repeat(65)}`,
  `a${".a".repeat(100_000)} = 1`,
  "a = 1\na = 2",
])("it leaves to smol-toml what needs a finding or a conversion (case %#)", (text) => {
  expect(parseUsualToml(text)).toBeUndefined();
});

test("the two parsers agree on tables", () => {
  const key = fc.array(fc.constantFrom("a", "b", "1", '""', '"a"', "__proto__"), { minLength: 1, maxLength: 3 });
  const name = key.map((parts) => parts.join("."));
  const value = fc.constantFrom("1", "{}", "[]", "[{}]", "{ a = 1 }", "{ a.b = 1, a.a = 2 }", "{ a = {}, a.b = 1 }");
  const line = fc.oneof(
    name.map((each) => `[${each}]`),
    name.map((each) => `[[${each}]]`),
    fc.tuple(name, value).map((pair) => pair.join(" = ")),
  );
  expectAlike(fc.array(line, { maxLength: 6 }).map((lines) => lines.join("\n")));
});

/** smol-toml 1.9 drops the quotes that stand between a line-ending backslash and the end of the string. */
const QUOTES_AFTER_CONTINUATION = /\\\s*\n\s*"{4}/;

test("quotes at the end of a continued string are kept", () => {
  expect(parseUsualToml('a = """x\\\n  """"')).toEqual({ a: 'x"' });
});

test("the two parsers agree on strings", () => {
  const plain = ["x", " ", "\t", "\n", "\r\n", "\r", "#", "é", "😀", "\u2028", "\ufeff", "\x7f", "\0"];
  const marks = ['"', "'", "\\", "\\\n", "\\ \n", "\\n", "\\e", "\\x41", "\\u00e9", "\\U0001F600", "\\ud800"];
  const quote = fc.constantFrom('"', "'", '"""', "'''");
  const string = fc
    .tuple(quote, pieces([...plain, ...marks], 6))
    .map(([mark, text]) => mark + text + mark)
    .filter((text) => !QUOTES_AFTER_CONTINUATION.test(text));
  expectAlike(fc.oneof(...[(text) => `a = ${text}`, (text) => `${text} = 1`].map((line) => string.map(line))));
});

test("the two parsers agree on numbers, arrays and inline tables", () => {
  const numbers = pieces([..."0019_.eE+-f", "0x", "0o", "0b", "123456789", "e308", "e-324"], 6);
  const inner = pieces([..."1,, \n\t[]{}", "a=", "b=1", "#c\n", "true", '"s"', "\r\n"], 7);
  const values = fc.oneof(numbers, ...["[]", "{}"].map(([open, close]) => inner.map((text) => open + text + close)));
  expectAlike(values.map((value) => `a = ${value}`));
});
