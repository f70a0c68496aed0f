import { expect, test } from "bun:test";
import { once } from "node:events";
import { SourceMap } from "node:module";
import { setTimeout as delay } from "node:timers/promises";
import { project, toolTable, until } from "../support/cli.ts";
import { startDev } from "../support/dev.ts";
import { V2 } from "../support/files.ts";
import { textOf } from "../support/servers.ts";

const TIMEOUT_MS = 100;
const HANDLER = `interface Arguments {
  n: number;
}

// Types and comments move every line.
export async function double({ n }: Arguments): Promise<number> {
  const twice: number = n * 2;
  await new Promise((resolve) => setTimeout(resolve, 5));
  return twice;
}
`;
const LINE = HANDLER.split("\n").findIndex((line) => line.includes("await"));

/** A debugger, as far as a breakpoint needs one: the Chrome DevTools Protocol, and source maps. */
async function attach(url) {
  const socket = new WebSocket(url);
  const received = [];
  socket.addEventListener("message", ({ data }) => received.push(JSON.parse(data)));
  await once(socket, "open");
  let lastId = 0;
  const send = async (method, params = {}) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    return (await until(() => received.find((message) => message.id === id))).result;
  };
  const events = (name) => received.filter(({ method }) => method === name).map(({ params }) => params);
  await send("Runtime.enable");
  await send("Debugger.enable");
  return { send, events };
}

/** The script that was made of this text, and the first place in it that comes from `LINE`. */
function placeOf(scripts, text) {
  for (const { url, endLine, sourceMapURL } of scripts.filter((script) => script.sourceMapURL?.startsWith("data:"))) {
    const payload = JSON.parse(Buffer.from(sourceMapURL.split(",")[1], "base64").toString());
    const source = payload.sources[payload.sourcesContent?.indexOf(text)];
    if (!source) continue;
    const map = new SourceMap(payload);
    const lineNumber = [...Array(endLine).keys()].find((line) => {
      const { originalSource, originalLine } = map.findEntry(line, 4);
      return originalSource === source && originalLine === LINE;
    });
    return { url, lineNumber, source };
  }
}

test.each(["bun", "node"])("a debugger stops on a line of a handler's TypeScript, on %s (slow)", async (runtime) => {
  const schema = 'input_schema = { type = "object", properties.n.type = "integer" }';
  const tool = toolTable("double", 'handler = "math::double"', `timeout_ms = ${TIMEOUT_MS}`, schema);
  const p = project({ "tools.toml": `${V2}\n[server]\nruntime = "${runtime}"\n${tool}`, "handlers/math.ts": HANDLER });
  await using dev = await startDev(p.dir, ["--inspect", "0"]);
  const { send, events } = await attach(/ws:\/\/127\.0\.0\.1:\S+/.exec(dev.stderr)[0]);

  for (const [round, factor] of [2, 3].entries()) {
    const text = HANDLER.replace("* 2", `* ${factor}`);
    if (round > 0) await dev.after(() => p.write("handlers/math.ts", text), "reloaded");
    const { url, lineNumber, source } = await until(() => placeOf(events("Debugger.scriptParsed"), text));
    if (runtime === "bun") expect(source).toBe("/handlers/math.ts");
    else expect(new URL(source, url).pathname).toBe(p.path("handlers/math.ts"));
    const { breakpointId } = await send("Debugger.setBreakpointByUrl", { url, lineNumber });
    const calling = dev.call("double", { n: 7 });
    const [{ callFrameId, location }] = (await until(() => events("Debugger.paused")[round])).callFrames;
    const { result } = await send("Debugger.evaluateOnCallFrame", { callFrameId, expression: "twice" });
    expect([location.lineNumber, result.value]).toEqual([lineNumber, 7 * factor]);
    // The tool's timeout passes at the breakpoint.
    await delay(TIMEOUT_MS);
    await send("Debugger.removeBreakpoint", { breakpointId });
    await send("Debugger.resume");
    expect(textOf(await calling)).toBe(String(7 * factor));
  }
  // With the debugger still attached.
  expect(await dev.stop()).toBe(0);
});

test("a debugger's port that is taken, or is none, is an error", async () => {
  using taken = Bun.listen({ hostname: "127.0.0.1", port: 0, socket: { data() {} } });
  const p = project(V2 + toolTable("t", 'command = ["true"]'));
  expect(await p.toolkit("dev", "--inspect", String(taken.port))).toMatchObject({
    code: 2,
    err: expect.stringContaining(`cannot listen on port ${taken.port}`),
  });
  expect((await p.toolkit("dev", "--inspect", "all")).err).toContain("It takes a port");
});
