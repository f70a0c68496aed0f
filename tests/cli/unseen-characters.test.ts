import { expect, test } from "bun:test";
import fc from "fast-check";
import { printable } from "../../lib/base/printable.ts";
import { project, SEED, toolTable } from "../support/cli.ts";
import { connect } from "../support/servers.ts";

const UNSEEN = "\u202e\u200b\u2066\u{e0041}\u009b\u007f\u2028\ufeff\u3164";
const ESCAPED = String.raw`\u202e\u200b\u2066\udb40\udc41\u009b\u007f\u2028\ufeff\u3164`;
const ECHO = toolTable(
  "t",
  'command = ["printf", "%s", "{a}"]',
  'input_schema = { type = "object", properties = { a = { type = "string" } } }',
);

test.each(["naïve 日本語 עברית", "می\u200cخواهم", "क्\u200dष", "👨‍👩‍👧 ❤️ 1️⃣ 🏳️‍🌈 👍🏽 🏴󠁧󠁢󠁳󠁣󠁴󠁿", "葛\u{e0100}", "a\tb\r\nc"])(
  "%j is left as it is",
  (text) => expect(printable(`${text}\0`)).toBe(`${text}\\u0000`),
);

test.each([
  ["a\u200db\rc", String.raw`a\u200db\u000dc`],
  ["❤\ufe0f\ufe0f\ufe01", "❤\ufe0f\\ufe0f\\ufe01"],
  ["🏴\u{e0072}\u{e006d}\u{e007f}", "🏴\\udb40\\udc72\\udb40\\udc6d\\udb40\\udc7f"],
  ["ی\u200c\u200c", "ی\u200c\\u200c"],
])("%j cannot hide behind a spelling", (text, shown) => expect(printable(text)).toBe(shown));

test("JSON keeps its value", () => {
  const text = fc.string({ unit: fc.oneof(fc.constantFrom(...UNSEEN, "\\", '"'), fc.string({ unit: "binary" })) });
  fc.assert(
    fc.property(text, (value) => JSON.parse(printable(JSON.stringify(value))) === value),
    { seed: SEED },
  );
});

test("a dry run shows escapes, and a pipe gets a result exactly (slow)", async () => {
  const [p, a] = [project(ECHO), `x\u001b[2J${UNSEEN}`];
  expect((await p.toolkit("call", "t", `a=${a}`, "--dry-run")).out).toStartWith(`printf %s 'x\\u001b[2J${ESCAPED}'\n`);
  expect((await p.json("call", "t", `a=${a}`, "--dry-run")).argv[2]).toBe(a);
  expect((await p.toolkit("call", "t", `a=${a}`)).out).toBe(`${a}\n`);
});

test.each(["text", "github", "json"])("check --format %s shows escapes", async (format) => {
  const p = project(toolTable("t", 'command = ["true"]', `annotations = "a${UNSEEN.replace("\u007f", "\\u007f")}"`));
  const { all } = await p.toolkit("check", "--format", format);
  expect([all.includes(ESCAPED), [...UNSEEN].filter((character) => all.includes(character))]).toEqual([true, []]);
});

test.each(["1.x", "2.x"])("a confirmation shows escapes to a %s client", async (version) => {
  const asked = [];
  await using client = await connect(
    version,
    { args: ["serve"], cwd: project(`${ECHO}confirm = true\n`).dir },
    ({ message }) => {
      asked.push(message);
      return { action: "decline" };
    },
  );
  await client.call("t", { a: UNSEEN });
  expect(asked).toEqual([expect.stringContaining(`"a": "${ESCAPED}"`)]);
});
