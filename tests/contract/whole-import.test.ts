import { describe, expect, test } from "bun:test";
import fc from "fast-check";
import { appendServer } from "../../lib/edit/append-server.ts";
import { proven } from "../../lib/edit/proof.ts";
import { NEW_FILE } from "../../lib/edit/rewrite.ts";
import { withServerKeys } from "../../lib/edit/toml/add.ts";
import { promptToWire, resourceToWire } from "../../lib/model/prompts-and-resources.ts";
import { checkedPromptsAndResources } from "../../lib/origins/checked-list.ts";
import { anyText } from "../support/awkward.ts";
import { project, run, SEED, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { V2, v2 } from "../support/files.ts";
import { connect, session } from "../support/servers.ts";
import { EVERYTHING, MEMORY, ODD_SERVER } from "../support/upstreams.ts";

const LISTS = {
  tools: "tools/list",
  prompts: "prompts/list",
  resources: "resources/list",
  resourceTemplates: "resources/templates/list",
};
const tool = (name, more = {}) => ({ name, description: "A tool.", inputSchema: { type: "object" }, ...more });
const saved = (lists) => JSON.stringify({ tools: [], ...lists });

/** Each list that a server declares, as it was sent. */
async function listsOf(client) {
  const declared = Object.entries(LISTS).filter(([key]) => client.capabilities[key.replace("Template", "")]);
  return Object.fromEntries(
    await Promise.all(declared.map(async ([key, method]) => [key, (await client.request(method))[key]])),
  );
}

const DOCUMENT = "demo://resource/static/document/features.md";
const GRAPH = "memory://knowledge-graph";
const REFERENCES = [
  {
    name: "server-everything",
    path: EVERYTHING,
    counts: { tools: 13, prompts: 4, resources: 7, resourceTemplates: 2 },
    uri: DOCUMENT,
    change: ["toggle-subscriber-updates", {}],
    requests: [
      ["prompts/get", { name: "args-prompt", arguments: { city: "Oslo" } }, "messages"],
      ...[
        [{ type: "ref/prompt", name: "completable-prompt" }, "department", "E"],
        [{ type: "ref/resource", uri: "demo://resource/dynamic/text/{resourceId}" }, "resourceId", "7"],
      ].map(([ref, name, value]) => ["completion/complete", { ref, argument: { name, value } }, "completion"]),
    ],
  },
  {
    name: "server-memory",
    path: MEMORY,
    counts: { tools: 9, resources: 1, resourceTemplates: 0 },
    uri: GRAPH,
    change: ["create_entities", { entities: [{ name: "Ada", entityType: "person", observations: [] }] }],
    requests: [],
  },
];

describe.each(REFERENCES)("import of $name, then serve (slow)", ({ path, counts, uri, change, requests }) => {
  test.each(["1.x", "2.x"])("gives the %s client the same server", async (version) => {
    const p = project();
    const env = { PATH: process.env.PATH, MEMORY_FILE_PATH: p.path("graph.jsonl") };
    const imported = await run([TOOLKIT, "import", "--env", "MEMORY_FILE_PATH", "--", "node", path], {
      cwd: p.dir,
      env,
    });
    expect(imported).toMatchObject({ code: 0, out: expect.stringMatching(/left behind/i) });
    await using original = await connect("1.x", { command: "node", args: [path], env });
    await using ours = await connect(version, { args: ["serve"], cwd: p.dir, env });

    const expected = await listsOf(original);
    expect(Object.fromEntries(Object.entries(expected).map(([key, list]) => [key, list.length]))).toEqual(counts);
    // Revision 2026-07-28 has no execution field.
    if (version === "2.x") expected.tools = expected.tools.map(({ execution, ...rest }) => rest);
    expect(await listsOf(ours)).toEqual(expected);
    expect([ours.info, ours.instructions]).toEqual([original.info, original.instructions]);
    for (const [method, params, key] of [["resources/read", { uri }, "contents"], ...requests]) {
      const theirs = (await original.request(method, params))[key];
      expect((theirs.values?.length ? theirs.values : theirs).length).toBeGreaterThan(0);
      expect((await ours.request(method, params))[key]).toEqual(theirs);
    }

    const heard = await ours.subscribe(uri);
    await ours.call(...change);
    expect(await until(() => heard[0])).toBe(uri);
  });
});

test("any prompt and resource survives the printer and the registry (slow)", async () => {
  const some = (model) => fc.record(model, { requiredKeys: [] });
  const json = fc.oneof(anyText, fc.integer(), fc.dictionary(anyText, fc.oneof(anyText, fc.constant(null))));
  const shared = { title: fc.oneof(anyText, fc.integer()), description: anyText, _meta: some({ a: json }), more: json };
  const argument = some({ title: anyText, description: anyText, required: fc.boolean() });
  const named = (list) => list.map((each, index) => ({ name: `a.${index} x`, ...each }));
  const prompt = some({ ...shared, arguments: fc.array(argument, { maxLength: 2 }).map(named) });
  const resource = some({ ...shared, mimeType: anyText, size: fc.nat(), annotations: some({ priority: fc.nat(1) }) });
  const empty = { text: NEW_FILE, ...(await proven(NEW_FILE, "tools.toml")) };
  await fc.assert(
    fc.asyncProperty(prompt, resource, async (...fields) => {
      const [one, other] = JSON.parse(
        JSON.stringify([
          { ...fields[0], name: "p" },
          { ...fields[1], name: "r", uri: "a:b" },
        ]),
      );
      const promptsAndResources = [
        ...checkedPromptsAndResources("", "prompts", [one]),
        ...checkedPromptsAndResources("", "resources", [other]),
      ];
      const { text } = await appendServer(empty, { tools: [], promptsAndResources }, {});
      const { prompts, resources } = (await proven(text, "tools.toml")).registry;
      expect([...prompts.map(promptToWire), ...resources.map(resourceToWire)]).toEqual([one, other]);
    }),
    { seed: SEED, numRuns: 200 },
  );
});

test("it names what it changed and what it cannot carry, and takes the rest", async () => {
  const p = project({
    "list.json": saved({
      prompts: [
        { name: "p", arguments: [{ name: "a", enum: ["x"], description: null }] },
        { name: "unwanted" },
        { name: "p" },
      ],
      resources: ["file:///a/README", "file:///b/README", "no uri"].map((uri) => ({ name: "README", uri })),
      resourceTemplates: ["a://{open", "a://plain", "a://{id}"].map((uriTemplate) => ({
        name: uriTemplate,
        uriTemplate,
      })),
    }),
  });
  const { code, out } = await p.toolkit("import", "list.json", "--exclude", "unwanted");
  expect(code).toBe(0);
  expect(out).toMatch(/file:\/\/\/b\/README is "README_\w{6}".*dropped from the arguments of: p\./s);
  expect(out.match(/^ {2}(prompt|resource) .*?: /gm)).toEqual(
    ["prompt unwanted", "resource no uri", "resource a://{open", "resource a://plain"].map((each) => `  ${each}: `),
  );
  expect(out).toContain("a second prompt p");
  expect((await p.toolkit("import", "tools.toml", "--file", "copy.toml")).out).toContain("only what a file lists");
  const lists = await p.json("list");
  expect(lists.prompts).toEqual([{ name: "p", arguments: [{ name: "a" }] }]);
  expect([lists.resources.length, lists.resourceTemplates.length]).toEqual([2, 1]);

  const before = p.read("tools.toml");
  const again = await p.toolkit("import", "list.json", "--exclude", "unwanted");
  expect(again.out).toContain("Left 0 tools, 1 prompt, 2 resources and 1 template that the file already has");
  expect(p.read("tools.toml")).toBe(before);
});

test("a prompt of the same name is left behind, and --prefix takes it from its source (slow)", async () => {
  const p = v2('[[prompt]]\nname = "simple-prompt"\ntext = "Mine."\n');
  const from = ["--only", "simple-prompt", "--", "node", EVERYTHING];
  expect((await p.toolkit("import", ...from)).out).toContain("prompt simple-prompt: the file has another");
  await p.toolkit("import", "--prefix", "e_", ...from);
  expect((await p.toolkit("prompt", "e_simple-prompt")).out).toContain("simple prompt");
});

test("a tool brings the resource that shows it, and lists the same without one", async () => {
  const tools = [tool("chart", { _meta: { ui: { resourceUri: "ui://chart" } } }), tool("other")];
  const resources = [{ name: "view", uri: "ui://chart" }];
  const p = project({ "whole.json": saved({ tools, resources }), "tools.json": saved({ tools }) });
  await p.toolkit("import", "whole.json", "--only", "chart");
  expect(await p.json("list")).toEqual({ tools: tools.slice(0, 1), resources });
  expect((await p.toolkit("import", "tools.json", "--file", "b.toml")).out).toMatch(/under extra.*Nothing was left/s);
  expect(await p.json("list", "--file", "b.toml")).toEqual({ tools });
});

test("a list that fails is left behind by import, and is an error in diff (slow)", async () => {
  const p = project({
    "server.mjs": `import { createInterface } from "node:readline";
      const results = {
        initialize: { protocolVersion: "2025-11-25", capabilities: { tools: {}, prompts: {} }, serverInfo: { name: "s", version: "1" } },
        "tools/list": { tools: [${JSON.stringify(tool("t"))}] },
      };
      createInterface({ input: process.stdin }).on("line", (line) => {
        const { id, method } = JSON.parse(line);
        const error = { code: method === "prompts/list" ? -32603 : -32601, message: "Out of order" };
        const reply = results[method] ? { result: results[method] } : { error };
        if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
      });`,
  });
  const from = ["--", "node", "server.mjs"];
  expect((await p.toolkit("import", ...from)).out).toMatch(/^Imported 1 tool.*its prompts: .*Out of order/s);
  expect(await p.toolkit("diff", ...from)).toMatchObject({ code: 2, err: expect.stringContaining("Out of order") });
});

test("the file's own name stays", async () => {
  const p = v2('[server]\nname = "mine"\n');
  expect((await p.toolkit("import", "--", "node", ODD_SERVER, "plain")).out).toContain(
    "its name: the file has its own",
  );
  await using server = await session(p.dir);
  expect(server.received[0].result.serverInfo).toEqual({ name: "mine", version: "1" });
});

test.each([
  "",
  '[server] # Ours.\nname = "a"',
  '\uFEFF[server]\r\nname = "a"\r\n',
  'server.name = "a" # Ours.\n[lint]',
  'server = { name = "a" }',
  "server = {}",
])("[server] gains keys when the file has %j", async (own) => {
  const text = own.replace(/^\uFEFF?/, `$&${V2}`);
  const keys = { title: "T", instructions: 'One.\n"Two".' };
  const { server } = (await proven(withServerKeys(text, keys), "tools.toml")).registry;
  expect(server).toEqual({ ...(await proven(text, "tools.toml")).registry.server, ...keys });
});

describe("with included files", () => {
  const SOURCE = '[sources.up]\ncommand = ["x"]\n';
  const PROMPT = `[[prompt]]
name = "mine"
remote_name = "p"
source = "up"
description = "Old." # reviewed
arguments.a = { values = ["x"] } # suggested
`;
  const RESOURCE = '[[resource]]\nname = "my_r"\nuri = "a://{id}"\nsource = "up"\narguments.id.values = ["1"]\n';
  const split = (lists) =>
    v2({
      "tools.toml": `include = ["parts/*.toml"]\n[categories.old]\n${SOURCE}${toolTable("own", 'source = "up"')}`,
      "parts/a.toml": `\uFEFF${toolTable("t", 'source = "up"')}${PROMPT}`.replaceAll("\n", "\r\n"),
      "parts/b.toml": RESOURCE,
      "list.json": saved(lists),
    });

  test("--update edits the file that holds each entry, and keeps local keys and comments", async () => {
    const prompts = [{ name: "p", description: "New.", arguments: [{ name: "a", required: true }] }, { name: "q" }];
    const resourceTemplates = [{ name: "r", uriTemplate: "a://{id}", mimeType: "text/plain" }];
    const p = split({ tools: [tool("t", { description: "Newer." })], prompts, resourceTemplates });
    const main = p.read("tools.toml");
    const { out } = await p.toolkit(
      "import",
      "list.json",
      "--source",
      "up",
      "--update",
      "--theirs",
      "--exclude",
      "own",
    );
    for (const words of [
      "breaking prompt p: arguments.a is now required",
      "prompt mine, resource a://{id}",
      "prompt q",
    ])
      expect(out).toContain(words);
    expect(p.read("tools.toml")).toBe(main);
    expect(p.read("parts/a.toml")).toMatch(/^\uFEFF.*"Newer\."/s);
    expect(p.read("parts/a.toml")).toContain(
      'description = "New." # reviewed\r\narguments.a = { required = true, values = ["x"] } # suggested\r\n',
    );
    expect(p.read("parts/b.toml")).toBe(`${RESOURCE}mime_type = "text/plain"\n`);
    expect((await p.toolkit("diff", "--source", "up", "list.json", "--exclude", "own")).out).toContain("no change");
  });

  test("new entries go into the main file, with their category", async () => {
    const p = split({ tools: [tool("new")], prompts: [{ name: "q" }] });
    expect((await p.toolkit("import", "list.json", "--set-category", "fresh")).code).toBe(0);
    const { tools, prompts } = await p.json("list");
    expect([...tools, ...prompts].map(({ name }) => name)).toEqual(["own", "new", "t", "q", "mine"]);
  });
});

test("a source is started with the defaults of the settings that it reads, and needs no others", async () => {
  const command = JSON.stringify(["sh", "-c", `node ${ODD_SERVER} plain "$LIST"`]);
  const p = v2({
    "tools.toml": `[config.LIST]\ntype = "path"\ndefault = "list.json"\n[config.UNSET]
      [sources.up]\ncommand = ${command}\nenv.LIST = "\${LIST}"\n${toolTable("t", 'source = "up"')}`,
    "list.json": saved({ tools: [tool("t", { description: "New." })] }),
  });
  expect((await p.toolkit("import", "--source", "up", "--update", "--theirs")).out).toContain("Updated 1 tool: t.");
});
