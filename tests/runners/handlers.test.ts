import { describe, expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { unnamedKeysDropper } from "../../lib/schema/unnamed-keys.ts";
import { run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { errorsOf, markedLines, v2 } from "../support/files.ts";
import { connect, session } from "../support/servers.ts";

const withEnv = ({ dir }, env, ...args) => run([TOOLKIT, ...args], { cwd: dir, env });

describe("config", () => {
  const shop = v2({
    "tools.toml": `
      [config.DB]\ntype = "path"\ndefault = "data/shop.db"
      [config.PORT]\ntype = "integer"\ndescription = "Where to listen."
      [config.LOUD]\ntype = "boolean"\ndefault = false
      [config.MODE]\nenum = ["a", "b"]\ndefault = "a"
      [config.PIN]\ntype = "integer"\nsecret = true\nrequired = false
      ${toolTable("show", 'handler = "a::show"')}
      ${toolTable("echo", 'command = ["printenv", "M"]', 'env = { M = "${MODE}" }')}`,
    "handlers/a.ts": "export const show = (_args, { config }) => config;",
  });

  test("is typed, and a path's default is relative to the file", async () => {
    const { out } = await run([TOOLKIT, "call", "show", "--file", shop.path("tools.toml")], {
      env: { PORT: "80", LOUD: "TRUE", MODE: "" },
    });
    expect(JSON.parse(out)).toEqual({ DB: shop.path("data/shop.db"), PORT: 80, LOUD: true, MODE: "a" });
  });

  test.each([
    ["~/a.db", "/home/ada/a.db"],
    ["~\\a.db", "/home/ada/a.db"],
    ["~", "/home/ada"],
    ["~a.db", shop.path("~a.db")],
  ])("takes the path %s as %s", async (DB, path) => {
    const { out } = await withEnv(shop, { PORT: "80", HOME: "/home/ada", DB }, "call", "show");
    expect(JSON.parse(out).DB).toBe(path);
  });

  test("gives ${NAME} its default", async () => {
    expect((await withEnv(shop, { PORT: "80" }, "call", "echo")).out).toBe("a\n");
  });

  test.each([["call", "show"], ["serve"], ["test"]])(
    "%s names each variable that is missing or wrong, and no secret",
    async (...args) => {
      const { code, err } = await withEnv(
        shop,
        { MODE: "c", PIN: "hunter2" },
        ...args.filter((word) => typeof word === "string"),
      );
      expect(code).toBe(2);
      expect(err).toContain(
        '- PORT is not set. Where to listen.\n- MODE must be one of "a", "b"; got "c".\n- PIN must be an integer.\n',
      );
    },
  );
});

describe("a secret setting", () => {
  const vault = v2({
    "tools.toml": `
      [server]\nsetup = "a::open"\nlogging = true
      [config.KEY]\nsecret = true\nenum = ["open sesame", "broken key"]
      ${toolTable("fail", 'handler = "a::fail"')}
      [[prompt]]\nname = "fail"\nhandler = "a::fail"
      [[resource]]\nname = "fail"\nuri = "a://fail"\nhandler = "a::fail"`,
    "README.md": "<!-- toolkit:config -->\n<!-- /toolkit -->\n",
    "handlers/a.ts": `
      export const open = ({ config }) => { if (config.KEY === "broken key") throw new Error("No " + config.KEY); };
      export const fail = (_args, { config, log }) => {
        const cycle = {};
        cycle.cycle = cycle;
        log("error", cycle);
        log("error", () => {});
        log("error", { with: [config.KEY] });
        throw new Error("GET /?key=" + encodeURIComponent(config.KEY));
      };`,
  });

  test.each([
    ["call", "fail"],
    ["prompt", "fail"],
    ["read", "a://fail"],
  ])("is masked in the errors and logs of %s", async (command, name) => {
    const { all } = await withEnv(vault, { KEY: "open sesame" }, command, name);
    expect(all).toContain('{"with":["***KEY***"]}');
    expect(all).toContain("GET /?key=***KEY***");
  });

  test("is masked on the wire", async () => {
    await using server = await session(vault.dir, [], { env: { KEY: "open sesame" } });
    expect((await server.call("fail", {})).content[0].text).toBe("GET /?key=***KEY***");
    expect(server.received.map(({ params }) => params?.data)).toContainEqual({ with: ["***KEY***"] });
  });

  test("is not given away by setup, or by its enum", async () => {
    expect((await withEnv(vault, { KEY: "broken key" }, "call", "fail")).all).toContain("failed: No ***KEY***");
    expect((await withEnv(vault, { KEY: "wrong" }, "call", "fail")).all).toContain("KEY must be one of its enum.");
    await vault.toolkit("gen", "--write");
    expect(vault.read("README.md")).toContain("| `KEY` | string, required, secret |");
  });
});

test.each(["1.x", "2.x"])(
  "a URI in another script is the same when a %s client percent-encodes it",
  async (version) => {
    const { dir } = v2({
      "tools.toml": `
      ${toolTable("touch", 'handler = "a::touch"')}
      [[resource]]\nname = "menu"\nuri = "notes:///café"\ntext = "Tea."
      [[resource]]\nname = "note"\nuri = "notes:///заметки/{id}"\ntext = "Note {id}."`,
      "handlers/a.ts": 'export const touch = (_args, ctx) => ctx.resourceChanged("notes:///заметки/я") ?? "";',
    });
    await using client = await connect(version, { args: ["serve"], cwd: dir });
    const [menu, note] = ["notes:///café", "notes:///заметки/я"].map((uri) => new URL(uri).href);
    expect((await client.request("resources/read", { uri: menu })).contents).toEqual([{ uri: menu, text: "Tea." }]);
    expect((await client.request("resources/read", { uri: note })).contents).toEqual([{ uri: note, text: "Note я." }]);
    const heard = await client.subscribe(note);
    await client.call("touch", {});
    expect(await until(() => heard[0])).toBe(note);
  },
);

describe("setup and teardown", () => {
  const store = (open) =>
    v2({
      "tools.toml": `[server]\nsetup = "a::open"\nteardown = "a::close"\n${toolTable("use", 'handler = "a::use"')}`,
      "handlers/a.ts": `
        import { setTimeout as delay } from "node:timers/promises";
        export const open = ${open};
        export const close = async (state) => { await delay(20); console.log("closed", state.id); };
        export const use = (_args, { state }) => (console.log("used"), state.id);`,
    });

  test("surround a call", async () => {
    const { toolkit } = store('async () => { await delay(20); return { id: "s1" }; }');
    expect(await toolkit("call", "use")).toMatchObject({ code: 0, out: "s1\n", err: "used\nclosed s1\n" });
  });

  test("a failed setup is the error, and nothing is torn down", async () => {
    const { toolkit } = store('() => { throw new Error("The store is locked."); }');
    expect(await toolkit("call", "use")).toMatchObject({
      code: 1,
      err: "setup (a::open) failed: The store is locked.\n",
    });
  });
});

test("a bare { content } gets a warning", async () => {
  const files = {
    "tools.toml": toolTable("t", 'handler = "a::t"'),
    "handlers/a.ts": 'export const t = () => ({ content: [{ type: "text", text: "x" }] });',
  };
  expect((await v2(files).toolkit("call", "t")).err).toContain("ctx.result");
});

describe("unknown arguments", () => {
  test("are dropped or kept for a handler, where the file says so", async () => {
    const schema = 'input_schema = { type = "object", properties.a = { type = "integer" } }';
    const files = (mode) => ({
      "tools.toml": `[server]\n${mode}\n${toolTable("t", 'handler = "a::t"', schema)}`,
      "handlers/a.ts": "export const t = (args) => args;",
    });
    expect((await v2(files('unknown_arguments = "drop"')).toolkit("call", "t", "a=1", "b=2")).out).toBe('{"a":1}\n');
    expect((await v2(files('unknown_arguments = "keep"')).toolkit("call", "t", "a=1", "b=2")).out).toBe(
      '{"a":1,"b":"2"}\n',
    );
  });

  const named = { properties: { a: {} } };
  test.each([
    [named, { a: 1 }],
    [{}, { a: 1, b: 2 }],
    [
      { ...named, additionalProperties: true },
      { a: 1, b: 2 },
    ],
    [
      { ...named, additionalProperties: {} },
      { a: 1, b: 2 },
    ],
    [
      { ...named, patternProperties: { "^b": {} } },
      { a: 1, b: 2 },
    ],
    [
      { ...named, required: ["b"] },
      { a: 1, b: 2 },
    ],
    [{ allOf: [named, { properties: { b: {} } }] }, { a: 1, b: 2 }],
    [{ anyOf: [named, { type: "null" }] }, { a: 1 }],
    [{ anyOf: [named, { type: "object" }] }, { a: 1, b: 2 }],
    [{ $ref: "#/$defs/named" }, { a: 1 }],
  ])("under %j", (item, kept) => {
    const drop = unnamedKeysDropper({ properties: { list: { items: item } }, $defs: { named } });
    expect(drop({ list: [{ a: 1, b: 2 }], stray: 1 })).toEqual({ list: [kept] });
  });
});

describe("prompt and read", () => {
  const notes = v2({
    "tools.toml": `
      [[prompt]]\nname = "review"\nfile = "review.md"\narguments = { id = { required = true }, tone = {} }
      [[prompt]]\nname = "chat"\nhandler = "a::chat"
      [[resource]]\nname = "note"\nuri = "notes://{id}"\nhandler = "a::read"
      [[resource]]\nname = "all"\nuri = "notes://all"\ntext = "{not a slot}"
      [[resource]]\nname = "logo"\nuri = "notes://logo"\nfile = "logo.png"\nmime_type = "image/png"`,
    "review.md": "\uFEFFReview {id}{tone}.\r\n",
    "logo.png": "PNG",
    "handlers/a.ts": `
      export const chat = () => [{ role: "user", content: "Hi" }, { role: "assistant", content: { type: "text", text: "Hello" } }];
      export const read = ({ id }) => { if (id === "bad") throw new Error("It broke."); return id === "gone" ? undefined : id; };`,
  });

  test.each([
    [["prompt", "review", "id={tone} ${HOME}"], { code: 0, out: "Review {tone} ${HOME}.\n" }],
    [["prompt", "review"], { code: 1, err: "Invalid arguments for review:\n- id: is required (a string)\n" }],
    [["prompt", "chat"], { code: 0, out: "[user]\nHi\n\n[assistant]\nHello\n" }],
    [["prompt", "reveiw"], { code: 2, err: expect.stringContaining('did you mean "review"') }],
    [["read", "notes://..%2F%7Bid%7D"], { code: 0, out: "../{id}\n" }],
    [["read", "notes://all"], { code: 0, out: "{not a slot}\n" }],
    [["read", "notes://logo"], { code: 0, out: "[image/png, 3 bytes; --format json has the data]\n" }],
    [["read", "notes://gone"], { code: 1, err: 'There is no resource at "notes://gone".\n' }],
    [["read", "notes://bad"], { code: 1, err: "It broke.\n" }],
    [["read", "other://1"], { code: 2, err: expect.stringContaining("notes://{id}") }],
  ])("%j", async (args, expected) => {
    expect(await notes.toolkit(...args)).toMatchObject(expected);
  });
});

test("examples of every kind run with the test values, in a fresh folder that is then removed", async () => {
  const aProject = v2({
    "tools.toml": `
      [config.DB]\ntype = "path"\ntest = "\${TOOLKIT_TMP}/a.db"
      ${toolTable("t", 'handler = "a::t"', 'interactions = ["sampling", "roots"]', 'example = [{ answers = ["Hello", "file:///a"], contains = "Hello file:///a" }]')}
      [[prompt]]\nname = "p"\ntext = "Hi {who}"\narguments.who = {}\nexample = [{ arguments.who = "Ada", contains = "Hi Ada" }, { contains = "Ada" }]
      [[resource]]\nname = "r"\nuri = "r://{id}"\ntext = "Note {id}"\nexample = [{ arguments.id = "a/b", contains = "Note a/b" }, { uri = "r://a/b", is_error = true }]`,
    "handlers/a.ts": `export const t = async (_args, { config, askModel, askRoots }) => {
      console.log(config.DB);
      return (await askModel({ messages: [], maxTokens: 1 })).content.text + " " + (await askRoots())[0].uri;
    };`,
  });
  const { out, err } = await withEnv(aProject, { DB: "/real.db" }, "test");
  expect(out.match(/^\w+ {2}[\w ]+#\d/gm)).toEqual([
    "pass  t #1",
    "pass  prompt p #1",
    "FAIL  prompt p #2",
    "pass  resource r #1",
    "pass  resource r #2",
  ]);
  expect(err).toMatch(/toolkit-\w+\/a\.db\n/);
  expect(existsSync(dirname(err.trim()))).toBe(false);
});

test("check takes an example's answers wherever a question can come, and nowhere else", async () => {
  const answers = 'example = [{ answers = ["Hello"] }]';
  const entries = (name, line, mark = "") => `
    ${toolTable(name, line, answers + mark)}
    [[prompt]]\nname = "${name}"\n${line}\n${answers}${mark}
    [[resource]]\nname = "${name}"\nuri = "r://${name}"\n${line}\n${answers}${mark}\n`;
  const aProject = v2(`
    [sources.asks]\ncommand = ["server"]\ninteractions = ["sampling"]
    [sources.quiet]\ncommand = ["server"]
    ${entries("model", 'interactions = ["sampling"]')}
    ${entries("roots", 'interactions = ["roots"]')}
    ${entries("asks", 'source = "asks"')}
    ${entries("quiet", 'source = "quiet"', " #!")}
    ${entries("none", "interactions = []", " #!")}`);
  const expected = markedLines(aProject).map((place) => `invalid-example ${place}`);
  expect((await errorsOf(aProject)).sort()).toEqual(expected.sort());
});
