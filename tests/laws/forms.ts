import { expect } from "bun:test";
import fc from "fast-check";
import { buildable } from "../support/built.ts";
import { SEED, toolTable } from "../support/cli.ts";
import { recordingApi, session } from "../support/servers.ts";
import { ODD_SERVER } from "../support/upstreams.ts";

// One project and one seeded set of calls, which every form must answer as `serve` does.

/** Only keywords that a build compiles ahead, so that its own code and the validator both get their turn. */
const INPUT = {
  type: "object",
  required: ["text"],
  properties: {
    text: { type: "string", minLength: 2, maxLength: 12 },
    count: { type: "integer", minimum: 0, maximum: 9, default: 3 },
    mode: { enum: ["a", "b"] },
    tags: { type: "array", items: { type: "string" }, maxItems: 2 },
    range: { type: "object", required: ["start"], properties: { start: { type: ["number", "null"] } } },
  },
};
const TEXT = { type: "object", required: ["text"], properties: { text: { type: "string", pattern: "^[^.]" } } };
const input = (schema) => `input_schema = '${JSON.stringify(schema)}'`;

const HANDLERS = `export const open = ({ config }) => ({ word: config.WORD });
export const echo = (args, { state }) => ({ args, state });
export const measure = ({ text }) => ({ length: text.length, at: new Date(0) });
export const relay = async (args, ctx) => ({ inner: await ctx.call("hidden", args) });
export const fail = ({ text }) => { throw new RangeError(\`No \${text}.\`); };
export const whole = ({ text }, ctx) => ctx.result({ content: [{ type: "text", text }], isError: text.length > 4 });`;

const SKILL = "\uFEFF---\r\nname: tidy\r\ndescription: Tidy up.\r\n---\r\nCafé first.\r\n";

const tomlFor = (url) =>
  [
    `setup = "h::open"\nskills = "skills"\n[config.WORD]\ndefault = "w"\n[sources.odd]\ncommand = ${JSON.stringify(["node", ODD_SERVER, "plain"])}\n`,
    toolTable("echo", 'handler = "h::echo"', input(INPUT), 'aliases = ["repeat"]'),
    toolTable("cut", 'handler = "h::echo"', input(INPUT), "max_response_tokens = 10"),
    toolTable("picked", 'handler = "h::echo"', input(INPUT), 'pick = "args.[text, count]"'),
    toolTable(
      "measure",
      'handler = "h::measure"',
      input(INPUT),
      'output_schema = { type = "object", properties = { length = { type = "integer", maximum = 5 }, at.type = "string" } }',
    ),
    toolTable("relay", 'handler = "h::relay"', input({ type: "object" }), 'calls = ["hidden"]'),
    toolTable("hidden", 'handler = "h::echo"', input(INPUT), "listed = false"),
    toolTable("fail", 'handler = "h::fail"', input(TEXT)),
    toolTable("whole", 'handler = "h::whole"', input(TEXT)),
    toolTable("say", 'command = ["printf", "%s", "{text}"]', input(TEXT)),
    toolTable("get", `http = { url = "${url}/{text}" }`, input(TEXT)),
    toolTable("work", 'source = "odd"'),
  ].join("");

const text = fc.oneof(
  fc.constantFrom("😀", "é\n", "-rf", "${A}", "12", ".."),
  fc.string({ unit: "grapheme", maxLength: 5 }),
);
const stray = fc.constantFrom(null, true, 1.5, -1, "4", "", [], {}, ["x", 1]);
const mostly = (usual) => fc.oneof({ weight: 6, arbitrary: usual }, { weight: 1, arbitrary: stray });
const objectOf = (members) => fc.record(members, { requiredKeys: ["text"], noNullPrototype: true });
const wide = objectOf({
  text: mostly(text),
  count: mostly(fc.nat(10)),
  mode: mostly(fc.constantFrom("a", "b")),
  tags: mostly(fc.array(text, { maxLength: 2 })),
  range: mostly(fc.record({ start: fc.option(fc.integer()) })),
});
const narrow = objectOf({ text: mostly(text) });
const ARGUMENTS = {
  ...Object.fromEntries(["echo", "repeat", "cut", "picked", "measure", "relay"].map((name) => [name, wide])),
  ...Object.fromEntries(["fail", "whole", "say", "get"].map((name) => [name, narrow])),
  work: fc.constant({}),
};

/** Each round calls every tool once. One call in eight also has a misspelled argument. */
export function callsOf(rounds) {
  const round = fc.tuple(
    ...Object.entries(ARGUMENTS).map(([name, args]) =>
      fc.tuple(args, fc.nat(7)).map(([given, die]) => [name, die === 3 ? { ...given, txet: 1 } : given]),
    ),
  );
  return JSON.parse(JSON.stringify(fc.sample(fc.noBias(round), { seed: SEED, numRuns: rounds }).flat()));
}

/** What every form gives of a result. Each source's process has another id. */
export function answerOf({ content, structuredContent, isError = false }) {
  return JSON.parse(JSON.stringify({ content, structuredContent, isError }).replace(/(?<=worked as )\d+/g, "0"));
}

/** The list and the answers of a server on stdio. */
export async function transcriptOf(server, calls) {
  const answers = [];
  for (const [name, args] of calls) answers.push({ name, args, ...answerOf(await server.call(name, args)) });
  const { skills } = (await server.request("skills/list", {})).result;
  const { contents } = (await server.request("resources/read", { uri: skills[0].uri })).result;
  expect(contents[0].text).toBe(SKILL);
  return { tools: (await server.request("tools/list", {})).result.tools, skills, answers };
}

/** The project, and what `serve` makes of the calls. */
export async function referenceFor(calls) {
  const api = await recordingApi(({ url }, response) => response.writeHead(url.length % 5 ? 200 : 404).end(url));
  const project = await buildable({
    "tools.toml": tomlFor(api.url),
    "handlers/h.js": HANDLERS,
    "skills/tidy/SKILL.md": SKILL,
  });
  await using server = await session(project.dir);
  const served = await transcriptOf(server, calls);
  const failed = served.answers.filter(({ isError }) => isError).length;
  expect(Math.min(failed, calls.length - failed)).toBeGreaterThan(calls.length / 5);
  return { ...project, served, close: api.close };
}

/** The same of a built server. The shell drops the word `serve`, which `session` adds. */
export async function transcriptOfBuilt(command, cwd, calls) {
  await using server = await session(cwd, [], { command: ["sh", "-c", `exec '${command.join("' '")}'`] });
  return await transcriptOf(server, calls);
}

/** One call at a time, so that a failure shows that call alone. */
export function expectAlike({ tools, skills, answers }, served) {
  expect(skills).toEqual(served.skills);
  expect(tools).toEqual(served.tools);
  for (const [index, answer] of served.answers.entries()) expect(answers[index]).toEqual(answer);
}
