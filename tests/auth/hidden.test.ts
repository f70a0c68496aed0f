import { expect, test } from "bun:test";
import fc from "fast-check";
import { mcpHandler } from "../../lib/index.ts";
import { openProject, providerOf } from "../../lib/project/open.ts";
import { BaseToolset } from "../../lib/toolset/toolset.ts";
import { project, SEED } from "../support/cli.ts";
import { startIssuer } from "../support/issuer.ts";
import { initialize, MODERN } from "../support/servers.ts";
import { ask, bearer, messagesOf, namesOf, request, serveShop } from "./shop.ts";

// A caller must not be able to tell a server that hides entries from a server that never had them.

const ROLES = ["a", "b", "c"];
const REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
const URL = "https://tools.example.com/mcp";

const roles = fc.option(fc.subarray(ROLES, { minLength: 1 }), { nil: undefined, freq: 2 });
const entry = fc.record({
  kind: fc.constantFrom("tool", "prompt", "resource", "template"),
  roles,
  scopes: fc.subarray(["s"]),
  profiles: fc.subarray(["p"]),
  isInCategory: fc.boolean(),
  confirm: fc.boolean(),
});
const world = fc.record({
  entries: fc.array(entry, { minLength: 2, maxLength: 5 }),
  categoryRoles: roles,
  caller: fc.record({
    id: fc.constant("ada"),
    roles: fc.subarray(ROLES, { maxLength: 2 }),
    scopes: fc.subarray(["s"]),
  }),
  revision: fc.constantFrom(...REVISIONS),
  path: fc.constantFrom("", "/p", "/all"),
});

function tableOf({ kind, name, roles, scopes, profiles, isInCategory, confirm }) {
  const own = {
    tool: `handler = "h::done"\naliases = ["old_${name}"]\nconfirm = ${confirm}\nrate_limit = "1/hour"
input_schema = { type = "object", properties.id = { type = "string", x-mcp-header = "Id" } }`,
    prompt: `text = "${name} {id}"\narguments.id.values = ["${name}"]`,
    resource: `text = "${name}"\nuri = "x://${name}/1"`,
    template: `text = "${name} {id}"\nuri = "x://${name}/{id}"\nlist = "h::members"\narguments.id.values = ["${name}"]`,
  };
  const shared = { name, roles, scopes, profiles, category: isInCategory ? "guarded" : "general" };
  const keys = Object.entries(shared).flatMap(([key, value]) => (value ? `${key} = ${JSON.stringify(value)}` : []));
  return [`[[${kind === "template" ? "resource" : kind}]]`, ...keys, own[kind]].join("\n");
}

/** Capabilities are those of the whole server, so both servers have an entry of each kind. */
const OPEN = ["tool", "prompt", "template"].map((kind) => ({
  kind,
  name: `entry_${kind}`,
  profiles: ["p"],
  confirm: false,
}));

async function serverOf(entries, { categoryRoles, caller }) {
  const category = `[categories.general]\n[categories.guarded]\n${categoryRoles ? `roles = ${JSON.stringify(categoryRoles)}` : ""}`;
  const { path } = project({
    "tools.toml": ['schema_version = "v2"', category, ...[...OPEN, ...entries].map(tableOf)].join("\n"),
    "handlers/h.ts": 'export const done = () => "done";\nexport const members = () => ["x://member"];',
  });
  const options = { file: path("tools.toml") };
  const toolset = new BaseToolset(providerOf(await openProject(options), options));
  return mcpHandler(toolset, { authenticate: () => caller, log: false });
}

function requestsAbout({ name }) {
  const argument = { name: "id", value: "" };
  const names = [name, `old_${name}`, name.slice(0, -1), name.toUpperCase()];
  const uris = [`x://${name}/1`, `x://${name}/{id}`, `x://${name}/%31`];
  return [
    ...names.flatMap((each) => [
      ["tools/call", { name: each }],
      ["prompts/get", { name: each, arguments: { id: "1" } }],
      ["completion/complete", { ref: { type: "ref/prompt", name: each }, argument }],
    ]),
    ["tools/call", { name, arguments: { id: 1 } }],
    ["tools/call", { name, arguments: { id: "not in a header" }, requestState: "guessed" }],
    ...uris.flatMap((uri) => [
      ["resources/read", { uri }],
      ["resources/subscribe", { uri }],
      ["completion/complete", { ref: { type: "ref/resource", uri }, argument }],
    ]),
  ];
}

