import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { project, TOOLKIT, until } from "../support/cli.ts";
import { startExchange } from "../support/exchange.ts";
import { startIssuer } from "../support/issuer.ts";
import { recordingApi, start, textOf } from "../support/servers.ts";
import { taskClient } from "../support/tasks.ts";
import { freePorts, startValkey } from "../support/valkey.ts";

const AUDIENCE = "api://jobs";
const LONG = 120_000;

const entry = (name, handler, keys) => `[[tool]]
name = "${name}"
description = "A job."
handler = "jobs::${handler}"
task = true
${keys}
input_schema = { type = "object", properties = { id = { type = "string" }, gate = { type = "string" } } }
`;
const toolsToml = (issuer) => `schema_version = "v2"
[server]
name = "jobs"
task_wait_ms = 300
[server.auth]
issuer = "${issuer}"
audience = "${AUDIENCE}"
${entry("read", "work", 'annotations = "ro"')}
${entry("put", "work", "annotations = { read_only = false, idempotent = true }")}
${entry("write", "work", 'annotations = { read_only = false }\naudit = ["id"]')}
${entry("greet", "greet", 'annotations = "ro"\ninteractions = ["text"]')}`;

const HANDLERS = `import { appendFileSync, existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
export async function work({ id, gate }, ctx) {
  if (!Object.isFrozen(ctx.caller.roles)) throw new Error("The handler could change its caller's rights.");
  appendFileSync("runs", id + " " + process.pid + "\\n");
  ctx.progress(0, 1, "at the gate");
  do await delay(50, undefined, { signal: ctx.signal });
  while (gate && !existsSync(gate));
  return ctx.caller.id + " did " + id;
}
export async function viaCall(args, ctx) {
  await work(args, ctx);
  return ctx.call("orders", {});
}
export const greet = async (_args, ctx) => "Hello " + (await ctx.askText("Your name?", { key: "name" }));`;

/** Two replicas with one Valkey. A job with a `gate` runs until a file of that name is there. */
async function openJobs({ hasOwnUser = false, more = "", env = {} } = {}) {
  const [valkey, issuer, ports] = await Promise.all([startValkey(), startIssuer(), freePorts(2)]);
  const p = project({ "tools.toml": toolsToml(issuer.url) + more, "handlers/jobs.ts": HANDLERS, runs: "" });
  // The rights that the guide gives.
  valkey.cli(..."ACL SETUSER toolkit on >secret ~toolkit:* &toolkit:* +@all -@dangerous +info".split(" "));
  const store = hasOwnUser ? valkey.url.replace("//", "//toolkit:secret@") : valkey.url;
  const replicas = [];
  const jobs = {
    p,
    valkey,
    replicas,
    tokens: [],
    async start(at, command = [TOOLKIT, "serve"]) {
      const flags = ["--http", `${ports[at]}`, "--store", store, "--grace", "2"];
      replicas[at] = start([...command, ...flags], { cwd: p.dir, env: { ...process.env, ...env } });
      await until(() => replicas[at].stderr.includes("serving"));
    },
    /** The process of each run of a job. */
    runsOf: (id) => [...p.read("runs").matchAll(new RegExp(`^${id} (\\d+)$`, "gm"))].map(([, pid]) => Number(pid)),
    /** All that the store holds, as text. */
    stored() {
      for (const command of ["CONFIG SET rdbcompression no", "SAVE"]) valkey.cli(...command.split(" "));
      return readFileSync(`${valkey.cli("CONFIG", "GET", "dir").split("\n")[1]}/dump.rdb`, "latin1");
    },
    /** A client for each replica. */
    async clients(sub, options) {
      const token = await issuer.sign({ sub, aud: AUDIENCE });
      jobs.tokens.push(token);
      const headers = { Authorization: `Bearer ${token}` };
      return ports.map((port) => taskClient(`http://127.0.0.1:${port}/mcp`, { headers, ...options }));
    },
    /** Starts one job of each kind, and waits until they run. */
    async startEach(client) {
      const kinds = ["read", "put", "write"];
      const ids = await Promise.all(kinds.map((id) => client.start(id, { id, gate: "gate" })));
      await until(() => kinds.every((id) => jobs.runsOf(id).length > 0));
      return ids;
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([valkey.kill(), ...replicas.map(({ child, exited }) => child.kill("SIGKILL") && exited)]);
      issuer.close();
    },
  };
  await jobs.start(0);
  return jobs;
}

