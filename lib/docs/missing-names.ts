import { groupBy } from "../base/json.ts";
import { listSome } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import { isListed } from "../model/calls.ts";
import type { ToolDef } from "../model/definition.ts";
import { commentIn } from "./markdown.ts";
import { type FindingInText, namesIn } from "./old-names.ts";

/** The first word of a list's item, a table's row or a heading. */
const ITEM = /^( {0,8}(?:[-*+|]|\d{1,4}\.|#{1,6}) {0,8}[*[`]{0,5})(\w+(?:[.-]\w+)*)/gm;
const FEWEST_IN_A_LIST = 3;
/** A list of fewer is taken for a choice of examples. */
const SHARE_OF_A_FULL_LIST = 2 / 3;

/** Where the doc `text` lists most of the tools, and never names the rest. `prose` is `text` with its code and comments masked. */
export function missingNamesIn(file: string, text: string, prose: string, registry: Registry): FindingInText[] {
  const isCurrent = (tool: ToolDef): boolean => isListed(tool) && tool.deprecated === undefined && !tool.feature_gate;
  const tools = registry.tools.filter(isCurrent);
  const names = new Set(tools.map(({ name }) => name));
  const items = [...prose.matchAll(ITEM)].filter(([, , word = ""]) => names.has(word));
  const count = new Set(items.map(([, , word]) => word)).size;
  if (count === names.size || count < Math.max(FEWEST_IN_A_LIST, names.size * SHARE_OF_A_FULL_LIST)) return [];

  const named = namesIn(text, names);
  const missing = [...names].filter((name) => !named.has(name));
  const parts = [
    ...registry.groups.map((group) => group.tools.filter(isCurrent)),
    ...groupBy(tools, ({ category }) => category).values(),
  ];
  const isOfOnePart = parts.some((part) => part.length === named.size && part.every(({ name }) => named.has(name)));
  const last = items.at(-1);
  if (!last || missing.length === 0 || isOfOnePart) return [];
  const message = `This list of tools leaves out ${listSome(missing)}.`;
  const table = `${commentIn(file, "toolkit:table")}${commentIn(file, "/toolkit")}`;
  const fix = `Complete it, or have it written for you with ${table}. To leave a tool out, name it in a comment.`;
  const offset = last.index + (last[1]?.length ?? 0);
  return [{ offset, finding: { code: "missing-name", severity: "warning", message, fix } }];
}
