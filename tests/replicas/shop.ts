import { readFileSync } from "node:fs";
import { join } from "node:path";
import { project, REPO, TOOLKIT, until } from "../support/cli.ts";
import { startIssuer } from "../support/issuer.ts";
import { callRequest, initialize, post, postLegacy, start } from "../support/servers.ts";
import { freePorts, startValkey } from "../support/valkey.ts";

const AUDIENCE = "api://shop";

const toolsToml = (issuer) => `schema_version = "v2"
[server]
name = "shop"
logging = true
[server.auth]
issuer = "${issuer}"
audience = "${AUDIENCE}"

[[tool]]
name = "work"
description = "Note that it ran."
handler = "shop::work"
annotations = "ro"
input_schema = { type = "object", properties = { id = { type = "string" } } }

[[tool]]
name = "refund"
description = "Note that it ran, once confirmed."
handler = "shop::work"
confirm = true
scopes = ["write"]
roles = ["support"]
rate_limit = "100/hour"
input_schema = { type = "object", properties = { id = { type = "string" }, amount = { type = "integer", default = 1 } } }

[[tool]]
name = "limited"
description = "Three an hour."
handler = "shop::work"
annotations = "ro"
rate_limit = "3/hour"

[[tool]]
name = "greet"
description = "Ask for a name."
handler = "shop::greet"
annotations = "ro"
interactions = ["text"]

[[tool]]
name = "touch"
description = "Say that resources have changed."
handler = "shop::touch"
annotations = "ro"

[[tool]]
name = "hang"
description = "Run until cancelled."
handler = "shop::hang"
annotations = "ro"

[[resource]]
name = "stock"
description = "The stock."
uri = "shop://stock"
text = "plenty"

[[resource]]
name = "item"
description = "One item."
uri = "shop://items/{id}"
text = "an item"

[[resource]]
name = "pay"
description = "What people earn."
uri = "shop://pay"
text = "enough"
scopes = ["write"]
`;

const HANDLERS = `import { appendFileSync } from "node:fs";
export async function work({ id = "-" }, ctx) {
  appendFileSync("runs", id + "\\n");
  ctx.log("info", "working");
  await new Promise((resolve) => setTimeout(resolve, 5));
  return "done";
}
export const greet = async (_args, ctx) => "Hello " + (await ctx.askText("Your name?", { key: "name" }));
export function touch(_args, ctx) {
  ctx.resourceChanged("shop://stock");
  for (let id = 0; id < 20; id++) ctx.resourceChanged("shop://items/" + id);
  ctx.resourceChanged("shop://pay");
  ctx.resourcesChanged();
  return "touched";
}
export async function hang(_args, ctx) {
  appendFileSync("runs", "hanging\\n");
  await new Promise((resolve) => ctx.signal.addEventListener("abort", resolve));
  appendFileSync("runs", "cancelled\\n");
}`;

export const YES = { confirm: { action: "accept", content: { confirm: true } } };

/** Two replicas with one Valkey and one issuer. Each run of a tool adds a line to a file, which outlives them. */
export async function openShop() {
  const [valkey, issuer, [front, ...ports]] = await Promise.all([startValkey(), startIssuer(), freePorts(3)]);
  const p = project({ "tools.toml": toolsToml(issuer.url), "handlers/shop.ts": HANDLERS, runs: "" });
  const replicas = [];
  let nginx;
  const shop = {
    p,
    valkey,
    replicas,
    urls: ports.map((port) => `http://127.0.0.1:${port}/mcp`),
    runs: () => p.read("runs").split("\n").slice(0, -1),
    async start(at) {
      const flags = ["--http", `${ports[at]}`, "--store", valkey.url, "--grace", "30"];
      replicas[at] = start([TOOLKIT, "serve", ...flags], { cwd: p.dir });
      await until(() => replicas[at].stderr.includes("serving"));
    },
    killAll: () => Promise.all(replicas.map(({ child, exited }) => child.kill("SIGKILL") && exited)),
    startAll: () => Promise.all([shop.start(0), shop.start(1)]),
    /** Gives the address of the example's own nginx config, on free ports. */
    async proxy() {
      const config = readFileSync(join(REPO, "examples/replicas/nginx.conf"), "utf8");
      p.write(
        "nginx.conf",
        config.replace(/808(\d)/g, (_port, at) => [front, ...ports][at]),
      );
      nginx = start(["nginx", "-p", p.dir, "-c", p.path("nginx.conf")]);
      await until(() =>
        fetch(`http://127.0.0.1:${front}/healthz`).then(
          ({ ok }) => ok,
          () => false,
        ),
      );
      return `http://127.0.0.1:${front}/mcp`;
    },
    async caller(sub, claims = {}) {
      const token = await issuer.sign({ sub, aud: AUDIENCE, scope: "write", roles: ["support"], ...claims });
      return callerWith({ Authorization: `Bearer ${token}` });
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([nginx?.stop(), shop.killAll(), valkey.kill()]);
      issuer.close();
    },
  };
  await shop.startAll();
  return shop;
}

function callerWith(headers) {
  const send = (url, name, params) => post(url, "tools/call", { name, ...params }, headers);
  const reply = async (...args) => (await send(...args)).json();
  return {
    headers,
    send,
    reply,
    result: async (...args) => (await reply(...args)).result,
    listen: (url, notifications) => post(url, "subscriptions/listen", { notifications }, headers),
    initialize: (url, revision) => postLegacy(url, initialize(0, { elicitation: {} }, revision), headers),
    async session(url, revision) {
      return this.inSession((await this.initialize(url, revision)).headers.get("mcp-session-id"));
    },
    inSession(id) {
      const all = { ...headers, "Mcp-Session-Id": id };
      return {
        id,
        send: (url, message) => postLegacy(url, { jsonrpc: "2.0", ...message }, all),
        call: (url, name, args = {}) => postLegacy(url, callRequest(1, name, args), all),
        stream: (url) => fetch(url, { headers: { ...all, Accept: "text/event-stream" } }),
        end: (url) => fetch(url, { method: "DELETE", headers: all }),
      };
    },
  };
}

/** Reads an event stream as it comes. */
export function follow(response) {
  const stream = { text: "", hasEnded: false, count: (part) => stream.text.split(part).length - 1 };
  const read = async () => {
    for await (const chunk of response.body) stream.text += Buffer.from(chunk);
  };
  const end = () => {
    stream.hasEnded = true;
  };
  read().then(end, end);
  return stream;
}
