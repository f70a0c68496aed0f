import type { CredentialsDef } from "../../model/definition.ts";
import { parseTemplate } from "../../model/slots.ts";
import { clientCredentials } from "../../system/client-credentials.ts";
import { basic, type Credentials } from "../../system/credentials.ts";
import { placeholderOf } from "../../system/masks.ts";
import type { Secrets } from "../../system/secrets.ts";
import type { OAuthClient } from "../../system/token-endpoint.ts";
import { fill, type ReadVariable } from "../arguments.ts";

/**
 * The `auth` of a request, or of a source at `server`. `secrets` learns whatever is sent, also where the file holds it
 * as text.
 */
export function credentialsOf(auth: CredentialsDef, secrets: Secrets, server?: string | URL): Credentials {
  const read = (template = ""): string => expand(template, secrets.read);
  const hidden = (key: "bearer" | "password"): string => secrets.hide(key, read(auth[key]));
  if (auth.token_url !== undefined) return clientCredentials(clientOf(auth, secrets, server), auth.token_url, secrets);
  const header =
    auth.bearer === undefined
      ? `Basic ${secrets.hide("user:password", basic(read(auth.user), hidden("password")))}`
      : `Bearer ${hidden("bearer").trim()}`;
  return { authorization: async () => header };
}

export function clientOf(auth: CredentialsDef, secrets: Secrets, server?: string | URL): OAuthClient {
  const read = (template = ""): string => expand(template, secrets.read);
  return {
    tokenUrl: read(auth.token_url),
    id: read(auth.client_id),
    secret: secrets.hide("client_secret", read(auth.client_secret)),
    scopes: auth.scopes?.map(read) ?? [],
    audience: read(auth.audience),
    resource: auth.resource === undefined ? resourceOf(server) : read(auth.resource),
  };
}

/** MCP has a client name the server that its token is for. A user or a query may be a key, so they are left out. */
function resourceOf(server: string | URL = ""): string {
  if (!URL.canParse(String(server))) return "";
  const { origin, pathname } = new URL(server);
  return pathname === "/" ? origin : origin + pathname;
}

/** The Authorization header for a dry run, which reads no secret and fetches no token. */
export function describeAuth(auth: CredentialsDef): string {
  const shown = (template = ""): string => expand(template, placeholderOf);
  const masked = (key: "bearer" | "password"): string =>
    parseTemplate(auth[key] ?? "", true).some(({ kind }) => kind === "text") ? placeholderOf(key) : shown(auth[key]);
  if (auth.handler !== undefined) return `<the caller's headers, from ${auth.handler}>`;
  if (auth.token_url !== undefined) {
    const scopes = auth.scopes?.length ? ` for ${auth.scopes.map(shown).join(" ")}` : "";
    return `Bearer <${auth.as_caller ? "the caller's" : "a"} token from ${shown(auth.token_url)}${scopes}>`;
  }
  return auth.bearer === undefined
    ? `Basic <base64 of ${shown(auth.user)}:${masked("password")}>`
    : `Bearer ${masked("bearer")}`;
}

function expand(template: string, readVariable: ReadVariable): string {
  return fill(parseTemplate(template, true), {}, { readVariable });
}
