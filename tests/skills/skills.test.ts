import { expect, test } from "bun:test";
import { rmSync, symlinkSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { skillEntry } from "@modelcontextprotocol/server/ext/skills";
import { builtDataOf } from "../../lib/build/data.ts";
import { loadRegistry } from "../../lib/file/load.ts";
import { mcpHandler, Toolset } from "../../lib/index.ts";
import { viewOf } from "../../lib/mcp/server/http/routes.ts";
import { select } from "../../lib/model/selection.ts";
import { skillToWire } from "../../lib/model/skills.ts";
import { openProject, providerOf } from "../../lib/project/open.ts";
import { DeclaredProvider } from "../../lib/runners/runnable.ts";
import { readSkills } from "../../lib/skills/read.ts";
import { CallPool } from "../../lib/toolset/call-pool.ts";
import { Lookup } from "../../lib/toolset/prompts-and-resources/lookup.ts";
import { BaseToolset } from "../../lib/toolset/toolset.ts";
import { buildable, HEAD, shipped } from "../support/built.ts";
import { project, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { session } from "../support/servers.ts";
import { taskClient } from "../support/tasks.ts";

const TOML = `skills = "skills"\n${toolTable("list_issues", 'command = ["true"]', 'aliases = ["get_issues"]')}`;
const skill = (body = "", fields = "name: triage\ndescription: Sort issues.") => `---\n${fields}\n---\n${body}`;
const OWN = {
  "SKILL.md": `\uFEFF${skill("See [the rules](<references/é %231 {a}.md>).\n").replaceAll("\n", "\r\n")}`,
  "references/é #1 {a}.md": "Rules.",
  "logo.png": Buffer.from([0x89, 0, 0xff]),
};
const inSkill = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`skills/triage/${path}`, content]));
const FILES = { "tools.toml": TOML, ...inSkill(OWN), "skills/triage/.env": "KEY=1", "skills/README.md": "Ours." };
const withSkill = (files, toml = TOML) => project({ "tools.toml": HEAD + toml, ...inSkill(files) });

async function findingsOf(p) {
  const { findings } = await p.json("check");
  const own = findings.filter(({ file }) => file.startsWith("skills"));
  return own
    .map(({ code, file, line }) => `${code} ${file.replace("skills/triage/", "")}${line ? `:${line}` : ""}`)
    .sort();
}

async function expectSkillsOf(target, options?) {
  const client = new Client({ name: "test", version: "1" }, options);
  await client.connect(new StdioClientTransport({ ...target, stderr: "ignore" }));
  try {
    const skills = new SkillsClient(client);
    const {
      skills: [entry, ...others],
    } = await skills.list();
    expect([entry.uri, entry.resources.length, others]).toEqual(["skill://triage/SKILL.md", 3, []]);
    expect((await skills.get(entry.uri)).skill).toEqual(entry);
    for (const [path, content] of Object.entries(OWN)) {
      const { verified, bytes } = await skills.read(entry, path.split("/").map(encodeURIComponent).join("/"));
      expect([verified, Buffer.from(bytes)]).toEqual([true, Buffer.from(content)]);
    }
    const namesIn = async (uri) => (await skills.readDirectory(uri)).resources.map(({ name }) => name);
    expect(await namesIn("skill://triage")).toEqual(["SKILL.md", "logo.png", "references"]);
    expect(await namesIn("skill://triage/references")).toEqual(["é #1 {a}.md"]);
    for (const uri of ["skill://triage/.env", "skill://triage/../README.md"])
      await expect(client.readResource({ uri })).rejects.toThrow();
    await expect(skills.get("skill://other/SKILL.md")).rejects.toMatchObject({ code: -32602 });
  } finally {
    await client.close();
  }
}
const MODERN = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

test.each([
  ["2026-07-28", MODERN],
  ["an earlier revision", undefined],
])("the SDK's client lists, reads and verifies a skill from serve, on %s", async (_name, options) => {
  await expectSkillsOf({ command: TOOLKIT, args: ["serve"], cwd: withSkill({ ...OWN, ".env": "KEY=1" }).dir }, options);
});

test("and from a built package whose source is gone (slow)", async () => {
  const built = await shipped(FILES);
  expect(built.report).toContain("1 skill");
  expect(built.code).not.toContain("KEY=1");
  await expectSkillsOf({ command: "node", args: [built.file], cwd: project().dir }, MODERN);
});

