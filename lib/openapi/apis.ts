import { groupBy, type JsonObject, withoutUndefined } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { SettingDef } from "../model/config.ts";
import type { ApiDef, CredentialsDef } from "../model/definition.ts";
import { listOf } from "../schema/structure.ts";
import { type Credential, Credentials, type Requirement } from "./credentials.ts";
import { attempt, Inexpressible, objectAt, textOf } from "./document.ts";
import { Names, snakeCase, variableName } from "./names.ts";
import { acceptOf } from "./replies.ts";
import type { Operation, Spec } from "./spec.ts";
import { sharedVersions } from "./versions.ts";

/** An API may answer with megabytes. Claude Code, for one, takes this many tokens of a result. */
const MOST_RESPONSE_TOKENS = 25_000;

/** An `[apis]` table and the `[config]` entries that it reads. */
export interface Api {
  name: string;
  table: ApiDef;
  settings: Record<string, SettingDef>;
}

/** Where an operation's request goes, and with which credentials. */
export interface Route extends Pick<Requirement, "credentials" | "scopes" | "unknown"> {
  api: Api;
}

/** `shop.public` belongs to `shop`. */
export function isOfApi(table: string | undefined, name: string): boolean {
  return table === name || table?.startsWith(`${name}.`) === true;
}

/**
 * The route of each operation. The spec's own server with the commonest credentials is the table `name`, and each other pair is a table
 * `name.something`, so that a credential goes only where the spec asks for it. The whole spec is weighed, and so a later
 * import of more operations finds the same tables.
 */
export function routesOf(spec: Spec, name: string, auth?: string): Map<Operation, Route | Inexpressible> {
  const readable = spec.operations.flatMap((operation) =>
    operation.fields instanceof Inexpressible ? [] : { operation, fields: operation.fields },
  );
  const credentials = new Credentials(
    spec,
    name,
    readable.map(({ fields }) => fields),
    auth,
  );
  const mainServer = serverOf(spec.document.root, "");
  const routes = new Map<Operation, Route | Inexpressible>();
  const needs = readable.flatMap(({ operation, fields }) => {
    const server = serverOf(fields, mainServer);
    const requirement = attempt(() => credentials.requirementOf(fields));
    if (!(requirement instanceof Inexpressible)) return { operation, fields, server, requirement };
    routes.set(operation, requirement);
    return [];
  });
  const servers = commonestFirst(groupBy(needs, ({ server }) => server));
  servers.sort(([a], [b]) => Number(b === mainServer) - Number(a === mainServer));
  const [tableNames, variables] = [new Names(), new Names()];
  for (const [rank, [server, atServer]] of servers.entries()) {
    const place = rank === 0 ? [] : [labelOf(server)];
    const variable = variables.take(variableName(name, ...place, "URL"));
    const groups = commonestFirst(groupBy(atServer, ({ requirement }) => requirement.key));
    // The main table is the one with a credential, even where most operations need none.
    groups.sort(([a], [b]) => Number(a === "") - Number(b === ""));
    for (const [position, [, members]] of groups.entries()) {
      const used = members[0]?.requirement.credentials ?? [];
      const kind = position === 0 ? [] : [snakeCase(used.map((each) => each.scheme).join(" ")) || "public"];
      const isMain = rank + position === 0;
      const strict = members.filter(({ requirement }) => !requirement.isOptional).length;
      const need = isMain && strict * 2 > needs.length ? "required" : strict < members.length ? "optional" : "per call";
      const operations = members.map(({ fields }) => fields);
      const api = {
        name: tableNames.take([name, ...place, ...kind].join(".")),
        table: tableOf(variable, used, spec, operations),
        settings: {
          [variable]: addressSetting("The API's address.", server, rank === 0),
          ...settingsOf(used, server, need),
        },
      };
      for (const { operation, requirement } of members) routes.set(operation, { ...requirement, api });
    }
  }
  return routes;
}