/** Everything that a caller is told: in 2026-07-28, and singly and in a batch in an older revision. */
async function transcriptOf(handler, entries, { revision, path }) {
  const lists = ["tools/list", "prompts/list", "resources/list", "resources/templates/list"].map((method) => [
    method,
    {},
  ]);
  const requests = [...lists, ...entries.flatMap(requestsAbout)];
  const send = (body, headers) =>
    handler(
      new Request(URL + path, {
        method: "POST",
        headers: { "Content-Type": "application/json", Accept: "application/json, text/event-stream", ...headers },
        body: JSON.stringify(body),
      }),
    );
  const modern = (method, params) =>
    send(request(method, { ...params, _meta: MODERN }), {
      "MCP-Protocol-Version": "2026-07-28",
      "Mcp-Method": method,
      "Mcp-Name": params.name ?? params.uri ?? "",
    });
  const told = [];
  const note = async (response) => {
    const messages = (await messagesOf(response)).sort((a, b) => a.id - b.id);
    const text = JSON.stringify([response.status, response.headers.get("www-authenticate"), messages]);
    told.push(text.replace(/[\da-f-]{36}|in [\d,]+ seconds/g, "(varies)"));
  };
  const opened = await send(initialize(0, {}, revision));
  const session = { "Mcp-Session-Id": opened.headers.get("mcp-session-id") };
  await note(opened);
  for (const [method, params] of requests) {
    await note(await modern(method, params));
    await note(await send(request(method, params), session));
  }
  await note(
    await send(
      requests.slice(0, 100).map(([method, params], id) => request(method, params, id)),
      session,
    ),
  );
  const notifications = { resourceSubscriptions: entries.map(({ name }) => `x://${name}/1`) };
  const listening = await modern("subscriptions/listen", { notifications });
  await Promise.all([note(listening), handler.shutdown()]);
  return told;
}

test("no request tells a caller of an entry that their roles hide (slow)", async () => {
  const seen = { hidden: new Set(), shown: new Set() };
  const property = fc.asyncProperty(world, async (given) => {
    const entries = given.entries.map((each, index) => ({ ...each, name: `entry_${index}x` }));
    const passes = (needed) => !needed || needed.some((role) => given.caller.roles.includes(role));
    const shown = entries.filter((each) => passes(each.roles) && (!each.isInCategory || passes(given.categoryRoles)));
    for (const each of entries) seen[shown.includes(each) ? "shown" : "hidden"].add(each.kind);
    const unguarded = shown.map((each) => ({ ...each, roles: undefined, isInCategory: false }));
    expect(await transcriptOf(await serverOf(entries, given), entries, given)).toEqual(
      await transcriptOf(await serverOf(unguarded, given), entries, given),
    );
  });
  await fc.assert(property, { seed: SEED, numRuns: 15 });
  expect([seen.hidden.size, seen.shown.size]).toEqual([4, 4]);
});

test("a wider template neither serves nor lists a guarded URI, in any profile", async () => {
  using issuer = await startIssuer();
  const entries = `[[resource]]\nname = "hidden"\nuri = "orders://1"\ntext = "Hidden."\nroles = ["ops"]
[[resource]]\nname = "scoped"\nuri = "orders://2"\ntext = "Scoped."\nscopes = ["write"]
[[resource]]\nname = "any"\nuri = "orders://{id}"\ntext = "Order {id}."\nlist = "h::orders"\nprofiles = ["p"]`;
  await using server = await serveShop(issuer, { entries });
  const ada = bearer(await issuer.token("machine", { scope: "read", resource: server.url }));
  for (const [path, scoped, listed] of [
    ["", -32000, ["scoped"]],
    ["/p", -32602, []],
  ]) {
    const read = async (uri) => {
      const { result, error } = await ask(server.url + path, ada, "resources/read", { uri });
      return error?.code ?? result.contents[0].text;
    };
    expect([
      await read("orders://1"),
      await read("orders://%31"),
      await read("orders://2"),
      await read("orders://3"),
    ]).toEqual([-32602, -32602, scoped, "Order 3."]);
    expect(namesOf((await ask(server.url + path, ada, "resources/list")).result.resources)).toEqual(listed);
  }
});
