import { expect, test } from "bun:test";
import { chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ask, bearer } from "../auth/shop.ts";
import { project, REPO, run, until } from "../support/cli.ts";
import { startIssuer } from "../support/issuer.ts";
import { startHttp, textOf } from "../support/servers.ts";
import { freePorts } from "../support/valkey.ts";
import { startService } from "./service.ts";

const NOBODY = 65534;

const settingsOf = (port) => `[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
`;

/** Gitea with these users, of whom none is an administrator. `tokens` has one of each. */
async function startGitea(users) {
  const [port] = await freePorts(1);
  // Gitea refuses to run as root, and another user may not be able to read this repository.
  const dir = mkdtempSync(join(tmpdir(), "toolkit-gitea-"));
  const isRoot = process.getuid() === 0;
  copyFileSync(join(REPO, "dist/gitea/bin/gitea"), join(dir, "gitea"));
  writeFileSync(join(dir, "app.ini"), settingsOf(port));
  if (isRoot) for (const name of [".", "app.ini"]) chownSync(join(dir, name), NOBODY, NOBODY);
  const user = isRoot ? ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"] : [];
  const gitea = [...user, join(dir, "gitea"), "--work-path", dir, "--config", join(dir, "app.ini")];
  const options = { cwd: dir, env: { PATH: process.env.PATH, HOME: dir } };
  const url = `http://127.0.0.1:${port}`;
  const service = await startService([...gitea, "web"], `${url}/api/healthz`, options);
  const tokens = {};
  for (const name of users) {
    const flags = `--username ${name} --email ${name}@example.com --random-password --must-change-password=false --access-token --access-token-scopes write:repository,write:user`;
    const { all } = await run([...gitea, "admin", "user", "create", ...flags.split(" ")], options);
    tokens[name] = /\b[\da-f]{40}\b/.exec(all)?.[0];
    expect(tokens[name], all).toBeDefined();
  }
  const stop = () => service[Symbol.asyncDispose]().then(() => rmSync(dir, { recursive: true }));
  return { url, tokens, [Symbol.asyncDispose]: stop };
}

const HANDLER = `export const of = ({ id }, { config }) => {
  const token = JSON.parse(config.GITEA_TOKENS)[id];
  if (!token) throw new Error(\`\${id} has no account\`);
  return { headers: { Authorization: \`token \${token}\` }, expiresIn: 300 };
};
`;

test("imported from its own spec, Gitea shows each person only their own repositories", async () => {
  await using gitea = await startGitea(["ada", "bob"]);
  using issuer = await startIssuer();
  const files = project({
    "gitea.json": await (await fetch(`${gitea.url}/swagger.v1.json`)).text(),
    "handlers/credentials.ts": HANDLER,
  });
  const only = ["user_get_current", "create_current_user_repo", "repo_search", "repo_get", "repo_delete"];
  const imported = await files.toolkit(
    "import",
    "gitea.json",
    "--api",
    "gitea",
    ...only.flatMap((name) => ["--only", name]),
  );
  expect(imported.code, imported.all).toBe(0);
  files.edit("tools.toml", "[config.GITEA_KEY]", "[config.GITEA_TOKENS]");
  files.edit("tools.toml", ', Authorization = "${GITEA_KEY}" }', ' }\nauth = { handler = "credentials::of" }');
  files.edit("tools.toml", "[apis.gitea]", `[server.auth]\nissuer = "${issuer.url}"\naudience = "mcp"\n\n$&`);
  files.edit("tools.toml", 'name = "repo_delete"', '$&\naudit = ["owner", "repo"]');
  const server = await startHttp(files.dir, [], {
    GITEA_URL: `${gitea.url}/api/v1`,
    GITEA_TOKENS: JSON.stringify(gitea.tokens),
  });
  const call = async (sub, name, args = {}) => {
    const headers = bearer(await issuer.sign({ sub, aud: "mcp" }));
    const { result, error } = await ask(server.url, headers, "tools/call", { name, arguments: args });
    return result ? textOf(result) : error.message;
  };

  for (const user of ["ada", "bob"]) {
    expect(JSON.parse(await call(user, "user_get_current"))).toMatchObject({ login: user, is_admin: false });
    expect(await call(user, "create_current_user_repo", { name: "diary", private: true })).toContain(`${user}/diary`);
  }
  for (const user of ["ada", "bob"])
    expect(JSON.parse(await call(user, "repo_search")).data.map(({ full_name }) => full_name)).toEqual([
      `${user}/diary`,
    ]);
  const adas = { owner: "ada", repo: "diary" };
  expect(await call("bob", "repo_delete", adas)).toContain("DELETE ${GITEA_URL}/repos/ada/diary gave HTTP 404");
  expect(await call("ada", "repo_get", adas)).toContain("ada/diary");
  expect(await call("eve", "repo_search")).toContain("eve has no account");
  await until(() => server.stderr.includes('"caller":"bob","audit":{"owner":"ada","repo":"diary"},"api_status":404'));
  await server.stop();
  for (const token of Object.values(gitea.tokens)) expect(server.stderr).not.toContain(token);
});
