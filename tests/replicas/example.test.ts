import { expect, test } from "bun:test";
import { dirname } from "node:path";
import { Client, ClientCredentialsProvider, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { has, isRunning, run, TOOLKIT, until } from "../support/cli.ts";
import { followPage, readersFolder } from "../support/docs.ts";
import { textOf } from "../support/servers.ts";

async function signIn(url, name, expectedIssuer) {
  const options = { capabilities: { elicitation: {} }, versionNegotiation: { mode: { pin: "2026-07-28" } } };
  const client = new Client({ name: "test", version: "1" }, options);
  const scope = "orders:read orders:write";
  const authProvider = new ClientCredentialsProvider({
    clientId: name,
    clientSecret: `${name}-secret`,
    scope,
    expectedIssuer,
  });
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { authProvider }));
  return client;
}

test.if(has("valkey-server", "the tests of examples/replicas"))(
  "the guide's script starts, restarts and stops it all",
  async () => {
    const p = await readersFolder();
    let pid;
    let usedPorts;
    async function useServer(script, ports) {
      usedPorts = [8080, 8081, 8082, 8083, 8084].map((port) => ports[port]);
      const env = { PATH: `${dirname(TOOLKIT)}:${process.env.PATH}` };
      const second = await run([p.path("examples/replicas/run.sh")], { env });
      expect([second.code, second.err]).toEqual([2, `run.sh needs port ${ports[8080]}, which is in use.\n`]);
      const [url, issuer] = [`http://127.0.0.1:${ports[8080]}/mcp`, `http://127.0.0.1:${ports[8084]}`];
      const [ada, bob] = await Promise.all(["ada", "bob"].map((name) => signIn(url, name, issuer)));
      const whoami = async () => textOf(await ada.callTool({ name: "whoami" }));
      const before = await whoami();
      expect(before).toStartWith("ada, on replica");
      expect((await bob.listTools()).tools.map(({ name }) => name)).toEqual(["whoami", "greet"]);

      ada.setRequestHandler("elicitation/create", async () => {
        script.child.kill("SIGHUP");
        await until(() => script.stderr.includes("Both replicas were restarted."));
        return { action: "accept", content: { confirm: true } };
      });
      expect(textOf(await ada.callTool({ name: "refund", arguments: { order: "7" } }))).toStartWith("Refunded order 7");
      pid = (await whoami()).split(" ").at(-1);
      expect(before).not.toEndWith(pid);
    }
    await followPage("docs/guides/replicas.md", { p, useServer });
    expect(isRunning(pid)).toBe(false);
    for (const port of usedPorts) await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow();
  },
);
