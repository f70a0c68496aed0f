import { expect, test } from "bun:test";
import { Roster } from "../../lib/base/roster.ts";
import { ServerState } from "../../lib/runners/handler/state.ts";
import { ToolCall } from "../../lib/toolset/call.ts";
import { CallPool } from "../../lib/toolset/call-pool.ts";
import { until } from "../support/cli.ts";

test("a function that never returns does not keep its ended call, and a live one is still cancelled", async () => {
  const state = new ServerState({ declarations: { server: {} } });
  const pools = [new CallPool(() => {})];
  const cancelled = [];
  const run = (_args, call) => {
    state.enter({ ...call, cancel: () => cancelled.push(call.id) });
    return new Promise(() => {});
  };
  const tool = { info: { name: "hang", inputSchema: { type: "object" } }, policy: {}, run };
  const [live, ended] = ["live", "ended"].map((callId) => {
    const call = new ToolCall({ tool, pools }, {});
    call.step({ type: "invoke", callId }).catch(() => {});
    return call;
  });
  await until(() => live.hasStarted && ended.hasStarted);
  ended.cancel("it is over");
  await state.stop(0);
  expect(cancelled).toEqual(["live"]);
  live.cancel("it is over");
});

test("a roster keeps its order when members leave, each more than once", () => {
  const roster = new Roster();
  const [a, b, c] = ["a", "b", "c"].map((name) => roster.add(name));
  b.end();
  const d = roster.add("d");
  b.end();
  expect(roster.list()).toEqual(["a", "c", "d"]);
  for (const each of [d, a, d, c]) {
    expect(roster.isEmpty).toBe(false);
    each.end();
  }
  expect([roster.isEmpty, roster.list()]).toEqual([true, []]);
});
