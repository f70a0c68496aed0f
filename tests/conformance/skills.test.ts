import { afterAll, expect, test } from "bun:test";
import { join } from "node:path";
import { REPO, run } from "../support/cli.ts";
import { startHttp } from "../support/servers.ts";

const SUITE = [process.execPath, join(REPO, "node_modules/@modelcontextprotocol/conformance/dist/index.js"), "server"];

const server = await startHttp(join(import.meta.dirname, "skills"));
afterAll(server.stop);

test.each(["enumeration", "manifest", "directory"])("sep-2640-skills-%s", async (name) => {
  const { code, out } = await run([...SUITE, "--url", server.url, "--scenario", `sep-2640-skills-${name}`]);
  expect(code, out).toBe(0);
  expect(out).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
});
