import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { parse, stringify } from "smol-toml";
import { findingsAsText } from "../../commands/shared/output/findings.ts";
import { coloursFor } from "../../commands/shared/output/output.ts";
import { ToolError } from "../../lib/base/errors.ts";
import { maskCodeBlocks } from "../../lib/docs/code-blocks.ts";
import { examineDoc } from "../../lib/docs/doc.ts";
import { parseRegistry } from "../../lib/file/load.ts";
import { missingHandlers } from "../../lib/generate/missing-handlers.ts";
import { generatedFiles, surfaceOf } from "../../lib/generate/outputs.ts";
import { checkExamples } from "../../lib/lint/examples.ts";
import { lint } from "../../lib/lint/lint.ts";
import { LineReader } from "../../lib/mcp/protocol/lines.ts";
import { dryRun } from "../../lib/runners/dry-run.ts";
import { anyText, awkwardText } from "../support/awkward.ts";
import { KITCHEN, project, REPO, SEED, toolTable } from "../support/cli.ts";
import { MODERN, session, textOf } from "../support/servers.ts";

const runs = (numRuns) => ({ seed: SEED, numRuns: numRuns * Number(process.env.FUZZ ?? 1) });
const FILE = project().path("tools.toml");
const SAMPLES = ["examples/rest", "examples/rust", "examples/git", "tests/fixtures/typed"].map((dir) =>
  readFileSync(join(REPO, dir, "tools.toml"), "utf8"),
);
const pieces = (...parts) => fc.string({ unit: fc.constantFrom(...parts), maxLength: 14 });

/** All that check does with a file. It gives a registry or says why not. */
async function expectHandled(toml) {
  const loaded = await parseRegistry(toml, FILE);
  const { registry, findings } = loaded;
  if (registry) {
    findings.push(...(await lint(registry)), ...checkExamples(registry));
    await generatedFiles(await surfaceOf(registry));
  } else {
    if (loaded.draft) findings.push(...(await lint(loaded.draft)), ...(await missingHandlers(loaded.draft, "error")));
    expect(findingsAsText(loaded, findings, coloursFor({})).join("\n")).toMatch(/tools\.toml:\d+:\d+: error\[/);
  }
  return registry;
}

test("the registry, on damaged text", async () => {
  const splice = fc.tuple(
    fc.nat(),
    fc.nat(30),
    fc.oneof(awkwardText, pieces("[", "]", "=", "\n", "tool", ".", '"', "1")),
  );
  const damage = (text, [at, cut, insert]) =>
    text.slice(0, at % text.length) + insert + text.slice((at % text.length) + cut);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      fc.array(splice, { minLength: 1, maxLength: 3 }),
      async (toml, splices) => {
        await expectHandled(splices.reduce(damage, toml));
      },
    ),
    runs(500),
  );
});

test("the registry, on wrong values and keys anywhere (slow)", async () => {
  const KEYS =
    "name type properties items required $ref $defs enum default allOf pattern patternProperties tool example command http url source sources schemas fields profiles presets annotations extra meta deprecated lint rules docs files __proto__ constructor";
  const key = fc.constantFrom(...KEYS.split(" "));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(key, awkwardText, fc.constantFrom("", "#", "object", "external", "{}", 0, -1, 1.5, true, false)),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(key, tie("value"), { maxKeys: 2 }),
    ),
  }));
  const holdersIn = (node) => (typeof node === "object" ? [node, ...Object.values(node).flatMap(holdersIn)] : []);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      fc.array(fc.tuple(fc.nat(), fc.nat(), key, value), { minLength: 1, maxLength: 3 }),
      async (toml, edits) => {
        const document = parse(toml);
        for (const [where, which, newKey, wrong] of edits) {
          const holders = holdersIn(document);
          const holder = holders[where % holders.length];
          const keys = [...Object.keys(holder), Array.isArray(holder) ? holder.length : newKey];
          Object.defineProperty(holder, keys[which % keys.length], {
            value: structuredClone(wrong),
            enumerable: true,
            configurable: true,
            writable: true,
          });
        }
        await expectHandled(stringify(document));
      },
    ),
    runs(1000),
  );
});

