import { expect, test } from "bun:test";
import { globSync } from "tinyglobby";
import { serveShop } from "../auth/shop.ts";
import { toolTable } from "../support/cli.ts";
import { startIssuer } from "../support/issuer.ts";
import { session, textOf } from "../support/servers.ts";
import { userOf } from "./user.ts";

test("a built server uses the sign-in on Node, and renews it (slow)", async () => {
  using issuer = await startIssuer();
  await using shop = await serveShop(issuer);
  const user = userOf(issuer, `[sources.shop]\nurl = "${shop.url}"\n${toolTable("whoami", 'source = "shop"')}`);
  await user.login(shop.url);
  await user.toolkit("gen", "--write");
  const built = await user.toolkit("build", "--out", "built");
  expect(built.code, built.all).toBe(0);
  user.changeTokens({ renewAt: 0, access: "spent" });
  const [script] = globSync("built/**/server.js", { cwd: user.dir, absolute: true });
  // The shell drops the word `serve`, which a built server does not take.
  const command = ["sh", "-c", 'exec node "$0"', script];
  await using server = await session(user.dir, [], { command, env: { ...process.env, ...user.env } });
  expect(JSON.parse(textOf(await server.call("whoami", {})))).toMatchObject({ id: "ada" });
});
