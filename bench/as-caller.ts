import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { callPost, replyTo, startHttp } from "./http-server.ts";
import { startIssuer } from "./issuer.ts";
import { cpuMsOf, inTurns, median, printTable, TOOLKIT } from "./measure.ts";

const CONNECTIONS = 16;
const CALLS = 3200;
const ROUNDS = 5;
const ORDER = JSON.stringify({ id: "7", total: 12.5, items: ["tea", "milk"] });

/** What a call of an API costs the server with a token that all share, and with the caller's own, once that is kept. */
export async function measureCallsAsCaller(dir: string): Promise<void> {
  using issuer = await startIssuer();
  // Both ways get a token of a JWT's length, since every result is searched for it.
  const granted = [...issuer.token].reverse().join("");
  let grants = 0;
  const api = createServer(({ url, headers }, response) => {
    if (url === "/token") grants++;
    else if (headers.authorization !== `Bearer ${granted}`) response.writeHead(401);
    response.end(url === "/token" ? JSON.stringify({ access_token: granted, expires_in: 3600 }) : ORDER);
  }).unref();
  await once(api.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;

  const start = (isAsCaller: boolean): ReturnType<typeof startHttp> => {
    const file = join(dir, `as-caller-${isAsCaller}.toml`);
    const auth = `{ token_url = "${url}/token", client_id = "bench", client_secret = "\${SECRET}", as_caller = ${isAsCaller} }`;
    const tool = `[[tool]]\nname = "order"\nhttp = { url = "${url}/order", auth = ${auth} }`;
    writeFileSync(file, `schema_version = "v2"\n${issuer.table}${tool}\n`);
    const command = ["env", "SECRET=the-clients-secret", TOOLKIT, "serve", "--http", "0", "--file", file];
    return startHttp(command, dir, `${file}.log`);
  };
  await using shared = await start(false);
  await using own = await start(true);
  const post = callPost("order");
  post.headers.Authorization = `Bearer ${issuer.token}`;
  const samples = await inTurns(ROUNDS + 1, [shared, own], async (server) => {
    const before = cpuMsOf(server.child.pid);
    const connection = async (): Promise<void> => {
      for (let made = 0; made < CALLS / CONNECTIONS; made++) {
        const reply = JSON.stringify(await replyTo(server.url, post));
        if (!reply.includes(JSON.stringify(ORDER))) throw new Error(`A call failed: ${reply}`);
      }
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, connection));
    return ((cpuMsOf(server.child.pid) - before) * 1000) / CALLS;
  });
  api.close();
  if (grants !== 2) throw new Error(`Two servers asked for ${grants} tokens.`);
  // The first round warms up.
  const [ofShared = Number.NaN, ofOwn = Number.NaN] = samples.map((each) => median(each.slice(1)));
  printTable(
    `A call of an API by a signed-in caller, ${CONNECTIONS} connections`,
    ["Token", "Server's CPU for a call, µs", "Calls for the same CPU"],
    [
      ["shared", ofShared, 1],
      ["the caller's, kept", ofOwn, ofShared / ofOwn],
    ],
  );
}
