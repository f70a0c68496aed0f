import { expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { project, run, until } from "../support/cli.ts";
import { blocksOf } from "../support/docs.ts";
import { connect, start, textOf } from "../support/servers.ts";

test("the guide's Dockerfile, with its steps run outside a container, serves the package", async () => {
  const [source, image] = [project(), project()];
  await source.toolkit("init", "notes");
  await source.toolkit("build", "--file", "notes/tools.toml");
  const [dockerfile] = blocksOf("docs/guides/shipping.md", "dockerfile");
  const onHost = dockerfile
    .replace(/(?<=[ =])\/(?=app|data)/g, `${image.dir}/`)
    .replace("chown node", `chown ${userInfo().uid}`)
    .replace(/0\.0\.0\.0:\d+/, "127.0.0.1:0");
  const step = (name) => new RegExp(`^${name} (.*)`, "m").exec(onHost)[1];
  const cwd = step("WORKDIR");
  const [from, to] = step("COPY").split(" ");
  cpSync(source.path(`notes/${from}`), join(cwd, to), { recursive: true });
  const offline = { npm_config_offline: "true", npm_config_audit: "false", npm_config_update_notifier: "false" };
  const installed = await run(["sh", "-c", step("RUN")], { cwd, env: offline });
  expect(installed.code, installed.all).toBe(0);

  const env = { ...process.env, ...Object.fromEntries([step("ENV").split("=")]), TOOLKIT_TOKEN: "a-token" };
  const server = start([...JSON.parse(step("ENTRYPOINT")), "--allow-host", "tools.example.com"], { cwd, env });
  const url = await until(() => /http:\S+/.exec(server.stderr)?.[0]);
  {
    await using client = await connect("2.x", { url, headers: { Authorization: "Bearer a-token" } });
    expect(textOf(await client.call("greet", { name: "Ada" }))).toBe("Hello, Ada!");
  }
  expect(await server.stop()).toBe(0);
});
