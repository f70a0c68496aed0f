import { isObject, type JsonObject, type Path, valueAt } from "../../base/json.ts";
import { plural } from "../../base/wording.ts";
import type { Registry } from "../../file/registry.ts";
import { parseToml } from "../../file/toml.ts";
import type { ToolDef } from "../../model/definition.ts";
import { errorAt, type Finding, warningAt } from "../../model/findings.ts";
import type { Key } from "../../model/keys/key.ts";
import { TOOL_KEYS } from "../../model/keys/tool.ts";
import { UNENFORCED_KEY } from "../../model/targets.ts";
import { needsCode } from "../../runners/table.ts";
import { listOf } from "../../schema/structure.ts";

/** Without these, a tool would run for someone who may not run it. */
const GUARDS = new Set(["confirm", "scopes", "roles", "auth"]);

const TOP_PATHS = [
  ["config"],
  ...["setup", "teardown", "unknown_arguments", "repair_arguments", "logging", "task_wait_ms", "skills", "auth"].map(
    (key) => ["server", key],
  ),
];

/** Whether a value asks for something that a plain server would not do by itself. */
function asksForSomething(key: string, value: unknown): boolean {
  if (key === "concurrency_safe") return value === false;
  if (key === "unknown_arguments") return value === "drop";
  return typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);
}

/** The keys that the file writes and only `serve` enforces. `language` names the code that will run the tools instead. */
export function unenforcedKeys(registry: Registry, language: string): Finding[] {
  // Definitions have their defaults applied, so only the text tells what was written.
  const documents = [...registry.files.texts.values()].map((text) => parseToml(text, []) ?? {});
  const [main = {}] = documents;
  const tables = documents.flatMap((document) => listOf(document.tool)).filter(isObject);

  const level = registry.lint.rules?.[UNENFORCED_KEY] ?? "warn";
  const finding = (path: Path, subject: string): Finding[] => {
    const message = `Only toolkit serve enforces ${subject}; generated ${language} code does not.`;
    const guardFix = "Make that check in your own code and remove the key, or run toolkit serve.";
    if (GUARDS.has(String(path.at(-1)))) return [errorAt(path, UNENFORCED_KEY, message, guardFix)];
    if (level === "off") return [];
    const fix = `Remove the key, or have your server do the same and set ${UNENFORCED_KEY} = "off" in [lint.rules].`;
    return [(level === "error" ? errorAt : warningAt)(path, UNENFORCED_KEY, message, fix)];
  };

  const placeOf = (key: string, tool: ToolDef, index: number): Path[] => {
    // A custom key of the same name is not in the definition.
    if (!needsCode(tool) || !(key in tool)) return [];
    const [own, inherited] = [(tables[index] as JsonObject)[key], ["categories", tool.category, key]];
    if (asksForSomething(key, own)) return [["tool", index, key]];
    // A tool's scopes add to its category's, so an empty list lifts nothing.
    const isInherited = own === undefined || key === "scopes";
    return isInherited && asksForSomething(key, valueAt(main, inherited)) ? [inherited] : [];
  };

  const toolKeys = Object.entries<Key<ToolDef>>(TOOL_KEYS).filter(
    ([name, { group }]) => group === "policy" || name === "pick",
  );
  const topPaths = TOP_PATHS.filter((path) => {
    const isCustom = valueAt(registry.metadata, path) !== undefined;
    return !isCustom && asksForSomething(String(path.at(-1)), valueAt(main, path));
  });
  return [
    ...topPaths.flatMap((path) => finding(path, path.join("."))),
    ...toolKeys.flatMap(([key]) => {
      const places = registry.tools.flatMap((tool, index) => placeOf(key, tool, index));
      const [first] = places;
      return first ? finding(first, `${key}, which ${plural(places.length, "tool has", "tools have")}`) : [];
    }),
  ];
}
