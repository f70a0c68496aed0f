import { expect, test } from "bun:test";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildable } from "../support/built.ts";
import { BIN, project, REPO, toolTable, until } from "../support/cli.ts";
import { followPage, readersFolder } from "../support/docs.ts";
import { connect, start, textOf } from "../support/servers.ts";
import { INSTALLED, startWorker } from "./workerd.ts";

/** The blocks of a guide that begin with a file's name. */
function filesOf(guide) {
  const page = readFileSync(join(REPO, "docs/guides", guide), "utf8");
  return Object.fromEntries(
    [...page.matchAll(/^```\w+\n(?:#|\/\/) (\S+\.\w+)\n(.*?)^```/gms)].map(([, ...file]) => file),
  );
}

test("the Workers guide keeps a note in a KV namespace", async () => {
  const p = await readersFolder();
  await followPage("docs/guides/workers.md", { p });
  const env = { TOOLKIT_TOKEN: "a-token", NOTES: { kv: project().dir } };
  await using worker = await startWorker(p, env, { folder: "dist/memo-worker" });
  await using client = await connect("2.x", { url: worker.url, headers: { Authorization: "Bearer a-token" } });
  expect(textOf(await client.call("swap_note", { text: "first" }))).toBe("There was none.");
  expect(textOf(await client.call("swap_note", { text: "second" }))).toBe("first");
});

async function honoProject() {
  const p = await buildable({
    ...filesOf("hono.md"),
    "tools.toml": toolTable("erase", 'handler = "h::erase"', "confirm = true"),
    "handlers/h.js": 'export const erase = () => "erased";',
  });
  mkdirSync(p.path("node_modules"));
  symlinkSync(REPO, p.path("node_modules/tools-toml"));
  for (const name of ["hono", "@hono"]) symlinkSync(join(INSTALLED, name), p.path(`node_modules/${name}`));
  return p;
}

async function expectToErase(url) {
  for (const version of ["1.x", "2.x"]) {
    await using client = await connect(version, { url }, () => ({ action: "accept", content: { confirm: true } }));
    expect(textOf(await client.call("erase", {}))).toBe("erased");
  }
}

test("the Hono guide serves tools beside the app's own routes", async () => {
  const { dir } = await honoProject();
  const server = start([join(BIN, "bun"), "--no-install", "server.ts"], {
    cwd: dir,
    env: { ...process.env, PORT: "0" },
  });
  await using _running = { [Symbol.asyncDispose]: server.stop };
  const url = await until(() => /^http:\S+/m.exec(server.stderr)?.[0]);
  await expectToErase(url);
  expect(await (await fetch(new URL("/", url))).text()).toBe("The rest of your app.");
});

test("the Hono guide passes requests on to a Worker", async () => {
  const p = await honoProject();
  await p.build("--worker", "--public");
  const { outputs } = await Bun.build({ entrypoints: [p.path("app.ts")], target: "node" });
  await using worker = await startWorker(p, { TOOLKIT_SECRET: "a key" }, { wrapper: await outputs[0].text() });
  await expectToErase(worker.url);
});