function commonestFirst<T>(groups: Map<string, T[]>): [string, T[]][] {
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

/** The first server, or its twin on https, with the defaults of its variables put in. A path starts at `mainServer`. */
function serverOf({ servers }: JsonObject, mainServer: string): string {
  const urls = listOf(servers).map((server) => {
    const url = textOf(objectAt(server).url) ?? "";
    const filled = url.replace(/\{([^{}]*)\}/g, (slot, name) =>
      String(objectAt(server, "variables", name).default ?? slot),
    );
    return filled.trim().replace(/^\/\//, "https://").replace(/\/$/, "");
  });
  const [first = ""] = urls;
  if (first.startsWith("/")) return (/^https?:\/\/[^/]+/i.exec(mainServer)?.[0] ?? "") + first;
  return urls.find((url) => url === first.replace(/^http:/, "https:")) ?? first;
}

/** `uploads` for `https://uploads.example.com`. */
function labelOf(server: string): string {
  return snakeCase(/[a-z][a-z\d-]*/i.exec(server.replace(/^\w+:\/\//, ""))?.[0] ?? "").slice(0, 30) || "other";
}

/** The spec's URL is the default. A default is never a template, so none of its text is read as a variable. */
function addressSetting(description: string, url: string, isNeeded: boolean): SettingDef {
  if (/^https?:\/\/[^/{}?#@\s]+(\/[^{}#\s]*)?$/i.test(url)) return { description, default: url };
  const hint = url === "" ? "The spec gives none." : `The spec gives only ${quote(url, 200)}.`;
  return withoutUndefined({ description: `${description} ${hint}`, required: isNeeded && undefined });
}

function tableOf(
  variable: string,
  credentials: readonly Credential[],
  { document }: Spec,
  operations: readonly JsonObject[],
): ApiDef {
  const accept = acceptOf(document, operations);
  const entries = (place: Credential["place"]): [string, string][] =>
    credentials.flatMap(({ place: own, entry }) => (own === place && entry ? [entry] : []));
  const cookies = entries("cookie").map((entry) => entry.join("="));
  const headers = [
    ...(accept ? [["Accept", accept]] : []),
    ...sharedVersions(document, operations),
    ...entries("header"),
    ...(cookies.length > 0 ? [["Cookie", cookies.join("; ")]] : []),
  ];
  const query = entries("query");
  return withoutUndefined({
    url: `\${${variable}}`,
    headers: headers.length > 0 ? Object.fromEntries(headers) : undefined,
    query: query.length > 0 ? Object.fromEntries(query) : undefined,
    auth: credentials.find((credential) => credential.auth)?.auth,
    max_response_tokens: MOST_RESPONSE_TOKENS,
  });
}

/** A credential that only some tools need does not keep the server from starting. One that is optional is not sent while it is empty. */
function settingsOf(
  credentials: Requirement["credentials"],
  server: string,
  need: "required" | "per call" | "optional",
): Api["settings"] {
  const isNeeded = need === "required";
  const more = { required: {}, "per call": { required: false }, optional: { default: "" } }[need];
  const entries = credentials.flatMap(({ settings, issuer }) => {
    const own = Object.entries(settings).map(([name, each]) => [name, "default" in each ? each : { ...each, ...more }]);
    if (!issuer) return own;
    const url =
      !/[{}]/.test(issuer.url) && issuer.url !== "" && URL.canParse(issuer.url, `${server}/`)
        ? new URL(issuer.url, `${server}/`).href
        : issuer.url;
    return [
      [issuer.variable, addressSetting("Where client credentials are exchanged for a token.", url, isNeeded)],
      ...own,
    ];
  });
  return Object.fromEntries(entries);
}

/** The table's `auth`, asking for the scopes that these routes need and no more. */
export function withScopes(auth: CredentialsDef | undefined, routes: readonly Route[]): CredentialsDef | undefined {
  const scopes = [...new Set(routes.flatMap((route) => route.scopes))];
  return auth?.token_url && scopes.length > 0 ? { ...auth, scopes } : auth;
}
