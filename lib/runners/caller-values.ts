import { ToolError } from "../base/errors.ts";
import { mapValues } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { ToolDef } from "../model/definition.ts";
import { CALLER_VALUE, claimAt, NO_CALLER } from "../model/guards.ts";
import type { Caller } from "../toolset/call-context.ts";
import type { Call } from "../toolset/runnable.ts";
import type { CallerPlace, Texts } from "./runner.ts";
import { runnerOf } from "./table.ts";

// To the runners, `${caller.id}` and each `${caller.claims.NAME}` is one more variable, whose value each call brings.

/** `claim` is absent for the id. */
function variableFor(claim: string | undefined): string {
  if (claim === undefined) return "TOOLKIT_CALLER_ID";
  return `TOOLKIT_CALLER_CLAIM_${claim.replace(/\W/g, (letter) => `__${letter.charCodeAt(0).toString(16)}_`)}`;
}

function usesIn(tool: ToolDef): RegExpExecArray[] {
  const tables: Texts[] = [];
  runnerOf(tool)?.callerPlace?.map(tool, (table) => void tables.push(table));
  return tables.flatMap((table) => Object.values(table ?? {}).flatMap((text) => [...text.matchAll(CALLER_VALUE)]));
}

export function callerAsVariable(table: Texts): Texts {
  return mapValues(table ?? {}, (text) => text.replace(CALLER_VALUE, (_use, claim) => `\${${variableFor(claim)}}`));
}

/** The tool as its runner takes it: the same object, unless it names the caller. */
export function withCallerVariable(tool: ToolDef): ToolDef {
  return usesIn(tool).length === 0 ? tool : placeOf(tool).map(tool, callerAsVariable);
}

function placeOf(tool: ToolDef): CallerPlace {
  return runnerOf(tool)?.callerPlace as CallerPlace;
}

/** Gives each call of the tool those variables. */
export function callerValuesFor(tool: ToolDef): (call: Call) => Call {
  const uses = usesIn(tool).map(([use, claim]) => ({ use, claim, variable: variableFor(claim) }));
  return (call) => {
    const values = uses.map(({ use, claim, variable }) => [variable, textFor(tool, call.context.caller, use, claim)]);
    return { ...call, config: { ...call.config, ...Object.fromEntries(values) } };
  };
}

/** A value that would not arrive as it is could pass for another, so it is refused. A list is joined with commas. */
function textFor(tool: ToolDef, caller: Caller | undefined, use: string, claim: string | undefined): string {
  const refusal = (message: string): ToolError => new ToolError("invalid_configuration", `${tool.name} ${message}`);
  if (!caller) throw refusal(`sends ${use}, but ${NO_CALLER}`);
  const value = claim === undefined ? caller.id : claimAt(caller.claims ?? {}, claim);
  const items = [value ?? []].flat();
  if (items.length === 0 || value === "") throw refusal(`sends ${use}, which the caller lacks.`);
  const fits = (item: unknown): boolean => {
    if (typeof item === "number") return Math.abs(item) <= Number.MAX_SAFE_INTEGER;
    if (typeof item !== "string") return typeof item === "boolean";
    if (Array.isArray(value) && item.includes(",")) return false;
    return placeOf(tool).fits(item);
  };
  if (items.every(fits)) return items.join(",");
  throw refusal(`cannot put the caller's ${claim ?? "id"} ${quote(value)} into ${placeOf(tool).name}.`);
}
