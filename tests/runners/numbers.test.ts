import { describe, expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import fc from "fast-check";
import { compareNumbers, isLong, parseExactly, stringifyExactly } from "../../lib/base/numbers.ts";
import { anyText } from "../support/awkward.ts";
import { project, SEED, toolTable } from "../support/cli.ts";
import { V2 } from "../support/files.ts";
import { callIn, shop, shopTool } from "../support/rest.ts";
import { post, recordingApi, session, startHttp, textOf } from "../support/servers.ts";

const ID = "1234567890123456789";
const DECIMAL = "0.1234567890123456789";
const raw = JSON.rawJSON;

describe("the reader", () => {
  test.each([
    ID,
    `-${ID}`,
    "9007199254740993",
    "1234567890123456768",
    DECIMAL,
    "1e400",
    "1e-400",
    "1234567.1234567891234",
  ])("finds %s long", (text) => expect(isLong(text)).toBe(true));

  test("takes any double as it is, however it was printed", () => {
    const doubles = fc.double({ noNaN: true, min: -1e15, max: 1e15 });
    const property = fc.property(
      doubles,
      (value) => ![String(value), value.toPrecision(17), value.toExponential()].some(isLong),
    );
    fc.assert(property, { seed: SEED, numRuns: 2000 });
    expect(["1000000000000000000", "1.50000000000000000000", "1.7976931348623157e308"].filter(isLong)).toEqual([]);
  });

  test("orders integers as BigInt does", () => {
    const property = fc.property(fc.bigInt(), fc.bigInt(-3n, 3n), fc.bigInt(), (a, step, far) =>
      [a + step, far].every((b) => Math.sign(compareNumbers(`${a}`, `${b}0e-1`)) === Number(a > b) - Number(a < b)),
    );
    fc.assert(property, { seed: SEED });
  });

  test("gives back the text that it read, and takes no string for a number", () => {
    const leaf = fc.oneof(anyText, fc.constantFrom(ID, `\\"${ID}`, "\\", raw(ID), raw(DECIMAL)), fc.integer());
    const entries = fc.array(fc.tuple(fc.constantFrom("a", "__proto__", ID), fc.oneof(leaf, fc.array(leaf))));
    const property = fc.property(entries, (each) => {
      const json = JSON.stringify(Object.fromEntries(each));
      expect(stringifyExactly(parseExactly(json))).toBe(json);
    });
    fc.assert(property, { seed: SEED, numRuns: 500 });
  });
});

describe("a file", () => {
  const input = (property) => `input_schema = { type = "object", properties.n = { ${property} } }`;
  const check = (...lines) => project(V2 + toolTable("t", ...lines)).toolkit("list");

  test.each([
    [ID, input(`type = "integer", default = ${ID}`)],
    [ID, input(`type = "integer", enum = [1, 1_234_567_890_123_456_789]`)],
    [DECIMAL, input(`type = "number", const = ${DECIMAL}`)],
    [ID, `input_schema = '{"type": "object", "properties": {"n": {"default": ${ID}}}}'`],
    [ID, 'http = { url = "${URL}/a", method = "POST", body.maximum = 0x112210F47DE98115 }'],
    [ID, 'input_schema = "ids"', `[schemas.ids]\ntype = "object"\nproperties.n.enum = [${ID}]`],
    [ID, 'http = { api = "a", path = "/" }', `[apis.a]\nurl = "\${URL}"\nquery.org = ${ID}`],
  ])("that would round %s opens, and only that tool fails: %s", async (text, line, tables = "") => {
    const way = line.startsWith("http") ? [] : ['command = ["echo", "{n}"]'];
    const p = project(V2 + toolTable("t", ...way, line) + toolTable("other", 'command = ["echo", "here"]') + tables);
    expect((await p.toolkit("call", "other")).out).toBe("here\n");
    const { code, all } = await p.toolkit("call", "t");
    expect([code, all]).toEqual([1, expect.stringContaining(`t cannot run: ${text} in its definition`)]);
    expect((await p.toolkit("check")).all).toContain(`error[long-number]: ${text} has more digits`);
  });

  test.each([
    [input(`type = "integer", default = ${ID}`), "--python=py"],
    [input(`enum = [1, ${ID}]`), "--go=go"],
    [`output_schema = '{"type": "object", "properties": {"n": {"const": {"maximum":${ID}}}}}'`, "--rust=rs"],
    [`x_range.maximum = ${ID}`, "--format=text"],
  ])("that would round a number is refused by gen and manifest: %s", async (line, flag) => {
    const p = project(V2 + toolTable("t", line));
    const { code, all } = await p.toolkit("gen", "--write", flag);
    expect([code, all]).toEqual([1, expect.stringContaining(`error[long-number]: ${ID} has more digits`)]);
    expect(readdirSync(p.dir)).toEqual(["tools.toml"]);
    expect(await p.toolkit("manifest", "--format=json")).toMatchObject({ code: 1, out: "" });
  });

  test("gets an imported long number as a string, and import says so", async () => {
    const inputSchema = { type: "object", properties: { n: { type: "integer", default: raw(ID) } } };
    const p = project({ "list.json": JSON.stringify({ tools: [{ name: "t", description: "Count.", inputSchema }] }) });
    expect((await p.toolkit("import", "list.json")).all).toContain("written as strings, to keep their digits, in: t.");
    expect(p.read("tools.toml")).toContain(`"${ID}"`);
  });

  test("may have such digits in a bound, a string and a comment", async () => {
    const { code, err } = await check(
      `# ${DECIMAL}`,
      input(`type = "integer", maximum = 9223372036854775807, description = "${ID}"`),
      `output_schema = '{"type": "object", "properties": {"n": {"maximum":9223372036854775807, "title": "${ID}"}}}'`,
    );
    expect([code, err]).toEqual([0, ""]);
  });
});

describe("a caller's 64-bit integer", () => {
  const properties =
    'id.type = "integer", ids = { type = "array", items.type = "integer" }, small = { type = "integer", maximum = 9 }, price.type = "number", any = {}';
  const request =
    'path = "/", query.id = "{id}", body = { ids = "{ids}", small = "{small}", price = "{price}", any = "{any}" }';

  test("reaches an API or a command to its last digit, as a number or in quotes", async () => {
    using api = await recordingApi();
    const echo = toolTable(
      "echo",
      'command = ["echo", "{id}"]',
      'input_schema = { type = "object", properties.id.type = "integer" }',
    );
    const p = shop(api.url, shopTool("t", request, properties), echo);
    await using server = await session(p.dir);
    const overHttp = await startHttp(p.dir);
    await server.call("t", { id: raw(ID), ids: [raw(ID), "1234567890123456800"] });
    await post(overHttp.url, "tools/call", { name: "t", arguments: { id: ID, ids: [raw(ID), "1234567890123456800"] } });
    await overHttp.stop();
    await p.toolkit("call", "t", `id=${ID}`, `ids=${ID}`, "ids=1234567890123456800");
    expect(api.requests.map(({ url, body }) => url + body)).toEqual(
      Array(3).fill(`/?id=${ID}{"ids":[${ID},1234567890123456800]}`),
    );
    expect(textOf(await server.call("echo", { id: raw(ID) }))).toStartWith(ID);
  });

  test("never passes a rule because it rounds to the rule's number", async () => {
    const rows = [
      ["maximum = 9223372036854775807", "9223372036854775807", "9223372036854775808"],
      ["minimum = -9223372036854775808", "-9223372036854775808", "-9223372036854775809"],
      ["maximum = 1e18", "999999999999999001", "1000000000000000001"],
      ["minimum = 1e18", "1000000000000001001", "999999999999999999"],
      ["enum = [1, 1e18]", "1", "1000000000000000001"],
      ["multipleOf = 2", "2", ID],
    ];
    const schema = (rule) => `input_schema = { type = "object", properties.n = { type = "integer", ${rule} } }`;
    const tables = rows.map(([rule], at) => toolTable(`t${at}`, 'command = ["echo", "={n}"]', schema(rule)));
    await using server = await session(project(V2 + tables.join("")).dir);
    for (const [at, [rule, good, bad]] of rows.entries()) {
      expect(textOf(await server.call(`t${at}`, { n: raw(good) }))).toStartWith(`=${good}`);
      expect(textOf(await server.call(`t${at}`, { n: raw(bad) }))).toContain(`against its ${rule.split(" ")[0]}`);
    }
  });

  test("gets the defaults of the branch that holds it", async () => {
    const branch = (type) => `{ properties = { id.type = "${type}", as.default = "${type}" } }`;
    const schema = `input_schema = { type = "object", properties.v.anyOf = [${branch("boolean")}, ${branch("integer")}] }`;
    await using server = await session(project(V2 + toolTable("t", 'command = ["echo", "{v}"]', schema)).dir);
    expect(textOf(await server.call("t", { v: { id: raw(ID) } }))).toStartWith(`{"id":${ID},"as":"integer"}`);
  });

  test("is refused by name where it would be rounded, or may have been", async () => {
    using api = await recordingApi();
    const handler = toolTable(
      "h",
      'handler = "h::run"',
      'input_schema = { type = "object", properties.id.type = "integer" }',
    );
    const p = shop(api.url, shopTool("t", request, properties), handler);
    p.write("handlers/h.ts", "export const run = (args) => String(args.id);");
    await using server = await session(p.dir);
    for (const [tool, name, value] of [
      ["t", "id", raw("1234567890123456800")],
      ["t", "small", raw(ID)],
      ["t", "price", raw(DECIMAL)],
      ["t", "price", DECIMAL],
      ["t", "any", raw(DECIMAL)],
      ["h", "id", raw(ID)],
      ["h", "id", ID],
    ])
      expect(await server.call(tool, { [name]: value })).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining(`- ${name}: `) }],
      });
    expect(api.requests).toEqual([]);
  });
});

