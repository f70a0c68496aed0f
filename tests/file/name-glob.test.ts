import { expect, test } from "bun:test";
import fc from "fast-check";
import picomatch from "picomatch";
import { nameMatcher } from "../../lib/base/name-glob.ts";
import { project, SEED } from "../support/cli.ts";
import { V2 } from "../support/files.ts";

test("a name without a slash matches as picomatch says", () => {
  const joined = (pieces) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((some) => some.join(""));
  const letters = ["a", "b", "_", "-", "é", "a.b"];
  const globs = joined([...letters, "*", "?", "[a-b]", "[^a]", "{a,b_}", "{a*,_}", "{_,a{b,-}}", "{a..b}"]);
  let matches = 0;
  fc.assert(
    fc.property(globs, joined(letters), (glob, name) => {
      const isMatch = nameMatcher(glob)(name);
      matches += Number(isMatch);
      expect(isMatch).toBe(picomatch(glob, { dot: true })(name));
    }),
    { seed: SEED, numRuns: 3000 },
  );
  expect(matches).toBeGreaterThan(100);
});

test.each([
  ["admin*", "admin/keys", true],
  ["*", "../a\nb", true],
  ["a?b", "a😀b", true],
  ["Notes (old) +*", "Notes (old) + new", true],
  ["[a]{b,c}", "[a]{b,c}", true],
  ["[!a]", "b", true],
  ["{a", "a", false],
  ["[z-a]", "b", false],
  ["a.b", "a_b", false],
  ["!a", "b", false],
])("%j on %j is %p", (glob, name, expected) => {
  expect(nameMatcher(glob)(name)).toBe(expected);
});

test("an exclusion reaches a resource whose name has a slash", async () => {
  const resource = (name, index) => `[[resource]]\nname = "${name}"\nuri = "x://${index}"\ntext = "A."\n`;
  const p = project(V2 + ["admin/keys", "admin_log", "notes"].map(resource).join(""));
  const { resources } = await p.json("list", "--exclude", "admin*");
  expect(resources.map(({ name }) => name)).toEqual(["notes"]);
});
