import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { join } from "node:path";
import { FIXTURES, run, TOOLKIT } from "./cli.ts";
import { connect, textOf } from "./servers.ts";

export const CONTRACT = join(FIXTURES, "contract");

const HEALTH_SCHEMA = { type: "object", required: ["ok"], properties: { ok: { type: "boolean" } } };

const WRONG_ARGUMENTS = [
  ["echo", {}, "text"],
  ["echo", { text: 1 }, "text"],
  ["echo", { text: "" }, "text"],
  ["echo", { text: null }, "text"],
  ["echo", { text: "a", times: 6 }, "times"],
  ["echo", { text: "a", times: 1.5 }, "times"],
  ["echo", { text: "a", tone: "soft" }, "tone"],
  ["echo", { text: "a", volume: 11 }, "volume"],
  ["describe_note", { notes: "a" }, "notes"],
  ["mirror", { tree: { label: "a", children: [{ label: "b", kids: [] }] } }, "kids"],
  ["say", { text: 1 }, "text"],
  ["area", { shape: { kind: "square", width: 1, height: 1 } }, "shape"],
  ["area", { shape: { kind: "circle" } }, "shape"],
  ["identify", { key: true }, "key"],
  ["mirror", { tree: { label: "a", children: [{ children: [] }] } }, "label"],
];

/**
 * Defines the tests that every server of `tests/fixtures/contract` must pass; the README there says what it must do.
 *
 * - `command` is the program and its arguments, or a function that gives them once the caller's `beforeAll` has run.
 * - `clients` are the official clients to use. `2.x` speaks only 2026-07-28.
 * - `runsCommands` is for a server that runs a Toolset, and `isOwnServer: false` for `toolkit serve`.
 */
