import { describe, expect, test } from "bun:test";
import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import fc from "fast-check";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { editJson } from "../../lib/hosts/edit-json.ts";
import { HOSTS } from "../../lib/hosts/hosts.ts";
import { objectionTo } from "../../lib/hosts/replacing.ts";
import { windowsFileOf } from "../../lib/hosts/write.ts";
import { project, run, SEED, TOOLKIT, toolTable } from "../support/cli.ts";
import { connect, textOf } from "../support/servers.ts";

const SECRET = "hunter2-hunter2";
const FILE = `schema_version = "v2"
[server]
name = "My Notes"
[config.TOKEN]
description = "The API's key."
secret = true
[config.LIMIT]
type = "integer"
default = 5
${toolTable("show", 'handler = "h::show"', 'profiles = ["small"]')}
${toolTable("other", 'command = ["true"]', 'env = { KEY = "${OTHER_KEY}", WHERE = "${HOME}" }')}`;

const DESKTOP = `home/${process.platform === "darwin" ? "Library/Application Support" : ".config"}/Claude/claude_desktop_config.json`;

function notes(files = {}) {
  const p = project({
    "tools.toml": FILE,
    "handlers/h.ts": "export const show = (_args, { config }) => `${config.TOKEN} ${config.LIMIT}`;",
    ...files,
  });
  const env = { HOME: p.path("home"), XDG_CONFIG_HOME: "", APPDATA: p.path("home/.config"), TOKEN: SECRET };
  const install = (...args) => run([TOOLKIT, "install", ...args], { cwd: p.dir, env });
  return { ...p, install, args: ["serve", "--file", p.path("tools.toml")] };
}

describe.each([
  ["claude-code", ".mcp.json", "mcpServers", { type: "stdio", env: { TOKEN: "${TOKEN}", LIMIT: "${LIMIT:-}" } }],
  ["claude-desktop", DESKTOP, "mcpServers", { env: { TOKEN: "", LIMIT: "" } }],
  [
    "cursor",
    ".cursor/mcp.json",
    "mcpServers",
    { type: "stdio", env: { TOKEN: "${env:TOKEN}", LIMIT: "${env:LIMIT}" } },
  ],
  ["vscode", ".vscode/mcp.json", "servers", { type: "stdio", env: { TOKEN: "${env:TOKEN}", LIMIT: "${env:LIMIT}" } }],
  ["codex", ".codex/config.toml", "mcp_servers", { env_vars: ["TOKEN", "LIMIT"] }],
  ["gemini", ".gemini/settings.json", "mcpServers", { env: { TOKEN: "$TOKEN", LIMIT: "$LIMIT" } }],
])("%s", (host, file, key, rest) => {
  const parse = host === "codex" ? parseToml : JSON.parse;

  test("prints the entry, and with --write puts the same in its file", async () => {
    const p = notes();
    const before = p.snapshot();
    const printed = await p.install(host, "--profile", "small");
    expect(parse(printed.out)[key]).toEqual({
      "my-notes": { command: TOOLKIT, args: [...p.args, "--profile", "small"], ...rest },
    });
    expect(p.snapshot()).toEqual(before);

    const written = await p.install(host, "--profile", "small", "--write");
    expect(written.out).toStartWith(`wrote my-notes to ${file}\n`);
    expect(p.snapshot()).toEqual({ ...before, [file]: printed.out });
    expect(printed.all + written.all).not.toContain(SECRET);
    expect((await p.install(host, "--profile", "small", "--write")).out).toStartWith(`${file} is up to date.`);
  });

  test("refuses a file that it cannot parse, and does not quote it", async () => {
    const broken = `\n{ "token": "${SECRET}" oops`;
    const p = notes({ [file]: broken });
    const { code, all } = await p.install(host, "--write");
    expect([code, p.read(file)]).toEqual([2, broken]);
    expect(all).toStartWith(`error: Cannot edit ${file}: line 2 is not valid`);
    expect(all).not.toContain(SECRET);
  });
});

