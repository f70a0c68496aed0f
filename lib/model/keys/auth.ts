import type { JsonSchema } from "../../schema/structure.ts";
import type { Key } from "./key.ts";
import { list, named, table, text, word, words } from "./shapes.ts";

const oneOrMore = (description: string): JsonSchema =>
  list(description, { type: "string", minLength: 1 }, { minItems: 1 });

export const GUARD_KEYS = {
  scopes: {
    group: "policy",
    shape: words(
      "A caller needs all of these, and those of the category. Without them the tool is listed, and gives 403.",
    ),
    field: { kind: "list" },
    doc: "See [sign-in](../guides/sign-in.md#guards).",
  },
  roles: {
    group: "policy",
    shape: oneOrMore(
      "A caller needs one of these, and one of the category's. For anyone else the tool does not exist.",
    ),
    field: { kind: "list" },
  },
  category_roles: {
    field: { kind: "list", comment: "A caller needs one of these too: the category's, beside `roles` of its own." },
  },
} satisfies Record<string, Key>;

export const RATE_LIMIT: Key = {
  group: "policy",
  shape: word("The most calls that one caller may make, such as 10/minute. Also per second or hour."),
  field: { kind: "text" },
  doc: "See [rate limits](../guides/sign-in.md#rate-limits).",
};

export const AUTH = table(
  "Sign-in over HTTP, with the JWTs of an OAuth issuer. Its values take ${VAR}.",
  {
    issuer: word("The issuer, as its tokens name it. Required."),
    jwks_url: word("Where its keys are. Default: found in the issuer's metadata."),
    url: word("The public address of the MCP endpoint. Required, unless it is served on loopback."),
    audience: {
      ...oneOrMore("A token must name one of these. Default: url."),
      type: ["string", "array"],
      minLength: 1,
    },
    audience_claim: word("The claim that names the audience: a name or a dotted path. Default: aud."),
    id_claim: word("The claim that says who is calling: a name or a dotted path. Default: sub."),
    roles_claim: word("The claim that holds the roles: a name or a dotted path. Default: roles."),
    implies: named("For a scope, the scopes that come with it.", words("The scopes that come with this one.")),
    scope_prefix: text("Put before each scope that clients are told to ask for."),
    scopes: words("Every request needs all of these."),
    roles: oneOrMore("Every request needs one of these."),
  },
  { required: ["issuer"] },
);
