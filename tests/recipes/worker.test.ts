import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { buildable } from "../support/built.ts";
import { project, toolTable, until } from "../support/cli.ts";
import { startExchange } from "../support/exchange.ts";
import { startIssuer } from "../support/issuer.ts";
import { connect, initialize, post, postLegacy, recordingApi, startHttp, textOf } from "../support/servers.ts";
import { startWorker } from "./workerd.ts";

const CLIENTS = ["1.x", "2.x"];
const SECRET = "a key for the tests, and nothing else";
const API_KEY = "key-0123456789";
const TEXT = 'input_schema = { type = "object", properties.text = { type = "string", default = "-" } }';
const WRITES = "annotations = { read_only = false }";
const writer = (name, ...more) => toolTable(name, `handler = "h::${name}"`, TEXT, "concurrency_safe = false", ...more);
const reader = (name, ...more) => toolTable(name, `handler = "h::${name}"`, TEXT, "concurrency_safe = true", ...more);

const HANDLERS = `import { setTimeout as delay } from "node:timers/promises";
import { setTimeout as imported } from "node:timers";
import { tag } from "common";
let setups = 0;
export const open = async ({ env }) => { await delay(30); return { count: 0, setups: ++setups, erased: [], seen: [], shop: env.SHOP }; };
export const add = async (_args, { state }) => { const was = state.count; await delay(1); state.count = was + 1; return String(state.count); };
export const erase = ({ text }, { state }) => { state.erased.push(text); return \`erased \${text}\`; };
export const look = (_args, { state, env, config, caller, client, session }) => ({ ...state, binding: env.SHOP, word: config.WORD, caller: caller?.id, client, session, tag });
export const hold = async (_args, { state, signal, progress }) => {
  state.seen.push("held");
  progress(1);
  await delay(60_000, undefined, { signal }).catch(() => state.seen.push("let go"));
};
export const print = (_args, { config, log }) => { console.log("printed", { key: config.API_KEY }); log("info", \`logged \${config.API_KEY}\`); return config.API_KEY; };
export const stray = async (_args, { config }) => {
  const failing = (name) => function () { clearInterval(this); throw new Error(\`stray \${name} \${config.API_KEY}\`); };
  for (const [name, start] of Object.entries({ setTimeout, setInterval, setImmediate, queueMicrotask, imported })) start(failing(name));
  Promise.reject(new Error(\`stray rejection \${config.API_KEY}\`));
  await delay(30);
};
export const tell = (_args, ctx) => ctx["resource" + "Changed"]("demo://guide");
export const big = () => "x".repeat(1_000_000);
export const later = ({ text }) => { const now = Date.now; Date.now = () => now() + Number(text); };`;

const FILES = {
  "handlers/h.js": HANDLERS,
  "node_modules/common/package.json": '{ "name": "common", "main": "index.js" }',
  "node_modules/common/index.js": 'exports.tag = require("path").basename("/a/common");',
  "guide.md": "# Guide\n",
  "skills/tidy/SKILL.md": "---\nname: tidy\ndescription: Tidies the notes.\n---\n\nTidy them.\n",
};

const tomlOf = (more = "") =>
  [
    `setup = "h::open"\nskills = "skills"\n${more}`,
    '[config.WORD]\ndefault = "w"\n[config.API_KEY]\nsecret = true\n[sources.far]\nurl = "${FAR}"\n',
    ...[writer("add"), writer("erase", "confirm = true"), writer("hold")],
    ...["look", "print", "stray", "tell", "big", "later"].map((name) => reader(name)),
    toolTable("get", 'http = { url = "${API}/{text}", auth.bearer = "${API_KEY}" }', TEXT),
    toolTable(
      "granted",
      'http = { url = "${API}/granted", auth = { token_url = "${TOKEN_URL}", client_id = "machine", client_secret = "${CLIENT_SECRET}" } }',
    ),
    toolTable("far", 'source = "far"', TEXT),
    '[[prompt]]\nname = "hello"\ndescription = "Greets."\ntext = "Hello."\n',
    '[[resource]]\nname = "guide"\nuri = "demo://guide"\ndescription = "The guide."\nfile = "guide.md"\n',
  ].join("");

