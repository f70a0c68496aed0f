import { expect, test } from "bun:test";
import { toolTable, until } from "../support/cli.ts";
import { errorsOf, markedLines, v2 } from "../support/files.ts";
import { startIssuer } from "../support/issuer.ts";
import { shopTool } from "../support/rest.ts";
import { recordingApi, startHttp, textOf } from "../support/servers.ts";
import { ask, bearer, serveShop } from "./shop.ts";

const logOf = (server, count) =>
  until(() => {
    const lines = server.stderr.match(/^\{.*\}$/gm) ?? [];
    return lines.length >= count && lines.map((line) => JSON.parse(line));
  });

async function readiness({ url }) {
  const response = await fetch(new URL("/readyz", url));
  return { code: response.status, ...(await response.json()) };
}

test("the log keeps the audit arguments and the API's status, and the error shows the path", async () => {
  using issuer = await startIssuer();
  using api = await recordingApi((_request, response) => response.writeHead(404).end());
  const properties =
    'id = { type = "string", default = "last" }, hard = { type = "boolean" }, note = { type = "string" }';
  const tool = shopTool(
    "erase",
    'path = "/orders/{id}", method = "DELETE", query = { hard = "{hard}", note = "{note}" }',
    properties,
    'audit = ["id", "hard"]',
    'scopes = ["write"]',
  );
  await using server = await serveShop(issuer, {
    entries: `[apis.shop]\nurl = "\${SHOP}"\n${tool}`,
    env: { SHOP: api.url },
  });
  const ada = await server.as("ada", { scope: "read write" });
  const erase = (args, caller = ada) => ask(server.url, caller, "tools/call", { name: "erase", arguments: args });
  const { result } = await erase({ id: "a b\n", hard: true, note: "private" });
  expect(textOf(result)).toBe("DELETE ${SHOP}/orders/a%20b%0A gave HTTP 404 Not Found.");
  await erase({});
  await erase({ id: "x".repeat(2000) });
  await erase({ id: ada.Authorization });
  await erase({ id: "7" }, await server.as("bob"));
  expect(
    (await logOf(server, 5)).map(({ caller, outcome, audit, api_status }) => [caller, outcome, audit, api_status]),
  ).toEqual([
    ["ada", "error", { id: "a b\n", hard: true }, 404],
    ["ada", "error", { id: "last" }, 404],
    ["ada", "error", { id: `${"x".repeat(1023)}…` }, 404],
    ["ada", "error", { id: "Bearer ***token***" }, 404],
    ["bob", "insufficient_scope", { id: "7" }, undefined],
  ]);
  expect(server.stderr).not.toContain("private");
});

test("an audited tool is logged when another tool or a task calls it", async () => {
  using api = await recordingApi();
  const outer = (name, ...lines) => toolTable(name, 'handler = "h::tidy"', 'calls = ["erase"]', ...lines);
  const erase = shopTool("erase", 'path = "/", query = { id = "{id}" }', 'id = { type = "integer" }', 'audit = ["id"]');
  const files = v2({
    "tools.toml": `[apis.shop]\nurl = "${api.url}"\n${erase}${outer("tidy")}${outer("job", "task = true")}`,
    "handlers/h.ts": 'export const tidy = (_args, ctx) => ctx.call("erase", { id: 7 });',
  });
  const server = await startHttp(files.dir);
  for (const name of ["tidy", "job"]) await ask(server.url, {}, "tools/call", { name });
  const log = await logOf(server, 4);
  await server.stop();
  const inner = ({ call_id }) => ({ tool: "erase", audit: { id: 7 }, api_status: 200, call_id });
  expect(log).toMatchObject([inner(log[1]), { tool: "tidy" }, inner(log[3]), { tool: "job" }]);
});

test("audit names arguments, of which a category's tools may lack some", async () => {
  const input = 'input_schema = { type = "object", properties.store = { type = "string" } }';
  const files = v2(
    `[categories.general]\naudit = ["store", "order"]\n${toolTable("a", input)}${toolTable("b", input, 'audit = ["stor"] #!')}`,
  );
  expect(await errorsOf(files)).toEqual(markedLines(files).map((line) => `invalid-value ${line}`));
});

test("a refused sign-in is logged with its reason, and without its token (slow)", async () => {
  using issuer = await startIssuer();
  await using server = await serveShop(issuer);
  for (const headers of [
    {},
    bearer("made-up"),
    await server.as("ada", { exp: 1 }),
    await server.as("bob", { scope: "" }),
  ])
    await ask(server.url, headers, "tools/list");
  const refused = (status, reason) => ({ outcome: "sign_in_refused", status, reason: expect.stringContaining(reason) });
  expect(await logOf(server, 4)).toMatchObject([
    refused(401, "Sign in"),
    refused(401, "not a JWT"),
    refused(401, "expired"),
    { ...refused(403, "lacks: read"), caller: "bob" },
  ]);
  expect(server.stderr).not.toMatch(/made-up|eyJ/);
});

test("/readyz fails while setup runs and while draining", async () => {
  const held = [];
  using gate = await recordingApi((_request, response) => held.push(response));
  const files = v2({
    "tools.toml": `[server]\nsetup = "h::wait"\n${toolTable("wait", 'handler = "h::wait"')}`,
    "handlers/h.ts": `export const wait = async () => (await fetch("${gate.url}")).text();`,
  });
  const server = await startHttp(files.dir, ["--grace", "60"]);
  expect(await readiness(server)).toEqual({ code: 503, status: "not ready", missing: ["setup"] });
  expect((await fetch(new URL("/healthz", server.url))).status).toBe(200);
  (await until(() => held[0])).end();
  await until(async () => (await readiness(server)).code === 200);
  const running = ask(server.url, {}, "tools/call", { name: "wait" });
  await until(() => held[1]);
  const stopped = server.stop();
  await until(async () => (await readiness(server)).status === "draining");
  expect((await readiness(server)).code).toBe(503);
  held[1].end();
  await Promise.all([running, stopped]);
});

test("/readyz fails until the issuer's keys have come (slow)", async () => {
  using issuer = await startIssuer();
  issuer.isDown = true;
  await using server = await serveShop(issuer);
  expect(await readiness(server)).toMatchObject({ code: 503, missing: ["keys"] });
  issuer.isDown = false;
  await until(async () => (await readiness(server)).code === 200);
  issuer.isDown = true;
  expect(await readiness(server)).toEqual({ code: 200, status: "ok" });
});
