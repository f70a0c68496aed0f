import { holdsNumber, isObject } from "../base/json.ts";
import { isLong } from "../base/numbers.ts";
import { lineAbout } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import { CLIENT_RULES } from "../lint/client-rules.ts";
import { lint } from "../lint/lint.ts";
import type { ToolInfo } from "../model/declaration.ts";
import { type ToolDef, toWire } from "../model/definition.ts";
import type { Finding } from "../model/findings.ts";
import { ALL, isInProfile } from "../model/selection.ts";
import { type JsonSchema, listOf, subschemas, typesOf } from "../schema/structure.ts";

/** What the user might not expect of the tools that were written. */
export function caveatsOf({ server }: Registry, written: readonly ToolDef[]): string[] {
  const profile = server.default_profile ?? ALL;
  const isRounded = (number: number): boolean => Math.abs(number) > 2 ** 53 && Math.abs(number) < 2 ** 65;
  const rounded = written.filter((tool) => holdsNumber(tool, isRounded)).map((tool) => tool.name);
  return [
    ...quotedNumbersCaveat(written.map(toWire)),
    ...lineAbout(rounded, (list) => `Integers beyond 2^53 were read as the nearest double, in: ${list}.`),
    ...(written.some((tool) => !isInProfile(tool, profile))
      ? [`They are not in the default profile, ${profile}.`]
      : []),
  ];
}

export function quotedNumbersCaveat(tools: readonly ToolInfo[]): string[] {
  const quoted = tools
    .filter(({ inputSchema, outputSchema }) => [inputSchema, outputSchema].filter(isObject).some(hasQuotedNumber))
    .map((tool) => tool.name);
  return lineAbout(quoted, (list) => `Long numbers were written as strings, to keep their digits, in: ${list}.`);
}

function hasQuotedNumber(root: JsonSchema): boolean {
  const isQuoted = (value: unknown): boolean =>
    typeof value === "string" && /^-?[\d.e+-]+$/i.test(value) && isLong(value);
  return [...subschemas(root)].some(
    ({ schema }) =>
      typesOf(schema)?.includes("string") === false &&
      [schema.default, schema.const, ...listOf(schema.enum)].some(isQuoted),
  );
}

/** The faults that some tools came with: those that loading found, and those that stop a client. */
export async function faultsToMend(
  { registry, findings }: { registry: Registry; findings: readonly Finding[] },
  isImported: (index: number) => boolean,
): Promise<Finding[]> {
  return [...findings, ...(await lint(registry, CLIENT_RULES))].filter(
    ({ path }) => path?.[0] === "tool" && isImported(Number(path[1])),
  );
}
