import { afterAll, expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { startBuiltHttp } from "../support/built.ts";
import { project, REPO, run } from "../support/cli.ts";
import { startHttp } from "../support/servers.ts";

const SCENARIOS = [
  ...["lifecycle", "capability-negotiation", "wire-fields", "request-state-removal", "mrtr-input"],
  ...["request-headers", "dispatch-and-envelope", "required-task-error", "mrtr-composition"],
];
const FOLDER = join(import.meta.dirname, "tasks");
const SUITE = [process.execPath, join(REPO, "node_modules/@modelcontextprotocol/conformance/dist/index.js"), "server"];

const server = await startHttp(FOLDER);
afterAll(server.stop);

const runScenario = (url, name) => run([...SUITE, "--url", url, "--scenario", `tasks-${name}`]);

async function expectToPass(url, name) {
  const { code, out } = await runScenario(url, name);
  expect(code, out).toBe(0);
  expect(out).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
}

test.each(SCENARIOS)("tasks-%s", (name) => expectToPass(server.url, name));

// It sends no request, and skips its one check. SEP-2663 makes these notifications optional. This fails once it checks.
test("tasks-status-notifications", async () => {
  const { code, out } = await runScenario(server.url, "status-notifications");
  expect(code, out).toBe(0);
  expect(out).toContain("Passed: 0/0, 0 failed");
});

test("built as a package, it passes them on Node", async () => {
  const [source, out] = [project(), project()];
  cpSync(FOLDER, source.dir, { recursive: true });
  await source.toolkit("gen", "--write");
  const built = await source.toolkit("build", "--out", out.dir);
  expect(built.code, built.all).toBe(0);
  await using running = await startBuiltHttp(["node", out.path("tasks/server.js")]);
  for (const name of SCENARIOS) await expectToPass(running.url, name);
}, 120_000);
