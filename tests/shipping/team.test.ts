import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { HOST_PLATFORM } from "../../lib/build/forms/exe/platforms.ts";
import { buildable, shipped, startBuiltHttp } from "../support/built.ts";
import { has, run, toolTable } from "../support/cli.ts";
import { startIssuer } from "../support/issuer.ts";
import { callRequest, initialize, lines, post, recordingApi } from "../support/servers.ts";
import { startValkey } from "../support/valkey.ts";

const issuer = await startIssuer();
afterAll(() => issuer.close());

const WHOAMI = {
  "tools.toml": toolTable("whoami", 'handler = "h::whoami"', 'rate_limit = "1/hour"'),
  "handlers/h.ts": 'export const whoami = (_args, { caller }) => caller?.id ?? "nobody";',
};
const sendingTo = ({ url }) => ({ OTEL_EXPORTER_OTLP_ENDPOINT: url, OTEL_EXPORTER_OTLP_PROTOCOL: "http/json" });
const spansAt = ({ requests }) => requests.flatMap(({ url, body }) => (url.endsWith("/v1/traces") ? body : [])).join();

describe.each([
  ["a package", [], "demo/server.js"],
  ["an executable compiled ahead", ["--exe", "--aot"], `demo-${HOST_PLATFORM}`],
])("a server with [server.auth], as %s", (_form, flags, file) => {
  let command;
  beforeAll(async () => {
    const auth = '[server.auth]\nissuer = "${ISSUER}"\n';
    const { build, path } = await buildable({ ...WHOAMI, "tools.toml": auth + WHOAMI["tools.toml"] });
    expect(await build(...flags)).toMatchObject({ code: 0 });
    command = [path(`dist/${file}`)];
  });

  test("signs callers in, and sends their spans", async () => {
    await using collector = await recordingApi();
    const server = await startBuiltHttp(command, { ISSUER: issuer.url, ...sendingTo(collector) });
    expect((await post(server.url, "tools/call", { name: "whoami" })).status).toBe(401);
    const headers = { Authorization: `Bearer ${await issuer.sign({ sub: "ada", aud: server.url })}` };
    expect(await (await post(server.url, "tools/call", { name: "whoami" }, headers)).text()).toContain('"text":"ada"');
    expect(await server.stop()).toBe(0);
    expect(spansAt(collector)).toContain("tools/call whoami");
  });

  test.if(has("valkey-server", "the tests of a built server's store"))(
    "shares a rate limit through a store",
    async () => {
      await using valkey = await startValkey();
      const replies = [];
      for (const _replica of [1, 2]) {
        await using server = await startBuiltHttp([...command, "--store", valkey.url, "--grace", "1"], {
          ISSUER: issuer.url,
        });
        const headers = { Authorization: `Bearer ${await issuer.sign({ sub: "ada", aud: server.url })}` };
        replies.push(await (await post(server.url, "tools/call", { name: "whoami" }, headers)).text());
      }
      expect(replies).toEqual([expect.stringContaining('"text":"ada"'), expect.stringMatching(/limit/i)]);
    },
  );

  test("sends its spans at the end of stdin", async () => {
    await using collector = await recordingApi();
    const input = lines(initialize());
    expect(await run(command, { input, env: sendingTo(collector) })).toMatchObject({ code: 0 });
    expect(spansAt(collector)).toContain("initialize");
  });
});

test("any other server has telemetry only with --with, and says so without", async () => {
  await using collector = await recordingApi();
  const options = { input: lines(initialize(), callRequest(1, "whoami", {})), env: sendingTo(collector) };
  const without = await run([(await shipped(WHOAMI)).file], options);
  expect([without.out, without.err]).toEqual([
    expect.stringContaining("nobody"),
    expect.stringContaining("Build it again with --with telemetry."),
  ]);
  expect(await run([(await shipped(WHOAMI, "--with", "telemetry")).file], options)).toMatchObject({ code: 0, err: "" });
  expect(spansAt(collector)).toContain("tools/call whoami");
});

test("a server that was built without the store refuses to start with one", async () => {
  await using store = await recordingApi();
  const { file } = await shipped(WHOAMI);
  expect(await run([file, "--http", "0", "--store", `redis://127.0.0.1:${store.port}`])).toMatchObject({
    code: 2,
    err: "error: This server was built without store. Build it again with --with store.\n",
  });
});