const outcomeOf = ({ status, result, statusMessage }) => `${status}: ${result ? textOf(result) : statusMessage}`;

test("any replica reports on a task, takes its answer and cancels it, for its caller only", async () => {
  await using jobs = await openJobs({ hasOwnUser: true });
  const [ann, annElsewhere] = await jobs.clients("ann");
  const [asking, running] = [await ann.start("greet"), await ann.start("write", { id: "w", gate: "never" })];
  await ann.asking(asking);
  await ann.when(running, ({ statusMessage }) => statusMessage === "at the gate");
  await jobs.start(1);
  for (const bob of await jobs.clients("bob")) {
    const replies = [bob.request("tasks/get", { taskId: asking }), bob.answer(asking, "name", { text: "Bob" })];
    for (const { error } of await Promise.all([...replies, bob.cancel(running)])) expect(error.code).toBe(-32602);
    expect(textOf(await bob.call("check_task", { task_id: running, cancel: true }))).toContain("Unknown task");
  }
  expect(jobs.stored()).toContain("Your name?");
  expect(jobs.stored()).not.toContain("sealedToken");
  for (const token of jobs.tokens) expect(jobs.stored()).not.toContain(token.split(".")[2]);

  await annElsewhere.answer(asking, "name", { text: "Ann" });
  await ann.answer(asking, "name", { text: "too late" });
  expect(outcomeOf(await annElsewhere.ended(asking))).toBe("completed: Hello Ann");
  expect((await annElsewhere.get(running)).status).toBe("working");
  await annElsewhere.cancel(running);
  expect(outcomeOf(await ann.ended(running))).toMatch(/^cancelled: .*after it had started/);
});

test("a long number in an answer stays a number on its way through the store", async () => {
  await using jobs = await openJobs();
  const [ann] = await jobs.clients("ann");
  const taskId = await ann.start("greet");
  await ann.asking(taskId);
  await ann.answer(taskId, "name", { text: JSON.rawJSON("12345678901234567891") });
  const task = await ann.when(taskId, ({ status }) => status !== "working");
  expect(task.status).toBe("input_required");
});

test("a job calls an API as its caller from another replica, with a token that the store cannot read", async () => {
  using exchange = await startExchange();
  using api = await recordingApi(({ headers }, response) => response.end(headers.authorization.split("-")[1]));
  const more = `${entry("export", "viaCall", 'annotations = "ro"\ncalls = ["orders"]')}
[apis.shop]
url = "${api.url}"
auth = ${exchange.auth}
[[tool]]
name = "orders"
description = "The caller's orders."
annotations = "ro"
listed = false
http = { api = "shop", path = "/orders" }`;
  const env = { SECRET: "the-clients-secret", TOOLKIT_SECRET: "what-the-replicas-share" };
  await using jobs = await openJobs({ more, env });
  const [ann, annElsewhere] = await jobs.clients("ann");
  const taskId = await ann.start("export", { id: "e", gate: "gate" });
  await until(() => jobs.runsOf("e").length > 0);
  expect(jobs.stored()).toContain("sealedToken");
  for (const part of jobs.tokens[0].split(".")) expect(jobs.stored()).not.toContain(part);
  await jobs.start(1);
  await jobs.replicas[0].stop();
  jobs.p.write("gate", "");
  expect(outcomeOf(await annElsewhere.ended(taskId))).toBe("completed: ann");

  const flags = ["serve", "--http", "0", "--store", jobs.valkey.url];
  const without = start([TOOLKIT, ...flags], { cwd: jobs.p.dir, env: { ...process.env, ...env, TOOLKIT_SECRET: "" } });
  expect(await without.exited).toBe(2);
  await until(() => without.stderr.includes("TOOLKIT_SECRET is not set"));
});

