import { expect, test } from "bun:test";
import fc from "fast-check";
import { mcpHandler } from "../../lib/index.ts";
import { openProject, providerOf } from "../../lib/project/open.ts";
import { BaseToolset } from "../../lib/toolset/toolset.ts";
import { messagesOf, request } from "../auth/shop.ts";
import { project, SEED } from "../support/cli.ts";
import { initialize, MODERN } from "../support/servers.ts";

// Callers are apart: what one is told depends neither on another caller nor on the entries that are hidden from them.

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
  task: fc.constantFrom(false, true, true, "required"),
  /** The scopes of an unlisted tool that it calls. */
  called: fc.option(fc.subarray(["s"]), { nil: undefined, freq: 3 }),
  /** The position of the entry that its deprecation points to. */
  successor: fc.option(fc.nat(4), { nil: undefined }),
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

function tableOf({ kind, name, roles, scopes, profiles, isInCategory, confirm, task, called, deprecated }) {
  const calling = `calls = ["part_of_${name}"]
[[tool]]\nname = "part_of_${name}"\nlisted = false\nhandler = "h::done"\nrate_limit = "1/hour"\nscopes = ${JSON.stringify(called)}`;
  const own = {
    tool: `handler = "h::${called ? name : "done"}"\ntask = ${JSON.stringify(task)}\naliases = ["old_${name}"]\nconfirm = ${confirm}\nrate_limit = "1/hour"
input_schema = { type = "object", properties.id = { type = "string", x-mcp-header = "Id" } }
${called ? calling : ""}`,
    prompt: `text = "${name} {id}"\narguments.id.values = ["${name}"]`,
    resource: `text = "${name}"\nuri = "x://${name}/1"`,
    template: `text = "${name} {id}"\nuri = "x://${name}/{id}"\nlist = "h::members"\narguments.id.values = ["${name}"]`,
  };
  const shared = { name, roles, scopes, profiles, category: isInCategory ? "guarded" : "general" };
  const keys = Object.entries(shared).flatMap(([key, value]) => (value ? `${key} = ${JSON.stringify(value)}` : []));
  return [`[[${kind === "template" ? "resource" : kind}]]`, ...keys, deprecated ?? "", own[kind]].join("\n");
}

/** The other caller may do everything. */
const BOB = { id: "bob", roles: ROLES, scopes: ["s"] };

const named = ({ entries }) => entries.map((each, index) => ({ ...each, name: `entry_${index}x` }));

/** Its instructions and deprecations name those of the world's entries that it has. */
async function serverOf(entries, { categoryRoles, caller }) {
  const category = `[categories.general]\n[categories.guarded]\n${categoryRoles ? `roles = ${JSON.stringify(categoryRoles)}` : ""}`;
  const hasCheckTask = entries.some(({ kind, task }) => kind === "tool" && task === true);
  const names = [...entries.map(({ name }) => name), ...(hasCheckTask ? ["check_task"] : [])];
  const instructions = ["Be brief.", ...names.map((name) => `Try ${name} first.`)].join(" ");
  const tables = entries.map((each) => {
    const use = entries.find(({ name }) => name === `entry_${each.successor}x`)?.name;
    const deprecated = use ? `deprecated = { use = "${use}", message = "Old. See ${use}." }` : 'deprecated = "Old."';
    return tableOf({ ...each, deprecated: each.successor === undefined ? undefined : deprecated });
  });
  const { path } = project({
    "tools.toml": ['schema_version = "v2"', "[profiles.p]", category, ...tables].join("\n"),
    "handlers/h.ts": `export const done = (args, { caller }) => [args, caller.id];
${entries.map(({ name }) => `export const ${name} = (_args, ctx) => ctx.call("part_of_${name}");`).join("\n")}
export const members = ({ caller }) => ["x://member/" + caller.id];`,
  });
  const options = { file: path("tools.toml") };
  const toolset = new BaseToolset(providerOf(await openProject(options), options));
  const authenticate = ({ headers }) => (headers.get("x-who") === "bob" ? BOB : caller);
  return mcpHandler(toolset, { authenticate, instructions, log: false, graceMs: 0 });
}

