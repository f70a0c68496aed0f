import { InputError } from "../base/errors.ts";
import { getOwn, groupBy, type JsonObject } from "../base/json.ts";
import { quote, suggest } from "../base/wording.ts";
import type { SettingDef } from "../model/config.ts";
import type { CredentialsDef } from "../model/definition.ts";
import { HEADER_NAME } from "../runners/http/headers.ts";
import { listOf } from "../schema/structure.ts";
import { literal } from "./arguments.ts";
import { attempt, Inexpressible, objectAt, textOf } from "./document.ts";
import { Names, snakeCase, variableName } from "./names.ts";
import type { Spec } from "./spec.ts";

/** How one security scheme is met. */
export interface Credential {
  scheme: string;
  auth?: CredentialsDef;
  /** Without `auth`: where its one entry goes. */
  place?: "header" | "query" | "cookie";
  entry?: [name: string, template: string];
  settings: Record<string, SettingDef>;
  issuer?: { variable: string; url: string };
}

/** The credentials that an operation sends, all together. */
export interface Requirement {
  /** Equal for the same schemes, and empty for none. */
  key: string;
  credentials: Credential[];
  scopes: string[];
  /** The schemes that it names and the spec does not define. */
  unknown: string[];
  /** The operation can also be called with no credential. */
  isOptional?: boolean;
}

/** Stands for an `Authorization` parameter, which is how some specs ask for a credential. */
const BY_PARAMETER = "Authorization";

/** Tokens, the best last. One can be scoped and revoked, and stays out of URLs. Swagger 2.0 can only call it a key. */
const PREFERRED: ((scheme: JsonObject) => boolean)[] = [
  ({ type, in: place, name }) => type === "apiKey" && place === "header" && /^authorization$/i.test(String(name)),
  ({ type }) => type === "oauth2" || type === "openIdConnect",
  ({ type, scheme }) => type === "http" && /^bearer$/i.test(String(scheme)),
];

/** A spec's security schemes, each as the variables and the part of an `[apis]` table that meet it. */
export class Credentials {
  readonly #spec: Spec;
  readonly #api: string;
  readonly #variables = new Names();
  readonly #credentials = new Map<string, Credential | Inexpressible>();
  /** Each set of schemes that some operation accepts, the best first. */
  readonly #ranking: string[];

