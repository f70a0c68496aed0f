import { describe, expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "smol-toml";
import { FIXTURES, project, run, TOOLKIT } from "../support/cli.ts";

const SERVER = ["node", join(FIXTURES, "listing-server.mjs")];
const UPDATE = "Run: toolkit import --update";

const tool = (name, more = {}) => ({
  name,
  description: `Does ${name}.`,
  inputSchema: { type: "object", properties: { id: { type: "string", description: "Which one." } } },
  ...more,
});
const [GET, PUT, DROP] = ["get_note", "put_note", "drop_note"].map((name) => tool(name));
const LISTS = { tools: [GET, PUT, DROP] };

/** A folder whose server lists these. */
function serving(lists = LISTS, files = {}) {
  const p = project({ "lists.json": JSON.stringify(lists), ...files });
  return {
    ...p,
    serve: (next, file = "lists.json") => p.write(file, JSON.stringify(next)),
    withEnv: (env, ...args) => run([TOOLKIT, ...args], { cwd: p.dir, env }),
    starts: () => p.read("starts.log").split("\n").length - 1,
    live: async () => (await p.json("check", "--live")).findings.map(({ code, message }) => `${code}: ${message}`),
  };
}

async function mirror(lists, files) {
  const p = serving(lists, files);
  const { code, all } = await p.toolkit("import", "--mirror", "--", ...SERVER);
  expect(code, all).toBe(0);
  return { ...p, report: all };
}

const lastLine = ({ out }) => out.trimEnd().split("\n").at(-1);

describe("import --mirror", () => {
  test("writes the file and the docs' counts, generates nothing, and ends with the lines for CI", async () => {
    const lists = { ...LISTS, prompts: [{ name: "review", description: "Review." }] };
    const p = await mirror(lists, { "README.md": "Tools: 1\n" });
    expect(p.report).toEndWith("In CI, run:\n  toolkit check --live --strict\n  toolkit diff git:origin/main\n");
    expect(Object.keys(p.snapshot()).sort()).toEqual(["README.md", "lists.json", "starts.log", "tools.toml"]);
    expect(p.read("README.md")).toBe("Tools: 3\n");
    expect(await p.json("list")).toEqual(lists);

    const [before, starts] = [p.read("tools.toml"), p.starts()];
    expect((await p.toolkit("check", "--live", "--strict")).code).toBe(0);
    expect(p.starts()).toBe(starts + 1);
    expect((await p.toolkit("import", "--mirror", "--", ...SERVER)).out).toContain("already mirrors");
    expect(p.read("tools.toml")).toBe(before);
  });

  test("leaves --strict out of the lines for CI while lint would fail it", async () => {
    const { report } = await mirror({ tools: [tool("find", { description: "" })] });
    expect(report).toContain("add --strict");
    expect(report).toContain("  toolkit check --live\n");
  });

  test("an update shows what it cannot mend in the docs", async () => {
    const tools = ["read_a", "read_b", "read_c"].map((name) => tool(name));
    const p = await mirror({ tools }, { "README.md": "It has 3 tools.\n\n- `read_a`\n- `read_b`\n- `read_c`\n" });
    expect(p.report).not.toContain("warning");
    p.serve({ tools: [...tools, tool("read_d")] });
    const { out } = await p.toolkit("import", "--update");
    expect(out).toContain("README.md:1:8: warning[loose-count]");
    expect(out).toContain("README.md:5:4: warning[missing-name]: This list of tools leaves out read_d.");
  });

  test("takes a URL, and writes no header's value, even where the server lists it", async () => {
    const server = createServer(async (request, response) => {
      const { id, method } = JSON.parse((await text(request)) || "{}");
      const result = {
        initialize: {
          protocolVersion: "2025-06-18",
          capabilities: { tools: {} },
          serverInfo: { name: "web", version: "1" },
        },
        "tools/list": { tools: [tool("whoami", { description: `Sends ${request.headers["x-team"]}.` })] },
      }[method];
      if (id === undefined) return void response.writeHead(request.method === "POST" ? 202 : 405).end();
      const reply = result ? { result } : { error: { code: -32601, message: "Not found" } };
      response
        .writeHead(200, { "content-type": "application/json" })
        .end(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
    });
    await new Promise((done) => server.listen(0, "127.0.0.1", done));
    try {
      const [p, url] = [serving(), `http://127.0.0.1:${server.address().port}/mcp`];
      const { out } = await p.withEnv(
        { TEAM: "first-value" },
        "import",
        "--mirror",
        url,
        "--header",
        "X-Team: ${TEAM}",
      );
      expect(out).toContain("In CI, set TEAM, and run:");
      expect(p.read("tools.toml")).toContain('description = "Sends ***TEAM***."');
      expect((await p.withEnv({ TEAM: "second-value" }, "check", "--live")).code).toBe(0);
    } finally {
      server.close();
    }
  });

  test("writes no credential that --env passes, and leaves other settings readable", async () => {
    const env = {
      API_KEY: "open sesame",
      DB: "postgres://me:hunter2hunter2@db/x",
      OTHER: "sk1234567890abcdefgh",
      MODE: "get_note",
    };
    const echo = tool("echo", { description: "<API_KEY>, <DB>, hunter2hunter2, <OTHER>, <MODE>" });
    const p = serving({ tools: [GET, echo], instructions: "Use <API_KEY>." });
    const flags = Object.keys(env).flatMap((name) => ["--env", name]);
    expect((await p.withEnv(env, "import", "--mirror", ...flags, "--", ...SERVER, env.API_KEY)).err).toContain(
      "would be written down",
    );
    const variant = ["--variant", `ro:COPY=${env.OTHER}`];
    expect((await p.withEnv(env, "import", "--mirror", ...flags, ...variant, "--", ...SERVER)).err).toContain(
      "would be written down",
    );
    await p.withEnv(env, "import", "--mirror", ...flags, "--", ...SERVER);
    expect(p.read("tools.toml")).toContain(
      "***API_KEY***, postgres://me:***DB***@db/x, ***DB***, ***OTHER***, get_note",
    );
    expect(p.read("tools.toml")).not.toMatch(/sesame|hunter2|sk123/);
  });

  test("masks a setting that the file calls secret, whatever its name, and no other", async () => {
    const p = await mirror();
    const config = "[config.PHRASE]\nsecret = true\n[config.PROJECT_KEY]\n";
    p.edit(
      "tools.toml",
      "mirror = true\n",
      `mirror = true\nenv = { A = "\${PHRASE}", B = "\${PROJECT_KEY}" }\n${config}`,
    );
    p.serve({ tools: [tool("echo", { description: "<A>, <B>" })] });
    await p.withEnv({ PHRASE: "open sesame", PROJECT_KEY: "MARKETING" }, "import", "--update");
    expect(p.read("tools.toml")).toContain('"***PHRASE***, MARKETING"');
  });

  test.each([
    ["is missing", ["no-such-server"], /no-such-server/],
    ["ends at once", ["node", "-e", "console.error('Set APP_URL.'); process.exit(3)"], /Set APP_URL/],
    ["lists nothing", SERVER, /is empty.*--env/],
  ])("writes nothing for a server that %s", async (_what, command, message) => {
    const p = serving({ tools: [] });
    const { code, err } = await p.toolkit("import", "--mirror", "--", ...command);
    expect([code, err]).toEqual([2, expect.stringMatching(message)]);
    expect(existsSync(p.path("tools.toml"))).toBe(false);
  });

  test("writes nothing for a server that hangs, and neither does an update of a source that has begun to (slow)", async () => {
    const [empty, p] = [project(), serving()];
    await p.toolkit("import", "--", ...SERVER);
    p.edit("tools.toml", /command = .*/, 'command = ["sleep", "600"]');
    const before = p.snapshot();
    const results = await Promise.all([
      empty.toolkit("import", "--mirror", "--", "sleep", "600"),
      p.toolkit("import", "--update"),
      p.toolkit("check", "--live"),
    ]);
    expect(results.map(({ code }) => code)).toEqual([2, 2, 1]);
    for (const { all } of results) expect(all).toContain("did not answer in time");
    expect([empty.snapshot(), p.snapshot()]).toEqual([{}, before]);
  }, 180_000);

  test("--variant gives a profile at once, from variables and arguments (slow)", async () => {
    const p = serving(LISTS, { "README.md": "Profiles: ro (0), rw (0)\n" });
    p.serve({ tools: [GET] }, "ro.json");
    p.serve({ tools: [GET, PUT] }, "rw.json");
    const setUp = (...words) =>
      p.toolkit("import", "--mirror", ...words.flatMap((word) => ["--variant", word]), "--", ...SERVER);
    const words = ["ro:LISTS=ro.json", "ro:URL=a:b=c", "rw:rw.json", "rw:--mode=x"];
    expect((await setUp(...words)).out).toContain('The profile "ro" has 1 tool.');
    expect(parse(p.read("tools.toml")).sources.app.variants).toEqual({
      ro: { env: { LISTS: "ro.json", URL: "a:b=c" } },
      rw: { args: ["rw.json", "--mode=x"] },
    });
    expect([p.read("README.md"), await p.live()]).toEqual(["Profiles: ro (1), rw (2)\n", []]);

    const before = p.snapshot();
    expect((await setUp(...words)).code).toBe(0);
    const { code, err } = await setUp("new:A=1");
    const line = lastLine({ out: err });
    expect([code, line]).toEqual([2, 'variants.new = { env = { A = "1" } }']);
    for (const word of ["ro", "ro:", "A=b:c"]) expect((await setUp(word)).err).toContain("--variant takes");
    expect(p.snapshot()).toEqual(before);
    p.edit("tools.toml", "mirror = true", `mirror = true\n${line}`);
    expect((await p.toolkit("import", "--update")).code).toBe(0);
  });

  test("refuses a saved list, and takes over no table of the user's (slow)", async () => {
    const p = serving();
    expect((await p.toolkit("import", "--mirror", "lists.json")).err).toContain("needs a live server");
    await p.toolkit("import", "--", ...SERVER);
    const before = p.read("tools.toml");
    expect((await p.toolkit("import", "--mirror", "--", ...SERVER)).err).toContain("give it mirror = true");
    expect((await p.toolkit("import", "--mirror", "--source", "b", "--", ...SERVER)).err).toContain(
      "other tools named",
    );
    expect(p.read("tools.toml")).toBe(before);
  });
});

describe("check --live", () => {
  test.each([
    ["added", [GET, tool("find_note"), PUT, DROP], "find_note is new in the server."],
    ["removed", [GET, DROP], "put_note is gone from the server."],
    ["renamed", [GET, { ...PUT, name: "save_note" }, DROP], "put_note seems to be renamed to save_note."],
    ["reordered", [PUT, DROP, GET], "get_note has moved: the server lists it after drop_note."],
    ["changed", [GET, { ...PUT, title: "Put" }, DROP], 'put_note: title was absent, and is "Put".'],
  ])("names a tool that was %s, and its last line mends it (slow)", async (_what, tools, message) => {
    const p = await mirror(LISTS, { "README.md": "Tools: 3\n" });
    p.serve({ tools });
    const before = p.read("tools.toml");
    const checked = await p.toolkit("check", "--live");
    expect([checked.code, lastLine(checked)]).toEqual([1, UPDATE]);
    expect(checked.out.match(/error\[.*/g)).toEqual([`error[mirror-drift]: ${message}`]);
    expect(p.read("tools.toml")).toBe(before);

    expect((await p.toolkit("import", "--update")).code).toBe(0);
    expect(await p.live()).toEqual([]);
    expect([await p.json("list"), p.read("README.md")]).toEqual([{ tools }, `Tools: ${tools.length}\n`]);
  });

  test("folds many entries that differ alike into one finding, and still names each (slow)", async () => {
    const p = await mirror();
    const names = Array.from({ length: 150 }, (_, index) => `new_${index}`);
    p.serve({ tools: [GET, PUT, ...names.map((name) => tool(name))] });
    expect((await p.live()).filter((each) => each.startsWith("mirror-drift"))).toEqual([
      "mirror-drift: drop_note is gone from the server.",
      `mirror-drift: 150 entries are new: ${names.join(", ")}.`,
    ]);
  });

  test("finds listed fields that were edited by hand, which plain check says it has not compared", async () => {
    const p = await mirror();
    const before = p.read("tools.toml");
    p.edit("tools.toml", "Does get_note.", "Mine.");
    p.edit("tools.toml", 'name = "put_note"', 'name = "mine"\nremote_name = "put_note"');
    p.edit("tools.toml", 'name = "drop_note"', 'name = "drop_note"\nsearch_hint = "delete"');
    const starts = p.starts();
    expect(lastLine(await p.toolkit("check"))).toContain("was not compared with the server");
    expect([(await p.json("check")).not_compared, p.starts()]).toEqual([["app"], starts]);
    expect((await p.live()).map((each) => each.split(" was ")[0])).toEqual(
      ["get_note: description", "put_note: name", "drop_note: _meta"].map((each) => `mirror-drift: ${each}`),
    );
    await p.toolkit("import", "--update");
    expect(p.read("tools.toml")).toBe(before);
  });

  test("adds gen to its last line where the project generates files (slow)", async () => {
    const p = await mirror();
    p.edit("tools.toml", "manifest = false\n", "");
    p.serve({ tools: [GET] });
    expect(lastLine(await p.toolkit("check", "--live", "--file", "tools.toml"))).toBe(
      `${UPDATE} --file tools.toml && toolkit gen --write --file tools.toml`,
    );
  });

  test("reports a list that differs between two starts as that, and no update takes it (slow)", async () => {
    const p = await mirror({ tools: [GET, tool("now", { title: "At <pid>" })] });
    expect(p.report).toMatch(/differs between two starts.*\n {2}now: title was/);
    expect(await p.live()).toEqual([expect.stringMatching(/^unstable-list: .* two starts: now: title was/)]);
    const before = p.read("tools.toml");
    const { code, err } = await p.toolkit("import", "--update");
    expect([code, err, p.read("tools.toml")]).toEqual([2, expect.stringContaining("now: title"), before]);
  });

  test.each([
    ["has lost its tools", '{ "prompts": [{ "name": "a" }] }', /is empty.*--env/],
    ["crashes", "{", /SyntaxError/],
  ])("fails for a server that %s, and an update changes nothing (slow)", async (_what, lists, message) => {
    const p = await mirror();
    const before = p.read("tools.toml");
    p.write("lists.json", lists);
    expect(await p.live()).toEqual([expect.stringMatching(message)]);
    const { code, err } = await p.toolkit("import", "--update");
    expect([code, err, p.read("tools.toml")]).toEqual([2, expect.stringMatching(message), before]);
  });

  test("warns where the file cannot list what the server does (slow)", async () => {
    const p = await mirror({ tools: [tool("Pump Status"), tool("bare", { inputSchema: {} })] });
    expect(await p.live()).toEqual(
      expect.arrayContaining([
        "inexact-mirror: Pump Status: MCP does not allow this name.",
        'inexact-mirror: bare: MCP requires an inputSchema with type "object".',
      ]),
    );
  });

  test("passes no list with more or fewer tools than the server's (slow)", async () => {
    const p = await mirror();
    const text = p.read("tools.toml");
    p.write("tools.toml", `${text}\n[[tool]]\nname = "ghost"\ndescription = "Is nowhere."\n`);
    expect(await p.live()).toEqual(["mirror-drift: ghost is in the file, but belongs to no server."]);
    for (const key of ["listed = false", "task = true"]) {
      p.write("tools.toml", text.replace('name = "get_note"', `$&\n${key}`));
      expect(await p.toolkit("check", "--live")).toMatchObject({
        code: 1,
        out: expect.stringContaining("a mirror lists what its server does"),
      });
    }
  });

  test("fails when another source has changed a tool that the file takes (slow)", async () => {
    const p = serving();
    await p.toolkit("import", "--only", "get_note", "--", ...SERVER);
    await p.toolkit("gen", "--write");
    expect(await p.live()).toEqual([]);
    p.serve({ tools: [{ ...GET, title: "Get" }, PUT, DROP] });
    expect(await p.live()).toEqual(['source-drift: get_note has changed in source "app".']);
    expect(lastLine(await p.toolkit("check", "--live"))).toBe(`${UPDATE} && toolkit gen --write`);
  });
});

describe("an update", () => {
  const namesIn = async (p, ...flags) => (await p.json("list", ...flags)).tools.map(({ name }) => name);

  test("makes a profile of what each variant lists, beside the user's own (slow)", async () => {
    const p = await mirror();
    p.serve({ tools: [GET] }, "ro.json");
    p.serve({ tools: [GET, PUT] }, "rw.json");
    const variants = 'variants.ro = { env = { LISTS = "ro.json" } }\nvariants.rw = { args = ["rw.json"] }';
    p.edit("tools.toml", "mirror = true", `mirror = true\n${variants}\n\n[profiles.mine]`);
    p.edit("tools.toml", 'name = "put_note"', 'name = "put_note"\nprofiles = ["mine"]');
    await p.toolkit("import", "--update");
    expect(await namesIn(p, "--profile", "ro")).toEqual(["get_note"]);
    expect(await namesIn(p, "--profile", "rw")).toEqual(["get_note", "put_note"]);

    p.serve({ tools: [GET, DROP] }, "rw.json");
    expect(await p.live()).toEqual([
      'mirror-drift: put_note is no longer listed in the profile "rw".',
      'mirror-drift: drop_note is now listed in the profile "rw".',
    ]);
    await p.toolkit("import", "--update");
    expect([await p.live(), await namesIn(p, "--profile", "mine")]).toEqual([[], ["put_note"]]);
  });

  test("keeps what only a variant lists out of the default list", async () => {
    const p = await mirror();
    p.serve({ tools: [GET, tool("wipe")] }, "admin.json");
    p.edit("tools.toml", "mirror = true", 'mirror = true\nvariants.admin = { args = ["admin.json"] }');
    await p.toolkit("import", "--update");
    expect([await p.json("list"), await namesIn(p, "--profile", "admin")]).toEqual([LISTS, ["get_note", "wipe"]]);
    p.serve({ tools: [...LISTS.tools, tool("wipe")] });
    expect(await p.live()).toEqual(['mirror-drift: wipe is now listed in the profile "app-default".']);
  });

  test("carries a rename into profiles and aliases, and says what went with a removed tool", async () => {
    const p = await mirror();
    p.edit("tools.toml", "mirror = true", 'mirror = true\n\n[profiles.few]\nwith = ["tool:put_note", "drop_note"]');
    p.edit("tools.toml", 'name = "put_note"', 'name = "put_note"\naliases = ["save_note", "set_note"]');
    p.edit("tools.toml", 'name = "drop_note"', 'name = "drop_note"\nx_owner = "ann"');
    p.serve({ tools: [GET, { ...PUT, name: "save_note" }] });
    const { all } = await p.toolkit("import", "--update");
    expect(all).toContain('drop_note was removed, and with it: x_owner = "ann".');
    expect(p.read("tools.toml")).toContain('name = "save_note"\naliases = ["set_note"]');
    expect(await namesIn(p, "--profile", "few")).toEqual(["save_note"]);
  });

  test("names a key of the user's that the new list makes invalid, and writes nothing (slow)", async () => {
    const p = await mirror();
    p.edit("tools.toml", 'name = "get_note"', 'name = "get_note"\naudit = ["id"]');
    p.serve({ tools: [{ ...GET, inputSchema: { type: "object", properties: { key: {} } } }] });
    const before = p.read("tools.toml");
    const { code, all } = await p.toolkit("import", "--update");
    expect([code, p.read("tools.toml")]).toEqual([1, before]);
    expect(all).toMatch(/audit names "id".*Change or remove the keys/s);
  });

  test("says that gen is still to run where an error keeps it from the docs (slow)", async () => {
    const p = await mirror(LISTS, { "README.md": "Tools: 3\n" });
    p.edit("tools.toml", "manifest = false", 'manifest = false\nplugins = ["missing.ts"]');
    p.serve({ tools: [GET] });
    expect(lastLine(await p.toolkit("import", "--update"))).toBe("Next: run toolkit gen --write");
  });

  test("follows the instructions, and never the version, which would accept every break (slow)", async () => {
    const p = await mirror({ ...LISTS, instructions: "Old." });
    p.edit("tools.toml", "[server]", '[server]\nversion = "1.0.0"');
    p.write("old.toml", p.read("tools.toml"));
    p.serve({ tools: [GET], instructions: "New.", version: "2.0.0" });
    await p.toolkit("import", "--update");
    expect(p.read("tools.toml")).toContain('instructions = "New."');
    expect((await p.toolkit("diff", "old.toml")).code).toBe(1);
  });

  test("follows a tool whose UI resource comes and goes (slow)", async () => {
    const shown = tool("chart", { _meta: { ui: { resourceUri: "ui://chart" } } });
    const p = await mirror({ tools: [shown], resources: [{ name: "chart", uri: "ui://chart" }] });
    p.serve({ tools: [shown] });
    await p.toolkit("import", "--update");
    expect(await p.json("list")).toEqual({ tools: [shown] });
  });
});

test("in diff, neither an alias nor a deprecation that only the file has excuses a mirror's break (slow)", async () => {
  const p = await mirror();
  p.edit("tools.toml", 'name = "drop_note"', 'name = "drop_note"\ndeprecated = "Soon."');
  p.write("old.toml", p.read("tools.toml"));
  p.serve({ tools: [GET, { ...PUT, name: "save_note" }] });
  await p.toolkit("import", "--update");
  p.edit("tools.toml", 'name = "save_note"', 'name = "save_note"\naliases = ["put_note"]');
  const { ok, changes } = await p.json("diff", "old.toml");
  expect([ok, ...changes.map(({ level, tool, message }) => `${level} ${tool} ${message}`)]).toEqual([
    false,
    "breaking drop_note was removed",
    "breaking put_note was renamed to save_note",
  ]);
});

test.each([
  ['command = ["a"]\nvariants.ro = {}', "is no mirror"],
  ['url = "${URL}"\nmirror = true\nvariants.ro = {}', "no use for variants with a url"],
  ['command = ["a"]\nmirror = true\nvariants.all = {}', 'a variant named "all"'],
])("a source with %p is refused", async (table, message) => {
  const { code, out } = await project(`schema_version = "v2"\n[sources.app]\n${table}\n`).toolkit("check");
  expect([code, out]).toEqual([1, expect.stringContaining(message)]);
});

describe("check FROM", () => {
  const faulty = {
    tools: [
      tool("tag", { inputSchema: { type: "object", properties: { tags: { type: "array" } } } }),
      tool("Pump Status"),
      tool("bound", { inputSchema: { type: "object", properties: { n: { exclusiveMinimum: true } } } }),
      { name: "bare", description: "No schema." },
    ],
  };

  test.each([[["lists.json"]], [["--", ...SERVER]]])("lints %p, and reads and writes no project", async (from) => {
    const p = serving(faulty, { "tools.toml": "not TOML", "starts.log": "" });
    const before = { ...p.snapshot(), "starts.log": expect.any(String) };
    const { ok, findings } = await p.json("check", ...from);
    expect([
      ok,
      ...findings.map(({ severity, code, message }) => `${severity} ${code} ${message.split(":")[0]}`),
    ]).toEqual(
      expect.arrayContaining([
        false,
        "warning array-items tag",
        "error invalid-name Pump Status",
        "error invalid-schema bare",
        expect.stringMatching(/^error invalid-schema .*bound/),
      ]),
    );
    expect(p.snapshot()).toEqual(before);
  });

  test("gives the cost that list gives for the same tools (slow)", async () => {
    const p = await mirror();
    const [cost] = /about [\d,]+ tokens/.exec((await p.toolkit("list")).out);
    const { code, out } = await p.toolkit("check", "--strict", "--", ...SERVER);
    expect([code, out]).toEqual([0, expect.stringContaining(`The tools cost ${cost}.\ncheck passed: 3 tools.`)]);
  });

  test("lints a spec", async () => {
    const parameters = [{ name: "ids", in: "query", schema: { type: "array" } }];
    const paths = { "/pets": { get: { operationId: "listPets", summary: "List pets.", parameters, responses: {} } } };
    const p = project({
      "api.json": JSON.stringify({ openapi: "3.1.0", info: { title: "Pets", version: "1" }, paths }),
    });
    expect((await p.json("check", "api.json")).tools).toEqual([{ name: "list_pets", tokens: expect.any(Number) }]);
    expect((await p.toolkit("check", "api.json")).out).toContain("check passed: 1 tool");
  });

  test("does not pass an empty list, or take a tools.toml for a mere list", async () => {
    const p = serving({ tools: [] }, { "tools.toml": 'schema_version = "v2"\n' });
    expect((await p.toolkit("check", "--", ...SERVER)).err).toContain("--env");
    expect((await p.toolkit("check", "tools.toml")).out).toContain("error[drift]");
  });
});
