import type { Path } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { TOOL_NAME, TOOL_NAME_RULE } from "../model/declaration.ts";
import type { ToolDef } from "../model/definition.ts";
import { errorAt } from "../model/findings.ts";
import type { LoadContext } from "./context.ts";
import { UNNAMED } from "./shape.ts";

/** Gives a function that reports a value which was given to it before. */
export function uniqueness(noun: string, { findings }: LoadContext): (value: string, path: Path) => void {
  const firstUse = new Map<string, Path>();
  return (value, path) => {
    const first = firstUse.get(value);
    if (!first) return void firstUse.set(value, path);
    const finding = errorAt(
      path,
      "duplicate-name",
      `The ${noun} ${quote(value)} is used twice.`,
      "Rename or remove one of them.",
    );
    findings.push({ ...finding, related: { path: first, message: "first used here" } });
  };
}

export function checkToolNames(tools: readonly ToolDef[], context: LoadContext): void {
  const checkUnique = uniqueness("name", context);
  const claim = (name: string, path: Path): void => {
    if (TOOL_NAME.test(name)) checkUnique(name, path);
    else
      context.findings.push(
        errorAt(path, "invalid-name", `${quote(name)} is not a valid tool name.`, `Use ${TOOL_NAME_RULE}`),
      );
  };
  for (const [index, { name, aliases = [] }] of tools.entries()) {
    if (name !== UNNAMED) claim(name, ["tool", index, "name"]);
    for (const [position, alias] of aliases.entries()) claim(alias, ["tool", index, "aliases", position]);
  }
}
