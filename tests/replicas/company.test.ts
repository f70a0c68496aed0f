import { expect, test } from "bun:test";
import { cpSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask, bearer } from "../auth/shop.ts";
import { project, REPO, TOOLKIT, until } from "../support/cli.ts";
import { start, textOf } from "../support/servers.ts";
import { freePorts } from "../support/valkey.ts";

test("in examples/company, each person's export holds their own orders, across a rolling restart", async () => {
  const p = project();
  const ports = await freePorts(5);
  for (const name of ["company", "replicas"]) cpSync(join(REPO, "examples", name), p.path(name), { recursive: true });
  symlinkSync(join(REPO, "node_modules"), p.path("node_modules"));
  for (const file of ["run.sh", "nginx.conf", "valkey.conf"])
    p.edit(`replicas/${file}`, /808(\d)/g, (_port, at) => ports[at]);
  // The export outlasts both its request and its replica's grace.
  p.edit("replicas/run.sh", "--grace 30", "--grace 0.2");
  p.edit("company/tools.toml", "[server]", "[server]\ntask_wait_ms = 500");
  const env = { ...process.env, PATH: `${dirname(TOOLKIT)}:${process.env.PATH}`, PAGE_MS: "1500" };
  const command = "node stand-in.mjs ../replicas/run.sh --file ../company/tools.toml";
  const script = start(command.split(" "), { env, cwd: p.path("company") });
  try {
    const url = await until(() => /Ready at (\S+)\./.exec(script.stderr)?.[1]);
    const tokens = {};
    for (const name of ["ada", "bob"]) {
      const response = await fetch(`http://127.0.0.1:${ports[4]}/token`, {
        method: "POST",
        headers: { Authorization: `Basic ${btoa(`${name}:${name}-secret`)}` },
        body: new URLSearchParams({ grant_type: "client_credentials", scope: "orders:read" }),
      });
      tokens[name] = (await response.json()).access_token;
    }
    const call = async (user, name, args) =>
      textOf((await ask(url, bearer(tokens[user]), "tools/call", { name, arguments: args })).result);
    const startExport = async (user) => /task_id\W+([\w-]+)/.exec(await call(user, "export_orders"))[1];
    const [adas, bobs] = await Promise.all([startExport("ada"), startExport("bob")]);
    script.child.kill("SIGHUP");
    await until(() => script.stderr.includes("Both replicas were restarted."));
    const resultOf = (user, task_id) =>
      until(async () => {
        const text = await call(user, "check_task", { task_id });
        return !text.includes(task_id) && text;
      });
    expect(await resultOf("ada", adas)).toBe("id,total\n1,12.5\n3,7");
    expect(await resultOf("bob", bobs)).toBe("id,total\n2,80");
    for (const token of Object.values(tokens)) expect(script.stderr).not.toContain(token);
  } finally {
    await script.stop();
  }
});