test("a client without the extension may send each request to another replica", async () => {
  await using jobs = await openJobs();
  await jobs.start(1);
  const [here, there] = await jobs.clients("ann", { capabilities: { elicitation: {} } });
  const idIn = (reply) => /"task_id": "([^"]+)"/.exec(textOf(reply))[1];
  const task_id = idIn(await here.call("read", { id: "r", gate: "gate" }));
  jobs.p.write("gate", "");
  await until(async () => textOf(await there.call("check_task", { task_id })) === "ann did r");
  const { requestState } = await until(async () => {
    const reply = await here.call("greet");
    return reply.requestState && reply;
  });
  const inputResponses = { name: { action: "accept", content: { text: "Ann" } } };
  const reply = await there.call("greet", {}, { requestState, inputResponses });
  await until(async () =>
    [reply, await here.call("check_task", { task_id: requestState.slice(5) })].map(textOf).includes("Hello Ann"),
  );
});

test(
  "under a rolling restart, every accepted task completes, and none runs twice",
  async () => {
    await using jobs = await openJobs();
    await jobs.start(1);
    const clients = await jobs.clients("ann");
    const accepted = new Map();
    let isRestarting = true;
    const sending = clients.map(async (client, at) => {
      for (let count = 0; isRestarting; count++) {
        const id = `w${at}x${count}`;
        const taskId = await client.start("write", { id }).catch(() => undefined);
        if (taskId) accepted.set(id, taskId);
        await delay(10);
      }
    });
    for (const at of [0, 1]) {
      const before = accepted.size;
      await until(() => accepted.size > before + 20);
      expect(await jobs.replicas[at].stop()).toBe(0);
      await jobs.start(at);
    }
    isRestarting = false;
    await Promise.all(sending);
    for (const [id, taskId] of accepted)
      expect([outcomeOf(await clients[0].ended(taskId)), jobs.runsOf(id).length]).toEqual([
        `completed: ann did ${id}`,
        1,
      ]);
    expect(jobs.p.read("runs").trim().split("\n")).toHaveLength(accepted.size);
  },
  LONG,
);

test.each(["SIGTERM", "SIGKILL"])(
  "after %s, repeatable tasks and those that had not begun run elsewhere, and a write fails",
  async (signal) => {
    await using jobs = await openJobs();
    const [ann, annElsewhere] = await jobs.clients("ann");
    const [read, put, write] = await jobs.startEach(ann);
    const asking = await ann.start("greet");
    await ann.asking(asking);
    // One caller has 64 places, so the last of these has not begun.
    for (let at = 0; at < 61; at++) await ann.start("read", { id: `filler${at}`, gate: "gate" });
    const queued = await ann.start("write", { id: "queued" });
    await until(() => jobs.valkey.cli("LLEN", "toolkit:jobs:jobs:tasks:active") === "66");
    await jobs.start(1);
    jobs.replicas[0].child.kill(signal);
    await jobs.replicas[0].exited;
    jobs.p.write("gate", "");

    expect(outcomeOf(await annElsewhere.ended(write))).toMatch(/^failed: .*It may have run/);
    for (const [id, taskId] of Object.entries({ read, put, queued }))
      expect(outcomeOf(await annElsewhere.ended(taskId))).toBe(`completed: ann did ${id}`);
    expect(["read", "put", "write", "queued"].map((id) => jobs.runsOf(id).length)).toEqual([2, 2, 1, 1]);
    const [logger, outcome] = signal === "SIGKILL" ? [1, "lost"] : [0, "cancelled"];
    const line = new RegExp(`"tool":"write".*"outcome":"${outcome}".*"caller":"ann","audit":\\{"id":"write"`);
    await until(() => line.test(jobs.replicas[logger].stderr));
    await annElsewhere.when(asking, ({ inputRequests }) => inputRequests?.["name-run2"]);
    await annElsewhere.answer(asking, "name-run2", { text: "Ann" });
    expect(outcomeOf(await annElsewhere.ended(asking))).toBe("completed: Hello Ann");
  },
  LONG,
);

