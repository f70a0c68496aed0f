import { expect, test } from "bun:test";
import { join } from "node:path";
import { project, REPO, until } from "../support/cli.ts";
import { connect, post, startHttp, textOf } from "../support/servers.ts";
import { freePorts } from "../support/valkey.ts";

const GREETER = join(REPO, "tests/fixtures/replicas");
const isDraining = async ({ url }) => (await fetch(new URL("/healthz", url))).status === 503;

test.each(["1.x", "2.x"])("during --grace, a %s client can answer its question but start no call", async (version) => {
  const server = await startHttp(GREETER, ["--grace", "600"]);
  let refusal;
  await using client = await connect(version, { url: server.url }, async () => {
    server.stop();
    await until(() => isDraining(server));
    // Longer than the pause with which every drain begins.
    await Bun.sleep(300);
    const refusals = [{}, { requestState: "made up" }].map((more) =>
      post(server.url, "tools/call", { name: "whoami", ...more }),
    );
    refusal = (await Promise.all(refusals)).map(({ status }) => status);
    return { action: "accept", content: { text: "Ada" } };
  });
  expect(textOf(await client.call("greet", {}))).toStartWith("Hello Ada");
  expect([refusal, await server.exited]).toEqual([[503, 503], 0]);
});

test("a question that outlasts --grace is cancelled", async () => {
  const server = await startHttp(GREETER, ["--grace", "0.1"]);
  await post(server.url, "tools/call", { name: "greet" });
  expect(await server.stop()).toBe(0);
  await until(() => server.stderr.includes('"outcome":"cancelled"'));
});

test.each([
  [["--grace", "5s"], '--grace takes a number of seconds, such as 30; got "5s".'],
  [["--store", "redis://127.0.0.1"], "--store needs --http."],
  [["--http", "0", "--store", "http://:hunter2@127.0.0.1"], "The store's address must be redis://"],
  [["--http", "0", "--store", "redis://:hunter2%@127.0.0.1"], "Percent-encode the password."],
  [["--http", "0", "--store", ""], "The store's address must be redis://"],
])("serve %j is refused", async (flags, message) => {
  const { code, all } = await project().toolkit("serve", ...flags);
  expect([code, all]).toEqual([2, expect.stringContaining(message)]);
  expect(all).not.toContain("hunter2");
});

test("--store warns of what stays one process's own, if the file uses it", async () => {
  const store = `redis://127.0.0.1:${await freePorts(1)}`;
  const warningsFor = async (server, ...keys) => {
    const tool = ['name = "t"', 'description = "A tool."', 'handler = "h::t"', ...keys].join("\n");
    const p = project({
      "tools.toml": `schema_version = "v2"\n[server]\nname = "s"\n${server}\n[[tool]]\n${tool}\n`,
      "handlers/h.ts": "export const t = () => 1;",
    });
    const served = await startHttp(p.dir, ["--store", store]);
    await served.stop();
    return served.stderr.match(/(?<=warning: ).*/g) ?? [];
  };
  expect(await warningsFor("", 'annotations = "ro"')).toEqual([]);
  expect(
    await warningsFor('setup = "h::t"', 'interactions = ["text"]', "confirm = true", "concurrency_safe = false"),
  ).toEqual([
    "the questions of t wait in one process, so they need sticky routing.",
    "before revision 2026-07-28, the confirm of t waits in one process, so it needs sticky routing.",
    "each replica runs setup, and has its own ctx.state.",
    "each replica has its own queue for t, so calls on two replicas can overlap.",
  ]);
});
