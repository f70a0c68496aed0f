import { expect, test } from "bun:test";
import { weigh } from "../../lib/mcp/protocol/value-count.ts";
import { toolTable } from "../support/cli.ts";
import { v2 } from "../support/files.ts";
import { post, session, startHttp, textOf } from "../support/servers.ts";

const LIMIT = "the limit of 250,000 JSON values";

test.each(["0", "{}", "[ ]", '"],\\"{,"', '"\\\\"'])("each %s counts once", (item) => {
  const message = (values) => `{ "a": [${Array(values - 4).fill(item)}], "b": "id", "id": "x" }`;
  expect(weigh(message(250_000))).toBe(250_000 * 48);
  expect(weigh(message(250_001))).toEqual({ id: "x" });
});

test("a message with too many values is refused under its id, on either transport, and the next is served (slow)", async () => {
  const p = v2({
    "tools.toml": toolTable("count", 'handler = "h::count"', 'input_schema = { type = "object" }'),
    "handlers/h.ts": "export const count = ({ rows }) => rows.length;",
  });
  const [overHttp, onStdio] = await Promise.all([startHttp(p.dir), session(p.dir)]);
  const transports = [
    async (params) => (await post(overHttp.url, "tools/call", params)).json(),
    (params) => onStdio.request("tools/call", params),
  ];
  for (const request of transports) {
    const call = (count) => request({ name: "count", arguments: { rows: Array(count).fill({ id: 1 }) } });
    expect(await call(125_000)).toMatchObject({
      id: expect.anything(),
      error: { message: expect.stringContaining(LIMIT) },
    });
    expect(textOf((await call(124_000)).result)).toBe("124000");
  }
});
