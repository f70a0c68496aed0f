import { expect, test } from "bun:test";
import { toolTable, until } from "../support/cli.ts";
import { v2 } from "../support/files.ts";
import { post, startHttp, textOf } from "../support/servers.ts";

const handlers = (version) => `export const open = () => ({ isOpen: true });
export const close = (state) => { state.isOpen = false; };
export const use = (_args, { state }) => "${version} " + state.isOpen;
export const ask = async (args, ctx) => (await ctx.askText("Why?")) && use(args, ctx);`;

test.each([
  ["a confirm", "confirmed", { confirm: true }, "Nothing was run: the server was reloaded"],
  ["a handler's question (slow)", "asking", { text: "Because" }, "the server was reloaded"],
])(
  "a call that waits across a reload does not go on with state that was torn down: %s",
  async (_at, name, content, words) => {
    const p = v2({
      "tools.toml": [
        'server = { setup = "h::open", teardown = "h::close" }\n',
        toolTable("plain", 'handler = "h::use"'),
        toolTable("confirmed", 'handler = "h::use"', "confirm = true"),
        toolTable("asking", 'handler = "h::ask"', 'interactions = ["text"]'),
      ].join(""),
      "handlers/h.ts": handlers("one"),
    });
    const server = await startHttp(p.dir, ["--watch"]);
    const call = async (params) => (await (await post(server.url, "tools/call", params)).json()).result;
    const { requestState, inputRequests } = await call({ name });
    p.write("handlers/h.ts", handlers("two"));
    await until(async () => textOf(await call({ name: "plain" })) === "two true");
    const inputResponses = { [Object.keys(inputRequests)[0]]: { action: "accept", content } };
    const result = await call({ name, requestState, inputResponses });
    expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(words)]);
  },
);