let api;
let issuer;
let far;
let env;
let open;
let signedIn;

beforeAll(async () => {
  api = await recordingApi(({ url }, response) => response.end(`got ${url}`));
  issuer = await startIssuer({ audience: api.url });
  const farToml = `schema_version = "v2"\n${toolTable("far", 'command = ["printf", "far %s", "{text}"]', TEXT, WRITES)}`;
  far = await startHttp(project({ "tools.toml": farToml }).dir);
  env = {
    API_KEY,
    API: api.url,
    FAR: far.url,
    TOKEN_URL: issuer.tokenUrl,
    CLIENT_SECRET: "machine-secret",
    TOOLKIT_SECRET: SECRET,
    SHOP: { json: { id: 7 } },
  };
  const built = async (toml, ...flags) => {
    const p = await buildable({ ...FILES, "tools.toml": toml });
    const report = await p.build("--worker", ...flags);
    expect(report.code, report.all).toBe(0);
    return p;
  };
  open = await built(tomlOf(), "--public");
  signedIn = await built(tomlOf(`[server.auth]\nissuer = "${issuer.url}"\nurl = "${api.url}/mcp"\n`));
});
afterAll(async () => {
  api.close();
  issuer.close();
  await far.stop();
});

const stateOf = async (client) => JSON.parse(textOf(await client.call("look", {})));
const many = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const YES = { action: "accept", content: { confirm: true } };
const bearerOf = async (sub) => ({ Authorization: `Bearer ${await issuer.sign({ sub, aud: `${api.url}/mcp` })}` });

describe.each(CLIENTS)("the %s client", (version) => {
  test("makes 100 overlapping writes, and none is lost", async () => {
    await using worker = await startWorker(open, env);
    await using client = await connect(version, worker);
    const counts = await many(100, async () => Number(textOf(await client.call("add", {}))));
    expect(counts.sort((a, b) => a - b)).toEqual(Array.from({ length: 100 }, (_, index) => index + 1));
  });

  test("confirms overlapping calls, and only those with a yes run", async () => {
    await using worker = await startWorker(open, env);
    await using client = await connect(version, worker, ({ message }) =>
      /yes/.test(message) ? YES : { action: "decline" },
    );
    const texts = ["yes 1", "no 1", "yes 2", "no 2"];
    const results = await Promise.all(texts.map((text) => client.call("erase", { text })));
    expect(results.map(({ isError = false }) => isError)).toEqual([false, true, false, true]);
    expect((await stateOf(client)).erased.sort()).toEqual(["yes 1", "yes 2"]);
  });

  test("calls APIs and a source, with one token for overlapping calls", async () => {
    await using worker = await startWorker(open, env);
    await using client = await connect(version, worker);
    expect(textOf(await client.call("get", { text: "a" }))).toBe("got /a");
    expect(api.requests.at(-1).headers.authorization).toBe(`Bearer ${API_KEY}`);
    issuer.requests.length = 0;
    expect(await many(10, async () => textOf(await client.call("granted", {})))).toEqual(
      Array(10).fill("got /granted"),
    );
    expect(issuer.requests).toEqual(["POST /token"]);
    for (const round of ["a", "b"])
      expect(await many(3, async (index) => textOf(await client.call("far", { text: round + index })))).toEqual(
        [0, 1, 2].map((index) => `far ${round}${index}`),
      );
  });

  test("gets prompts, resources, skills, settings, bindings and a large result", async () => {
    await using worker = await startWorker(open, { ...env, WORD: "given" });
    await using client = await connect(version, worker);
    const read = async (uri) => (await client.request("resources/read", { uri })).contents[0].text;
    expect((await client.request("prompts/get", { name: "hello" })).messages[0].content.text).toBe("Hello.");
    expect(await read("demo://guide")).toBe("# Guide\n");
    expect(await read("skill://tidy/SKILL.md")).toContain("Tidy them.");
    expect(client.capabilities.resources).toEqual({ subscribe: false, listChanged: false });
    const shop = { id: 7 };
    expect(await stateOf(client)).toMatchObject({
      word: "given",
      shop,
      binding: shop,
      tag: "common",
      client: { name: "test" },
    });
    expect(textOf(await client.call("big", {}))).toHaveLength(1_000_000);
  });

  test("cancels a write, which lets the next one run", async () => {
    await using worker = await startWorker(open, env);
    await using client = await connect(version, worker);
    const abort = new AbortController();
    const held = client.call("hold", {}, { signal: abort.signal, onprogress: () => abort.abort() });
    await expect(held).rejects.toThrow();
    expect(textOf(await client.call("add", {}))).toBe("1");
    expect((await stateOf(client)).seen).toEqual(["held", "let go"]);
  });

  test("signs in", async () => {
    await using worker = await startWorker(signedIn, env);
    await using client = await connect(version, { url: worker.url, headers: await bearerOf("ada") }, () => YES);
    expect((await stateOf(client)).caller).toBe("ada");
    await many(20, () => client.call("add", {}));
    expect(textOf(await client.call("erase", { text: "a" }))).toBe("erased a");
    expect(textOf(await client.call("far", { text: "a" }))).toBe("far a");
    expect((await stateOf(client)).count).toBe(20);
  });
});

