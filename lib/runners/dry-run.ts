import type { JsonObject } from "../base/json.ts";
import type { ServerDef, ToolDef } from "../model/definition.ts";
import { checksOf } from "../toolset/checks.ts";
import { textResult } from "../toolset/result.ts";
import type { Folders } from "./command/command-line.ts";
import { checkedAs } from "./policy.ts";
import type { DryRun, Runner } from "./runner.ts";
import { RUNNERS, runnerOf } from "./table.ts";

/** What a call would do, after the same repair and validation. */
export async function dryRun(tool: ToolDef, server: ServerDef, given: JsonObject, folders: Folders): Promise<DryRun> {
  const { load }: Runner = runnerOf(tool) ?? RUNNERS.handler;
  const checks = await checksOf({ ...checkedAs(tool, server), run: () => textResult("") });
  const plan = await (await load()).dryRun(tool, await checks.input(given), folders);
  const { pick } = tool;
  return pick === undefined ? plan : { data: { ...plan.data, pick }, text: `${plan.text}\n\npick: ${pick}` };
}