  /** `wanted` is the scheme that `--auth` names. */
  constructor(spec: Spec, api: string, operations: readonly JsonObject[], wanted?: string) {
    this.#spec = spec;
    this.#api = api;
    const choices = [...groupBy(operations.flatMap(choicesOf), keyOf).values()];
    const offered = [...new Set(choices.flatMap(([choice = {}]) => Object.keys(choice)))].filter((name) =>
      this.#schemeOf(name),
    );
    if (wanted !== undefined && !offered.includes(wanted))
      throw new InputError(
        `No operation of ${spec.label} accepts the scheme ${quote(wanted)}; ${suggest(wanted, offered)}`,
      );
    const meritOf = (choice: JsonObject): number =>
      Math.max(
        -1,
        ...Object.keys(choice).map((name) => (name === wanted ? PREFERRED.length + 1 : this.#meritOf(name))),
      );
    const ranked = choices
      .map(([choice = {}, ...others]) => ({ choice, merit: meritOf(choice), uses: others.length }))
      .sort((a, b) => b.merit - a.merit || b.uses - a.uses);
    this.#ranking = ranked.map(({ choice }) => keyOf(choice));
    // In this order, the best scheme gets the shortest variable.
    for (const { choice } of ranked) attempt(() => this.#meet(choice));
    const chosen = this.#credentials.get(wanted ?? "");
    if (chosen instanceof Inexpressible) throw new InputError(`--auth ${wanted} cannot be used: ${chosen.message}.`);
  }

  #meritOf(name: string): number {
    if (!this.#schemeOf(name)) return -1;
    const scheme = attempt(() => this.#spec.document.object(this.#schemeOf(name), name));
    return scheme instanceof Inexpressible ? 0 : PREFERRED.findLastIndex((fits) => fits(scheme)) + 1;
  }

  /** Of the operation's choices the one that `--auth` names, or a bearer token, or the one that serves the most operations. */
  requirementOf(operation: JsonObject): Requirement {
    const rankOf = (choice: JsonObject): number => this.#ranking.indexOf(keyOf(choice));
    const isOptional = choicesOf(operation).some((choice) => keyOf(choice) === "");
    let failure: Inexpressible | undefined;
    for (const choice of choicesOf(operation).sort((a, b) => rankOf(a) - rankOf(b))) {
      const requirement = attempt(() => this.#meet(choice));
      if (!(requirement instanceof Inexpressible)) return { ...requirement, isOptional };
      failure ??= requirement;
    }
    if (failure) throw failure;
    return { key: "", credentials: [], scopes: [], unknown: [] };
  }

  #meet(choice: JsonObject): Requirement {
    const known = Object.keys(choice).filter((scheme) => this.#schemeOf(scheme) !== undefined);
    const credentials = known.map((scheme) => {
      const credential = this.#credentials.get(scheme) ?? attempt(() => this.#credentialOf(scheme));
      this.#credentials.set(scheme, credential);
      if (credential instanceof Inexpressible) throw credential;
      return credential;
    });
    const authorizing = credentials.filter(({ auth, entry }) => auth ?? /^authorization$/i.test(entry?.[0] ?? ""));
    if (authorizing.length > 1) throw new Inexpressible("it needs two credentials in the one Authorization header");
    const scopes = credentials.flatMap(({ scheme, issuer }) => (issuer ? listOf(choice[scheme]) : []));
    return {
      key: known.sort().join("\n"),
      credentials,
      scopes: scopes.flatMap((scope) => textOf(scope) ?? []).map(literal),
      unknown: Object.keys(choice).filter((scheme) => !known.includes(scheme)),
    };
  }

  #schemeOf(name: string): unknown {
    const implied = name === BY_PARAMETER ? { type: "apiKey", in: "header", name } : undefined;
    return getOwn(this.#spec.securitySchemes, name) ?? implied;
  }

  #credentialOf(scheme: string): Credential {
    const what = `the security scheme ${quote(scheme)}`;
    const { type, scheme: method, in: place, name, flows } = this.#spec.document.object(this.#schemeOf(scheme), what);
    const settings: Credential["settings"] = {};
    // The ending is ours, so a spec cannot ask for any variable that it likes.
    const variable = (ending: string): string =>
      this.#variables.take(
        variableName(this.#api, ending),
        variableName(this.#api, snakeCase(scheme).slice(0, 30), ending),
      );
    const read = (ending: string, description: string, more: SettingDef = { secret: true }): string => {
      const own = variable(ending);
      settings[own] = { description, ...more };
      return `\${${own}}`;
    };
    const kind = type === "http" ? String(method).toLowerCase() : type;
    const flow = objectAt(flows, "clientCredentials");
    if (kind === "oauth2" && "tokenUrl" in flow) {
      const issuer = { variable: variable("TOKEN_URL"), url: textOf(flow.tokenUrl) ?? "" };
      const auth = {
        token_url: `\${${issuer.variable}}`,
        client_id: read("CLIENT_ID", "The OAuth client's id.", {}),
        client_secret: read("CLIENT_SECRET", "The OAuth client's secret."),
      };
      return { scheme, settings, auth, issuer };
    }
    if (kind === "bearer" || kind === "oauth2" || kind === "openIdConnect") {
      const bearer = read("TOKEN", kind === "bearer" ? "A bearer token." : "An OAuth access token.");
      return { scheme, settings, auth: { bearer } };
    }
    if (kind === "basic") {
      // Many APIs take their key as the user, with no password.
      const auth = {
        user: read("USER", "The user's name, or the API key that stands in its place."),
        password: read("PASSWORD", "The user's password, if there is one.", { secret: true, default: "" }),
      };
      return { scheme, settings, auth };
    }
    if (kind !== "apiKey") throw new Inexpressible(`${what} is of the kind ${quote(kind)}, which cannot be sent`);
    const key = textOf(name) ?? "";
    if (place === "query" ? key === "" : (place !== "header" && place !== "cookie") || !HEADER_NAME.test(key))
      throw new Inexpressible(`${what} names no header, query parameter or cookie`);
    const description = `The value of the ${place === "query" ? "query parameter" : place} ${key}.`;
    return { scheme, settings, place: place as Credential["place"], entry: [key, read("KEY", description)] };
  }
}

/** The token and the key among these credentials. A scheme of the kind `apiKey` may be either. */
export function carriedBy(credentials: readonly Credential[]): { token?: string; key?: string } {
  const entries = credentials.flatMap(({ auth, entry }): [string, string][] => {
    if (auth?.bearer) return [["token", auth.bearer]];
    return entry ? [[/token|^authorization$/i.test(entry[0]) ? "token" : "key", entry[1]]] : [];
  });
  return Object.fromEntries(entries);
}

function choicesOf({ security, parameters }: JsonObject): JsonObject[] {
  const choices = listOf(security).map((choice) => objectAt(choice));
  const asks = listOf(parameters).some((given) => {
    const { name, in: place } = objectAt(given);
    return place === "header" && /^authorization$/i.test(String(name));
  });
  return choices.length === 0 && asks ? [{ [BY_PARAMETER]: [] }] : choices;
}

function keyOf(choice: JsonObject): string {
  return Object.keys(choice).sort().join("\n");
}
