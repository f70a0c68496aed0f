import type { JsonSchema } from "../../schema/structure.ts";
import type { Key } from "./key.ts";
import { list, named, table, text, word, words } from "./shapes.ts";

const oneOrMore = (description: string): JsonSchema =>
  list(description, { type: "string", minLength: 1 }, { minItems: 1 });

export const GUARD_KEYS = {
  scopes: {
    group: "policy",
    shape: words("OAuth scopes. A caller needs all of these and all of the category's, or gets 403."),
    field: { kind: "list" },
    doc: "See [sign-in](../guides/sign-in.md#guards).",
  },
  roles: {
    group: "policy",
    shape: oneOrMore("A caller needs one of these roles and one of the category's, or the tool is hidden."),
    field: { kind: "list" },
  },
  category_roles: {
    field: { kind: "list", comment: "A caller needs one of these too: the category's, beside `roles` of its own." },
  },
} satisfies Record<string, Key>;

export const RATE_LIMIT: Key = {
  group: "policy",
  shape: word("Calls allowed for each caller, per second, minute or hour, as in 10/minute."),
  field: { kind: "text" },
  doc: "See [rate limits](../guides/sign-in.md#rate-limits).",
};

export const AUTH = table(
  "Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.",
  {
    issuer: word("The issuer's URL, exactly as in the iss claim of its tokens. Required."),
    jwks_url: word("The URL of its signing keys. Default: found in the issuer's metadata."),
    url: word("The public address of the MCP endpoint. Required, unless it is served on loopback."),
    audience: {
      ...oneOrMore("The accepted audiences of a token. Default: the value of url."),
      type: ["string", "array"],
      minLength: 1,
    },
    audience_claim: word("The name or dotted path of the audience claim. Default: aud."),
    id_claim: word("The name or dotted path of the claim with the caller's id. Default: sub."),
    roles_claim: word("The name or dotted path of the roles claim. Default: roles."),
    implies: named("Maps a scope to the other scopes that it grants.", words("The scopes that this one grants.")),
    scope_prefix: text("A prefix for each scope that clients are told to request."),
    scopes: words("Every request needs all of these scopes."),
    roles: oneOrMore("Every request needs one of these roles."),
  },
  { required: ["issuer"] },
);
