import type { JsonSchema } from "../../schema/structure.ts";
import type { Key } from "./key.ts";
import { choice, count, flag, HEADERS, named, table, text, word, words } from "./shapes.ts";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "QUERY"];
const STYLES = ["repeat", "comma", "space", "pipe", "deep", "slashes"];
const SCALAR = ["string", "number", "boolean"];

const QUERY = named("Query parameters. One whose argument is omitted is left out.", { type: SCALAR });
const RETRIES: JsonSchema = {
  description:
    "How many times to retry after a 429, or an idempotent request after a 502, 503, 504 or lost connection. Default: 0.",
  type: "integer",
  minimum: 0,
  maximum: 100,
};

export const CREDENTIALS = table(
  "A bearer token, a user and password, OAuth client credentials, or each caller's own credentials. Values take ${VAR}.",
  {
    bearer: word("A token, sent as Authorization: Bearer."),
    user: text("The user name for Basic authentication."),
    password: text("That user's password."),
    token_url: word("The issuer's token endpoint."),
    client_id: word("The OAuth client's id."),
    client_secret: word("The OAuth client's secret."),
    scopes: words("The scopes to request."),
    audience: word("The audience parameter of the token request."),
    resource: text("The resource parameter of the token request. Default: a source's url. An empty string omits it."),
    as_caller: flag("Exchange each caller's token at token_url, and call the API as that caller. Not for a source."),
    handler: word("A function that returns each caller's headers, such as credentials::of. Not for a source."),
  },
);

export const APIS = named(
  "Settings that the http tools of one REST API share.",
  table(
    "One API.",
    {
      spec: word(
        "The OpenAPI file that the tools were imported from, relative to this file. toolkit check fails when it changes.",
      ),
      url: word("The base URL, which each tool's path is added to. It takes ${VAR}."),
      headers: HEADERS,
      query: named("Query parameters of every request. Values take ${VAR}.", { type: SCALAR }),
      auth: CREDENTIALS,
      retries: RETRIES,
      max_response_tokens: count("The default max_response_tokens of its tools."),
    },
    { required: ["url"] },
  ),
);

const PART = table(
  "A part's value, or a file.",
  {
    content: text("The file's contents."),
    filename: text("The file name to send. No local file is read."),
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
    url: word("The URL. Its path and query take {slots}, but its origin does not."),
    query: QUERY,
    headers: HEADERS,
    body: { description: "A JSON body. A value that is just one {slot} keeps its type." },
    api: word("The [apis] table that gives the base URL, headers, query, auth and retries."),
    path: word("The path after the base URL of api. Use it instead of url."),
    form: named("A body that is sent as a URL-encoded form.", { type: SCALAR }),
    multipart: named("A body that is sent as multipart/form-data.", PART),
    raw: text("A body that is sent unchanged, with the Content-Type from headers."),
    styles: named(
      "How each query or form parameter serializes an array or an object. Default: repeat for an array, and JSON for an object. The style slashes is for a path argument.",
      { enum: STYLES },
    ),
    show_headers: words("Response headers to add to the result."),
    auth: CREDENTIALS,
    retries: RETRIES,
  }),
  field: { kind: "json", typescript: `{ ${FIELDS.join("; ")} }` },
  doc: "See [HTTP tools](../guides/code-free-tools.md#http-tools) and [REST APIs](../guides/rest-apis.md).",
};
