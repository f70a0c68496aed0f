import type { JsonObject, Path } from "../base/json.ts";
import type { ToolDef } from "../model/definition.ts";
import { errorAt, type Finding, onlyForCheck } from "../model/findings.ts";
import { CALLER_VALUE } from "../model/guards.ts";
import type { Key } from "../model/keys/key.ts";
import { TOOL_KEYS } from "../model/keys/tool.ts";
import { runnersOf } from "../runners/table.ts";
import { propertyNamesOf } from "../schema/structure.ts";
import type { LoadContext } from "./context.ts";
import { forEachLeaf } from "./leaves.ts";

const CALLER_ID = "${caller.id}";
const ANY_PART_OF_CALLER = /\$\{caller\.[^{}]*\}/g;

/** Reports the caller's id and claims where they would not be filled in. */
export function checkCallerValues(tools: readonly ToolDef[], { tables, findings }: LoadContext): void {
  const forEachUse = (value: unknown, at: Path, visit: (use: string, path: Path) => Finding[]): void =>
    forEachLeaf(value, at, (leaf, path) => {
      const uses = typeof leaf === "string" && leaf.match(at[0] === "sources" ? ANY_PART_OF_CALLER : CALLER_VALUE);
      if (uses) findings.push(...[...new Set(uses)].flatMap((use) => visit(use, path)));
    });
  forEachUse(tables.sources, ["sources"], misplaced);
  forEachUse(tables.server?.auth, ["server", "auth"], misplaced);
  for (const [name, { headers, ...rest }] of Object.entries(tables.apis ?? {}))
    forEachUse(rest, ["apis", name], misplaced);

  const keys = Object.entries<Key>(TOOL_KEYS).flatMap(([name, { runner }]) => (runner ? name : []));
  for (const [index, table] of (tables.tool ?? []).entries()) {
    for (const key of keys) {
      if (!(key in table)) continue;
      forEachUse((table as JsonObject)[key], ["tool", index, key], (use, path) => {
        const isFilled = runnersOf(table).some(({ callerPlace }) =>
          callerPlace?.at.every((step, at) => step === path[at + 2]),
        );
        return isFilled ? hidingAnArgument(use, path, tools[index] as ToolDef) : misplaced(use, path);
      });
    }
  }
}

/** Only the id keeps a file from opening, since a stored file may have any other as text. */
function misplaced(use: string, path: Path): Finding[] {
  const [reason, fix] =
    path[0] === "sources"
      ? [
          ": all callers share one connection to a source",
          "To call a service as the caller, declare it in [apis], and set as_caller in its auth.",
        ]
      : ["", "Use it in a request's headers or a command's env."];
  if (use === CALLER_ID) return [errorAt(path, "invalid-value", `${use} cannot stand here${reason}.`, fix)];
  return [
    onlyForCheck(errorAt(path, "literal-variable", `${use} is not filled in from the caller here${reason}.`, fix)),
  ];
}

/** A stored file may mean a `$` and that argument's slot. The claim wins, or an argument could pass for one. */
function hidingAnArgument(use: string, path: Path, { input_schema }: ToolDef): Finding[] {
  const name = use.slice(2, -1).replace(/\?$/, "");
  if (use === CALLER_ID || !propertyNamesOf(input_schema).includes(name)) return [];
  const message = `${use} sends the caller's claim, and not the argument of that name.`;
  return [
    onlyForCheck(errorAt(path, "invalid-slot", message, `For the argument, write \${.${use.slice(2)}. Or rename it.`)),
  ];
}