test("the first requests share one setup and one fetch of the keys, and a stranger is told where to sign in", async () => {
  await using worker = await startWorker(signedIn, env);
  const ada = await bearerOf("ada");
  issuer.requests.length = 0;
  const look = async () => (await (await post(worker.url, "tools/call", { name: "look" }, ada)).json()).result;
  for (const result of await many(20, look)) expect(JSON.parse(textOf(result)).setups).toBe(1);
  expect(issuer.requests.filter((request) => request === "GET /jwks")).toHaveLength(1);
  const refused = await post(worker.url, "tools/list");
  expect([refused.status, refused.headers.get("www-authenticate")]).toEqual([
    401,
    expect.stringContaining("resource_metadata"),
  ]);
  const metadata = await fetch(new URL("/.well-known/oauth-protected-resource/mcp", worker.url));
  expect((await metadata.json()).authorization_servers).toEqual([issuer.url]);
});

test("a sealed confirmation is good in another isolate, unless it is altered, expired or another's", async () => {
  await using asker = await startWorker(signedIn, env);
  await using taker = await startWorker(signedIn, env);
  await using stranger = await startWorker(signedIn, { ...env, TOOLKIT_SECRET: "another key" });
  const [ada, bob] = await Promise.all(["ada", "bob"].map(bearerOf));
  const send = async (worker, params, who = ada) => (await post(worker.url, "tools/call", params, who)).json();
  const call = { name: "erase", arguments: { text: "a" } };
  const ask = async () => (await send(asker, call)).result.requestState;
  const answered = (requestState) => ({ ...call, requestState, inputResponses: { confirm: YES } });
  const state = await ask();
  const refusals = [
    await send(taker, answered(state.slice(0, 30) + (state[30] === "A" ? "B" : "A") + state.slice(31))),
    await send(taker, answered(`${state}=`)),
    await send(taker, answered(state), bob),
    await send(taker, { ...answered(state), arguments: { text: "b" } }),
    await send(stranger, answered(state)),
  ];
  expect(textOf((await send(taker, answered(state))).result)).toBe("erased a");
  refusals.push(await send(taker, answered(state)));
  await send(asker, { name: "later", arguments: { text: String(-10 * 60_000) } });
  refusals.push(await send(taker, answered(await ask())));
  expect(refusals.map(({ error }) => error?.message.split(":")[0])).toEqual(Array(7).fill("Unknown requestState"));
  expect(JSON.parse(textOf((await send(taker, { name: "look" })).result)).erased).toEqual(["a"]);
});

