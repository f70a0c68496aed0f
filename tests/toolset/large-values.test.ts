import { expect, test } from "bun:test";
import { z } from "zod";
import { Toolset, tool } from "../../lib/index.ts";

const as = (id) => ({ caller: { id, scopes: [], roles: [], claims: {} } });
const rows = Array.from({ length: 5000 }, (_, id) => ({ id }));

test.each([
  ["a value", () => rows],
  ["a text", () => "x".repeat(200_000)],
  ["an explicit result", (_args, ctx) => ctx.result({ structuredContent: { rows } })],
])("a small result goes ahead of large ones, which take turns by caller: %s", async (_name, fn) => {
  const tools = Toolset.local([tool({ name: "large" }, fn), tool({ name: "small" }, () => "hi")]);
  const order = [];
  const call = (name, who) => tools.call(name, {}, as(who)).then(() => order.push(`${who} ${name}`));
  const calls = ["eve", "eve", "eve", "eve", "bob"].map((who) => call("large", who));
  await new Promise(setImmediate);
  await Promise.all([...calls, call("small", "ada")]);
  expect(order.indexOf("ada small")).toBeLessThan(order.indexOf("bob large"));
  expect(order.slice(-2)).toEqual(["eve large", "eve large"]);
});

const outcomeOf = (field, value) =>
  Toolset.local([tool({ name: "t", inputSchema: z.object({ field }) }, () => "ran")])
    .call("t", { field: value })
    .then(
      ({ content }) => content[0].text,
      ({ message }) => message,
    );

test("a Standard Schema that never ends is stopped, and the limit is named", async () => {
  const endless = z.string().refine(() => {
    for (;;);
  });
  expect(await outcomeOf(endless, "a")).toContain("the limit of 200 ms");
  expect(await outcomeOf(z.string(), "a")).toBe("ran");
});

test("a Standard Schema gets no more values than the limit", async () => {
  const numbers = z.array(z.number());
  expect(await outcomeOf(numbers, new Array(100_000).fill(0))).toContain("the limit of 100,000 values");
  expect(await outcomeOf(numbers, new Array(1000).fill(0))).toBe("ran");
});

test.each([
  ["a text on which a pattern backtracks", z.string().regex(/^(a+)+$/), `${"a".repeat(60)}!`, "must match pattern"],
  ["a long text on which it may", z.string().regex(/a*b/), "a".repeat(200_000), "is too long to be checked"],
  ["a pattern with a flag", z.string().regex(/^([A-Z]+ ?)+$/i), "Every word of this text fits with the flag", "ran"],
  ["a text that is trimmed first", z.string().trim().pipe(z.email()), " ada.lovelace@analytical.example.org ", "ran"],
  ["a pattern that looks ahead", z.hostname(), "a-rather-long-name.internal.example.org", "ran"],
  ["a long text for a linear pattern", z.base64(), "AAAA".repeat(10_000), "ran"],
])("a Standard Schema's regular expressions: %s", async (_name, field, value, outcome) => {
  expect(await outcomeOf(field, value)).toContain(outcome);
});
