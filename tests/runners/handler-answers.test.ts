import { describe, expect, test } from "bun:test";
import { v2 } from "../support/files.ts";
import { connect } from "../support/servers.ts";

const echoes = v2({
  "tools.toml": `
    [[prompt]]\nname = "p"\nhandler = "a::echo"\narguments.json.complete = "a::complete"
    [[resource]]\nname = "own"\nuri = "r://own"\ntext = "Its own."
    [[resource]]\nname = "r"\nuri = "r://{json}"\nhandler = "a::echo"\nlist = "a::list"`,
  "handlers/a.ts": `
    export const echo = ({ json }) => JSON.parse(json);
    export const complete = (json) => JSON.parse(json);
    export const list = () => JSON.parse(process.env.MEMBERS);`,
});

const REQUESTS = {
  "prompts/get": (json) => ({ name: "p", arguments: { json } }),
  "resources/read": (json) => ({ uri: `r://${encodeURIComponent(json)}` }),
  "completion/complete": (value) => ({ ref: { type: "ref/prompt", name: "p" }, argument: { name: "json", value } }),
  "resources/list": () => ({}),
};

/** What the client gets when the function behind `method` returns `value`. */
async function answerTo(method, value) {
  const json = JSON.stringify(value);
  await using client = await connect("1.x", { args: ["serve"], cwd: echoes.dir, env: { MEMBERS: json } });
  return await client.request(method, REQUESTS[method](json));
}

describe("a field that a client would drop the reply for is named", () => {
  test.each([
    ["prompts/get", { messages: ["a"], description: 5 }, "description: must be a string; got 5"],
    ["prompts/get", { messages: ["a"], _meta: 3 }, "_meta: must be an object; got 3"],
    ["resources/read", { contents: ["a"], _meta: null }, "_meta: must be an object; got null"],
    ["completion/complete", { values: [], total: "1" }, 'total: must be an integer; got "1"'],
    ["completion/complete", { values: [], hasMore: 1 }, "hasMore: must be true or false; got 1"],
    ["resources/list", [{ uri: "r://a", size: "3" }], "resources[0].size: must be an integer"],
    ["resources/list", ["r://a", { uri: "r://b", annotations: { priority: 7 } }], "resources[1].annotations.priority"],
  ])("%s of %j", async (method, value, fault) => {
    await expect(answerTo(method, value)).rejects.toThrow(fault);
  });
});

test("well-formed fields are passed on", async () => {
  const beside = { description: "D", _meta: { a: 1 } };
  expect(await answerTo("prompts/get", { messages: [], ...beside })).toEqual({ messages: [], ...beside });
  const member = { uri: "r://a", name: "a", size: 3, annotations: { priority: 1 } };
  expect((await answerTo("resources/list", [member])).resources).toContainEqual(member);
});

test("a completion that is cut keeps the total that its function gave", async () => {
  const values = Array.from({ length: 101 }, (_, index) => String(index));
  const { completion } = await answerTo("completion/complete", { values, total: 5000 });
  expect(completion).toEqual({ values: values.slice(0, 100), total: 5000, hasMore: true });
});

test("a member that has a resource of its own is listed once, as that", async () => {
  expect((await answerTo("resources/list", ["r://a", "r://own"])).resources).toEqual([
    { name: "own", uri: "r://own" },
    { name: "r://a", uri: "r://a" },
  ]);
});
