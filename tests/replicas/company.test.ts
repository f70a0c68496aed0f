import { expect, test } from "bun:test";
import { ask, bearer } from "../auth/shop.ts";
import { until } from "../support/cli.ts";
import { followPage, readersFolder } from "../support/docs.ts";
import { textOf } from "../support/servers.ts";

test("in the company guide, each person's export holds their own orders, across a rolling restart", async () => {
  const p = await readersFolder();
  // Each wait is shorter, and the export still outlasts both its request and its replica's grace.
  p.edit("examples/company/stand-in.mjs", "PAGE_MS ?? 0)", "$& / 20");
  p.edit("examples/company/tools.toml", "[server]", "$&\ntask_wait_ms = 500");
  p.edit("examples/replicas/run.sh", "--grace 30", "--grace 0.2");
  let results;
  async function useServer(script, ports) {
    const url = `http://127.0.0.1:${ports[8080]}/mcp`;
    const tokens = {};
    for (const name of ["ada", "bob"]) {
      const response = await fetch(`http://127.0.0.1:${ports[8084]}/token`, {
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
    results = [await resultOf("ada", adas), await resultOf("bob", bobs)];
    for (const token of Object.values(tokens)) expect(script.stderr).not.toContain(token);
  }
  await followPage("docs/guides/company-api.md", { p, useServer });
  expect(results).toEqual(["id,total\n1,12.5\n3,7", "id,total\n2,80"]);
});
