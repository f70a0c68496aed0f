// How issuers differ: what else they sign, where they name the audience, and how they spell addresses.
import { afterAll, expect, test } from "bun:test";
import { oauthSignIn } from "../../lib/mcp/server/auth/oauth.ts";
import { startIssuer } from "../support/issuer.ts";

const issuer = await startIssuer();
afterAll(issuer.close);

const ENDPOINT = "https://tools.example.com/mcp";
const signInWith = (auth, url = ENDPOINT) => oauthSignIn({ issuer: issuer.url, ...auth }, url);
const plain = signInWith();

async function verdictOn(signIn, claims, header) {
  const token = await issuer.sign({ sub: "ada", aud: ENDPOINT, ...claims }, header);
  const verdict = await signIn.identify({ header: () => `Bearer ${token}` });
  return verdict.caller?.id ?? `${verdict.status} ${verdict.message}`;
}

test.each(
  [
    ["an ID token", { nonce: "n" }],
    ["an ID token", { at_hash: "h", scope: "read" }],
    ["an ID token", { c_hash: "h" }],
    ["an ID token", { typ: "ID" }],
    ["an ID token", { token_use: "id" }],
    ["an ID token", {}, { typ: "id_token+jwt" }],
    ["a logout token", {}, { typ: "application/Logout+JWT" }],
    ["a logout token", { typ: "Logout" }],
    ["a logout token", { events: { "http://schemas.openid.net/event/backchannel-logout": {} } }],
    ["a refresh token", { typ: "Offline" }],
    ["a token of another type", {}, { typ: "secevent+jwt" }],
  ].map(([kind, claims, header = {}]) => [kind, claims, header]),
)("%s is refused though its audience fits: %j %j", async (kind, claims, header) => {
  expect(await verdictOn(plain, claims, header)).toBe(
    `401 The token was refused: it is ${kind}, and not an access token.`,
  );
});

test.each([
  [{}, { typ: "JWT" }],
  [{ nonce: "n" }, { typ: "at+jwt" }],
  [{ typ: "Bearer", nonce: "n", auth_time: 1 }, { typ: "JWT" }],
  [{ token_use: "access" }, {}],
  [{ nonce: "n", scp: "read" }, {}],
  [{ events: ["launch"] }, {}],
])("an access token needs no mark: %j %j", async (claims, header) => {
  expect(await verdictOn(plain, claims, header)).toBe("ada");
});

test("audience_claim takes the place of aud", async () => {
  const byClient = signInWith({ audience: "app1", audience_claim: "client_id" });
  expect(await verdictOn(byClient, { aud: undefined, client_id: "app1" })).toBe("ada");
  expect(await verdictOn(byClient, { aud: "app1", client_id: "app2" })).toContain("another audience");
  expect(await verdictOn(plain, { aud: undefined, client_id: ENDPOINT })).toContain("another audience");
});

test("the slash of an empty path makes no other address, and any other slash does", async () => {
  const origin = "https://tools.example.com";
  expect(await verdictOn(signInWith({}, origin), { aud: `${origin}/` })).toBe("ada");
  expect(await verdictOn(signInWith({ audience: `${origin}/` }), { aud: origin })).toBe("ada");
  expect(await verdictOn(plain, { aud: `${ENDPOINT}/` })).toContain("another audience");
  expect(await verdictOn(plain, { iss: `${issuer.url}/` })).toBe("ada");
  expect(await verdictOn(plain, { iss: `${issuer.url}//` })).toContain("another issuer");

  const slashed = signInWith({ issuer: `${issuer.url}/` });
  expect(await verdictOn(slashed, {})).toBe("ada");
  expect(JSON.parse(slashed.resource.metadata()).authorization_servers).toEqual([issuer.url]);
});

test("no challenge or metadata names offline_access, and OpenID's scopes get no prefix", () => {
  const signIn = signInWith({ scopes: ["offline_access"], scope_prefix: "api://tools/" });
  const caller = { claims: { scope: "openid offline_access read" } };
  expect(signIn.challenge(["write"], { caller }, "legacy")).toContain(
    'scope="openid api://tools/read api://tools/write"',
  );
  expect(JSON.parse(signIn.resource.metadata()).scopes_supported).toBeUndefined();
});
