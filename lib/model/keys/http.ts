import type { JsonSchema } from "../../schema/structure.ts";
import type { Key } from "./key.ts";
import { choice, count, flag, HEADERS, named, table, text, word, words } from "./shapes.ts";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "QUERY"];
const STYLES = ["repeat", "comma", "space", "pipe", "deep", "slashes"];
const SCALAR = ["string", "number", "boolean"];

const QUERY = named("Query parameters. An absent argument drops its entry.", { type: SCALAR });
const RETRIES: JsonSchema = {
  description: "How often to repeat a 429, or an idempotent request's 502, 503, 504 or lost connection. Default: 0.",
  type: "integer",
  minimum: 0,
  maximum: 100,
};

export const CREDENTIALS = table(
  "A bearer token, a user and password, OAuth client credentials, or each caller's own. Values read ${VAR}.",
  {
    bearer: word("A token, sent as Authorization: Bearer."),
    user: text("The user of basic authentication."),
    password: text("That user's password."),
    token_url: word("The issuer's token endpoint."),
    client_id: word("The OAuth client's id."),
    client_secret: word("The OAuth client's secret."),
    scopes: words("The scopes to ask for."),
    audience: word("The API that the token is for, at an issuer that takes audience."),
    resource: text("The same, at an issuer that takes resource. Default: a source's url. An empty one sends none."),
    as_caller: flag("Exchange each caller's token at token_url for one of their own. Not for a source."),
    handler: word("A function that gives each caller's headers, such as credentials::of. Not for a source."),
  },
);

export const APIS = named(
  "REST APIs: what their http tools share.",
  table(
    "One API.",
    {
      spec: word(
        "The OpenAPI file that its tools follow, from this file's folder. import writes it, and check fails when it changes.",
      ),
      url: word("The base URL, which each tool's path is added to. ${VAR} reads the environment."),
      headers: HEADERS,
      query: named("Query parameters of every request. ${VAR} reads the environment.", { type: SCALAR }),
      auth: CREDENTIALS,
      retries: RETRIES,
      max_response_tokens: count("The max_response_tokens of each of its tools that has none."),
    },
    { required: ["url"] },
  ),
);

const PART = table(
  "A part's value, or a file.",
  {
    content: text("What the file holds."),
    filename: text("The name that the server is told. No local file is read."),
    type: word("Its Content-Type."),
  },
  { type: [...SCALAR, "object"], required: ["content"] },
);

const SCALARS = "Record<string, string | number | boolean>";
const FIELDS = [
  `method?: string; url: string; query?: ${SCALARS}; headers?: Record<string, string>; body?: unknown`,
  "api?: string; path?: string",
  `form?: ${SCALARS}`,
  "multipart?: Record<string, string | number | boolean | { content: string; filename?: string; type?: string }>",
  "raw?: string",
  `styles?: Record<string, ${STYLES.map((style) => `"${style}"`).join(" | ")}>`,
  "show_headers?: string[]",
  "auth?: { bearer?: string; user?: string; password?: string; token_url?: string; client_id?: string; client_secret?: string; scopes?: string[]; audience?: string; resource?: string; as_caller?: boolean; handler?: string }",
  "retries?: number",
  `fallbacks?: { query?: ${SCALARS}; headers?: Record<string, string> }`,
];

export const HTTP: Key<unknown> = {
  group: "running",
  runner: "http",
  shape: table("An HTTP request, with {slots}.", {
    method: choice("Default: GET, or POST with a body.", [
      ...METHODS,
      ...METHODS.map((method) => method.toLowerCase()),
    ]),
    url: word("Slots may stand in the path and the query, never in the origin."),
    query: QUERY,
    headers: HEADERS,
    body: { description: "Sent as JSON. A value that is one whole slot keeps its type." },
    api: word("The [apis] table that gives the base URL, headers, query, auth and retries."),
    path: word("With api, in place of url: what follows the base URL."),
    form: named("A body that is sent as a URL-encoded form.", { type: SCALAR }),
    multipart: named("A body that is sent as multipart/form-data.", PART),
    raw: text("A body that is sent as it stands, with the Content-Type that headers gives."),
    styles: named(
      "How an entry of query or form spells an array or an object. Default: repeat for an array, and JSON for an object. slashes keeps those of a slot in the path.",
      { enum: STYLES },
    ),
    show_headers: words("Headers of the reply to add to the result."),
    auth: CREDENTIALS,
    retries: RETRIES,
  }),
  field: { kind: "json", typescript: `{ ${FIELDS.join("; ")} }` },
  doc: "See [HTTP tools](../guides/code-free-tools.md#http-tools) and [REST APIs](../guides/rest-apis.md).",
};
