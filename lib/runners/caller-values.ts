import { ToolError } from "../base/errors.ts";
import { mapValues } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { ToolDef } from "../model/definition.ts";
import { CALLER_VALUE, claimAt, NO_CALLER } from "../model/guards.ts";
import type { Caller } from "../toolset/call-context.ts";
import type { Call } from "../toolset/runnable.ts";

// To the runners, `${caller.id}` and each `${caller.claims.NAME}` is one more variable, whose value each call brings.

type Table = Record<string, string> | undefined;

/** `claim` is absent for the id. */
function variableFor(claim: string | undefined): string {
  if (claim === undefined) return "TOOLKIT_CALLER_ID";
  return `TOOLKIT_CALLER_CLAIM_${claim.replace(/\W/g, (letter) => `__${letter.charCodeAt(0).toString(16)}_`)}`;
}

function usesIn({ command, http }: ToolDef): RegExpExecArray[] {
  const tables = [command?.env, http?.headers, http?.fallbacks?.headers];
  return tables.flatMap((table) => Object.values(table ?? {}).flatMap((text) => [...text.matchAll(CALLER_VALUE)]));
}

export function callerAsVariable(table: Table): Table {
  return mapValues(table ?? {}, (text) => text.replace(CALLER_VALUE, (_use, claim) => `\${${variableFor(claim)}}`));
}

/** The tool as its runner takes it: the same object, unless it names the caller. */
export function withCallerVariable(tool: ToolDef): ToolDef {
  const { command, http } = tool;
  if (usesIn(tool).length === 0) return tool;
  if (!http) return { ...tool, command: command && { ...command, env: callerAsVariable(command.env) } };
  const fallbacks = http.fallbacks && { ...http.fallbacks, headers: callerAsVariable(http.fallbacks.headers) };
  return { ...tool, http: { ...http, headers: callerAsVariable(http.headers), fallbacks } };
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
function textFor({ name, http }: ToolDef, caller: Caller | undefined, use: string, claim: string | undefined): string {
  const refusal = (message: string): ToolError => new ToolError("invalid_configuration", `${name} ${message}`);
  if (!caller) throw refusal(`sends ${use}, but ${NO_CALLER}`);
  const value = claim === undefined ? caller.id : claimAt(caller.claims ?? {}, claim);
  const items = [value ?? []].flat();
  if (items.length === 0 || value === "") throw refusal(`sends ${use}, which the caller lacks.`);
  const fits = (item: unknown): boolean => {
    if (typeof item === "number") return Math.abs(item) <= Number.MAX_SAFE_INTEGER;
    if (typeof item !== "string") return typeof item === "boolean";
    if (Array.isArray(value) && item.includes(",")) return false;
    return http ? /^[!-~]([ -~]*[!-~])?$/.test(item) : !item.includes("\0") && item.isWellFormed();
  };
  if (items.every(fits)) return items.join(",");
  const place = http ? "a header, which takes printable ASCII on one line" : "an environment variable";
  throw refusal(`cannot put the caller's ${claim ?? "id"} ${quote(value)} into ${place}.`);
}
