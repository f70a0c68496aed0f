import { expect, test } from "bun:test";
import { Toolset, tool } from "../../lib/index.ts";
import { v2 } from "../support/files.ts";

const hanging = (name, policy) => tool({ name, ...policy }, () => new Promise(() => {}));
const messageOf = (call) => call.catch(({ message }) => message);
const WRITES = { annotations: { readOnlyHint: false } };
const READS = { annotations: { readOnlyHint: true } };

test("a timeout names the key that set it, and in the queue the key that made it wait", async () => {
  const tools = Toolset.local([
    hanging("write", { ...WRITES, timeoutMs: 50 }),
    hanging("read", { ...READS, timeoutMs: 50 }),
  ]);
  expect(await Promise.all(["write", "write", "read"].map((name) => messageOf(tools.call(name))))).toEqual([
    "write reached its timeout_ms, and timed out after 50 ms. It may have run, so check before you repeat it.",
    "write reached its timeout_ms, and timed out after 50 ms. It was still queued, and did not run. With concurrency_safe = false, it waits for other writes.",
    "read reached its timeout_ms, and timed out after 50 ms. Ask for less, or try again.",
  ]);
});

test("of the calls that a shutdown cuts off, only those that began and may write say that they may have run", async () => {
  const tools = Toolset.local([hanging("write", WRITES), hanging("read", READS), hanging("unmarked")]);
  const calls = ["write", "write", "read", "unmarked"].map((name) => messageOf(tools.call(name)));
  await new Promise(setImmediate);
  await tools.shutdown({ graceMs: 0 });
  expect((await Promise.all(calls)).map((text) => text.includes("may have run"))).toEqual([true, false, false, true]);
});

test("requests and sources queue only if the file says so", async () => {
  const ways = {
    command: 'command = ["true"]',
    http: 'http = { method = "POST", url = "${API}" }',
    source: 'source = "s"',
    own: 'source = "s"\nconcurrency_safe = false',
    inherited: 'source = "s"\ncategory = "serial"',
  };
  const tables = Object.entries(ways).map(
    ([name, way]) => `[[tool]]\nname = "${name}"\nannotations = { read_only = false }\n${way}\n`,
  );
  const p = v2(`sources.s.command = ["unused"]\ncategories.serial.concurrency_safe = false\n${tables.join("")}`);
  const { tools } = await p.json("manifest");
  const queued = tools.filter((each) => !each.concurrency_safe).map(({ name }) => name);
  expect(queued.sort()).toEqual(["command", "inherited", "own"]);
});
