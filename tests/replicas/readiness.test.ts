import { expect, test } from "bun:test";
import { until } from "../support/cli.ts";
import { v2 } from "../support/files.ts";
import { startHttp } from "../support/servers.ts";
import { startValkey } from "../support/valkey.ts";

test("/readyz fails while the store is paused or gone, and passes when it is back", async () => {
  await using valkey = await startValkey();
  const server = await startHttp(v2('[server]\nname = "shop"\n').dir, ["--store", valkey.url]);
  const missing = async () => (await (await fetch(new URL("/readyz", server.url))).json()).missing;
  const untilReady = () => until(async () => (await missing()) === undefined);
  await untilReady();
  valkey.signal("SIGSTOP");
  expect(await missing()).toEqual(["store"]);
  valkey.signal("SIGCONT");
  await untilReady();
  await valkey.kill();
  expect(await missing()).toEqual(["store"]);
  await valkey.start();
  await untilReady();
  await server.stop();
});