test("read and the library give a skill's files, and a server has what its file says", async () => {
  const p = await buildable(FILES);
  const uri = "skill://triage/logo.png";
  await using toolset = Toolset.fromGenerated(await import(p.path("generated/handlers.ts")), { base: p.dir });
  expect((await toolset.readResource(uri)).contents).toEqual([{ uri, mimeType: "image/png", blob: "iQD/" }]);
  expect(await p.json("read", uri)).toEqual(await toolset.readResource(uri));
  const { code, all } = await p.toolkit("diff", "--exact", "tools.toml", "--", TOOLKIT, "serve");
  expect(code, all).toBe(0);
  expect(all).not.toContain("not compared");
  const served = project({
    ...FILES,
    "tools.toml": p.read("tools.toml"),
    ...inSkill({ "logo.png": "Other.", "é.md": "New." }),
  });
  const server = ["--", TOOLKIT, "serve", "--file", served.path("tools.toml")];
  const other = await p.toolkit("diff", "--exact", "tools.toml", ...server);
  expect([other.code, other.out]).toEqual([
    1,
    expect.stringMatching(/logo.png has another digest.*gained the file "é.md".*2 differences/s),
  ]);
  expect((await p.toolkit("list", "triage")).out).toMatch(/Sort issues\..*skill:\/\/triage\/logo\.png +3\n/s);
});

const GUARDED = `${TOML}${toolTable("purge_all", 'command = ["true"]', 'roles = ["admin"]')}`;

test.each(["Call `purge_all`.", "Call mcp__demo__purge_all.", "Call demo:purge_all."])(
  "a skill that names a hidden tool does not exist for the caller: %s",
  async (text) => {
    const p = withSkill({ "SKILL.md": skill(), "more.md": text }, GUARDED);
    p.write("skills/open/SKILL.md", skill("Call `list_issues`, and not `purge_all_2`.", "name: open\ndescription: A."));
    const registry = (await loadRegistry(p.path("tools.toml"))).registry;
    const selected = select({ ...registry, profileNames: [] }, { exclude: ["purge_all"] });
    // A build that leaves the tool out still keeps its name from them.
    for (const declarations of [registry, builtDataOf(registry, selected)]) {
      const provider = new DeclaredProvider(selected, declarations, { base: p.dir, root: p.dir });
      const lookup = new Lookup(provider.promptsAndResources, new CallPool({}));
      const as = (...roles) => ({ caller: { id: "ann", roles, scopes: [] } });
      const seen = async (context) => [
        (await lookup.listSkills(context)).map(({ frontmatter }) => frontmatter.name),
        (await lookup.listResources(context)).map(({ name }) => name),
        await lookup.readResource("skill://triage/more.md", context).then(
          () => "read",
          ({ code }) => code,
        ),
      ];
      const withoutSignIn = { view: viewOf({}, false) };
      for (const context of [as(), withoutSignIn])
        expect(await seen(context)).toEqual([["open"], ["open"], "unknown_resource"]);
      for (const context of [as("admin"), {}])
        expect(await seen(context)).toEqual([["open", "triage"], ["open", "triage"], "read"]);
    }
  },
);

test("a server without skills has neither the capability nor the methods", async () => {
  await using server = await session(project(`${HEAD}[[resource]]\nname = "a"\nuri = "a://a"\ntext = "a"`).dir);
  expect((await server.request("skills/list", {})).error.code).toBe(-32601);
});

test("--watch takes up an edit (slow)", async () => {
  const p = withSkill({ "SKILL.md": skill() });
  await using server = await session(p.dir, ["--watch"]);
  p.write("skills/triage/more.md", "More.");
  await until(async () => (await server.request("skills/list", {})).result.skills[0].resources.length === 2);
});

const BASE = "name: triage\ndescription: Sort issues.";
test.each([
  ["name: triage\ndescription: >\n  Two\n  lines. # no comment\nversion: 1.10\nwhen: 2026-01-01\non: yes", undefined],
  [`${BASE}\nallowed-tools: Bash(git:*) Read\nmetadata: { a: "1" }\nhooks: [a, { b: null }]`, undefined],
  ["name: triage\ndescription: Use when: asked", 3],
  ["name: Triage\ndescription: A.", 2],
  ["name: other\ndescription: A.", 2],
  ["name: triage", 1],
  ["- a", 1],
  [`name: triage\ndescription: ${"é".repeat(1025)}`, 3],
  [`${BASE}\nname: triage`, 4],
  [`${BASE}\nmetadata:\n  version: 1.0`, 4],
  [`${BASE}\nallowed-tools: [Read]`, 4],
  [`${BASE}\na: &x 1\nb: *x`, 4],
  [`${BASE}\na: .inf`, 4],
  [`${BASE}\n__proto__: a`, 4],
])("front matter is read as the SDK reads it, or placed: %#", async (fields, line) => {
  const findings = [];
  const files = { "SKILL.md": skill("", fields) };
  const skills = readSkills(withSkill(files).path("skills"), findings);
  expect(findings.slice(0, 1).map(({ position }) => position.line)).toEqual(line ? [line] : []);
  expect(skills.map(skillToWire)).toEqual(line ? [] : [await skillEntry("triage", files)]);
});

