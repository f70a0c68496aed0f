import { expect, test } from "bun:test";
import { run, TOOLKIT, toolTable } from "../support/cli.ts";
import { v2 } from "../support/files.ts";

const SHOW = toolTable("show", 'handler = "a::show"');
const HANDLERS = { "handlers/a.ts": "export const show = (_args, { config }) => config;" };

test("a path may be :memory:, as a default, a variable and a test value", async () => {
  const p = v2({
    "tools.toml": `[config.A]\ntype = "path"\ndefault = ":memory:"
      [config.B]\ntype = "path"\ndefault = "b.db"\ntest = ":memory:"
      ${SHOW}[[tool.example]]\ncontains = '{"A":":memory:","B":":memory:"}'`,
    ...HANDLERS,
  });
  const { out } = await run([TOOLKIT, "call", "show"], { cwd: p.dir, env: { B: ":memory:" } });
  expect(JSON.parse(out)).toEqual({ A: ":memory:", B: ":memory:" });
  expect(await p.toolkit("test", "--yes")).toMatchObject({ code: 0 });
});