describe("a result", () => {
  const BODY = `{"id":${ID},"maximum":${DECIMAL}}`;
  const output = (type) => `output_schema = { type = "object", properties.id.type = ${type} }`;

  test("of an API is exact: as it came, or with the number as text where its schema allows that", async () => {
    using api = await recordingApi((_request, response) => response.end(BODY));
    const tools = { plain: "", either: output('["integer", "string"]'), integer: output('"integer"') };
    const p = shop(api.url, ...Object.entries(tools).map(([name, line]) => shopTool(name, 'path = "/"', "", line)));
    expect((await callIn(p, "plain")).out).toBe(`${BODY}\n`);
    expect(JSON.parse((await callIn(p, "either")).out)).toEqual({ id: ID, maximum: DECIMAL });
    expect((await callIn(p, "integer")).err).toContain("- id: is beyond");
  });

  test("of a source has the number as text, for pick too", async () => {
    const source = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, method } = JSON.parse(line);
      const result = {
        initialize: '{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"s","version":"1"}}',
        "tools/list": '{"tools":[{"name":"get","inputSchema":{"type":"object","properties":{"n":{"maximum":9223372036854775807}}}}]}',
        "tools/call": '{"content":[],"structuredContent":${BODY}}',
      }[method];
      const answer = result ? '"result":' + result : '"error":{"code":-32601,"message":"No"}';
      if (id !== undefined) console.log('{"jsonrpc":"2.0","id":' + JSON.stringify(id) + "," + answer + "}");
    });`;
    const tool = (name, line) => toolTable(name, 'source = "s"', 'remote_name = "get"', line);
    const tools =
      tool("plain", "") + tool("picked", `pick = "[@][?id > \`5\`].id"`) + tool("typed", output('"integer"'));
    const p = project({ "s.cjs": source, "tools.toml": `${V2}[sources.s]\ncommand = ["node", "s.cjs"]\n${tools}` });
    await using server = await session(p.dir);
    expect((await server.call("plain")).structuredContent).toEqual({ id: ID, maximum: DECIMAL });
    expect(textOf(await server.call("picked"))).toBe(`["${ID}"]`);
    expect(textOf(await server.call("typed"))).toMatch(new RegExp(`- id: .*${ID}`));
  });
});
