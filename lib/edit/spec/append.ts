import { InputError } from "../../base/errors.ts";
import { getOwn, groupBy, withoutUndefined } from "../../base/json.ts";
import { listSome, plural, quote } from "../../base/wording.ts";
import { printKey, printTable, tableBody } from "../../file/print-toml.ts";
import { byNameOrAlias, type Registry } from "../../file/registry.ts";
import type { SettingDef } from "../../model/config.ts";
import type { ToolDef } from "../../model/definition.ts";
import type { Finding } from "../../model/findings.ts";
import { isOfApi, withScopes } from "../../openapi/apis.ts";
import { type Converted, Converter } from "../../openapi/convert.ts";
import { Inexpressible, objectAt } from "../../openapi/document.ts";
import { apiNameOf, LONGEST_NAME, LONGEST_WITH_SERVER, Names, shortened } from "../../openapi/names.ts";
import { chosenOperations, type SpecRequest, titleOf } from "../../openapi/selection.ts";
import type { Spec } from "../../openapi/spec.ts";
import { caveatsOf, faultsToMend } from "../caveats.ts";
import { lockedAuthOf, lockedOperationOf, recordAfterImport, specPathOf } from "../lock/api.ts";
import { lockOf, lockTextWith } from "../lock/print.ts";
import { tablesNamedBy } from "../named-tables.ts";
import { proven } from "../proof.ts";
import { type Current, readCurrent, rewrite, type Texts } from "../rewrite.ts";
import { ownCount, withBlocks } from "../toml/add.ts";
import { printTool } from "../toml/wire-keys.ts";
import { withoutFixed } from "../update/request.ts";
import { upgraded } from "../upgrade.ts";
import { specKeysOf } from "./keys.ts";
import { linksOf } from "./links.ts";
import { schemaTables, sharingOf } from "./sharing.ts";

/** Less would leave nothing of a name but its hash. */
const SHORTEST_ROOM = 20;

export interface SpecImportRequest extends SpecRequest {
  prefix?: string;
  category?: string;
  profiles?: string[];
  dryRun?: boolean;
}

export interface SpecImported extends Texts {
  api: string;
  added: ToolDef[];
  /** The tools of the chosen operations that the file already had. */
  kept: string[];
  /** Each operation that cannot be expressed, with the reason. */
  skipped: string[];
  /** Each optional part that cannot be expressed, with its tool and the reason. */
  leftOut: string[];
  /** The variables that the added tools read. */
  settings: Map<string, SettingDef>;
  caveats: string[];
  faults: Finding[];
}

export function apiNameFor({ document }: Spec, { api }: SpecRequest): string {
  if (api === undefined) return apiNameOf(String(objectAt(document.root, "info").title ?? ""));
  if (/^[\w-]+$/.test(api)) return api;
  throw new InputError(`--api takes a name of letters, digits, _ and -; got ${quote(api)}.`);
}

/** Appends a tool for each chosen operation to the file, which need not exist. */
export async function importSpec(file: string, spec: Spec, request: SpecImportRequest): Promise<SpecImported> {
  return rewrite(await readCurrent(file), (current) => appendOperations(current, spec, request), request.dryRun);
}

