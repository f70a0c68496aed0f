import { expect, test } from "bun:test";
import fc from "fast-check";
import { openProject, providerOf } from "../../lib/project/open.ts";
import { withToken } from "../../lib/toolset/caller-token.ts";
import { BaseToolset } from "../../lib/toolset/toolset.ts";
import { SEED } from "../support/cli.ts";
import { v2 } from "../support/files.ts";
import { shopTool } from "../support/rest.ts";
import { recordingApi, textOf } from "../support/servers.ts";

// Callers are apart: whatever others do at the same time, each reaches an API as themselves or not at all.

const HANDLER = `export const of = async ({ id, roles }) => {
  if (id === "eve") throw new Error("refused");
  return { headers: { Authorization: \`Bearer key:\${id}+\${roles}\` }, expiresIn: 60 };
};`;

const call = fc.record({
  tool: fc.constantFrom("exchanged", "handled"),
  id: fc.constantFrom("ada", "bob", "eve", undefined),
  roles: fc.subarray(["admin"]),
  isCancelled: fc.boolean(),
});

test("no call uses another caller's credentials, or fails because of another's call", async () => {
  using issuer = await recordingApi(({ body }, response) => {
    const who = new URLSearchParams(body).get("subject_token");
    response.writeHead(who.startsWith("eve") ? 400 : 200).end(JSON.stringify({ access_token: `key:${who}` }));
  });
  using api = await recordingApi(({ headers }, response) => response.end(headers.authorization.split(":")[1]));
  const exchange = `{ token_url = "${issuer.url}", client_id = "a", client_secret = "x", as_caller = true }`;
  const { path } = v2({
    "tools.toml": `[apis.shop]\nurl = "${api.url}"
${shopTool("exchanged", `path = "/", auth = ${exchange}`)}
${shopTool("handled", 'path = "/", auth = { handler = "credentials::of" }')}`,
    "handlers/credentials.ts": HANDLER,
  });
  const project = await openProject({ file: path("tools.toml") });
  const property = fc.asyncProperty(fc.array(fc.array(call, { maxLength: 6 }), { maxLength: 3 }), async (rounds) => {
    await using toolset = new BaseToolset(providerOf(project, {}));
    const make = async ({ tool, id, roles, isCancelled }) => {
      const caller = id && withToken({ id, roles, scopes: [], claims: {} }, `${id}+${roles}`);
      const result = toolset.call(tool, {}, { caller, signal: isCancelled ? AbortSignal.timeout(0) : undefined });
      const seen = await result.then(
        (answer) => (answer.isError ? undefined : textOf(answer)),
        () => undefined,
      );
      if (seen !== undefined || !isCancelled) expect(seen).toBe(id && id !== "eve" ? `${id}+${roles}` : undefined);
    };
    for (const calls of rounds) await Promise.all(calls.map(make));
  });
  await fc.assert(property, { seed: SEED, numRuns: 30 });
  expect(api.requests.length).toBeGreaterThan(20);
});