export function contractSuite(name, { command, cwd, env, clients = ["1.x"], runsCommands, isOwnServer = true }) {
  describe.each(clients)(`${name} keeps the contract with the %s client`, (version) => {
    const open = (...flags) => {
      const [program, ...args] = typeof command === "function" ? command() : command;
      return connect(version, { command: program, args: [...args, ...flags], cwd, env: { ...process.env, ...env } });
    };
    const handWritten = isOwnServer ? ["hand_written"] : [];
    let server;
    let declared;

    beforeAll(async () => {
      const list = run([TOOLKIT, "list", "--format", "json", "--features", "beta"], { cwd: CONTRACT });
      server = await open();
      declared = JSON.parse((await list).out).tools.filter((tool) => runsCommands || tool.name !== "shell_greeting");
    });
    afterAll(() => server?.[Symbol.asyncDispose]());

    const listOf = async (client) => (await client.request("tools/list", {})).tools;
    const namesOf = async (client) => (await listOf(client)).map((tool) => tool.name).sort();
    const says = async (tool, args, client = server) => {
      const result = await client.call(tool, args);
      expect(result.isError ? result : "no error").toBe("no error");
      return textOf(result);
    };
    const gives = async (tool, args, expected) => {
      const result = await server.call(tool, args);
      expect(result).toMatchObject({ structuredContent: expected });
      expect([result.structuredContent, JSON.parse(textOf(result))]).toEqual([expected, expected]);
      expect(result.isError).toBeFalsy();
    };
    /** SDKs differ on whether an unknown tool is a protocol error or an error result. */
    const refuses = async (client, tool, args) => {
      const refusal = await client.call(tool, args).then(
        (result) => (result.isError ? textOf(result) : result),
        (error) => error.message,
      );
      expect(refusal).toMatch(/unknown|not found|no tool/i);
    };

    test("it lists the file's tools, without aliases and gated ones", async () => {
      const names = declared.map((tool) => tool.name).filter((tool) => tool !== "preview");
      expect(names.length).toBeGreaterThan(10);
      expect(await namesOf(server)).toEqual([...names, ...handWritten].sort());
    });

    test("descriptions and schemas are listed unchanged", async () => {
      const listed = new Map((await listOf(server)).map((tool) => [tool.name, tool]));
      for (const { name, description, inputSchema, outputSchema, ...rest } of declared) {
        if (name === "preview") continue;
        const tool = listed.get(name);
        expect([name, tool.description, tool.inputSchema]).toEqual([name, description, inputSchema]);
        expect(tool).toMatchObject(rest);
        if (name === "health") expect(tool.outputSchema).toEqual(isOwnServer ? HEALTH_SCHEMA : undefined);
        else if (name !== "count_to") expect([name, tool.outputSchema]).toEqual([name, outputSchema]);
      }
    });

    test("a profile leaves the other tools out, and refuses them", async () => {
      await using basic = await open("--profile", "basic");
      expect(await namesOf(basic)).toEqual(["divide", "echo", ...handWritten]);
      expect(await says("say", { text: "a" }, basic)).toBe("a a");
      await refuses(basic, "describe_note", {});
    });

    test("a gated tool needs its feature", async () => {
      await refuses(server, "preview", {});
      await using beta = await open("--features", "beta");
      expect(await namesOf(beta)).toContain("preview");
      expect(await says("preview", {}, beta)).toBe("new");
    });

    test("an alias calls its tool, and an unknown name is refused", async () => {
      expect(await says("say", { text: "a", times: 1 })).toBe("a");
      await refuses(server, "no_such_tool", {});
    });

    test("defaults are filled in", async () => {
      expect(await says("echo", { text: "é" })).toBe("é é");
      expect(await says("echo", { text: "a", times: 3, tone: "loud" })).toBe("A A A");
    });

    test("absent is not null", async () => {
      expect(await says("describe_note", undefined)).toBe("absent");
      expect(await says("describe_note", {})).toBe("absent");
      expect(await says("describe_note", { note: null })).toBe("null");
      expect(await says("describe_note", { note: "" })).toBe("text: ");
      expect(await says("describe_note", { note: "null" })).toBe("text: null");
    });

    test.each(WRONG_ARGUMENTS)("%s with %j is an error result that names %s", async (tool, args, culprit) => {
      const result = await server.call(tool, args);
      expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(culprit)]);
    });

    test("undeclared arguments reach the method where the schema allows them", async () => {
      expect(await says("list_extras", { name: "n", b: "x", a: 1, c: null })).toBe('n: a=1 b="x" c=null');
    });

    test("a tagged union", async () => {
      await gives("area", { shape: { kind: "square", side: 3 } }, { area: 9 });
      await gives("area", { shape: { kind: "rectangle", width: 2, height: 5 } }, { area: 10 });
    });

    test("an untagged union", async () => {
      expect(await says("identify", { key: 7 })).toBe("number 7");
      expect(await says("identify", { key: "7" })).toBe("name 7");
      expect(await says("identify", { key: ["a", "b"] })).toBe("path a/b");
    });

    test("a recursive schema", async () => {
      const [leaf, empty] = [{ label: "leaf" }, { label: "empty", children: [] }];
      const tree = (...children) => ({ label: "node", children });
      await gives("mirror", { tree: tree(tree(leaf, empty), leaf) }, { tree: tree(leaf, tree(empty, leaf)) });
    });

    test("typed output is structured, and text too", () =>
      gives("divide", { dividend: 1, divisor: 4 }, { quotient: 0.25 }));

    test("output that is no object is sent as it is listed", async () => {
      const { outputSchema } = (await listOf(server)).find((tool) => tool.name === "count_to");
      const bare = declared.find((tool) => tool.name === "count_to").outputSchema;
      const isWrapped = version === "1.x" || outputSchema.type === "object";
      expect(outputSchema).toEqual(
        isWrapped ? { type: "object", properties: { result: bare }, required: ["result"] } : bare,
      );
      for (const list of [[1, 2, 3], []]) {
        const { structuredContent } = await server.call("count_to", { last: list.length });
        expect(structuredContent).toEqual(isWrapped ? { result: list } : list);
      }
    });

    test("an imported wrapper is applied once", async () => {
      expect((await server.call("measure", { text: "four" })).structuredContent).toEqual({ result: 4 });
    });

    if (isOwnServer) test("output with an external schema is structured", () => gives("health", {}, { ok: true }));

    test("a whole result is sent as it is", async () => {
      expect((await server.call("picture", {})).content).toMatchObject([
        { type: "text", text: "A dot." },
        { type: "image", mimeType: "image/png", data: "ZG90" },
      ]);
      const refused = await server.call("divide", { dividend: 1, divisor: 0 });
      expect([refused.isError, textOf(refused)]).toEqual([true, "Cannot divide by zero."]);
    });

    test("a thrown error is an error result, and the server goes on", async () => {
      const result = await server.call("fail", {});
      expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining("It broke.")]);
      expect(await says("echo", { text: "a" })).toBe("a a");
    });

    test(`a command tool is ${runsCommands ? "run" : "not registered"}`, async () => {
      if (runsCommands) expect(await says("shell_greeting", {})).toStartWith("hello");
      else await refuses(server, "shell_greeting", {});
    });

    if (isOwnServer)
      test("the hand-written tool still works", async () => {
        expect(await says("hand_written", {})).toBe("by hand");
      });
  });
}
