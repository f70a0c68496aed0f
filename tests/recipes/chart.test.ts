import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { project, REPO, run } from "../support/cli.ts";
import { connect, recordingApi } from "../support/servers.ts";
import { INSTALLED } from "./workerd.ts";

/** A host: it frames the page, gives it the first result, and passes its calls on. */
const HOST = `import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";
const ask = async (path, body) => (await fetch(path, { method: "POST", body: JSON.stringify(body) })).json();
const { html, result } = await ask("/start", {});
const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts" }));
const bridge = new AppBridge(null, { name: "host", version: "1" }, { serverTools: {} });
bridge.oncalltool = (params) => ask("/call", params);
bridge.oninitialized = async () => {
  await bridge.sendToolInput({ arguments: {} });
  await bridge.sendToolResult(result);
};
await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
frame.srcdoc = html;`;

/** Playwright drives Chromium from Node. */
const DRIVER = `import { chromium } from "playwright-core";
const [url, executablePath] = process.argv.slice(2);
const args = [
  "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run",
  "--no-default-browser-check", "--no-pings", "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
const browser = await chromium.launch({ executablePath, args });
try {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  await page.goto(url);
  const app = page.frameLocator("iframe");
  const barsOnceItOffers = async (name) => {
    await app.getByRole("button", { name }).waitFor();
    const bars = await app.locator(".bar").evaluateAll((all) => all.map((bar) => [bar.previousSibling.textContent, bar.offsetWidth]));
    const widest = Math.max(...bars.map(([, width]) => width));
    return Object.fromEntries(bars.map(([label, width]) => [label, width / widest]));
  };
  const first = await barsOnceItOffers("By region");
  await app.getByRole("button").click();
  console.log(JSON.stringify([first, await barsOnceItOffers("By quarter")]));
} finally {
  await browser.close();
}`;

test("the chart draws in Chromium under ext-apps' bridge, and its button calls a tool", async () => {
  const chromium = Bun.which("chromium");
  expect(chromium, "chromium must be on the PATH").toBeString();
  const p = project({ "host.js": HOST, "driver.mjs": DRIVER });
  symlinkSync(INSTALLED, p.path("node_modules"));
  const script = await (await Bun.build({ entrypoints: [p.path("host.js")], target: "browser" })).outputs[0].text();

  await using client = await connect("2.x", { args: ["serve", "--file", join(REPO, "examples/chart/tools.toml")] });
  const [tool] = await client.list();
  const [page] = (await client.request("resources/read", { uri: tool._meta.ui.resourceUri })).contents;
  expect(page.mimeType).toBe("text/html;profile=mcp-app");
  const routes = {
    "/": () => ["text/html", '<body><script type="module" src="/host.js"></script>'],
    "/host.js": () => ["text/javascript", script],
    "/start": async () => [
      "application/json",
      JSON.stringify({ html: page.text, result: await client.call(tool.name, {}) }),
    ],
    "/call": async (body) => ["application/json", JSON.stringify(await client.request("tools/call", JSON.parse(body)))],
  };
  using host = await recordingApi(async ({ url, body }, response) => {
    const [type, text] = (await routes[url]?.(body)) ?? ["text/plain", ""];
    response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(text);
  });

  const { code, out, all } = await run(["node", "driver.mjs", host.url, chromium], { cwd: p.dir });
  expect(code, all).toBe(0);
  const share = (part) => expect.closeTo(part, 1);
  expect(JSON.parse(out)).toEqual([
    { Q1: share(0.5), Q2: share(0.75), Q3: 1 },
    { North: 1, South: share(0.5) },
  ]);
  const calls = host.requests.filter(({ url }) => url === "/call").map(({ body }) => JSON.parse(body));
  expect(calls).toMatchObject([{ name: "show_sales", arguments: { by: "region" } }]);
});
