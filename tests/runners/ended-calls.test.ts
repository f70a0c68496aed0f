import { expect, test } from "bun:test";
import { ServerState } from "../../lib/runners/handler/state.ts";

test("a function that never returns does not keep its ended call, and a live one is still cancelled", async () => {
  const state = new ServerState({ declarations: { server: {} } });
  const cancelled = [];
  const callOf = (name, signal) => ({ signal: () => signal, cancel: () => cancelled.push(name) });
  state.enter(callOf("live", new AbortController().signal));
  for (let index = 0; index < 20_000; index++) state.enter(callOf("ended", AbortSignal.abort()));
  await state.stop(0);
  expect(cancelled[0]).toBe("live");
  expect(cancelled.length).toBeLessThanOrEqual(128);
});