test("a write whose request the platform has ended holds up no other", async () => {
  const wrapper = `import worker from "./worker.js";
export default { async fetch(request, env, context) {
  if (!request.headers.has("drop")) return worker.fetch(request, env, context);
  void worker.fetch(request, env);
  await scheduler.wait(Number(request.headers.get("drop")));
  return new Response("dropped");
} };`;
  await using worker = await startWorker(open, env, { wrapper });
  const drop = async (afterMs) => (await post(worker.url, "tools/call", { name: "hold" }, { Drop: afterMs })).text();
  // The first is ended during setup, and the others while they write.
  await drop(0);
  await using client = await connect("2.x", worker);
  await until(async () => (await drop(100)) && (await stateOf(client)).seen.length > 0);
  expect(textOf(await client.call("add", {}))).toBe("1");
  expect((await stateOf(client)).seen).not.toContain("let go");
});

test("each caller's overlapping calls share one exchanged token", async () => {
  using exchange = await startExchange();
  const auth = `[server.auth]\nissuer = "${issuer.url}"\nurl = "${api.url}/mcp"\n`;
  const p = await buildable({
    "tools.toml": auth + toolTable("mine", `http = { url = "${api.url}/mine", auth = ${exchange.auth} }`),
  });
  await p.build("--worker");
  await using worker = await startWorker(p, { SECRET: "a client's secret" });
  const callers = await Promise.all(["ada", "bob"].map(bearerOf));
  api.requests.length = 0;
  await many(20, async (index) => (await post(worker.url, "tools/call", { name: "mine" }, callers[index % 2])).text());
  const names = api.requests.map(({ headers }) => /for-(\w+)/.exec(headers.authorization)[1]);
  expect(names.sort()).toEqual([...Array(10).fill("ada"), ...Array(10).fill("bob")]);
  expect(exchange.requests).toHaveLength(2);
});

test("a source of the older era gets a session for each call, which is then ended", async () => {
  const sessions = new Map();
  let opened = 0;
  const source = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const known = sessions.get(request.headers.get("mcp-session-id"));
      if (known) return known.handleRequest(request);
      const transport = new WebStandardStreamableHTTPServerTransport({
        sessionIdGenerator: () => `session-${++opened}`,
        onsessioninitialized: (id) => void sessions.set(id, transport),
        onsessionclosed: (id) => void sessions.delete(id),
      });
      const server = new McpServer({ name: "old", version: "1" });
      server.registerTool("far", {}, () => ({ content: [{ type: "text", text: "old" }] }));
      await server.connect(transport);
      return transport.handleRequest(request);
    },
  });
  await using _source = { [Symbol.asyncDispose]: () => source.stop(true) };
  await using worker = await startWorker(open, { ...env, FAR: source.url.href });
  await using client = await connect("2.x", worker);
  expect(await many(3, async () => textOf(await client.call("far", {})))).toEqual(["old", "old", "old"]);
  await until(() => sessions.size === 0);
  expect(opened).toBe(3);
});

test("a list that is bound as JSON is a setting, and a change of it is taken up", async () => {
  const p = await buildable({
    "tools.toml": `[config.HOSTS]\nlist = true\ndefault = []\n${toolTable("hosts", 'handler = "h::hosts"')}`,
    "handlers/h.js": 'export const hosts = (_args, { config }) => config.HOSTS.join("|");',
  });
  await p.build("--worker", "--public");
  const wrapper = `import worker from "./worker.js";
export default { fetch: (request, env, context) => worker.fetch(request, request.headers.has("later") ? { HOSTS: ["d"] } : env, context) };`;
  await using worker = await startWorker(p, { HOSTS: { json: ["a", "b,c"] } }, { wrapper });
  const hosts = async (headers) =>
    textOf((await (await post(worker.url, "tools/call", { name: "hosts" }, headers)).json()).result);
  expect([await hosts({}), await hosts({ Later: "1" })]).toEqual(["a|b,c", "d"]);
});

