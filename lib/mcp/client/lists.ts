import { ToolError } from "../../base/errors.ts";
import { isObject, valueAt } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import { isTooDeep } from "../../schema/bounds.ts";
import { faultyMarks } from "../protocol/param-headers.ts";
import { METHOD_NOT_FOUND } from "../protocol/wire.ts";
import type { Connection } from "./connection.ts";
import { allPages } from "./pages.ts";

/** By the member of the result that holds the items. `keys` are the texts that each item must have. */
const LISTS = {
  tools: { method: "tools/list", capability: "tools", keys: ["name"], items: "named tools" },
  prompts: { method: "prompts/list", capability: "prompts", keys: ["name"], items: "named prompts" },
  resources: { method: "resources/list", capability: "resources", keys: ["uri"], items: "resources with a uri" },
  resourceTemplates: {
    method: "resources/templates/list",
    capability: "resources",
    keys: ["name", "uriTemplate"],
    items: "named templates",
  },
  skills: { method: "skills/list", capability: "extensions", keys: ["uri"], items: "skills with a uri" },
} as const;

export type ListKind = keyof typeof LISTS;

/** One whole list of a server. It is empty if the server has no such list. */
export async function listOf(
  kind: ListKind,
  connection: Connection,
  label: string,
  timeout: number,
): Promise<unknown[]> {
  const { method, capability, keys, items } = LISTS[kind];
  const isDeclared = connection.description.capabilities[capability] !== undefined;
  // Some servers have tools without declaring them.
  if (!isDeclared && kind !== "tools") return [];
  const listed = await allPages(label, kind, (params) =>
    connection.request(method, params, { timeout }).catch((error: unknown) => {
      const mayBeMissing = params.cursor === undefined && !(isDeclared && kind === "tools");
      if (mayBeMissing && valueAt(error, ["code"]) === METHOD_NOT_FOUND) return { [kind]: [] };
      throw error;
    }),
  );
  if (listed.every((item) => keys.every((key) => typeof valueAt(item, [key]) === "string"))) return listed;
  throw new ToolError("protocol", `${label} gave a ${method} result that is not a list of ${items}.`);
}

/** Over HTTP, 2026-07-28 has a client leave out each tool whose `x-mcp-header` marks it could not follow. */
export function withSoundMarks(tools: ToolInfo[], onLeftOut: (what: string) => void): ToolInfo[] {
  return tools.filter(({ name, inputSchema }) => {
    // A schema that is too deep to walk is refused by whatever reads it next.
    const [fault] = isObject(inputSchema) && !isTooDeep(inputSchema) ? faultyMarks(inputSchema) : [];
    if (fault) onLeftOut(`the tool ${quote(name)}: its x-mcp-header ${fault.problem}`);
    return !fault;
  });
}
