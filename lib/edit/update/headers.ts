import { getOwn, isSameJson, type JsonObject } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import type { ApiDef } from "../../model/definition.ts";
import type { Api } from "../../openapi/apis.ts";
import { objectAt } from "../../openapi/document.ts";
import { withDeclaredVersions } from "../../openapi/versions.ts";
import { lockedTableOf } from "../lock/api.ts";
import type { LockedApi } from "../lock/lock.ts";
import type { Conflict, Winner } from "./follower.ts";
import { merge } from "./merge.ts";
import { spelledAs } from "./request.ts";

interface MergedHeaders {
  edits: { owner: string[]; key: string; value: unknown }[];
  conflicts: Conflict[];
  /** What the lock holds afterwards. */
  tables: LockedApi["tables"];
}

/** The headers of a table that read no variable, such as the API's version, spelled as in `ours`. */
function constantHeaders(table: object, ours: JsonObject): JsonObject {
  const headers = Object.entries(objectAt(table, "headers")).filter(([, value]) => !String(value).includes("${"));
  return spelledAs(ours, headers);
}

/** `Accept` is drawn from the operations. A tool that stays in the file without its operation still needs it. */
export function keepingAccept(api: Api, locked: LockedApi["tables"]): Api {
  const { Accept } = objectAt(getOwn(locked, api.name), "headers");
  if (typeof Accept !== "string") return api;
  return { ...api, table: { ...api.table, headers: { Accept, ...api.table.headers } } };
}

/** Merges the constant headers of `[apis]` tables. They belong to the request that the spec describes, unlike addresses and credentials. */
export function mergeHeaders(
  apis: Iterable<Api>,
  registry: Registry,
  locked: LockedApi["tables"],
  winner: Winner | undefined,
): MergedHeaders {
  const merged: MergedHeaders = { edits: [], conflicts: [], tables: {} };
  for (const api of apis) {
    const [declared, earlier] = [getOwn(registry.apis, api.name), getOwn(locked, api.name)];
    const ours = declared?.headers ?? {};
    // Each tool sends a version header that the table lacks, so that one is not merged.
    const headersOf = (table: object): JsonObject =>
      constantHeaders(withDeclaredVersions(table as ApiDef, declared), ours);
    const [base, given] = [earlier && headersOf(earlier), headersOf(api.table)];
    // With no lock, a header that only the file has is the user's own.
    const theirs = base ? given : { ...ours, ...given };
    const { keys, clashes } = merge({ base, ours, theirs: declared ? theirs : (base ?? ours) }, winner ?? "ours");
    const at = ["apis", api.name];
    if (clashes.length > 0 && !winner) {
      merged.conflicts.push(
        ...clashes.map((clash) => ({ ...clash, entry: `[apis] ${api.name}`, at, path: ["headers", ...clash.path] })),
      );
      if (earlier) merged.tables[api.name] = earlier;
      continue;
    }
    merged.tables[api.name] = lockedTableOf(api);
    if (!isSameJson(keys, ours))
      merged.edits.push({ owner: at, key: "headers", value: Object.keys(keys).length > 0 ? keys : undefined });
  }
  return merged;
}