test("a symbolic link out of the folder and a huge file are findings, and nothing is served", async () => {
  const p = withSkill({ "SKILL.md": skill(), "big.bin": Buffer.alloc(6 * 2 ** 20) });
  p.write("private/SKILL.md", "Not for clients.");
  p.write("skills/empty/notes.md", "");
  symlinkSync("SKILL.md", p.path("skills/triage/fine.md"));
  symlinkSync("../../private/SKILL.md", p.path("skills/triage/up.md"));
  symlinkSync(p.path("private"), p.path("skills/triage/folder"));
  symlinkSync("../private", p.path("skills/private"));
  expect(await findingsOf(p)).toEqual([
    "limit big.bin",
    "skill-format skills/empty",
    "skill-link folder",
    "skill-link skills/private",
    "skill-link up.md",
  ]);
  const { code, all } = await p.toolkit("serve");
  expect([code, all.includes("Not for clients")]).toEqual([1, false]);
});

test("links and tool names are held to what exists", async () => {
  const lines = [
    ["[a](references/a.md#top) [b](references/) [c](https://example.com) [d](#here) `[e](gone.md)` `list_issues`"],
    ["[a](references/gone.md)", "skill-link"],
    ["![a](../../tools.toml)", "skill-link"],
    ["[a](%2e%2e/x.md)", "skill-link"],
    ['<a href="/tools.toml">a</a>', "skill-link"],
    ["[a](file:///tools.toml)", "skill-link"],
    ["[a](skill://triage/gone.md)", "skill-link"],
    ["[a](skill://triag/SKILL.md)", "skill-link"],
    ["[a](gone.md) <!-- toolkit:ignore -->"],
    ["Call `list_isues`.", "unknown-name"],
    ["Call mcp__demo__close.", "unknown-name"],
    ["Call get_issues.", "stale-name"],
    ["Call `raw_query`.", "unknown-name"],
  ];
  const files = {
    "SKILL.md": skill(lines.map(([line]) => line).join("\n\n")),
    "references/a.md": "[a](../SKILL.md) [b](references/a.md)",
  };
  const p = withSkill(files, TOML + toolTable("raw_query", 'command = ["true"]', "listed = false"));
  expect(await findingsOf(p)).toEqual(
    lines.flatMap(([, code], at) => (code ? `${code} SKILL.md:${5 + 2 * at}` : [])).sort(),
  );
});

test("the manifest, doc counts and diff cover skills", async () => {
  const other = { "skills/other/SKILL.md": skill("", "name: other\ndescription: Another.") };
  const p = await buildable({
    ...FILES,
    ...other,
    "README.md": "Skills: 0\n\n<!-- toolkit:skills -->0<!-- /toolkit -->\n",
  });
  expect(p.read("README.md")).toBe("Skills: 2\n\n<!-- toolkit:skills -->2<!-- /toolkit -->\n");
  for (const args of [["init"], ["add", "."], ["commit", "-m", "First"]]) await p.git(...args);
  const changesFrom = async (old) =>
    (await p.json("diff", old)).changes.map(
      ({ level, skill, path, message }) => `${level} ${skill} ${path || message}`,
    );
  expect(await changesFrom("git:HEAD")).toEqual([]);

  rmSync(p.path("skills/other"), { recursive: true });
  p.write("skills/triage/logo.png", Buffer.from([0]));
  p.write("skills/triage/new.md", "New.");
  const [removed, gained] = ["breaking other was removed", 'safe triage gained the file "new.md"'];
  expect(await changesFrom("git:HEAD")).toEqual([removed, "caution triage logo.png", gained]);
  expect(await changesFrom("generated/surface-manifest.json")).toEqual([removed, gained]);
  expect((await p.toolkit("check")).code).toBe(1);
});

test("a caller from whom every skill is hidden is offered neither skills nor resources", async () => {
  const p = withSkill({ "SKILL.md": skill("Call `purge_all`.") }, GUARDED);
  const options = { file: p.path("tools.toml") };
  const toolset = new BaseToolset(providerOf(await openProject(options), options));
  const authenticate = ({ headers }) => ({ id: "ann", roles: [headers.get("x-role")] });
  const handler = mcpHandler(toolset, { authenticate, log: false });
  const offeredTo = async (role) => {
    const send = (url, init) => handler(new Request(url, init));
    const { request } = taskClient("https://tools.example.com/mcp", { headers: { "X-Role": role }, send });
    const { capabilities } = (await request("server/discover")).result;
    return [Object.keys(capabilities), (await request("skills/list")).error?.code];
  };
  expect(await offeredTo("guest")).toEqual([["tools"], -32601]);
  expect(await offeredTo("admin")).toEqual([["tools", "resources", "extensions"], undefined]);
});
