import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { project, TOOLKIT, until } from "./cli.ts";

const children = new Set();

export function killLeftovers() {
  for (const child of children) child.kill("SIGKILL");
}

export const MODERN = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
};

export const textOf = (result) => result.content.map((block) => block.text).join("\n");

export function start([program, ...args], options = {}) {
  const child = spawn(program, args, options);
  const started = { child, stderr: "", exited: once(child, "exit").then(([code, signal]) => code ?? signal) };
  children.add(child);
  child.stdin.on("error", () => {});
  child.stderr.on("data", (chunk) => {
    started.stderr += chunk;
  });
  started.stop = () => {
    child.kill();
    return started.exited;
  };
  return started;
}

export async function startHttp(cwd, args = [], env = {}) {
  const server = start([TOOLKIT, "serve", "--http", "0", ...args], { cwd, env: { ...process.env, ...env } });
  server.url = await until(() => /http:\S+/.exec(server.stderr)?.[0]);
  return server;
}

export function initialize(id = 0, capabilities = {}, protocolVersion = "2025-11-25") {
  return {
    jsonrpc: "2.0",
    id,
    method: "initialize",
    params: { protocolVersion, capabilities, clientInfo: { name: "test", version: "1" } },
  };
}

export function callRequest(id, name, args, more = {}) {
  return { jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: args, ...more } };
}

export const lines = (...messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join("");

/** `serve` on real pipes, spoken to line by line. Any line on stdout that is not JSON fails the test. */
export function pipeTo(cwd, args = [], options = {}) {
  const server = start([...(options.command ?? [TOOLKIT]), options.subcommand ?? "serve", ...args], {
    cwd,
    ...options,
  });
  const waiting = new Map();
  let lastId = 1000;
  server.received = [];
  createInterface({ input: server.child.stdout }).on("line", (line) => {
    const message = JSON.parse(line);
    server.received.push(message);
    if (!message.method) waiting.get(message.id)?.(message);
  });
  server.write = (data) => server.child.stdin.write(data);
  server.send = (message) => server.write(lines({ jsonrpc: "2.0", ...message }));
  server.reply = (id) => until(() => server.received.find((message) => message.id === id && !message.method));
  server.request = (method, params) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      server.send({ id: lastId, method, params });
    });
  server.call = async (name, args, more) =>
    (await server.request("tools/call", { name, arguments: args, ...more })).result;
  server.end = () => {
    server.child.stdin.end();
    return server.exited;
  };
  server[Symbol.asyncDispose] = server.end;
  return server;
}

/** The same, after an `initialize` handshake. */
export async function session(cwd, args = [], { capabilities, ...options } = {}) {
  const server = pipeTo(cwd, args, options);
  await server.request("initialize", initialize(0, capabilities).params);
  server.send({ method: "notifications/initialized" });
  return server;
}

/** One 2026-07-28 request over HTTP. */
export function post(url, method, params = {}, headers = {}) {
  return fetch(url, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
      "MCP-Protocol-Version": "2026-07-28",
      "Mcp-Method": method,
      ...(params.name && { "Mcp-Name": params.name }),
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { ...params, _meta: MODERN } }),
  });
}

export function postLegacy(url, message, headers = {}) {
  const standard = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };
  return fetch(url, { method: "POST", headers: { ...standard, ...headers }, body: JSON.stringify(message) });
}

/** Every test file loads this module, and the SDKs take longer to load than most tests take to run. */
async function loadSdk(version) {
  const modules =
    version === "1.x"
      ? ["sdk/client/index.js", "sdk/client/stdio.js", "sdk/client/streamableHttp.js", "sdk/types.js"]
      : ["client", "client/stdio"];
  const sdk = {};
  for (const name of modules) Object.assign(sdk, await import(`@modelcontextprotocol/${name}`));
  return sdk;
}

/** An official client: `1.x`, or `2.x` pinned to 2026-07-28. `onAsk` makes it one that can ask a person. */
export async function connect(version, target, onAsk) {
  const info = { name: "test", version: "1" };
  const capabilities = onAsk ? { elicitation: { form: {} } } : {};
  const isV1 = version === "1.x";
  const { Client, StdioClientTransport, StreamableHTTPClientTransport, ...schemas } = await loadSdk(version);
  const { z } = await import("zod");
  const client = new Client(info, {
    capabilities,
    ...(!isV1 && { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
  });
  if (onAsk)
    client.setRequestHandler(isV1 ? schemas.ElicitRequestSchema : "elicitation/create", ({ params }) => onAsk(params));
  const [Stdio, Http] = [StdioClientTransport, StreamableHTTPClientTransport];
  // What a server writes in its working directory must not land in the repository.
  const overStdio = () =>
    new Stdio({ command: TOOLKIT, stderr: "ignore", ...target, cwd: target.cwd ?? project().dir });
  await client.connect(
    target.url ? new Http(new URL(target.url), { requestInit: { headers: target.headers } }) : overStdio(),
  );
  return {
    info: client.getServerVersion(),
    instructions: client.getInstructions(),
    capabilities: client.getServerCapabilities(),
    list: async () => (await client.listTools()).tools,
    /** Gives the list that each URI joins when the server says it has changed. */
    async subscribe(uri) {
      const heard = [];
      const updated = isV1 ? schemas.ResourceUpdatedNotificationSchema : "notifications/resources/updated";
      client.setNotificationHandler(updated, ({ params }) => heard.push(params.uri));
      await (isV1 ? client.subscribeResource({ uri }) : client.listen({ resourceSubscriptions: [uri] }));
      return heard;
    },
    /** A result as it was sent: the clients' own schemas drop and reorder fields. */
    request: (method, params) => client.request({ method, params }, z.looseObject({})),
    call: (name, args, options) =>
      client.callTool({ name, arguments: args }, ...(isV1 ? [undefined, options] : [options])),
    [Symbol.asyncDispose]: () => client.close(),
  };
}

/** A loopback HTTP server that records what it is sent. */
export async function recordingApi(respond = (_request, response) => response.end("{}")) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request) });
    respond(requests.at(-1), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    port: server.address().port,
    requests,
    close,
    [Symbol.dispose]: close,
  };
}
