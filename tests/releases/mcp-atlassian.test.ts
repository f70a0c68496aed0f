// A real server whose tools are defined in Python, followed through its releases as its maintainers would.
import { afterAll, beforeAll, expect, test } from "bun:test";
import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { project, run, TOOLKIT } from "../support/cli.ts";
import { environmentOf, installReleases, RELEASES } from "./environments.ts";

const SERVER = ["--", "venv/bin/mcp-atlassian"];
const LOCAL = '# Our busiest tool.\n[[tool]]\nname = "jira_search"\nx_owner = "search-team" # Ask them first.\n';

const p = project({ "README.md": "# Atlassian\n\nTools: 0\n\nProfiles: readonly (0)\n" });
const site = createServer((_request, response) => response.writeHead(404).end());
let settings;

const toolkit = (...args) => run([TOOLKIT, ...args], { cwd: p.dir, env: settings });
const envFlags = (...more) => [...Object.keys(settings), ...more].flatMap((name) => ["--env", name]);
const linesOf = ({ out }) => out.trimEnd().split("\n");

function checkOut(release) {
  rmSync(p.path("venv"), { force: true });
  symlinkSync(environmentOf(release), p.path("venv"));
}

/** Holds the file and the README to the server by another way than the one that wrote them. */
async function expectTrue() {
  const readOnly = { cwd: p.dir, env: { ...settings, READ_ONLY_MODE: "true" } };
  const live = await run([TOOLKIT, "check", "--format", "json", ...envFlags("READ_ONLY_MODE"), ...SERVER], readOnly);
  const namesIn = ({ tools }) => tools.map(({ name }) => name).sort();
  const [all, profile] = [namesIn(await p.json("list")), namesIn(await p.json("list", "--profile", "readonly"))];
  expect((await toolkit("diff", "--exact", "tools.toml", ...envFlags(), ...SERVER)).out).toContain("identical");
  expect(profile).toEqual(namesIn(JSON.parse(live.out)));
  expect(profile).toContain("jira_search");
  expect(profile).not.toContain("jira_delete_issue");
  expect(p.read("README.md")).toBe(`# Atlassian\n\nTools: ${all.length}\n\nProfiles: readonly (${profile.length})\n`);
}

beforeAll(async () => {
  await once(site.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${site.address().port}`;
  settings = {
    JIRA_URL: url,
    JIRA_PERSONAL_TOKEN: "token-for-jira",
    CONFLUENCE_URL: `${url}/wiki`,
    CONFLUENCE_PERSONAL_TOKEN: "token-for-wiki",
    FASTMCP_CHECK_FOR_UPDATES: "off",
    PYTHONHASHSEED: "0",
  };
  await installReleases();
}, 600_000);
afterAll(() => void site.close());

test("three commands give it a gate, with a true README and a read-only profile", async () => {
  checkOut(RELEASES[0]);
  expect((await toolkit("check", ...envFlags(), ...SERVER)).out).toContain("The tools cost about");
  const variant = ["--variant", "readonly:READ_ONLY_MODE=true"];
  expect((await toolkit("import", "--mirror", ...variant, ...envFlags(), ...SERVER)).code).toBe(0);
  const { code, all } = await toolkit("check", "--live");
  expect(code, all).toBe(0);
  await expectTrue();
  expect(p.read("tools.toml")).not.toContain("token-for");
  p.edit("tools.toml", '[[tool]]\nname = "jira_search"\n', LOCAL);
  p.edit("tools.toml", /(name = "jira_search"\n.*?profiles = \[)/s, '$1"ours", ');
});

let lastUpdate;

test.each(RELEASES.slice(1))("check --live fails on %s, and one update mends it", async (release) => {
  checkOut(release);
  p.write("before.toml", p.read("tools.toml"));
  const failed = await toolkit("check", "--live");
  expect([failed.code, linesOf(failed).at(-1)]).toEqual([1, "Run: toolkit import --update"]);
  expect(linesOf(failed).length).toBeLessThanOrEqual(100);
  lastUpdate = await toolkit("import", "--update");
  expect(lastUpdate.code, lastUpdate.all).toBe(0);
  const { code, all } = await toolkit("check", "--live");
  expect(code, all).toBe(0);
  await expectTrue();
  expect(p.read("tools.toml")).toContain(LOCAL);
  expect((await p.json("list", "--profile", "ours")).tools.map(({ name }) => name)).toEqual(["jira_search"]);
});

test("the last upgrade's reports fit in 100 lines, and hide no break", async () => {
  const diff = await toolkit("diff", "before.toml");
  const breaks = (await p.json("diff", "before.toml")).changes.filter(({ level }) => level === "breaking");
  // FastMCP 3 closes all 90 input schemas, and 22 narrower arguments stand among them.
  expect([diff.code, breaks.length]).toEqual([1, 112]);
  for (const report of [lastUpdate, diff]) {
    expect(linesOf(report).length).toBeLessThanOrEqual(100);
    const shown = linesOf(report).filter((line) => line.startsWith("breaking "));
    for (const { message } of breaks) expect(shown.join("\n")).toContain(message);
    const counts = shown.map((line) => Number(/(\d+) tools/.exec(line)?.[1] ?? 1));
    expect(counts.reduce((sum, count) => sum + count, 0)).toBe(breaks.length);
  }
});

test("without a fixed hash seed, its list is reported as differing between two starts", async () => {
  p.edit("tools.toml", '"${PYTHONHASHSEED}"', '"random"');
  const { code, out } = await toolkit("check", "--live");
  expect([code, out]).toEqual([
    1,
    expect.stringMatching(/two starts: jira_\w+: inputSchema.properties.fields.default/),
  ]);
});