test(
  "a store that is paused for longer than a lock lasts refuses new tasks, and loses no result",
  async () => {
    await using jobs = await openJobs();
    await jobs.start(1);
    const [ann, annElsewhere] = await jobs.clients("ann");
    const ids = await jobs.startEach(ann);
    const outlasting = await ann.start("write", { id: "outlasting", gate: "later" });
    await until(() => jobs.runsOf("outlasting").length > 0);
    jobs.valkey.signal("SIGSTOP");
    expect(textOf(await ann.call("write", { id: "refused" }))).toContain("nothing was run");
    expect(textOf(await ann.call("check_task", { task_id: outlasting }))).toContain("may be running");
    jobs.p.write("gate", "");
    await delay(16_000);
    jobs.valkey.signal("SIGCONT");

    for (const [at, id] of ["read", "put", "write"].entries())
      expect([outcomeOf(await annElsewhere.ended(ids[at])), jobs.runsOf(id).length]).toEqual([
        `completed: ann did ${id}`,
        1,
      ]);
    expect(outcomeOf(await ann.ended(await until(() => ann.start("write", { id: "after" }))))).toContain("did after");
    jobs.p.write("later", "");
    expect(outcomeOf(await ann.ended(outlasting))).toMatch(/^completed|^failed: .*It may have run/);
    expect(["outlasting", "refused"].map((id) => jobs.runsOf(id).length)).toEqual([1, 0]);
  },
  LONG,
);

test(
  "a store that comes back from a snapshot runs no write a second time",
  async () => {
    await using jobs = await openJobs();
    const [ann] = await jobs.clients("ann");
    await ann.ended(await ann.start("read", { id: "first" }));
    // BullMQ's own switch, which leaves the job waiting until the snapshot has been taken.
    const meta = "toolkit:jobs:jobs:tasks:meta";
    jobs.valkey.cli("HSET", meta, "concurrency", "0");
    const write = await ann.start("write", { id: "w" });
    jobs.valkey.cli("SAVE");
    const resume = () => jobs.valkey.cli("HDEL", meta, "concurrency");
    resume();
    expect((await ann.ended(write)).status).toBe("completed");
    await jobs.valkey.kill();
    await jobs.valkey.start();
    resume();
    expect(outcomeOf(await ann.ended(write))).toMatch(/^failed: .*It may have run/);
    expect(jobs.runsOf("w")).toHaveLength(1);
  },
  LONG,
);

test(
  "a package on Node is a replica like any other, and one without a task has none of this",
  async () => {
    await using jobs = await openJobs();
    const build = async () => {
      const out = project();
      await jobs.p.toolkit("gen", "--write");
      const built = await jobs.p.toolkit("build", "--out", out.dir);
      expect(built.code, built.all).toBe(0);
      const scripts = readdirSync(out.dir, { recursive: true }).filter((file) => file.endsWith(".js"));
      return { path: out.path("jobs/server.js"), code: scripts.map((file) => out.read(file)).join() };
    };
    const { path, code } = await build();
    const [ann, annElsewhere] = await jobs.clients("ann");
    const read = await ann.start("read", { id: "r", gate: "gate" });
    await until(() => jobs.runsOf("r").length > 0);
    await jobs.start(1, ["node", path]);
    await jobs.replicas[0].stop();
    jobs.p.write("gate", "");
    expect(outcomeOf(await annElsewhere.ended(read))).toBe("completed: ann did r");
    expect(await jobs.replicas[1].stop()).toBe(0);

    jobs.p.write("tools.toml", jobs.p.read("tools.toml").replaceAll("task = true", ""));
    const has = (text) => ["moveToDelayed", "no room for another task"].map((part) => text.includes(part));
    expect([...has(code), ...has((await build()).code)]).toEqual([true, true, false, false]);
  },
  LONG,
);
