import { InputError } from "../../base/errors.ts";
import { isObject, type JsonObject, valueAt } from "../../base/json.ts";
import { asTextOrBound, parseExactly } from "../../base/numbers.ts";
import { messageOf } from "../../base/wording.ts";
import { LIST_NAMES } from "../../contract/prompts-and-resources.ts";
import { checkedList, checkedPromptsAndResources } from "../checked-list.ts";
import type { Listing } from "../origin.ts";

/** A `tools/list` result, the whole response, the bare array, or one tool. The other lists may stand beside `tools`. */
export function readSavedList(label: string, text: string, path: string): Listing | undefined {
  if (!path.endsWith(".json") && !/^\s*(\{|\[\s*[{\]])/.test(text)) return undefined;
  const saved = parseSaved(label, text);
  const result = valueAt(saved, ["result"]) ?? saved;
  const tools = valueAt(result, ["tools"]) ?? (isSavedTool(result) ? [result] : result);
  if (!Array.isArray(tools))
    throw new InputError(
      `${label} is not a saved tools/list: it should hold { "tools": [...] }, the whole response, or the bare array.`,
    );
  // A cursor is opaque, so an empty one too says that more follows.
  const cursor = valueAt(result, ["nextCursor"]) ?? valueAt(result, ["next_cursor"]) ?? undefined;
  if (cursor !== undefined)
    throw new InputError(
      `${label} has a nextCursor, so it is only one page of the list. Join the pages and remove it, or read the server itself.`,
    );
  const unread: string[] = [];
  const lists = LIST_NAMES.flatMap((list) => {
    const items = valueAt(result, [list]);
    return Array.isArray(items) ? [checkedPromptsAndResources(label, list, items, unread)] : [];
  });
  return {
    ...checkedList(label, tools.map(asOnTheWire)),
    promptsAndResources: lists.length > 0 ? lists.flat() : undefined,
    unread,
  };
}

export function parseSaved(label: string, text: string): unknown {
  try {
    return parseExactly(text, asTextOrBound);
  } catch (error) {
    throw new InputError(`${label} is not JSON: ${messageOf(error)}.`);
  }
}

export function isSavedTool(value: unknown): value is JsonObject & { name: string } {
  return (
    isObject(value) &&
    typeof value.name === "string" &&
    isObject(value.inputSchema ?? value.input_schema ?? value.parameters)
  );
}

/** Python's and Rust's SDKs, and Anthropic's API, save a tool with its fields named in snake case. */
export function asOnTheWire(saved: unknown): unknown {
  if (!isObject(saved)) return saved;
  const tool = respelled(saved, ["inputSchema", "outputSchema", ...("input_schema" in saved ? ["_meta"] : [])]);
  // FastMCP, and the function lists of OpenAI and Gemini, call it so.
  if (!tool.inputSchema && isObject(tool.parameters)) {
    tool.inputSchema = tool.parameters;
    delete tool.parameters;
  }
  const { annotations, execution, icons } = tool;
  if (isObject(annotations))
    tool.annotations = respelled(annotations, ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"]);
  if (isObject(execution)) tool.execution = respelled(execution, ["taskSupport"]);
  if (Array.isArray(icons)) tool.icons = icons.map((icon) => (isObject(icon) ? respelled(icon, ["mimeType"]) : icon));
  return tool;
}

function respelled(object: JsonObject, wireNames: readonly string[]): JsonObject {
  const snakeCase = (name: string): string => name.replace(/^_/, "").replace(/[A-Z]/g, "_$&").toLowerCase();
  const missing = wireNames.filter((name) => (object[name] ?? null) === null);
  const renamed = new Map(missing.map((name) => [snakeCase(name), name]));
  const present = Object.entries(object).filter(([key]) => !missing.includes(key));
  return Object.fromEntries(present.map(([key, value]) => [renamed.get(key) ?? key, value]));
}
