import { afterEach, expect, setSystemTime, test } from "bun:test";
import { credentialsOf } from "../../lib/runners/http/auth.ts";
import { Secrets } from "../../lib/system/secrets.ts";
import { project, toolTable } from "../support/cli.ts";
import { recordingApi } from "../support/servers.ts";

afterEach(() => setSystemTime());

const giveToken = (_request, response) => response.end('{"access_token":"t","expires_in":600}');

test.each([
  ["a request names no API unasked", "http", "", () => ({})],
  [
    "a request names its API",
    "http",
    ', audience = "shop", resource = "urn:shop"',
    () => ({ audience: "shop", resource: "urn:shop" }),
  ],
  ["a source names itself, without its query", "source", "", (url) => ({ resource: `${url}/mcp` })],
  ["a source names another resource", "source", ', resource = "urn:shop"', () => ({ resource: "urn:shop" })],
  ["a source names none", "source", ', resource = ""', () => ({})],
])("in the request for a token, %s", async (_what, runner, keys, expected) => {
  using site = await recordingApi(giveToken);
  const auth = `auth = { token_url = "${site.url}/token", client_id = "id", client_secret = "\${HOME}"${keys} }`;
  const entries =
    runner === "http"
      ? toolTable("t", `http = { url = "${site.url}/orders", ${auth} }`)
      : `[sources.s]\nurl = "${site.url}/mcp?tenant=7"\n${auth}\n${toolTable("t", 'source = "s"')}`;
  await project(`schema_version = "v2"\n${entries}`).toolkit("call", "t");
  expect(Object.fromEntries(new URLSearchParams(site.requests[0].body))).toEqual({
    grant_type: "client_credentials",
    ...expected(site.url),
  });
});

test("a token is used until it expires while its renewal fails", async () => {
  let isDown = false;
  using issuer = await recordingApi((request, response) =>
    isDown ? response.writeHead(503).end() : giveToken(request, response),
  );
  const credentials = credentialsOf({ token_url: issuer.url, client_id: "id", client_secret: "word" }, new Secrets());
  const began = Date.now();
  const after = (seconds) => {
    setSystemTime(began + seconds * 1000);
    return credentials.authorization();
  };
  await after(0);
  isDown = true;
  expect([await after(580), await after(581), issuer.requests.length]).toEqual(["Bearer t", "Bearer t", 2]);
  await expect(after(601)).rejects.toThrow("it gave HTTP 503");
  isDown = false;
  expect(await after(602)).toBe("Bearer t");
});
