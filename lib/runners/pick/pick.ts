import { type JSONValue, search } from "@jmespath-community/jmespath";
import { tryParseJson, withoutUndefined } from "../../base/json.ts";
import { messageOf } from "../../base/wording.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import type { ToolDef } from "../../model/definition.ts";
import type { Secrets } from "../../system/secrets.ts";
import { errorResult, type ToolResult, textOf } from "../../toolset/result.ts";
import { outputResult } from "../output.ts";
import type { RunnerContext, RunnerModule } from "../runner.ts";

const TEXT_SHOWN = 200;

/** The runner is not told of the output schema, which describes what is picked and not what it gives. */
export function bindWithPick(
  bind: RunnerModule["bind"],
  tool: ToolDef,
  info: ToolInfo,
  context: RunnerContext,
  secretsOf: () => Secrets,
): ReturnType<RunnerModule["bind"]> {
  const bound = bind({ ...tool, output_schema: undefined }, { ...info, outputSchema: undefined }, context);
  return {
    ...bound,
    run: async (args, call) => picked(tool.pick ?? "@", info, await bound.run(args, call), secretsOf),
  };
}

/** What `pick` takes of a result's JSON. That replaces all of its text, which would repeat what was left out. */
export function picked(pick: string, info: ToolInfo, result: ToolResult, secretsOf: () => Secrets): ToolResult {
  if (result.isError) return result;
  const secrets = secretsOf();
  const failure = (problem: string, detail: string): ToolResult =>
    errorResult(`${info.name} ran, but ${problem}: ${secrets.excerpt(detail, TEXT_SHOWN)}`);
  const whole = result.structuredContent ?? tryParseJson(quoteLargeIntegers(textOf(result)));
  if (whole === undefined) return failure("pick needs JSON, and it gave", textOf(result) || "no text");
  let text: string;
  try {
    const value = search(whole as JSONValue, pick);
    text = typeof value === "string" && !info.outputSchema ? value : (JSON.stringify(value) ?? "null");
  } catch (error) {
    return failure("its pick failed", messageOf(error));
  }
  const { content, structuredContent } = outputResult(info, text, secrets);
  const others = result.content.filter(({ type }) => type !== "text");
  return withoutUndefined({ ...result, content: [...content, ...others], structuredContent });
}

/** Parsing would round an id beyond 2^53 to another id, so it becomes a string. */
function quoteLargeIntegers(json: string): string {
  if (!/\d{16}/.test(json)) return json;
  let isInString = false;
  return json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') isInString = !isInString;
    return !isInString && /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
  });
}
