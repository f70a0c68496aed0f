import { expect, test } from "bun:test";
import { TOOLKIT, toolTable } from "../support/cli.ts";
import { AUTH, shop } from "./shop.ts";

test("--as makes a caller, to whom the guards of tools, prompts and resources apply", async () => {
  const files = shop();
  const { content } = await files.json("call", "whoami", "--as", "ada", "--role", "ops", "--scope", "admin");
  expect(JSON.parse(content[0].text)).toEqual({
    id: "ada",
    scopes: ["admin", "manage", "write"],
    roles: ["ops"],
    claims: {},
  });
  for (const [request, right, refusal] of [
    ["call refund", "--scope manage", "scope that the caller lacks: write"],
    ["call purge", "--role ops", "Unknown tool"],
    ["call purge", "--role ops", "lacks a role that purge needs"],
    ["prompt apology what=this", "--scope write", "scope that the caller lacks: write"],
    ["read shop://ledger", "--role ops", "shop://ledger"],
  ]) {
    const attempt = (flags) => files.toolkit(...`${request} ${flags}`.split(" "));
    expect(await attempt("--as ada")).toMatchObject({ code: 1, err: expect.stringContaining(refusal) });
    expect((await attempt(`--as ada ${right}`)).code).toBe(0);
  }
});

test("a role needs a caller, and no server takes one from a flag", async () => {
  const files = shop();
  expect(await files.toolkit("call", "whoami", "--role", "ops")).toMatchObject({
    code: 2,
    err: expect.stringContaining("need --as"),
  });
  expect((await files.toolkit("serve", "--as", "ada")).code).toBe(2);
});

test("an example's caller goes before --as, and a live server skips that example", async () => {
  const examples = `[[tool.example]]
caller = { id = "bob", scopes = ["manage"], claims = { team = "red" } }
output = { id = "bob", scopes = ["manage", "write"], roles = [], claims = { team = "red" } }
[[tool.example]]
caller = { id = "eve" }
is_error = true
[[tool.example]]
output = { id = "ada" }`;
  const files = shop(AUTH, toolTable("whoami", 'handler = "h::whoami"', 'scopes = ["write"]', examples));
  expect(await files.json("test", "--as", "ada", "--scope", "write")).toMatchObject({ passed: 3, failed: 0 });
  expect(await files.json("test", "--as", "ada")).toMatchObject({ passed: 2, failed: 1 });
  expect(await files.json("test", "--", TOOLKIT, "serve")).toMatchObject({ passed: 0, skipped: 2 });
  expect((await files.toolkit("test", "--as", "ada", "--", TOOLKIT, "serve")).code).toBe(2);
});
