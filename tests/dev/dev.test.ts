import { describe, expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { readEnvFile } from "../../lib/system/env-file.ts";
import { project, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { startDev } from "../support/dev.ts";
import { V2 } from "../support/files.ts";
import { post, session, start, textOf } from "../support/servers.ts";
import { changes } from "../support/watch.ts";

const GOES_ON = "The last good version goes on";
const WORD = 'export const WORD: string = "one";\n';

const projectOn = (runtime, more = "") =>
  project({
    "tools.toml": `${V2}\n[server]\nruntime = "${runtime}"\n${toolTable("word", 'handler = "h::word"')}${more}`,
    "src/word.ts": WORD,
    "handlers/h.ts": `import { WORD } from "../src/word.js";

export const word = (): string => WORD;
export const fail = (_args: object): never => {
  throw new RangeError("Too far.");
};
export const who = (_args, ctx) => ctx.caller?.id ?? "nobody";
`,
  });

describe.each(["bun", "node"])("on %s", (runtime) => {
  test("a save is regenerated and live, and a broken one leaves the last good version", async () => {
    const p = projectOn(runtime);
    await using dev = await startDev(p.dir);
    const word = async () => textOf(await dev.call("word"));
    expect(dev.url).toStartWith("http://127.0.0.1:");
    expect([p.read("generated/types.ts").includes("word"), await word()]).toEqual([true, "one"]);

    const misspelled = await dev.after(() => p.edit("tools.toml", "handler =", "confrim = true\nhandler ="), GOES_ON);
    expect(misspelled).toMatch(/tools\.toml:\d+:1: error\[misspelled-key\]/);
    await dev.after(() => p.edit("tools.toml", "confrim = true\n", ""), "reloaded");
    expect(await dev.after(() => p.write("src/word.ts", "export const = ;"), GOES_ON)).toContain("word.ts:1:");
    expect(await word()).toBe("one");
    await dev.after(() => p.write("src/word.ts", WORD.replace("one", "two")), "reloaded");
    expect(await word()).toBe("two");

    const added = p.read("tools.toml") + toolTable("next", 'handler = "h::next"');
    expect(await dev.after(() => p.write("tools.toml", added), GOES_ON)).toContain(
      'export const next: Handler<"next">',
    );
    expect([p.read("generated/types.ts").includes("next"), await word()]).toEqual([true, "two"]);
    await dev.after(() => p.edit("handlers/h.ts", /$/, "export const next = () => 3;"), "reloaded 2 tools");
    expect(textOf(await dev.call("next"))).toBe("3");

    // A file that is imported before it is written.
    await dev.after(() => p.write("src/word.ts", 'export { WORD } from "./later.js";'), GOES_ON);
    await dev.after(() => p.write("src/later.ts", WORD.replace("one", "late")), "reloaded");
    expect(await word()).toBe("late");

    // A new module that fails only through the one that it imports.
    p.write("src/outer.ts", 'export { WORD } from "./middle.js";');
    p.write("src/middle.ts", 'export { WORD } from "./inner.js";');
    p.write("src/inner.ts", `${WORD}throw new Error("Not yet.");`);
    await dev.after(() => p.write("src/word.ts", 'export { WORD } from "./outer.js";'), GOES_ON);
    await dev.after(() => p.write("src/inner.ts", WORD.replace("one", "deep")), "reloaded");
    expect(await word()).toBe("deep");

    const other = runtime === "bun" ? "node" : "bun";
    expect(await dev.after(() => p.edit("tools.toml", runtime, other), GOES_ON)).toContain("needs a restart");
    expect(await dev.stop()).toBe(0);
  });

  test("a start that is broken waits for each fix, and tells of a change that needs a restart (slow)", async () => {
    const p = projectOn(runtime, toolTable("next", 'handler = "later::next"', "confrim = true"));
    p.edit("tools.toml", "runtime", 'setup = "later::open"\nruntime');
    const temporary = project().dir;
    const dev = start([TOOLKIT, "dev", "--inspect", "0"], { cwd: p.dir, env: { ...process.env, TMPDIR: temporary } });
    await using _dev = { [Symbol.asyncDispose]: dev.stop };
    const after = async (edit, words = "Waiting for a save") => {
      const from = dev.stderr.length;
      edit();
      await until(() => dev.stderr.includes(words, from));
      return dev.stderr.slice(from);
    };
    expect(await after(() => {})).toContain("misspelled-key");
    expect(await after(() => p.edit("tools.toml", "confrim = true", ""))).toContain("export const next");
    expect(await after(() => p.write("handlers/later.ts", 'export * from "../src/later.js";'))).toContain("later.js");
    const later = 'export const next = () => "up"; export const open = () => { throw new Error("No store."); };';
    expect(await after(() => p.write("src/later.ts", later))).toContain("No store.");
    const up = await after(() => p.edit("src/later.ts", "throw", "return"), "/mcp");
    const response = await post(/http:\S+\/mcp/.exec(up)[0], "tools/call", { name: "next" });
    expect(textOf((await response.json()).result)).toBe("up");
    const told = await after(() => p.edit("tools.toml", "runtime", 'instructions = "Hi."\nruntime'), "reloaded");
    expect(told).toContain("[server] instructions needs a restart");
    expect([await dev.stop(), readdirSync(temporary)]).toEqual([0, []]);
  });

  test("what no save can mend ends it", async () => {
    const p = projectOn(runtime, "\n[config.NEVER_SET]\nsecret = true\n");
    expect(await p.toolkit("dev")).toMatchObject({ code: 2, err: expect.stringContaining("NEVER_SET is not set") });
  });

  test("on stdio, a file that cannot start ends it, with the function to write", async () => {
    const p = projectOn(runtime, toolTable("next", 'handler = "later::next"'));
    expect(await p.toolkit("dev", "--stdio")).toMatchObject({
      code: 2,
      err: expect.stringContaining("export const next"),
    });
  });

  test("on stdio it shows each call, acts as a caller, and tells its client of a save", async () => {
    const guarded = (name, role) => toolTable(name, 'handler = "h::who"', `roles = ["${role}"]`);
    const failing = toolTable("fail", 'handler = "h::fail"', 'input_schema = { type = "object" }');
    const p = projectOn(runtime, failing + guarded("who", "admin") + guarded("hidden", "root"));
    await using dev = await session(p.dir, ["--stdio", "--as", "ada", "--role", "admin"], { subcommand: "dev" });
    const { tools } = (await dev.request("tools/list")).result;
    expect(tools.map(({ name }) => name)).toEqual(["word", "fail", "who"]);
    expect(textOf(await dev.call("who", {}))).toBe("ada");
    await dev.call("fail", { n: 7 });
    await until(() => dev.stderr.includes("Too far."));
    expect(dev.stderr).toMatch(/^ok {2}who \{\} {2}[\d.]+ ms\n {2}ada\n/m);
    expect(dev.stderr).toMatch(
      /^error {2}fail \{"n":7\} {2}[\d.]+ ms\n {2}Too far\.\n +at .*handlers\/h\.ts:5:\d+\)?\n(?! +at)/m,
    );
    p.edit("src/word.ts", "one", "two");
    await until(() => changes(dev).length);
    expect(textOf(await dev.call("word", {}))).toBe("two");
    expect(await dev.end()).toBe(0);
  });
});

test("the findings of check are shown and hold no version up, and what dev writes is no save", async () => {
  const p = projectOn("bun", "\n[profiles.all]\nmax_tokens = 1000\n");
  p.edit("handlers/h.ts", /^/, 'import "../generated/tools.js";\n');
  await using dev = await startDev(p.dir);
  const long = () => p.edit("tools.toml", /A tool(.*)1000/s, "Another tool$11");
  expect(await dev.after(long, "error[")).toMatch(/generated\/tools\.ts.*reloaded 1 tool.*error\[/s);
  await dev.after(() => p.edit("src/word.ts", "one", "two"), "error[");
  expect([textOf(await dev.call("word")), dev.stderr.match(/reloaded/g).length]).toEqual(["two", 2]);
});

test("with --as, nobody signs in, scopes hold, and it stays on loopback", async () => {
  const scoped = toolTable("who", 'handler = "h::who"') + toolTable("pay", 'handler = "h::who"', 'scopes = ["pay"]');
  const p = projectOn("bun", `${scoped}\n[server.auth]\nissuer = "\${NO_SUCH_ISSUER}"\n`);
  await using dev = await startDev(p.dir, ["--as", "ada"]);
  expect(textOf(await dev.call("who"))).toBe("ada");
  expect((await dev.request("tools/call", { name: "pay" })).error.message).toContain("pay");
  expect(await p.toolkit("dev", "--as", "ada", "--http", "0.0.0.0:0")).toMatchObject({
    code: 2,
    err: expect.stringContaining("reaches beyond this machine"),
  });
  expect((await p.toolkit("serve", "--as", "ada")).err).toContain("unknown option");
});

test("a credential is masked in a call that is shown, also where the line is cut", async () => {
  const tool = toolTable("who", 'handler = "h::who"', 'input_schema = { type = "object" }');
  await using dev = await startDev(projectOn("bun", `${tool}\n[config.KEY]\nsecret = true\n`).dir, [], {
    KEY: "sesame-open-up-now",
  });
  const shown = await dev.after(() => dev.call("who", { a: `${"x".repeat(1980)}sesame-open-up-now` }), "nobody");
  expect(shown).not.toContain("sesame");
});

test("a credential of several lines is masked in a stack", async () => {
  const p = projectOn("bun", `${toolTable("leak", 'handler = "h::leak"')}\n[config.KEY]\nsecret = true\n`);
  p.edit(
    "handlers/h.ts",
    /$/,
    'export const leak = (_, { config }) => { throw new Error("Bad:\\n at " + config.KEY); };',
  );
  await using dev = await startDev(p.dir, [], { KEY: "sesame-open\nup-now-please" });
  expect(await dev.after(() => dev.call("leak"), "h.ts")).not.toContain("sesame");
});

test("a variable's value arrives whole, or its line is refused without the value", () => {
  const p = project();
  const read = (text) => {
    p.write("vars", text);
    return readEnvFile(p.path("vars"));
  };
  const good = ` A = a b # note\n\n  # note\nB="x\\ny#" # note\nC='"\\n'\nD="1\n2"\nE=\nF= # note\nG={"a":"=b"}\nH=\`'"\`\nA.b-c=1`;
  expect(read(good)).toEqual({
    A: "a b",
    B: "x\ny#",
    C: '"\\n',
    D: "1\n2",
    E: "",
    F: "",
    G: '{"a":"=b"}',
    H: `'"`,
    "A.b-c": "1",
  });
  for (const line of [
    "sesame",
    "K: sesame",
    "K=ses#ame",
    "K=#sesame",
    'K="sesame',
    'K="sesame\nL="b"',
    'K="ses\\"ame"',
    "set K=sesame",
  ])
    expect(() => read(`A=1\n${line}\nZ=1\n`), line).toThrow(/^(?!.*ses).*vars:2: /);
});

test("--env-file sets what is not set, and no file is read unasked", async () => {
  const p = project({
    "tools.toml": V2 + toolTable("env", 'handler = "h::env"'),
    "handlers/h.ts": "export const env = () => ['A', 'B', 'C'].map((name) => process.env[name]).join('|');",
    ".env": '\uFEFFA=one\r\n# A comment\r\nexport B="zwei \u00e4"\r\nC=file\r\n',
    later: "A=later",
  });
  const call = (...flags) => run([TOOLKIT, "call", "env", ...flags], { cwd: p.dir, env: { B: "", C: "own" } });
  expect((await call()).out).toBe("||own\n");
  expect((await call("--env-file", ".env")).out).toBe("one|zwei ä|own\n");
  expect((await call("--env-file", ".env", "--env-file", "later")).out).toBe("later|zwei ä|own\n");
  for (const command of ["dev", "serve", "test"])
    expect(await p.toolkit(command, "--env-file", "gone")).toMatchObject({
      code: 2,
      err: "error: Cannot read gone: there is no such file.\n",
    });
});
