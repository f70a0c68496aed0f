import { afterAll, expect, test } from "bun:test";
import fc from "fast-check";
import { mcpHandler, Toolset, tool } from "../../lib/index.ts";
import { taskClient } from "../support/tasks.ts";

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: 100 };
const ANYTHING = { type: "object", additionalProperties: true };

const echo = ({ value, fails }) => (fails ? Promise.reject(new Error(JSON.stringify(value))) : { value });
const toolset = Toolset.local([
  tool({ name: "plain", inputSchema: ANYTHING, outputSchema: ANYTHING }, echo),
  tool({ name: "task", inputSchema: ANYTHING, outputSchema: ANYTHING, task: true }, echo),
  tool({ name: "ask", task: true, interactions: ["text"] }, (_args, ctx) => ctx.askText("Say?", { key: "word" })),
]);
const handler = mcpHandler(toolset, { log: false, authenticate: (request) => ({ id: request.headers.get("x-id") }) });
afterAll(() => toolset.shutdown({ graceMs: 0 }));

const send = (url, init) => handler(new Request(url, init));
const clientOf = (id, more) => taskClient("http://127.0.0.1/mcp", { headers: { "X-Id": id }, send, ...more });
const bare = ({ _meta, ...result }) => result;

test("a task gives what a plain call gives, with the extension, without it and through check_task", () =>
  fc.assert(
    fc.asyncProperty(
      fc.record({ value: fc.jsonValue({ stringUnit: "binary" }), fails: fc.boolean() }),
      async (args) => {
        const [client, older] = [clientOf("ann"), clientOf("ann", { capabilities: {} })];
        const expected = bare(await client.call("plain", args));
        const { taskId: task_id, ...refusal } = await client.call("task", args);
        if (task_id === undefined)
          return void expect(JSON.stringify(bare(refusal))).toBe(JSON.stringify(expected).replace("plain", "task"));
        expect(bare(await older.call("check_task", { task_id }))).toEqual(expected);
        expect((await client.get(task_id)).result).toEqual(expected);
        expect(bare(await older.call("task", args))).toEqual(expected);
      },
    ),
    RUNS,
  ));

const ATTEMPTS = {
  get: (client, taskId) => client.request("tasks/get", { taskId }),
  answer: (client, taskId) => client.answer(taskId, "word", { text: "theirs" }),
  cancel: (client, taskId) => client.cancel(taskId),
  check: (client, task_id) => client.call("check_task", { task_id, cancel: true }),
  resume: (client, id) => client.request("tools/call", { name: "ask", requestState: `task-${id}` }),
};

test("to any other caller a task is as one that never was, and nothing that they send changes it", () => {
  const id = fc.stringMatching(/^[a-bA",\\[\]]{1,3}$/);
  const attempts = fc.array(fc.tuple(id, fc.constantFrom(...Object.values(ATTEMPTS))), { maxLength: 5 });
  return fc.assert(
    fc.asyncProperty(id, attempts, async (ownerId, made) => {
      const owner = clientOf(ownerId);
      const [taskId, never] = [await owner.start("ask"), crypto.randomUUID()];
      await owner.asking(taskId);
      for (const [other, attempt] of made.filter(([each]) => each !== ownerId)) {
        const replyFor = async (asked) => JSON.stringify(await attempt(clientOf(other), asked)).replaceAll(asked, "ID");
        expect(await replyFor(taskId)).toBe(await replyFor(never));
      }
      await owner.answer(taskId, "word", { text: "mine" });
      expect((await owner.ended(taskId)).result.content[0].text).toBe("mine");
    }),
    { ...RUNS, numRuns: 30 },
  );
});
