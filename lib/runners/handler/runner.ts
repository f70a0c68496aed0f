import { isObject, type JsonObject } from "../../base/json.ts";
import type { ToolDef } from "../../model/definition.ts";
import { propertiesOf } from "../../schema/structure.ts";
import { MISTAKE_MARK, mistakeIn } from "../../system/mistakes.ts";
import { toResult } from "../../toolset/local.ts";
import { errorResult } from "../../toolset/result.ts";
import { policyOf } from "../policy.ts";
import { type DryRun, functionDryRun, type RunnerModule } from "../runner.ts";
import { failureOf } from "./bun-refusals.ts";
import { invokerOf } from "./invoke.ts";

export const bind: RunnerModule["bind"] = (tool, info, context) => {
  const { server } = context.declarations;
  const invoke = invokerOf(tool.handler ?? "", tool.name, policyOf(tool, server), context, tool);
  let mayWarn = !Object.hasOwn(propertiesOf(tool.output_schema ?? {}), "content");
  return {
    async run(args, call) {
      let value: unknown;
      try {
        value = await invoke([args], call);
      } catch (error) {
        const mistake = mistakeIn(error);
        return { ...errorResult(failureOf(error)), ...(mistake && { _meta: { [MISTAKE_MARK]: mistake } }) };
      }
      if (mayWarn && isBareResult(value)) {
        mayWarn = false;
        process.stderr.write(
          `toolkit: warning: ${tool.name} returned a bare { content }, which is taken as data. ` +
            "To make it the result, return ctx.result({ content }).\n",
        );
      }
      return toResult(info, value, await call.pace(value));
    },
  };
};

/** What a handler written for the SDK returns. */
function isBareResult(value: unknown): boolean {
  return (
    isObject(value) &&
    Array.isArray(value.content) &&
    value.content.every((block) => isObject(block) && "type" in block)
  );
}

export function dryRun(tool: ToolDef, args: JsonObject): DryRun {
  return functionDryRun(tool.handler ?? tool.name, args);
}