test("slots: a finding, a refusal, or a command and a request that keep their program and origin (slow)", async () => {
  const template = pieces(
    "{",
    "}",
    "{{",
    "}}",
    "{a}",
    "{a}",
    "{b?}",
    "{c}",
    "${V}",
    "$",
    "?",
    "/",
    "&",
    "=",
    "#",
    ".",
    ":",
    "@",
    "\\",
    "x",
    "-",
  );
  const input_schema = { type: "object", required: ["a"], properties: { a: {}, b: {}, c: {} } };
  const args = fc.record(
    { a: fc.oneof(anyText, fc.jsonValue()), b: fc.boolean(), c: fc.jsonValue() },
    { requiredKeys: ["a"] },
  );
  await fc.assert(
    fc.asyncProperty(fc.boolean(), template, template, args, async (isHttp, first, second, args) => {
      const url = `https://host.test${first}`;
      const way = isHttp
        ? { http: { url, query: { q: second }, body: [second] } }
        : { command: ["program", first, [second]] };
      const registry = await expectHandled(stringify({ tool: [{ name: "t", input_schema, ...way }] }));
      if (!registry) return;
      const planOf = async (args) =>
        (await dryRun(registry.tools[0], registry.server, args, { base: "/", root: "/" })).data;
      const plan = await planOf(args).catch((error) => expect(error).toBeInstanceOf(ToolError));
      const originOf = ({ url }) => /^https:\/\/[^/?#]*/.exec(url)[0];
      if (plan?.kind === "command") expect(plan.argv[0]).toBe("program");
      else if (plan) expect(originOf(plan)).toBe(originOf(await planOf({ a: "plain" })));
    }),
    runs(600),
  );
});

test("doc markers: a corrected doc needs no second correction (slow)", async () => {
  const surface = await surfaceOf((await parseRegistry(toolTable("t", 'presets = ["p"]'), FILE)).registry);
  const markers = ["tools", "table", "summary", "reference", "profile:p", "ignore", ""].map(
    (name) => `<!-- toolkit:${name} -->`,
  );
  const close = "<!-- /toolkit -->";
  const doc = pieces(
    ...markers,
    close,
    close,
    close,
    "<!--",
    "-->",
    "\n",
    "\n",
    "\r\n",
    "```",
    "`",
    "**",
    " ",
    "|",
    "7",
    "1,000",
    "Tools: ",
    "Presets: p (",
    ")",
    " tools",
  );
  fc.assert(
    fc.property(doc, (text) => {
      const { corrected, findings } = examineDoc("README.md", text, surface, { maskCodeBlocks });
      if (findings.some((finding) => finding.severity === "error")) return;
      expect(examineDoc("README.md", corrected, surface, { maskCodeBlocks }).corrected).toBe(corrected);
    }),
    runs(5000),
  );
});

test("frames: however bytes are cut into chunks, they give the same lines", () => {
  const anyByte = fc.oneof(fc.constantFrom(10, 13, 0xf0, 0x9f, 0x98, 0x80, 0xef, 0xbb, 0xbf), fc.nat(255));
  const asciiByte = fc.oneof(fc.constantFrom(10, 13, 32), fc.nat(127));
  const bytes = fc.oneof(...[anyByte, asciiByte].map((byte) => fc.array(byte, { maxLength: 60 })));
  const linesOf = (chunks) => {
    const reader = new LineReader();
    return [...chunks.flatMap((chunk) => reader.read(Uint8Array.from(chunk))), ...reader.end()];
  };
  fc.assert(
    fc.property(fc.array(bytes), (chunks) => {
      const whole = linesOf([chunks.flat()]);
      expect(linesOf(chunks)).toEqual(whole);
      expect(linesOf(chunks.flat().map((byte) => [byte]))).toEqual(whole);
    }),
    runs(500),
  );
});

test("frames: every request gets a reply, whatever it holds, and the server goes on (slow)", async () => {
  await using server = await session(KITCHEN, ["--only", "echo", "--only", "typed"]);
  const or = (...usual) =>
    fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...usual) }, { weight: 1, arbitrary: fc.jsonValue() });
  const params = fc.record(
    {
      name: or("echo", "typed"),
      arguments: or({}),
      _meta: or({}, MODERN, { progressToken: {} }),
      requestState: or("x"),
      inputResponses: or({}),
      cursor: or(""),
    },
    { requiredKeys: [] },
  );
  const method = or("tools/call", "tools/call", "tools/list", "ping", "server/discover", "initialize", "__proto__");
  await fc.assert(
    fc.asyncProperty(method, fc.oneof(params, fc.jsonValue()), fc.uint8Array(), async (method, params, junk) => {
      server.write(Buffer.concat([junk, Buffer.from("\n")]));
      const reply = await server.request(method, params);
      expect("result" in reply).not.toBe("error" in reply);
    }),
    runs(1000),
  );
  expect([textOf(await server.call("echo", {})), server.stderr]).toEqual(["{}", ""]);
});