function requestsAbout({ name }, who) {
  const argument = { name: "id", value: "" };
  const names = [name, `old_${name}`, name.slice(0, -1), name.toUpperCase()];
  const uris = [`x://${name}/1`, `x://${name}/{id}`, `x://${name}/%31`];
  return [
    ...names.flatMap((each) => [
      ["tools/call", { name: each, arguments: { [who]: 1 } }],
      ["tools/call", { name: each }],
      ["prompts/get", { name: each, arguments: { id: who } }],
      ["completion/complete", { ref: { type: "ref/prompt", name: each }, argument }],
    ]),
    ["tools/call", { name, arguments: { id: 1 } }],
    ["tools/call", { name, arguments: { id: "not in a header" }, requestState: "guessed" }],
    ["tools/call", { name, requestState: "task-guessed" }],
    ["tools/call", { name: `part_of_${name}` }],
    ...uris.flatMap((uri) => [
      ["resources/read", { uri }],
      ["resources/subscribe", { uri }],
      ["completion/complete", { ref: { type: "ref/resource", uri }, argument }],
    ]),
  ];
}

/** Everything that a caller is told: in 2026-07-28, and singly and in a batch in an older revision. It pauses at each reply. */
async function* repliesTo(who, handler, entries, { revision, path }) {
  const lists = ["server/discover", "tools/list", "prompts/list", "resources/list", "resources/templates/list"];
  const ofTasks = [
    ["tasks/get", { taskId: "guessed" }],
    ["tools/call", { name: "check_task", arguments: { task_id: "guessed" } }],
  ];
  const requests = [
    ...lists.map((method) => [method, {}]),
    ...ofTasks,
    ...entries.flatMap((each) => requestsAbout(each, who)),
  ];
  const send = (body, headers) =>
    handler(
      new Request(URL + path, {
        method: "POST",
        headers: {
          "Content-Type": "application/json",
          Accept: "application/json, text/event-stream",
          "X-Who": who,
          ...headers,
        },
        body: JSON.stringify(body),
      }),
    );
  const modern = (method, params) =>
    send(request(method, { ...params, _meta: MODERN }), {
      "MCP-Protocol-Version": "2026-07-28",
      "Mcp-Method": method,
      "Mcp-Name": params.name ?? params.uri ?? params.taskId ?? "",
    });
  const textOf = async (response) => {
    const messages = (await messagesOf(response)).sort((a, b) => a.id - b.id);
    const text = JSON.stringify([response.status, response.headers.get("www-authenticate"), messages]);
    return text.replace(/[\da-f-]{36}|in [\d,]+ seconds/g, "(varies)");
  };
  const opened = await send(initialize(0, {}, revision));
  const session = { "Mcp-Session-Id": opened.headers.get("mcp-session-id") };
  yield textOf(opened);
  for (const [method, params] of requests) {
    yield textOf(await modern(method, params));
    yield textOf(await send(request(method, params), session));
  }
  const batch = requests.slice(0, 100).map(([method, params], id) => request(method, params, id));
  yield textOf(await send(batch, session));
  const notifications = { resourceSubscriptions: entries.map(({ name }) => `x://${name}/1`) };
  const listening = textOf(await modern("subscriptions/listen", { notifications }));
  await handler.shutdown();
  yield listening;
}

/** `meanwhile` is started beside each of the caller's requests. */
async function transcriptOf(handler, entries, given, meanwhile = () => {}) {
  const told = [];
  const others = [];
  for await (const reply of repliesTo("ada", handler, entries, given)) {
    told.push(reply);
    others.push(meanwhile(told.length));
  }
  await Promise.all(others);
  return told;
}

test("a caller is told the same with and without the entries that are hidden from them", async () => {
  const seen = { hidden: new Set(), shown: new Set() };
  const property = fc.asyncProperty(world, async (given) => {
    const entries = named(given);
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

test("a caller is told the same with and without another caller", async () => {
  const toldToBob = [];
  const property = fc.asyncProperty(world, fc.nat(40), async (given, headStart) => {
    const entries = named(given);
    const alone = await transcriptOf(await serverOf(entries, given), entries, given);
    const shared = await serverOf(entries, given);
    // Bob spends his rate limits, leaves confirmations open and subscribes, but never gets to his last step, the shutdown.
    const bob = repliesTo("bob", shared, entries, given);
    const step = async () => toldToBob.push((await bob.next()).value);
    const steps = alone.length - 1;
    const early = Math.min(headStart, steps);
    for (let done = 0; done < early; done++) await step();
    expect(await transcriptOf(shared, entries, given, (count) => count <= steps - early && step())).toEqual(alone);
  });
  await fc.assert(property, { seed: SEED, numRuns: 8 });
  expect(toldToBob.join()).toMatch(/x:\/\/member\/bob/);
  expect(toldToBob.join()).toMatch(/input_required/);
  expect(toldToBob.join()).toMatch(/Unknown task/);
});
