import { getOwn, isObject, type JsonObject } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { differingKeys, type EntryChange, found, ONLY_FOR_PEOPLE } from "./change.ts";

/** What MCP has clients assume of a hint that is not sent. */
const DEFAULTS: JsonObject = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

/** The changes between two tools' `annotations`. */
export function hintChanges(before: unknown, after: unknown): EntryChange[] {
  const [old, next] = [isObject(before) ? before : {}, isObject(after) ? after : {}];
  const staysReadOnly = old.readOnlyHint === true && next.readOnlyHint === true;
  return differingKeys(old, next).map((key) => {
    const [was, is] = [getOwn(old, key), getOwn(next, key)];
    const show = (value: unknown): string => (value === undefined ? "unset" : quote(value, 40));
    const [path, message] = [`annotations.${key}`, `changed from ${show(was)} to ${show(is)}`];
    const fallback = getOwn(DEFAULTS, key);
    if (key === "title") return found("safe", path, message, ONLY_FOR_PEOPLE);
    if (key === "readOnlyHint" && was === true)
      return found("breaking", path, message, "Hosts may run it unasked, as a read-only tool, and it now writes.");
    if ((was ?? fallback) === (is ?? fallback)) return found("safe", path, message, "That is what unset means.");
    if (staysReadOnly && (key === "idempotentHint" || (key === "destructiveHint" && is !== true)))
      return found("safe", path, message, "It means nothing on a read-only tool.");
    return found("caution", path, message, "Hosts decide by it when to ask a person.");
  });
}
