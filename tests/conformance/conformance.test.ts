import { afterAll, expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { HOST_PLATFORM } from "../../lib/build/forms/exe/platforms.ts";
import { startBuiltHttp } from "../support/built.ts";
import { project, REPO, run } from "../support/cli.ts";
import { startHttp } from "../support/servers.ts";

const prefixed = (prefix, names) => names.map((name) => prefix + name);
const BOTH = [
  ...["tools-list", "json-schema-2020-12", "server-sse-multiple-streams", "dns-rebinding-protection"],
  ...prefixed("tools-call-", [
    "simple-text",
    "image",
    "audio",
    "embedded-resource",
    "mixed-content",
    "error",
    "with-progress",
  ]),
];
const SCENARIOS = {
  "2025-11-25": [
    ...BOTH,
    ...["server-initialize", "server-session-lifecycle", "ping", "tools-call-elicitation"],
    ...["elicitation-sep1034-defaults", "elicitation-sep1330-enums"],
  ],
  "2026-07-28": [
    ...BOTH,
    ...["http-header-validation", "http-custom-header-server-validation", "server-stateless", "caching"],
    ...prefixed("input-required-result-", [
      "basic-elicitation",
      "request-state",
      "multi-round",
      "missing-input-response",
    ]),
    ...prefixed("input-required-result-", ["result-type", "unsupported-methods", "tampered-state", "validate-input"]),
  ],
};

const server = await startHttp(join(import.meta.dirname, "server"));
afterAll(server.stop);

// The suite needs a newer Node than 20, so it runs on Bun.
const SUITE = [process.execPath, join(REPO, "node_modules/@modelcontextprotocol/conformance/dist/index.js"), "server"];
const suite = (...args) => run([...SUITE, "--url", server.url, ...args]);

test.each(Object.keys(SCENARIOS))("all that %s requires", async (revision) => {
  const { code, out } = await suite("--requirements", revision);
  expect(code, out).toBe(0);
  expect(out).toMatch(/Total: [1-9]\d+ passed/);
});

for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
  test.each(scenarios)(`${revision} %s`, async (scenario) => {
    const { code, out } = await suite("--scenario", scenario, "--spec-version", revision);
    expect(code, out).toBe(0);
    expect(out).toMatch(/Passed: [1-9]/);
  });
}

test.each([
  ["a package, on Node", [], (path) => ["node", path("conformance/server.js")]],
  ["an executable compiled ahead", ["--exe", "--aot"], (path) => [path(`conformance-${HOST_PLATFORM}`)]],
])(
  "built as %s, it passes what each revision requires",
  async (_form, flags, commandOf) => {
    const [source, out] = [project(), project()];
    cpSync(join(import.meta.dirname, "server"), source.dir, { recursive: true });
    await source.toolkit("gen", "--write");
    const built = await source.toolkit("build", "--out", out.dir, ...flags);
    expect(built.code, built.all).toBe(0);
    await using running = await startBuiltHttp(commandOf(out.path));
    for (const revision of Object.keys(SCENARIOS)) {
      const result = await run([...SUITE, "--url", running.url, "--requirements", revision]);
      expect(result.code, result.out).toBe(0);
      expect(result.out).toMatch(/Total: [1-9]\d+ passed/);
    }
  },
  300_000,
);
