import { expect, test } from "bun:test";
import fc from "fast-check";
import { printTool, wireKeysOf } from "../../lib/edit/toml/wire-keys.ts";
import { examplePath } from "../openapi/examples.ts";
import { anyText } from "../support/awkward.ts";
import { project, SEED } from "../support/cli.ts";
import { requireToml10 } from "../support/files.ts";

// The properties of updates, in tests/laws, hold each text that they write to TOML 1.0 too.

test.each(['a = "\\e"', 'a = "\\x41"', "a = { b = 1, }", "a = {\nb = 1 }", "a = 07:32"])(
  "the parser refuses %j",
  (text) => {
    expect(() => requireToml10(text)).toThrow();
  },
);

test("init, and an import into its file, write TOML 1.0", async () => {
  const p = project();
  for (const args of [["init"], ["import", examplePath("3.0/json/petstore.json")]]) {
    expect(await p.toolkit(...args)).toMatchObject({ code: 0 });
    requireToml10(p.read("tools.toml"));
  }
});

test("any listed tool is printed as TOML 1.0", () => {
  const { table } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(anyText, fc.double({ noNaN: true, noDefaultInfinity: true }), fc.boolean()),
      fc.array(tie("value"), { maxLength: 4 }),
      tie("table"),
    ),
    table: fc.dictionary(anyText, tie("value"), { maxKeys: 4 }),
  }));
  const inputSchema = fc.record({ properties: table, default: fc.constantFrom(null, 1) });
  fc.assert(
    fc.property(fc.record({ description: anyText, _meta: table, inputSchema }), (tool) =>
      requireToml10(printTool("a", wireKeysOf(tool), {})),
    ),
    { seed: SEED, numRuns: 200 },
  );
});