async function appendOperations(written: Current, spec: Spec, request: SpecImportRequest): Promise<SpecImported> {
  const { current, notes } = await upgraded(written);
  const { text, registry } = current;
  const api = apiNameFor(spec, request);
  const lock = lockOf(current);
  const record = getOwn(lock.apis, api);
  const auth = request.auth ?? lockedAuthOf(spec, record);
  const converter = new Converter(spec, api, auth, registry.apis);
  const links = linksOf(registry, api, spec, record);
  const had = new Map(links.map(({ tool, operation }) => [operation, tool.name]));
  const [tools, kept, skipped] = [[] as Converted[], [] as string[], [] as string[]];
  for (const operation of chosenOperations(spec, request)) {
    const name = had.get(operation);
    if (name?.startsWith(request.prefix ?? "")) {
      kept.push(name);
      continue;
    }
    const tool = converter.convert(operation, { output: request.outputs });
    if (tool instanceof Inexpressible) skipped.push(`${titleOf(operation)}: ${tool.message}.`);
    else tools.push(tool);
  }
  const result = { api, kept, skipped };
  if (tools.length + kept.length === 0 && skipped.length > 0)
    throw new InputError(
      [
        `None of ${plural(skipped.length, "operation")} of ${spec.label} can be imported, so nothing was written:`,
        ...skipped,
      ].join("\n  "),
    );
  if (tools.length === 0)
    return { ...result, text, added: [], leftOut: [], settings: new Map(), caveats: spec.notes, faults: [] };

  const names = namesOf(tools, registry, request.prefix ?? "");
  // A file that had the API already may hold tools of another spec, so only an update names one for it.
  const isFirst = !Object.keys(registry.apis).some((table) => isOfApi(table, api));
  const specPath = isFirst ? specPathOf(spec, registry.dir) : undefined;
  const { tables, settings, caveats } = apiTables(tools, registry, request.api === undefined, specPath);
  if (!isFirst && request.auth !== undefined && request.auth !== record?.auth)
    caveats.push(`--auth changes no [apis] table that the file has already, so check the credential of ${api}.`);
  const sharing = sharingOf(tools, registry, api, record?.schemas ?? {});
  const operations = tools.map((tool, index) =>
    lockedOperationOf(tool, { name: names[index] ?? "", outputs: request.outputs, keys: specKeysOf(tool, sharing) }),
  );
  const categoryOf = (tool: Converted): string | undefined => request.category ?? tool.category;
  const blocks = [
    ...tables,
    ...tablesNamedBy({ profiles: request.profiles }, registry),
    ...[...new Set(tools.map(categoryOf))].flatMap((category) => tablesNamedBy({ category }, registry)),
    ...tools.map((tool, index) => {
      const { http, ...keys } = withoutFixed(operations[index]?.keys ?? {}, getOwn(registry.apis, tool.route.api.name));
      return printTool(names[index] ?? "", keys, { category: categoryOf(tool), profiles: request.profiles, http });
    }),
    ...schemaTables(sharing.schemas, registry),
  ];
  const appended = withBlocks(text, blocks);
  const whole = await proven(appended, registry.file);
  const first = ownCount(registry, "tool");
  const added = whole.registry.tools.slice(first, first + tools.length);
  return {
    ...result,
    text: appended,
    lock: lockTextWith(
      current,
      lock,
      "apis",
      api,
      recordAfterImport(record, {
        spec,
        auth,
        tools,
        operations,
        sharing,
        declared: registry.apis,
        had: links.map(({ tool }) => tool.name),
      }),
    ),
    added,
    leftOut: tools.flatMap((tool, index) => tool.leftOut.map((part) => `${names[index]}: ${part}.`)),
    settings,
    caveats: [...notes, ...spec.notes, ...caveats, ...caveatsOf(whole.registry, added)],
    faults: await faultsToMend(whole, (index) => index >= first && index < first + tools.length),
  };
}

function namesOf(tools: readonly Converted[], registry: Registry, prefix: string): string[] {
  const longest = Math.min(LONGEST_NAME, LONGEST_WITH_SERVER - (registry.server.name?.length ?? 0)) - prefix.length;
  const unique = new Names();
  const names = tools.map(({ operation }) =>
    unique.take(prefix + shortened(operation.name, Math.max(longest, SHORTEST_ROOM))),
  );
  const existing = byNameOrAlias(registry.tools);
  const clashes = names.filter((name) => existing.has(name));
  if (clashes.length === 0) return names;
  throw new InputError(
    `The file already has other tools named ${listSome(clashes)}. Use --prefix to import these beside them, ` +
      "--exclude to leave them out, or --api NAME --update to take a spec's new definitions.",
  );
}

/** The `[config]` and `[apis]` tables that the file lacks. Those that it has are the user's, and stay as they are. */
function apiTables(
  tools: readonly Converted[],
  registry: Registry,
  isNameOurs: boolean,
  specPath: string | undefined,
): { tables: string[]; settings: Map<string, SettingDef>; caveats: string[] } {
  const [settings, tables, caveats] = [new Map<string, SettingDef>(), [] as string[], [] as string[]];
  const byApi = groupBy(
    tools.map((tool) => tool.route),
    (route) => route.api.name,
  );
  for (const [name, routes] of [...byApi].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const api = routes[0]?.api;
    if (!api) continue;
    const auth = withScopes(api.table.auth, routes);
    const declared = getOwn(registry.apis, name);
    const header = `[${printKey(["apis", name])}]`;
    for (const [variable, setting] of Object.entries(api.settings)) {
      const own = getOwn(registry.settings, variable);
      if (own ?? !declared) settings.set(variable, own ?? setting);
    }
    if (!declared) {
      const spec = tables.length === 0 ? specPath : undefined;
      tables.push(printTable(header, tableBody(withoutUndefined({ spec, ...api.table, auth }))));
      continue;
    }
    const addressOf = (url: string | undefined, from: Record<string, SettingDef>): unknown =>
      getOwn(from, url?.slice(2, -1) ?? "")?.default ?? url;
    if (isNameOurs && addressOf(declared.url, registry.settings) !== addressOf(api.table.url, api.settings))
      throw new InputError(
        `The file's ${header} has another address than this spec. Pass --api ${name.split(".")[0]} to add to it, or --api with a new name.`,
      );
    const lacking = auth?.scopes?.filter((scope) => declared.auth?.token_url && !declared.auth.scopes?.includes(scope));
    if (lacking?.length) caveats.push(`Add these scopes to the auth of ${header}: ${lacking.join(", ")}.`);
  }
  const config = [...settings]
    .filter(([variable]) => !getOwn(registry.settings, variable))
    .map(([variable, setting]) => printTable(`[config.${variable}]`, tableBody({ ...setting })));
  return { tables: [...config, ...tables], settings, caveats };
}
