import { expect, test } from "bun:test";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES, project, REPO } from "../support/cli.ts";

// `examples/` as it was released, and in `listed/` what that release printed for each project. It is never updated.
const released = project();
await new Bun.Archive(readFileSync(join(FIXTURES, "examples-0.1.0.tar.gz"))).extract(released.dir);

/** The changelog's steps that apply to these projects. */
const STEPS = ["gen --write"];

async function afterSteps(name) {
  const p = project();
  cpSync(released.path(`examples/${name}`), p.dir, { recursive: true });
  for (const step of STEPS) {
    const { code, all } = await p.toolkit(...step.split(" "));
    expect(code, all).toBe(0);
  }
  return p;
}

test("the archive has each project, and the changelog has each step", () => {
  expect(readdirSync(released.path("examples"))).toHaveLength(9);
  for (const step of STEPS) expect(readFileSync(join(REPO, "CHANGELOG.md"), "utf8")).toContain(`\`toolkit ${step}\``);
});

test.each(readdirSync(released.path("examples")))(
  "after the changelog's steps, examples/%s of 0.1.0 passes check and lists the same bytes",
  async (name) => {
    const p = await afterSteps(name);
    const { code, all } = await p.toolkit("check", "--strict");
    expect(code, all).toBe(0);
    const { out } = await p.toolkit("list", "--profile", "all", "--format", "json");
    expect(out).toBe(released.read(`listed/${name}.json`));
  },
);

test("and the handlers of its notes example pass their examples", async () => {
  const p = await afterSteps("notes");
  const { code, all } = await p.toolkit("test", "--yes");
  expect(code, all).toBe(0);
});