test("the entry starts the selected server from any folder, and an empty variable has its default", async () => {
  const p = notes();
  const { out } = await p.install(
    "claude-desktop",
    "--only",
    "{show,other}",
    "--exclude",
    "other",
    "--root",
    "handlers",
  );
  const entry = JSON.parse(out).mcpServers["my-notes"];
  expect(entry.args.slice(-2)).toEqual(["--root", p.path("handlers")]);
  await using client = await connect("2.x", { ...entry, env: { ...entry.env, TOKEN: "filled" }, cwd: "/" });
  expect(textOf(await client.call("show"))).toBe("filled 5");
  await expect(client.call("other")).rejects.toThrow("other");
});

test("the variables of the selected commands, requests and sources are passed too", async () => {
  const p = notes({
    "tools.toml": `${FILE}
${toolTable("far", 'source = "up"')}
${toolTable("post", 'http = { api = "shop", method = "POST", path = "/", body = { text = "${price}" } }', 'input_schema = { type = "object", properties.price = {}, required = ["price"] }')}
[apis.shop]
url = "https://shop.example"
auth.bearer = "\${SHOP_KEY}"
[sources.up]
command = ["up"]
env.KEY = "\${UP_KEY}"`,
  });
  const namesWith = async (...flags) =>
    parseToml((await p.install("codex", ...flags)).out).mcp_servers["my-notes"].env_vars;
  expect(await namesWith()).toEqual(["TOKEN", "LIMIT", "OTHER_KEY", "SHOP_KEY", "UP_KEY"]);
  expect(await namesWith("--only", "far")).toEqual(["TOKEN", "LIMIT", "UP_KEY"]);
});

