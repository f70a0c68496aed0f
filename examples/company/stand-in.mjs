// Runs a command beside a stand-in for the shop's API and the issuer's token exchange, on loopback:
//   node stand-in.mjs toolkit test --as ada
// It checks no signature, so it is only for trying and testing.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";

const ORDERS = [
  { id: "1", owner: "ada", total: 12.5 },
  { id: "2", owner: "bob", total: 80 },
  { id: "3", owner: "ada", total: 7 },
];
/** The owners of the API's tokens. */
const owners = new Map();

function exchange(form) {
  const [, claims] = new URLSearchParams(form).get("subject_token").split(".");
  const token = randomUUID();
  owners.set(token, JSON.parse(Buffer.from(claims, "base64url")).sub);
  return { access_token: token, token_type: "Bearer", expires_in: 300 };
}

async function answer(request) {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  if (pathname === "/token") return [200, exchange(await text(request))];
  const owner = owners.get(request.headers.authorization?.slice("Bearer ".length));
  if (!owner) return [401];
  const own = ORDERS.filter((order) => order.owner === owner);
  if (pathname !== "/orders") return [own.some(({ id }) => pathname === `/orders/${id}/refund`) ? 204 : 404];
  await delay(Number(process.env.PAGE_MS ?? 0));
  const page = Number(searchParams.get("page") ?? 1);
  return [200, { orders: own.slice(page - 1, page), pages: own.length }];
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch(() => [400]);
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${server.address().port}`;

const [program, ...args] = process.argv.slice(2);
const env = {
  ...process.env,
  SHOP_URL: url,
  TOKEN_URL: `${url}/token`,
  CLIENT_SECRET: randomUUID(),
  TOOLKIT_CALLER_TOKEN: `unsigned.${Buffer.from('{"sub":"ada"}').toString("base64url")}.`,
};
const command = spawn(program, args, { env, stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => command.kill(signal));
const [exitCode] = await once(command, "exit");
process.exit(exitCode ?? 1);
