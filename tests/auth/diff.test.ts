import { expect, test } from "bun:test";
import { project, toolTable } from "../support/cli.ts";

const tool = (...lines) => toolTable("a", 'profiles = ["p"]', ...lines);
const inCategory = (keys, ...lines) => `[categories.c]\n${keys}\n${tool('category = "c"', ...lines)}`;
const auth = (keys = "", issuer = "https://a.example.com") => `[server.auth]\nissuer = "${issuer}"\n${keys}\n${tool()}`;
const prompt = (keys = "") => `[[prompt]]\nname = "q"\ntext = "x"\nprofiles = ["p"]\n${keys}`;
const resource = (keys = "") => `[[resource]]\nname = "r"\nuri = "x://r"\ntext = "x"\nprofiles = ["p"]\n${keys}`;

async function verdicts(old, next) {
  const files = project({ "old.toml": `schema_version = "v2"\n${old}`, "new.toml": `schema_version = "v2"\n${next}` });
  const there = await files.json("diff", "old.toml", "new.toml");
  const back = await files.json("diff", "new.toml", "old.toml");
  return [there, back].map(({ profiles }) => [...new Set(profiles.map(({ level }) => level))].join());
}

test.each([
  ["a new scope", tool(), tool('scopes = ["w"]')],
  ["a category's new scope", inCategory("", 'scopes = ["w"]'), inCategory('scopes = ["x"]', 'scopes = ["w"]')],
  ["new roles", tool(), tool('roles = ["a"]')],
  ["fewer roles", tool('roles = ["a", "b"]'), tool('roles = ["a"]')],
  ["a category's new roles", inCategory("", 'roles = ["a"]'), inCategory('roles = ["b"]', 'roles = ["a"]')],
  ["a new rate limit", tool(), tool('rate_limit = "1/hour"')],
  ["a smaller burst", tool('rate_limit = "60/minute"'), tool('rate_limit = "1/second"')],
  ["a prompt's new roles", prompt(), prompt('roles = ["a"]')],
  ["a resource's new scope", resource(), resource('scopes = ["a"]')],
  ["a new [server.auth]", tool(), auth()],
  ["the server's new roles", auth(), auth('roles = ["a"]')],
  ["a lost audience", auth('audience = ["a", "b"]'), auth('audience = "a"')],
  ["a lost implication", auth('implies.a = ["b"]'), auth()],
])("%s is breaking in every profile, and the way back is a caution", async (_what, old, next) => {
  expect(await verdicts(old, next)).toEqual(["breaking", "caution"]);
});

test.each([
  ["other roles", tool('roles = ["a"]'), tool('roles = ["b"]'), "breaking"],
  ["another claim for the audience", auth(), auth('audience_claim = "client_id"'), "breaking"],
  ["another issuer", auth(), auth("", "https://b.example.com"), "breaking"],
  [
    "a guard moved to the category",
    inCategory("", 'roles = ["a", "b"]'),
    inCategory('roles = ["b", "a"]'),
    "unchanged",
  ],
  [
    "a category that asks for less",
    inCategory("", 'roles = ["a"]'),
    inCategory('roles = ["a", "b"]', 'roles = ["a"]'),
    "unchanged",
  ],
  ["a default spelled out", auth(), auth('id_claim = "sub"'), "unchanged"],
])("%s is the same both ways", async (_what, old, next, level) => {
  expect(await verdicts(old, next)).toEqual([level, level]);
});
