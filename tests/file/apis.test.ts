import { expect, test } from "bun:test";
import { parseRegistry } from "../../lib/file/load.ts";
import { shopTool } from "../support/rest.ts";

const URL = 'url = "https://shop.example"';
const PROPERTIES = 'ids.type = "array", name.type = "string"';
const tool = (http, ...lines) => shopTool("t", http, PROPERTIES, ...lines);

async function codesOf(text) {
  const { findings } = await parseRegistry(`schema_version = "v2"\n${text}`, "tools.toml");
  return findings.map(({ code }) => code);
}

test.each([
  ['url = "shop.example"', "invalid-value"],
  ['url = "https://shop.example/?v=1"', "invalid-value"],
  ['url = "https://shop.example/{v}"', "invalid-slot"],
  [`${URL}\nauth = {}`, "missing-key"],
  [`${URL}\nauth.user = "me"`, "missing-key"],
  [`${URL}\nauth = { bearer = "\${T}", user = "me" }`, "conflicting-keys"],
  [`${URL}\nauth.bearer = "\${T}"\nheaders.authorization = "x"`, "conflicting-keys"],
  [`${URL}\nauth.bearer = "{T}"`, "invalid-slot"],
  [`${URL}\nauth = { token_url = "login", client_id = "a", client_secret = "\${S}" }`, "invalid-value"],
])("an API with %j is refused", async (table, code) => {
  expect(await codesOf(`[apis.shop]\n${table}`)).toEqual([code]);
});

test.each([
  [tool('path = "/"').replace('"shop"', '"shoop"'), "unknown-api"],
  [tool('url = "https://a.example"'), "conflicting-keys"],
  [tool('path = "{name}"'), "invalid-value"],
  [tool('path = "/{name}"'), "invalid-slot"],
  [tool('path = "/", body = {}, form = {}'), "conflicting-keys"],
  [tool('path = "/", method = "GET", form = {}'), "conflicting-keys"],
  [tool('path = "/", raw = "{name}"'), "missing-key"],
  [tool('path = "/", multipart.a = 1, headers.Content-Type = "multipart/form-data"'), "conflicting-keys"],
  [tool('path = "/", multipart.a = { content = "x", type = "png" }'), "invalid-value"],
  [tool('path = "/", query.ids = "{ids}", styles.id = "comma"'), "unknown-key"],
  [tool('path = "/", query.name = "{name}", styles.name = "comma"'), "invalid-slot"],
  [tool('path = "/", show_headers = ["a b"]'), "invalid-value"],
  [tool('path = "/"', 'pick = "items[."'), "invalid-pick"],
  [tool('path = "/"', 'pick = "lenght(items)"'), "invalid-pick"],
])("the tool %j is refused", async (table, code) => {
  expect(await codesOf(`[apis.shop]\n${URL}\n${table}`)).toEqual([code]);
});

test.each([
  [`${URL}\nauth.bearer = "pa$$-w0rd"`, ["error"]],
  [`${URL}\nauth = { user = "me", password = "hunter2" }`, ["error"]],
  [`${URL}\nauth = { token_url = "https://a.example", client_id = "shop", client_secret = "hunter2" }`, ["error"]],
  [`${URL}\nheaders.Authorization = "Bearer hunter2"`, ["error"]],
  ['url = "https://me:hunter2@shop.example"', ["error"]],
  [`${URL}\n${tool('path = "/", auth.bearer = "hunter2"')}`, ["error"]],
  [`${URL}\n[sources.a]\nurl = "https://a.example"\nauth.bearer = "hunter2"`, ["error"]],
  [`${URL}\nheaders.X-Api-Key = "hunter2"\nquery.access_token = "hunter2"`, ["warning", "warning"]],
  [`${URL}\nauth = { user = "\${KEY}", password = "x" }\nquery = { api_key = "\${KEY}", sort_key = "name" }`, []],
  [`${URL}\n${tool('path = "/", query.password = "{name}"')}`, []],
])("a secret that is written into %j gives %j", async (table, severities) => {
  const { findings } = await parseRegistry(`schema_version = "v2"\n[apis.shop]\n${table}`, "tools.toml");
  const found = findings.filter(({ code }) => code === "literal-secret");
  expect(found.map(({ severity }) => severity)).toEqual(severities);
  expect(JSON.stringify(found)).not.toContain("hunter2");
});
