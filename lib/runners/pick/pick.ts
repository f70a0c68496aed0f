import { tryParseJson, withoutUndefined } from "../../base/json.ts";
import { messageOf } from "../../base/wording.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import type { ToolDef } from "../../model/definition.ts";
import type { Secrets } from "../../system/secrets.ts";
import { errorResult, type ToolResult, textOf } from "../../toolset/result.ts";
import { outputResult } from "../output.ts";
import type { RunnerContext, RunnerModule } from "../runner.ts";
import { evaluate } from "./evaluate.ts";
import { parsePick, quoteLongNumbers } from "./expression.ts";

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
  const whole = result.structuredContent ?? tryParseJson(quoteLongNumbers(textOf(result)));
  if (whole === undefined) return failure("pick needs JSON, and it gave", textOf(result) || "no text");
  let text: string;
  try {
    const value = evaluate(parsePick(pick), whole);
    text = typeof value === "string" && !info.outputSchema ? value : (JSON.stringify(value) ?? "null");
  } catch (error) {
    return failure("its pick failed", messageOf(error));
  }
  const { content, structuredContent } = outputResult(info, text, secrets);
  const others = result.content.filter(({ type }) => type !== "text");
  return withoutUndefined({ ...result, content: [...content, ...others], structuredContent });
}