describe("--write", () => {
  test("only adds to a file with comments, tabs, trailing commas, a BOM and CRLF", async () => {
    const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const file = (server) =>
      `// Ours\n{\n\t"servers": {\n\t\t"a": {"command":"a"}${server[0]} // é, the first${server[1]}\n\t},\n\t"inputs": [\n\t\t{ "id": "a" },\n\t], /* end */\n}`;
    const p = notes({ ".vscode/mcp.json": saved(file(["", ""])) });
    const { servers } = JSON.parse((await p.install("vscode", "--only", "show")).out);
    await p.install("vscode", "--only", "show", "--write");
    const nested = (text, value) => `\n${text}${JSON.stringify(value, null, "\t")}`.replaceAll("\n", "\n\t\t");
    expect(p.read(".vscode/mcp.json")).toBe(saved(file([",", nested('"my-notes": ', servers["my-notes"])])));
  });

  test("keeps what the user filled in, and the file's permissions", async () => {
    const own = { command: "old", args: ["old"], env: { TOKEN: "mine", MORE: "1" }, timeout: 9 };
    const p = notes({ [DESKTOP]: JSON.stringify({ theme: "dark", mcpServers: { "my-notes": own } }) });
    chmodSync(p.path(DESKTOP), 0o600);
    expect((await p.install("claude-desktop", "--only", "show", "--write", "--force")).all).not.toContain("mine");
    const entry = { ...own, command: TOOLKIT, args: [...p.args, "--only", "show"], env: { ...own.env, LIMIT: "" } };
    expect(JSON.parse(p.read(DESKTOP))).toEqual({ theme: "dark", mcpServers: { "my-notes": entry } });
    expect(statSync(p.path(DESKTOP)).mode & 0o777).toBe(0o600);
  });

  test("appends to a TOML file, and later changes only its own keys", async () => {
    const file = ".codex/config.toml";
    const first = 'model = "x" # mine\nbig = 9007199254740993\n\n[mcp_servers.a]\ncommand = "a"';
    const p = notes({ [file]: first });
    await p.install("codex", "--write");
    expect(p.read(file)).toBe(`${first}\n\n${(await p.install("codex")).out}`);

    const edited = (middle) =>
      `[mcp_servers."my-notes"] # ours\r\n${middle}\r\n\r\n[mcp_servers.my-notes.env]\r\nA = "1"\r\n`;
    p.write(file, edited('args = [\r\n  "old", # why\r\n]\r\nenv_vars = ["MINE", "LIMIT"] # more'));
    await p.install("codex", "--only", "show", "--write", "--force");
    const args = [...p.args, "--only", "show"].map((word) => `"${word}"`).join(", ");
    expect(p.read(file)).toBe(
      edited(`# why\r\nargs = [ ${args} ]\r\nenv_vars = [ "MINE", "LIMIT", "TOKEN" ] # more\r\ncommand = "${TOOLKIT}"`),
    );
  });

  test.each([
    ["claude-code", ".mcp.json", "[]", "it is not an object"],
    ["claude-code", ".mcp.json", "{} // no", "line 1 is not valid JSON (invalid comment token)"],
    ["claude-code", ".mcp.json", '{"mcpServers": null}', "mcpServers is not an object"],
    ["claude-code", ".mcp.json", '{"mcpServers": {}, "mcpServers": {}}', "it has mcpServers twice"],
    ["claude-code", ".mcp.json", '{"mcpServers": {"my-notes": {"url": "x"}}}', "is a remote server"],
    ["codex", ".codex/config.toml", "mcp_servers = {}", "is an inline table"],
    ["codex", ".codex/config.toml", 'mcp_servers.my-notes.command = "a"', "[header] of its own"],
  ])("refuses for %s a %s that holds %s", async (host, file, text, message) => {
    const p = notes({ [file]: text });
    expect(await p.install(host, "--write")).toMatchObject({ code: 2, err: expect.stringContaining(message) });
    expect(p.read(file)).toBe(text);
  });

  test.each([
    ["claude-code", ".mcp.json", '{"mcpServers":{"my-notes":{"command":"docker","args":["run","theirs"]}}}'],
    ["codex", ".codex/config.toml", '[mcp_servers.my-notes]\ncommand = "docker"\nargs = ["run", "theirs"]\n'],
  ])("shows another program's entry for %s, and replaces it only with --force", async (host, file, text) => {
    const p = notes({ [file]: text });
    const shown = expect.stringContaining("docker run theirs");
    expect(await p.install(host, "--write")).toMatchObject({ code: 2, err: shown });
    expect(p.read(file)).toBe(text);
    expect(await p.install(host, "--write", "--force")).toMatchObject({ code: 0, out: shown });
    expect(p.read(file)).not.toContain("docker");
  });

  test("narrows our own entry, and does not widen it", async () => {
    const p = notes();
    await p.install("cursor", "--write");
    expect((await p.install("cursor", "--write", "--read-only")).code).toBe(0);
    expect(await p.install("cursor", "--write")).toMatchObject({
      code: 2,
      err: expect.stringContaining("by --read-only"),
    });
    expect(p.read(".cursor/mcp.json")).toContain("--read-only");
  });

  test.each(
    [
      ["/old/toolkit serve --file f --only a --only b", "--only a --exclude c --profile p", undefined],
      ["toolkit serve --file f --features a,b", "--features b", undefined],
      ["toolkit serve --file f --only a", "--only a --only b", "by --only"],
      ["toolkit serve --file f --only a --exclude b", "", "by --only and --exclude"],
      ["toolkit serve --file f --profile p", "--profile q", "by --profile"],
      ["toolkit serve --file f", "--profile q", "by --profile", "p"],
      ["toolkit serve --file f", "--features a", "by --features"],
      ["toolkit serve --file f --root a/b", "--root a", "by --root"],
      ["toolkit serve --file other", "", "not one that install wrote"],
      ["toolkit serve --file f --watch", "", "not one that install wrote"],
      ["op run -- toolkit serve --file f", "", "not one that install wrote"],
    ].map(([old, flags, words, profile]) => ({ old, flags, words, profile })),
  )("over $old, with $flags", ({ old, flags, words, profile }) => {
    const objection = objectionTo(old.split(" "), `toolkit serve --file f ${flags}`.trim().split(" "), profile);
    expect(objection).toEqual(words && expect.stringContaining(words));
  });

  test("makes the file that secrets are typed into private, and keeps a link to a file that is not made yet", async () => {
    const p = notes();
    await p.install("claude-desktop", "--write");
    expect(statSync(p.path(DESKTOP)).mode & 0o777).toBe(0o600);
    symlinkSync("dotfiles/mcp.json", p.path(".mcp.json"));
    await p.install("claude-code", "--write");
    expect([lstatSync(p.path(".mcp.json")).isSymbolicLink(), p.read("dotfiles/mcp.json")]).toEqual([
      true,
      expect.stringContaining("my-notes"),
    ]);
  });

  test("on Windows takes the file that Claude Desktop's MSIX package reads", () => {
    const [usual, folder] = ["r/Claude/claude_desktop_config.json", "l/Packages/Claude_pzs8sxrjxfjjc"];
    const packaged = `${folder}/LocalCache/Roaming/Claude/claude_desktop_config.json`;
    for (const [files, wanted] of [
      [[], usual],
      [[`${folder}/x`], packaged],
      [[`${folder}/x`, usual], usual],
      [[packaged, usual], packaged],
    ]) {
      const p = project(Object.fromEntries(files.map((file) => [file, "{}"])));
      expect(windowsFileOf(HOSTS["claude-desktop"], { APPDATA: p.path("r"), LOCALAPPDATA: p.path("l") })).toBe(
        p.path(wanted),
      );
    }
  });

  test("with --name adds a second entry", async () => {
    const p = notes();
    await p.install("cursor", "--write");
    await p.install("cursor", "--write", "--name", "constructor", "--profile", "small");
    expect(Object.keys(JSON.parse(p.read(".cursor/mcp.json")).mcpServers)).toEqual(["my-notes", "constructor"]);
  });

  test("keeps every value and comment, wherever the comments stand", () => {
    const old = { other: [1, "//"], servers: { a: {}, n: { args: ["x"], env: {} } }, inputs: [] };
    const tokens = JSON.stringify(old).match(/"[^"]*"|./g);
    const gap = fc.constantFrom("", "", " ", "\n", "\r\n\t", "/* c, */", " // c,\n");
    const wanted = {
      servers: { n: { command: "c", args: ["y"], env: { A: "" } } },
      inputs: [{ name: "a" }, { name: "b" }],
    };
    const keeps = (gaps) => {
      const text = tokens.map((token, index) => token + gaps[index]).join("");
      const [edited, errors] = [editJson(text, wanted, true), []];
      expect(parseJsonc(edited, errors)).toEqual({ ...old, ...wanted, servers: { a: {}, ...wanted.servers } });
      expect([errors, edited.split("c,").length]).toEqual([[], text.split("c,").length]);
      expect(editJson(edited, wanted, true)).toBe(edited);
    };
    fc.assert(fc.property(fc.array(gap, { minLength: tokens.length, maxLength: tokens.length }), keeps), {
      seed: SEED,
    });
  });
});

test.each([
  [["zed"], "claude-code, claude-desktop, cursor, vscode, codex, gemini"],
  [["cursor", "--profile", "smal"], "small"],
  [["cursor", "--name", "a b"], "--name takes"],
  [["gemini", "--root", "$HOME"], "Gemini CLI would read a variable"],
])("install %p is refused", async (args, message) => {
  const p = notes({ "$HOME/a": "" });
  const before = p.snapshot();
  expect(await p.install(...args, "--write")).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  expect(p.snapshot()).toEqual(before);
});
