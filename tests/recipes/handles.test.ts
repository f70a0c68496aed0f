import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { project, REPO, typeCheck } from "../support/cli.ts";
import { connect, startHttp, textOf } from "../support/servers.ts";

test("the recipe for state across calls keeps two carts apart, on HTTP without a session", async () => {
  const page = readFileSync(join(REPO, "docs/guides/config.md"), "utf8");
  const blocks = page.slice(page.indexOf("## State across calls")).matchAll(/```\w+\n(?:#|\/\/) (\S+)\n(.*?)```/gs);
  const p = project(Object.fromEntries([...blocks].map(([, name, text]) => [name, text])));
  for (const args of [["gen", "--write"], ["check"]]) expect(await p.toolkit(...args)).toMatchObject({ code: 0 });
  expect(await typeCheck(p.dir, "generated/handlers.ts")).toMatchObject({ code: 0, out: "" });

  const server = await startHttp(p.dir);
  const add = async (args) => {
    await using client = await connect("2.x", { url: server.url });
    return textOf(await client.call("add_to_cart", args));
  };
  const { cart } = JSON.parse(await add({ item: "tea" }));
  expect(JSON.parse(await add({ item: "jam" })).items).toEqual(["jam"]);
  expect(JSON.parse(await add({ item: "milk", cart }))).toEqual({ cart, items: ["tea", "milk"] });
  expect(await add({ item: "milk", cart: "guessed" })).toContain("No such cart");
  await server.stop();
});
