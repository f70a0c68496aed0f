import { sha256 } from "../base/hash.ts";
import { groupBy, isObject } from "../base/json.ts";
import { TOOL_NAME, TOOL_NAME_RULE, type ToolInfo } from "../model/declaration.ts";
import type { Finding } from "../model/findings.ts";

/** Leaves room for a prefix and a hash within a name's 128 characters. */
const LONGEST_STEM = 64;

/** A listed tool, and what the file will list for it. */
export interface Candidate {
  listed: ToolInfo;
  wire: ToolInfo;
}

/** Each tool as a file can list it, and where the list breaks MCP's rules so that this is not as it was read. */
export function fittedTools(all: readonly ToolInfo[]): { fitted: Candidate[]; faults: Finding[] } {
  const names = validNames(all.map((tool) => tool.name));
  const faults: Finding[] = [];
  const fitted = all.map((listed) => {
    const report = (code: string, problem: string, fix: string): void =>
      void faults.push({ code, severity: "error", message: `${listed.name}: ${problem}.`, fix });
    const { inputSchema } = withObjectInput(listed);
    const isSound = isObject(inputSchema) && inputSchema.type === "object";
    const name = names.get(listed.name) ?? listed.name;
    if (name !== listed.name) report("invalid-name", "MCP does not allow this name", `Use ${TOOL_NAME_RULE}`);
    if (!isSound || inputSchema !== listed.inputSchema)
      report("invalid-schema", 'MCP requires an inputSchema with type "object"', "Give it one in the server.");
    return { listed, wire: { ...listed, name, inputSchema: isSound ? inputSchema : { type: "object" } } };
  });
  return { fitted, faults };
}

/** Some servers list `{}` for no arguments. Arguments are always an object, so saying so refuses no call. */
export function withObjectInput(tool: ToolInfo): ToolInfo {
  const { inputSchema } = tool;
  return isObject(inputSchema) && !("type" in inputSchema)
    ? { ...tool, inputSchema: { type: "object", ...inputSchema } }
    : tool;
}

/**
 * A valid name for each listed one: itself where it is valid, `Pump_Status` for `Pump Status`. Where that says nothing or
 * is taken, a hash of the listed name is added, so that a name does not depend on the order of the list.
 */
export function validNames(listed: readonly string[]): Map<string, string> {
  const byStem = groupBy(listed, stemOf);
  return new Map(
    [...byStem].flatMap(([stem, names]) =>
      names.map((name): [string, string] => {
        if (TOOL_NAME.test(name) || (stem !== "" && names.length === 1)) return [name, stem];
        return [name, `${stem || "tool"}_${sha256(name).slice(0, 6)}`];
      }),
    ),
  );
}

function stemOf(name: string): string {
  if (TOOL_NAME.test(name)) return name;
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[\w-]+/g);
  return words?.join("_").slice(0, LONGEST_STEM) ?? "";
}