test("without TOOLKIT_SECRET, a call that needs confirming says so", async () => {
  await using worker = await startWorker(open, { ...env, TOOLKIT_SECRET: "" });
  await using client = await connect("2.x", worker, () => YES);
  expect(textOf(await client.call("erase", { text: "a" }))).toContain("TOOLKIT_SECRET is not set");
  expect((await stateOf(client)).erased).toEqual([]);
});

test("an older client's session is good in another isolate, and only for its owner", async () => {
  await using first = await startWorker(signedIn, env);
  await using second = await startWorker(signedIn, env);
  const [ada, bob] = await Promise.all(["ada", "bob"].map(bearerOf));
  const session = { "Mcp-Session-Id": (await postLegacy(first.url, initialize(), ada)).headers.get("mcp-session-id") };
  const statusOf = async (message, who) =>
    (await postLegacy(second.url, { jsonrpc: "2.0", id: 1, ...message }, { ...who, ...session })).status;
  expect([await statusOf({ method: "ping" }, ada), await statusOf({ method: "ping" }, bob)]).toEqual([200, 404]);
  expect(await statusOf({ result: YES }, ada)).toBe(400);
  const stream = await fetch(second.url, { headers: { ...ada, ...session, Accept: "text/event-stream" } });
  expect(stream.status).toBe(405);
});

test("credentials are masked in results and in the log, and a missing setting is named only there", async () => {
  await using worker = await startWorker(open, env);
  await using client = await connect("2.x", worker);
  expect(textOf(await client.call("print", {}))).not.toContain(API_KEY);
  await until(() => ["printed", "logged", '"tool":"print"'].every((text) => worker.log().includes(text)));
  expect(worker.log()).not.toContain(API_KEY);

  await using unset = await startWorker(open, { ...env, API_KEY: "" });
  const response = await post(unset.url, "tools/list");
  expect([response.status, await response.text()]).toEqual([503, expect.not.stringContaining("API_KEY")]);
  await until(() => unset.log().includes("API_KEY is not set"));
});

test("credentials are masked in the errors that a handler leaves unhandled", async () => {
  await using worker = await startWorker(open, env);
  await using client = await connect("2.x", worker);
  expect((await client.call("stray", {})).isError).toBeFalsy();
  for (const name of ["setTimeout", "setInterval", "setImmediate", "queueMicrotask", "imported", "rejection"])
    await until(() => worker.log().includes(`stray ${name} `));
  expect(worker.log()).not.toContain(API_KEY);
});

test("a notice to subscribers fails its call, however the handler spells it", async () => {
  await using worker = await startWorker(open, env);
  await using client = await connect("2.x", worker);
  expect(textOf(await client.call("tell", {}))).toContain("A Worker has no subscriptions, so ctx.resourceChanged");
});

test("a fresh project answers nobody until it has a token, and only the browsers that were named", async () => {
  const p = project();
  await p.toolkit("init", "demo");
  await p.toolkit("build", "--file", "demo/tools.toml", "--out", "dist", "--worker", "--origins", "https://app.test");
  const statusOf = async ({ url }, headers) => (await post(url, "tools/list", {}, headers)).status;
  await using closed = await startWorker(p);
  expect(await statusOf(closed)).toBe(503);
  await using worker = await startWorker(p, { TOOLKIT_TOKEN: "a-token" });
  const token = { Authorization: "Bearer a-token" };
  const headers = [{}, token, { ...token, Origin: "https://app.test" }, { ...token, Origin: "https://other.test" }];
  expect(await Promise.all(headers.map((each) => statusOf(worker, each)))).toEqual([401, 200, 200, 403]);
});
