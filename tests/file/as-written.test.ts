import { expect, test } from "bun:test";
import { toolTable } from "../support/cli.ts";
import { errorsOf, markedLines, v2 } from "../support/files.ts";

test("braces in a prompt's file stay, unless they hold an argument", async () => {
  const { toolkit } = v2({
    "tools.toml": '[[prompt]]\nname = "p"\nfile = "p.md"\narguments.a = {}\narguments.b = {}',
    "p.md": 'echo ${HOME}, f"{name}", {x?}, {constructor}: {a} and <{b}>',
  });
  expect((await toolkit("prompt", "p", "a=1")).out.trim()).toBe(
    'echo ${HOME}, f"{name}", {x?}, {constructor}: 1 and <>',
  );
});

test("a handler gets each value of a repeated parameter, and its type says so", async () => {
  const { toolkit, read } = v2({
    "tools.toml": '[[resource]]\nname = "r"\nuri = "s://q{?tag*}"\nhandler = "h::read"',
    "handlers/h.ts": "export const read = (variables) => JSON.stringify(variables);",
  });
  expect((await toolkit("read", "s://q?tag=a&tag=b")).out.trim()).toBe('{"tag":["a","b"]}');
  await toolkit("gen", "--write");
  expect(read("generated/types.ts")).toContain("tag?: string | string[];");
});

test("a bare date is an error under any key of the format, and text under a custom one", async () => {
  const p = v2({
    "tools.toml": `include = ["more.toml"]
x_since = 2020-01-01
[config.SINCE]
default = 2020-01-01 #!
[fields.pick]
[categories.general]
x_since = 2020-01-01
namespace = 2020-01-01 #!
${toolTable("t", "pick = 2020-01-01")}
[[prompt]]
name = "p"
text = "Hi"
x_since = 2020-01-01
meta.since = 07:32:00 #!`,
    "more.toml": '[[resource]]\nname = "r"\nuri = "x://r"\nx_since = 2020-01-01\ntext = 2020-01-01T00:00:00Z #!',
  });
  const errors = (await errorsOf(p)).sort();
  expect(errors).toEqual(
    markedLines(p)
      .map((place) => `not-json ${place}`)
      .sort(),
  );
});

test("a custom key named config is not taken for settings that generated code would not enforce", async () => {
  const codesOf = async (toml) =>
    (await v2(`${toml}\n[generate]\npython = "py"`).json("gen")).findings.map(({ code }) => code);
  expect(await codesOf('config = { region = "eu" }\n[fields.config]')).toEqual([]);
  expect(await codesOf("[config.REGION]")).toEqual(["unenforced-key"]);
});

test.each([
  '[apis.a]\nurl = "http://127.0.0.1:1"\nheaders.A = "${caller.token}"',
  toolTable("t", 'http = { url = "http://127.0.0.1:1", headers.A = "Bearer ${caller.token}" }'),
  toolTable("t", 'command = ["env"]', 'env.A = "${caller.token}"'),
])("${caller.token} is told what can be sent (case %#)", async (toml) => {
  const errors = (await v2(toml).json("check")).findings.filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject([
    { fix: expect.stringContaining("only ${caller.id} and ${caller.claims.NAME} can be sent") },
  ]);
});

test.each([
  'url = "http://127.0.0.1:1"\nheaders.Authorization = "Bearer ${caller.token}"',
  'command = ["server", "--as=${caller.email}"]',
  'command = ["server"]\nenv.ORG = "${caller.claims.org}"',
])("a part of the caller in a source fails check, and the file still opens: %s", async (source) => {
  const p = v2(`[sources.s]\n${source}\n${toolTable("t", 'source = "s"')}`);
  await p.toolkit("gen", "--write");
  const errors = (await p.json("check")).findings.filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject([{ code: "literal-variable", fix: expect.stringContaining("as_caller") }]);
  expect((await p.toolkit("list")).code).toBe(0);
});

test.each([
  ["not-json", '[[prompt]]\nname = "p"\ndescription = "Greet."\ntext = "Hi"\ndeprecated.since = 2020-01-01'],
  ["misplaced-key", 'input_schema = { type = "object", properties.a = { type = "string", audit = true } }'],
])("a stored file with a fault of the kind %s fails check, and its tools still run", async (code, more) => {
  const p = v2(`${toolTable("t", 'command = ["echo", "here"]')}${more}`);
  expect((await p.toolkit("call", "t")).out).toBe("here\n");
  expect((await p.toolkit("check")).all).toContain(`error[${code}]`);
});

const CLAIM_ARGUMENT = 'input_schema = { type = "object", properties."caller.claims.org".type = "string" }';

test.each([
  ["${caller.claims.org}", "$acme", ["literal-variable"]],
  ["${caller.claims.https://a/b}", "${caller.claims.https://a/b}", ["literal-variable"]],
  ["${arg:caller.id} {arg:caller.claims.org}", "${arg:caller.id} {arg:caller.claims.org}", []],
  ["${.caller.claims.org}", "$acme", []],
])("a stored command with %s runs as it did", async (text, printed, codes) => {
  const p = v2(toolTable("t", `command = ["echo", "${text}", "{caller.claims.org}"]`, CLAIM_ARGUMENT));
  expect((await p.toolkit("call", "t", "caller.claims.org=acme")).out).toBe(`${printed} acme\n`);
  expect((await errorsOf(p)).map((error) => error.split(" ")[0])).toEqual(codes);
});

test.each([
  '[server.auth]\nissuer = "http://127.0.0.1:1"\naudience = "${caller.claims.aud}" #!',
  '[apis.a]\nurl = "http://127.0.0.1:1"\nquery.a = "${caller.claims.https://a/b}" #!',
  toolTable("t", CLAIM_ARGUMENT, 'http = { url = "http://127.0.0.1:1", body.a = "${caller.claims.org}" } #!'),
  toolTable("t", CLAIM_ARGUMENT, 'command = ["env"]', 'env.A = "${caller.claims.org}" #!'),
])("a stored file with text that now names a claim opens, and fails check (case %#)", async (toml) => {
  const p = v2(toml);
  expect((await p.toolkit("list")).code).toBe(0);
  expect((await errorsOf(p)).map((error) => error.split(" ")[1])).toEqual(markedLines(p));
});
