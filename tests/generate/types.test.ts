import { expect, test } from "bun:test";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES, project, REPO, run, typeCheck } from "../support/cli.ts";

// Each "@ts-expect-error" in the fixtures is an assertion: tsc fails when the line below it compiles.

test("generated types pass tsc --strict, describe the arguments, and refuse a wrong handler", async () => {
  const p = project();
  await run(["cp", "-r", `${FIXTURES}/typed/.`, p.dir]);
  expect((await p.toolkit("gen", "--write")).code).toBe(0);
  expect(await typeCheck(p.dir, "generated/handlers.ts")).toMatchObject({ code: 0, out: "" });
  expect(p.read("generated/types.ts")).toContain("/**\n   * How many.\n   * @default 10\n   */\n  limit: number;");

  p.edit(
    "handlers/notes.ts",
    "export const plain = () =>",
    "export const plain = (args: { id: number }) => args.id &&",
  );
  expect((await typeCheck(p.dir, "generated/handlers.ts")).out).toMatch(/^generated\/handlers\.ts.*not assignable/);
});

test("tool() infers from JSON Schema, Zod and Valibot (slow)", async () => {
  const p = project({ "package.json": '{ "type": "module" }' });
  mkdirSync(p.path("node_modules"));
  symlinkSync(REPO, p.path("node_modules/tools-toml"));
  for (const name of ["zod", "valibot", "@valibot", "@types"])
    symlinkSync(join(REPO, "node_modules", name), p.path(`node_modules/${name}`));
  await run(["cp", `${FIXTURES}/inference.ts`, p.dir]);
  const flags = ["--allowImportingTsExtensions", "--skipLibCheck", "--types", "node", "--target", "esnext"];
  expect(await typeCheck(p.dir, ...flags, "inference.ts")).toMatchObject({ code: 0, out: "" });
});
