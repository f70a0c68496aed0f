import { expect, test } from "bun:test";
import { createHash } from "node:crypto";
import { project, run, TOOLKIT, toolTable } from "../support/cli.ts";
import { ODD_SERVER } from "../support/upstreams.ts";

const SECRET = 'k/3y+é "&<?~~>😀\\z=';
const hex = (code, digits) => code.toString(16).padStart(digits, "0");
const json = (text) => JSON.stringify(text).slice(1, -1);
const base64 = (text, alphabet = "base64") => Buffer.from(text).toString(alphabet);
const ENTITIES = { '"': "&quot;", "&": "&amp;", "<": "&lt;", ">": "&gt;", é: "&eacute;", "/": "&#x2F;" };

/** The error of a tool that has read `secret`, and prints `echo`. */
async function errorOf(secret, echo, ...lines) {
  const command = `command = ["sh", "-c", "cat echo; exit ${lines.length > 0 ? 0 : 1}"]\nenv.KEY = "\${KEY}"`;
  const p = project({ "tools.toml": toolTable("t", command, ...lines), echo });
  return (await run([TOOLKIT, "call", "t"], { cwd: p.dir, env: { KEY: secret } })).all;
}

test("a secret is masked in each common spelling", async () => {
  const spellings = [
    SECRET,
    json(SECRET),
    json(SECRET).replaceAll("/", "\\/"),
    json(json(SECRET).replaceAll("/", "\\/")),
    SECRET.replace(/[\s\S]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`),
    SECRET.replace(/[^\w]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4).toUpperCase()}`),
    encodeURIComponent(SECRET),
    encodeURIComponent(SECRET).replaceAll("%", "\\x"),
    encodeURIComponent(SECRET).replace(/%../g, (code) => code.toLowerCase()),
    encodeURIComponent(encodeURIComponent(SECRET)),
    new URLSearchParams({ v: SECRET }).toString().slice(2),
    SECRET.replace(/./gu, (character) => ENTITIES[character] ?? character),
    SECRET.replace(/\W/gu, (character) => `&#${character.codePointAt(0)};`),
    base64(SECRET),
    base64(SECRET, "hex"),
    base64(SECRET, "hex").toUpperCase(),
    base64(SECRET, "base64url"),
    encodeURIComponent(base64(SECRET)),
  ];
  const said = await errorOf(SECRET, spellings.map((spelling) => `[${spelling}]`).join("\n"));
  expect(said.trim().split("\n").slice(2)).toEqual(spellings.map(() => "[***KEY***]"));
});

test("a secret is masked inside a longer run of base64, wherever it starts", async () => {
  const said = await errorOf(SECRET, ["a:", "ab:", "abc:"].map((user) => base64(`${user}${SECRET}!`)).join("\n"));
  expect(said.trim().split("\n").slice(2)).toEqual(
    Array(3).fill(expect.stringMatching(/^\w{3,6}\*{3}KEY\*{3}.{1,5}$/)),
  );
});

test("a long secret is masked before a quotation of it is cut short", async () => {
  const secret = Array.from({ length: 40 }, (_item, at) => createHash("sha256").update(`${at}`).digest("hex")).join("");
  const schema = 'output_schema = { type = "object" }';
  expect(await errorOf(secret, `key ${secret}`, schema)).toMatch(/; got "key \*{3}KEY\*{3}…?\n$/);
});

test("output that fails its schema is quoted with its secrets masked, in keys as in values", async () => {
  const schema = 'output_schema = { type = "object", properties.n.type = "integer", additionalProperties = false }';
  const said = await errorOf(SECRET, JSON.stringify({ n: `${"x".repeat(65)} ${SECRET}`, [SECRET]: 1 }), schema);
  expect(said).toContain('x ***KEY***"');
  expect(said).toContain('["***KEY***"]: is unknown');
});

test("a variable of a command or a source takes its setting's default (slow)", async () => {
  const env = 'env.KEY = "${GREETING}"';
  const p = project(
    `schema_version = "v2"\n[config.GREETING]\ndefault = "hello"\n[sources.s]\ncommand = ["node", "${ODD_SERVER}", "dies"]\n${env}` +
      toolTable("remote", 'source = "s"') +
      toolTable("local", 'command = ["printenv", "KEY"]', env),
  );
  expect((await p.toolkit("call", "local")).all).toBe("hello\n");
  expect((await p.toolkit("call", "remote")).all).toContain("starting with hello");
});
