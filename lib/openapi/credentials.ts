import { getOwn, groupBy, type JsonObject } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { SettingDef } from "../model/config.ts";
import type { CredentialsDef } from "../model/definition.ts";
import { listOf } from "../schema/structure.ts";
import { literal } from "./arguments.ts";
import { attempt, Inexpressible, objectAt, textOf } from "./document.ts";
import { Names, snakeCase, variableName } from "./names.ts";
import { TOKEN } from "./parameters.ts";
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

/** A spec's security schemes, each as the variables and the part of an `[apis]` table that meet it. */
export class Credentials {
  readonly #spec: Spec;
  readonly #api: string;
  readonly #variables = new Names();
  readonly #credentials = new Map<string, Credential | Inexpressible>();
  /** How many operations accept each set of schemes. */
  readonly #uses = new Map<string, number>();

  constructor(spec: Spec, api: string, operations: readonly JsonObject[]) {
    this.#spec = spec;
    this.#api = api;
    const choices = groupBy(operations.flatMap(choicesOf), keyOf);
    for (const [key, [choice = {}, ...others]] of [...choices].sort(([, a], [, b]) => b.length - a.length)) {
      this.#uses.set(key, others.length + 1);
      // In this order, the commonest scheme gets the shortest variable.
      attempt(() => this.#meet(choice));
    }
  }

  /** Of the operation's choices, the one that serves the most operations, so that few variables are needed. */
  requirementOf(operation: JsonObject): Requirement {
    const usesOf = (choice: JsonObject): number =>
      Object.keys(choice).some((scheme) => this.#schemeOf(scheme)) ? (this.#uses.get(keyOf(choice)) ?? 0) : 0;
    const isOptional = choicesOf(operation).some((choice) => keyOf(choice) === "");
    let failure: Inexpressible | undefined;
    for (const choice of choicesOf(operation).sort((a, b) => usesOf(b) - usesOf(a))) {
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
    if (place === "query" ? key === "" : (place !== "header" && place !== "cookie") || !TOKEN.test(key))
      throw new Inexpressible(`${what} names no header, query parameter or cookie`);
    const description = `The value of the ${place === "query" ? "query parameter" : place} ${key}.`;
    return { scheme, settings, place: place as Credential["place"], entry: [key, read("KEY", description)] };
  }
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
