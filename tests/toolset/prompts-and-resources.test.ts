import { expect, test } from "bun:test";
import { Toolset, tool } from "../../lib/index.ts";

const backend = (scheme) => ({
  listTools: () => [],
  toolHandler: () => undefined,
  shutdown() {},
  listPrompts: () => [{ name: scheme, arguments: [{ name: "id", required: true }] }],
  getPrompt: (name, { id }) => `${name} ${id}`,
  listResources: () => [{ uri: `${scheme}://1`, name: "one" }],
  listResourceTemplates: () => [{ uriTemplate: `${scheme}://{id}`, name: "any" }],
  readResource: (uri) => (uri.endsWith("gone") ? undefined : `${scheme} has ${uri}`),
  complete: (_ref, { value }) => Array.from({ length: 150 }, (_, index) => value + index),
});

test("backends' prompts and resources merge, and each request finds its own", async () => {
  await using merged = Toolset.merge(Toolset.fromBackend(backend("a")), backend("b"));
  expect((await merged.listPrompts()).map(({ name }) => name)).toEqual(["a", "b"]);
  expect((await merged.listResources()).map(({ uri }) => uri)).toEqual(["a://1", "b://1"]);
  expect((await merged.getPrompt("b", { id: "7" })).messages).toEqual([
    { role: "user", content: { type: "text", text: "b 7" } },
  ]);
  expect((await merged.readResource("b://2")).contents).toEqual([{ uri: "b://2", text: "b has b://2" }]);
  const completion = await merged.complete({ type: "ref/resource", uri: "a://{id}" }, { name: "id", value: "x" });
  expect([completion.values.length, completion.total, completion.hasMore]).toEqual([100, 150, true]);
  await expect(merged.getPrompt("a")).rejects.toMatchObject({ code: "invalid_arguments" });
  await expect(merged.readResource("a://gone")).rejects.toMatchObject({ code: "unknown_resource" });
  await expect(merged.readResource("c://1")).rejects.toMatchObject({ code: "unknown_resource" });
});

const REQUEST = { messages: [{ role: "user", content: { type: "text", text: "Hi" } }], maxTokens: 5 };
const ANSWER = { role: "assistant", model: "m", content: { type: "text", text: "Hello" } };
const asking = () =>
  Toolset.local([
    tool({ name: "ask", interactions: ["text", "sampling", "roots"] }, async (_args, ctx) => {
      const [model, roots, name] = await Promise.all([ctx.askModel(REQUEST), ctx.askRoots(), ctx.askText("Name?")]);
      return `${model.content.text} ${name} in ${roots[0].uri}`;
    }),
    tool({ name: "can", interactions: ["sampling"] }, (_args, { canAsk, client, log }) => {
      log("info", client);
      return [canAsk("sampling"), canAsk("roots")];
    }),
  ]);

test("questions asked together come one at a time, and can be seen together", async () => {
  const handler = await asking().toolHandler("ask");
  let step = await handler.step({ type: "invoke", callId: "1" });
  expect((await handler.openRequests()).map(({ type, request }) => `${type} ${request.kind}`)).toEqual([
    "interaction sampling",
    "interaction roots",
    "interaction text",
  ]);
  const resume = (content) => handler.step({ type: "resume", id: step.request.id, action: "submit", content });
  await expect(resume("Hello")).rejects.toMatchObject({ code: "invalid_interaction" });
  for (const content of [ANSWER, { roots: [{ uri: "file:///a" }] }, "Ada"]) step = await resume(content);
  expect(step.result.content[0].text).toBe("Hello Ada in file:///a");
});

const wrappers = {
  "a Toolset": (inner) => inner,
  "a backend of one's own": (inner) => ({
    listTools: () => inner.listTools(),
    toolHandler: (name, context) => inner.toolHandler(name, context),
    shutdown: () => inner.shutdown(),
  }),
};
test.each(Object.keys(wrappers))("fromBackend passes every question and the context on to %s", async (name) => {
  const tools = Toolset.fromBackend(wrappers[name](asking()));
  const logged = [];
  const options = {
    client: { name: "host" },
    onLog: (...entry) => logged.push(entry),
    onSampling: () => ANSWER,
    onRoots: () => [{ uri: "file:///a" }],
    onInteraction: () => ({ action: "submit", content: "Ada" }),
  };
  expect((await tools.call("ask", {}, options)).content[0].text).toBe("Hello Ada in file:///a");
  expect((await tools.call("can", {}, options)).content[0].text).toBe("[true,false]");
  expect((await tools.call("can")).content[0].text).toBe("[false,false]");
  expect(logged).toEqual([["info", { name: "host" }]]);
});

test("fromBackend keeps a Toolset's aliases, and each refusal has its own code", async () => {
  const policy = { aliases: ["old"], scopes: ["read"], rateLimit: "1/hour" };
  const tools = Toolset.fromBackend(Toolset.local([tool({ name: "new", ...policy }, () => "ran")]));
  const as = (...scopes) => ({ caller: { id: "ada", scopes, roles: [], claims: {} } });
  await expect(tools.call("old", {}, as())).rejects.toMatchObject({ code: "insufficient_scope" });
  expect((await tools.call("old", {}, as("read"))).content[0].text).toBe("ran");
  await expect(tools.call("old", {}, as("read"))).rejects.toMatchObject({ code: "rate_limited" });
  await expect(tools.getPrompt("none")).rejects.toMatchObject({ code: "unknown_prompt" });
  await expect(tools.readResource("a://none")).rejects.toMatchObject({ code: "unknown_resource" });
});

test("the context reaches the tool", async () => {
  const logged = [];
  const options = {
    client: { name: "host" },
    onLog: (...entry) => logged.push(entry),
    onSampling: () => ANSWER,
    onRoots: () => [],
  };
  expect((await asking().call("can", {}, options)).content[0].text).toBe("[true,false]");
  expect(logged).toEqual([["info", { name: "host" }]]);
});

test("a view hides a tool from lists, calls and suggestions", async () => {
  const view = ({ info }) => info.name !== "ask";
  expect((await asking().listTools({ view })).map(({ name }) => name)).toEqual(["can"]);
  await expect(asking().call("ask", {}, { view })).rejects.toThrow('Unknown tool "ask"; use one of: can');
});

test("whenever a tool returns, a question that it dropped is either never put or can be answered", async () => {
  const firstSteps = new Set();
  for (let ticks = 0; ticks < 60; ticks++) {
    const dropping = tool({ name: "drop", interactions: ["text"] }, async (_args, ctx) => {
      ctx.askText("Still there?");
      if (ticks >= 30) await new Promise((resolve) => process.nextTick(resolve));
      for (let tick = 0; tick < ticks % 30; tick++) await null;
      return "done";
    });
    const handler = await Toolset.local([dropping]).toolHandler("drop");
    let step = await handler.step({ type: "invoke", callId: "1" });
    firstSteps.add(step.type);
    if (step.type === "interaction")
      step = await handler.step({ type: "resume", id: step.request.id, action: "cancel" });
    expect(step.result.content).toEqual([{ type: "text", text: "done" }]);
  }
  expect([...firstSteps]).toEqual(["completed", "interaction"]);
});
