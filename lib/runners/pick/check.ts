import { getRegisteredFunctions } from "@jmespath-community/jmespath";
import { isObject } from "../../base/json.ts";
import { messageOf, sentence, suggest } from "../../base/wording.ts";
import type { Report } from "../runner.ts";
import { parsePick } from "./expression.ts";

export function checkPick(pick: string, report: Report): void {
  let tree: unknown;
  try {
    tree = parsePick(pick);
  } catch (error) {
    const fix = 'Write one such as items[].{id: id}. A key with other signs goes in double quotes: "content-type".';
    report(["pick"], "invalid-pick", `pick is not a JMESPath. ${sentence(messageOf(error))}`, fix);
    return;
  }
  const known = getRegisteredFunctions();
  for (const name of new Set(functionsIn(tree))) {
    if (!known.includes(name))
      report(["pick"], "invalid-pick", `pick calls ${name}(), which JMESPath lacks.`, sentence(suggest(name, known)));
  }
}

function functionsIn(node: unknown): string[] {
  if (Array.isArray(node)) return node.flatMap(functionsIn);
  if (!isObject(node) || node.type === "Literal") return [];
  return [...(node.type === "Function" ? [String(node.name)] : []), ...Object.values(node).flatMap(functionsIn)];
}
