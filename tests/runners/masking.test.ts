import { describe, expect, test } from "bun:test";
import { parseExactly } from "../../lib/base/numbers.ts";
import { checkReach } from "../../lib/mcp/server/http/guard.ts";
import { credentialsIn } from "../../lib/runners/credentials.ts";
import { withMasking } from "../../lib/runners/masking.ts";
import { readVariable } from "../../lib/system/variables.ts";
import { project, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { V2 } from "../support/files.ts";
import { post, session, startHttp } from "../support/servers.ts";

const KEY = "sk-live-4f9a1c77e2b05d38";

describe("a credential does not leave", () => {
  const ways = {
    result: "return { next: `/items?key=${key}` }",
    explicit: 'return ctx.result({ content: [{ type: "text", text: key }], _meta: { key } })',
    progress: "ctx.progress(1, 2, key)",
    log: 'ctx.log("info", new URL(`http://127.0.0.1/?k=${key}`))',
    print: "console.log(ctx.config)",
    warning: "console.error(key)",
    bytes: "process.stderr.write(Buffer.from(key))",
    hex: 'return Buffer.from(key).toString("hex")',
    stray: "Promise.reject(new Error(key)); await new Promise((go) => setTimeout(go, 20))",
  };
  const names = Object.keys(ways);
  const p = project({
    "tools.toml":
      V2 +
      `[config.KEY]\nsecret = true
${names.map((name) => toolTable(name, `handler = "h::${name}"`)).join("")}
[[prompt]]\nname = "p"\nhandler = "h::asPrompt"
[[resource]]\nname = "r"\nuri = "r://r"\nhandler = "h::asPrompt"`,
    "handlers/h.ts": `${names.map((name) => `export const ${name} = async (_args, ctx) => { const key = ctx.config.KEY; ${ways[name]}; };`).join("\n")}
export const asPrompt = (_args, ctx) => ctx.config.KEY;`,
  });

  test.each([
    ...names.filter((name) => name !== "progress").map((name) => ["call", name]),
    ["prompt", "p"],
    ["read", "r://r"],
  ])("by %s %s", async (...words) => {
    const { all } = await run([TOOLKIT, ...words], { cwd: p.dir, env: { KEY } });
    expect(all).toContain("***KEY***");
    expect(all).not.toContain(KEY);
  });

  test("by progress", async () => {
    await using server = await session(p.dir, [], { env: { ...process.env, KEY } });
    await server.call("progress", {}, { _meta: { progressToken: 1 } });
    expect(server.received.map(({ params }) => params?.message)).toContain("***KEY***");
  });

  test("by a print of a server on HTTP, whose stdout stays its own", async () => {
    const server = await startHttp(p.dir, [], { KEY });
    let out = "";
    server.child.stdout.on("data", (chunk) => (out += chunk));
    await post(server.url, "tools/call", { name: "print" });
    expect(await until(() => out)).toContain("***KEY***");
    await server.stop();
  });
});

function secretsOf(declarations, config) {
  return credentialsIn({ settings: {}, sources: {}, tools: [], ...declarations }, config);
}

test.each(
  [
    ["a bearer token", { http: { auth: { bearer: "${V}" } } }, KEY, true],
    ["a user in auth", { http: { auth: { user: "${V}", password: "" } } }, KEY, true],
    ["an Authorization header", { http: { headers: { Authorization: "Token ${V}" } } }, KEY, true],
    ["a key-like header", { http: { headers: { "X-Api-Key": "${V}" } } }, KEY, true],
    ["a key-like query", { http: { query: { access_token: "${V}" } } }, KEY, true],
    ["a key in a URL", { http: { url: "http://127.0.0.1/?a=1&apikey=${V}" } }, KEY, true],
    ["a key-like variable of a command", { command: { env: { DB_PASSWORD: "${V}" } } }, KEY, true],
    ["a secret setting that is an address", {}, "http://127.0.0.1/a", true, { secret: true }],
    ["another header", { http: { headers: { "X-Team": "${V}" } } }, KEY, false],
    ["a short credential", { http: { auth: { bearer: "${V}" } } }, "1234567", false],
    ["an issuer's address", { http: { auth: { token_url: "${V}" } } }, "http://127.0.0.1/token", false],
    ["a setting that is not secret", { http: { auth: { bearer: "${V}" } } }, KEY, false, {}],
  ].map(([what, tool, V, isMasked, setting]) => ({ what, tool, V, isMasked, setting })),
)("in a result, $what is masked: $isMasked", ({ tool, V, isMasked, setting }) => {
  const { secrets } = secretsOf({ tools: [tool], settings: setting ? { V: setting } : {} }, { V });
  expect(secrets.conceal({ [V]: [V] })).toEqual(isMasked ? { "***V***": ["***V***"] } : { [V]: [V] });
});

test("an error shows an address and a setting that is not secret, but no webhook or password", () => {
  const config = {
    BASE: "http://127.0.0.1:1/v1",
    HOOK: `http://127.0.0.1:1/hooks/${KEY}`,
    TEAM: "platform",
    DB: "pg://u:open-sesame@h",
  };
  const { secrets } = secretsOf({ settings: { TEAM: {} } }, config);
  const ofCall = secrets.child();
  const said = [...Object.keys(config).map(ofCall.read), ofCall.hide("bearer", "platform")].join(" ");
  expect(ofCall.mask(said)).toBe(`${config.BASE} ***HOOK*** platform ***DB*** platform`);
  expect(secrets.conceal("open-sesame")).toBe("***DB***");
});

test("a token that a call fetched is masked, a file stays base64, and a long number stays exact", () => {
  const { secrets } = secretsOf({}, {});
  secrets.child().hide("token", KEY);
  const { id } = parseExactly('{"id":12345678901234567891}');
  const { blob, ...rest } = secrets.conceal({ uri: KEY, blob: btoa(`a ${KEY}`), id });
  expect([atob(blob), JSON.stringify(rest)]).toEqual(["a ***token***", JSON.stringify({ uri: "***token***", id })]);
});

test("a server without credentials runs its tools with nothing around them", () => {
  const tool = () => {};
  const tools = [{ http: { url: "${BASE}/a" } }];
  expect(withMasking(tool, secretsOf({ tools, settings: { N: {} } }, { N: KEY, BASE: "http://127.0.0.1" }))).toBe(tool);
});

test("check warns of a credential whose setting does not say whether it is secret", async () => {
  const tool = toolTable("t", 'http = { url = "http://127.0.0.1/", auth.bearer = "${K}" }');
  const codesWith = async (line) =>
    (await project(`${V2}[config.K]\n${line}\n${tool}`).json("gen")).findings.map(({ code }) => code);
  expect([await codesWith(""), await codesWith("secret = true")]).toEqual([["unmasked-credential"], []]);
});

describe("a variable that a host left empty or unexpanded is unset", () => {
  test("in each host's spelling", () => {
    const unset = ["", "${V}", "${V:-}", "${OTHER}", "${env:V}", "${input:a-V}", "${user_config.V}", "$V", "%V%"];
    const kept = ["$ecret", "a${V}", "${V}/data", "0", " "];
    const read = [...unset, ...kept].map((value) => {
      process.env.V = value;
      return readVariable("V");
    });
    delete process.env.V;
    expect(read).toEqual([...unset.map(() => undefined), ...kept]);
  });

  const p = project({
    "tools.toml":
      V2 +
      `[config]
S.default = "s"
N = { type = "integer", default = 1 }
B = { type = "boolean", default = true }
P = { type = "path", default = "/p" }
ORG.required = false
${toolTable("show", 'handler = "h::show"')}
${["ORG", "OTHER"].map((name) => toolTable(name, 'command = ["printenv", "X"]', `env.X = "\${${name}}"`)).join("")}`,
    "handlers/h.ts": "export const show = (_args, ctx) => ctx.config;",
  });

  test.each(["", "${NAME}", "${env:NAME}"])("for each type of setting, and in ${…}: %p", async (spelling) => {
    const env = Object.fromEntries(
      ["S", "N", "B", "P", "ORG", "OTHER"].map((name) => [name, spelling.replace("NAME", name)]),
    );
    const call = (name) => run([TOOLKIT, "call", name], { cwd: p.dir, env });
    expect(JSON.parse((await call("show")).out)).toEqual({ S: "s", N: 1, B: true, P: "/p" });
    for (const name of ["ORG", "OTHER"]) expect((await call(name)).err).toContain(`${name} is not set`);
  });

  test("and is no TOOLKIT_TOKEN", async () => {
    const env = { TOOLKIT_TOKEN: "${TOOLKIT_TOKEN}" };
    expect(() => checkReachWith(env)).toThrow("Set TOOLKIT_TOKEN");
    const server = await startHttp(p.dir, [], env);
    expect((await post(server.url, "tools/list")).status).toBe(200);
    const headers = { authorization: `Bearer ${env.TOOLKIT_TOKEN}` };
    expect((await post(server.url, "tools/list", {}, headers)).status).toBe(401);
    await server.stop();
  });
});

/** Only the check that comes before listening, so that no socket is opened beyond this machine. */
function checkReachWith(env) {
  Object.assign(process.env, env);
  try {
    checkReach("0.0.0.0", {}, undefined);
  } finally {
    delete process.env.TOOLKIT_TOKEN;
  }
}
