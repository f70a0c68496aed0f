import { expect, test } from "bun:test";
import { join } from "node:path";
import { BIN, run } from "../support/cli.ts";
import { collector } from "../support/collector.ts";
import { callRequest, initialize, lines } from "../support/servers.ts";
import { shop } from "./shop.ts";

async function built(...flags) {
  const { toolkit, path, read } = shop();
  await toolkit("gen", "--write");
  expect(await toolkit("build", ...flags)).toMatchObject({ code: 0 });
  return { file: path("dist/shop/server.js"), code: read("dist/shop/server.js") };
}

const calling = (name) => lines(initialize(), callRequest(1, name, {}));

test("a server built with telemetry sends it on each runtime (slow)", async () => {
  const { file } = await built("--with", "telemetry");
  for (const runtime of [["node"], [join(BIN, "bun")], [join(BIN, "deno"), "run", "-A"]]) {
    using otlp = await collector();
    await run([...runtime, file], { env: otlp.env, input: calling("id") });
    const sent = { runtime, spans: otlp.spans().map((span) => span.name), points: otlp.points().length };
    expect(sent).toEqual({ runtime, spans: ["initialize", "tools/call id"], points: 2 });
  }
});

test("one built without it holds none of it, says so, and serves (slow)", async () => {
  using otlp = await collector();
  const { file, code } = await built();
  expect(code).not.toContain("opentelemetry");
  const { out, err } = await run(["node", file], { env: otlp.env, input: calling("id") });
  expect(err).toContain("Build it again with --with telemetry.");
  expect(out).toContain('"text":"call-');
});
