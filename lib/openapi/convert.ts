import { getOwn, type JsonObject, withoutUndefined } from "../base/json.ts";
import { formatCount, quote } from "../base/wording.ts";
import { fitsToml } from "../file/print-toml.ts";
import { SharedSchemas } from "../file/shared-schemas.ts";
import type { Annotations, ApiDef, HttpDef } from "../model/definition.ts";
import type { Finding } from "../model/findings.ts";
import { isTooDeep, MAX_DEPTH } from "../schema/bounds.ts";
import { isTooCostly } from "../schema/cost.ts";
import { schemaFaults } from "../schema/meta.ts";
import { type JsonSchema, listOf } from "../schema/structure.ts";
import { type Route, routesOf } from "./apis.ts";
import { Arguments } from "./arguments.ts";
import { addBody, type Body } from "./body.ts";
import { carriedBy } from "./credentials.ts";
import { attempt, Inexpressible, objectAt, textOf } from "./document.ts";
import { hasOtherScript, Names, snakeCase } from "./names.ts";
import { addParameters, addPart, type Draft } from "./parameters.ts";
import { brief, joined, toolDescription } from "./prose.ts";
import { headersToShow, outputSchemaOf, successesOf } from "./replies.ts";
import { Schemas } from "./schemas.ts";
import type { Operation, Spec } from "./spec.ts";
import { withDeclaredVersions } from "./versions.ts";

/** A quarter of a million tokens, for one schema of one tool. */
export const MOST_SCHEMA_BYTES = 1_000_000;

const READS: Annotations = { read_only: true };
const REPLACES: Annotations = { read_only: false, destructive: true, idempotent: true };
const HINTS: Record<string, Annotations> = {
  GET: READS,
  HEAD: READS,
  OPTIONS: READS,
  QUERY: READS,
  // A POST may do anything, so whether it destroys is left to the host's careful default.
  POST: { read_only: false },
  PATCH: { read_only: false, destructive: true },
  PUT: REPLACES,
  DELETE: REPLACES,
};

/** A schema as the file has it, as it is listed, and the shared ones that make the difference. */
interface ToolSchema {
  written: JsonSchema;
  listed: JsonSchema;
  shared: Map<string, JsonSchema>;
}

export interface Converted {
  operation: Operation;
  description: string;
  category?: string;
  annotations: Annotations;
  http: Partial<HttpDef>;
  input: ToolSchema;
  output?: ToolSchema;
  route: Route;
  /** The optional parts that cannot be expressed, each with the reason. */
  leftOut: string[];
}

interface ConvertOptions {
  output?: boolean;
}

/** Turns a spec's operations into tools, one at a time. It reads the files that `$ref`s name, and writes nothing. */
export class Converter {
  readonly #spec: Spec;
  readonly #routes: Map<Operation, Route | Inexpressible>;
  readonly #requests: Schemas;
  readonly #replies: Schemas;
  readonly #declared: Readonly<Record<string, Partial<ApiDef>>>;

  /** `declared` has the `[apis]` tables that the file has already, which stay as they are. */
  constructor(spec: Spec, api: string, auth?: string, declared: Readonly<Record<string, Partial<ApiDef>>> = {}) {
    this.#declared = declared;
    const names = new Names();
    this.#spec = spec;
    this.#routes = routesOf(spec, api, auth);
    this.#requests = new Schemas(spec, "request", names);
    this.#replies = new Schemas(spec, "reply", names);
  }

  convert(operation: Operation, options: ConvertOptions = {}): Converted | Inexpressible {
    const [{ fields }, route] = [operation, this.#routes.get(operation)];
    if (fields instanceof Inexpressible) return fields;
    return route instanceof Inexpressible
      ? route
      : attempt(() => this.#convert(operation, fields, route as Route, options));
  }

  #convert(operation: Operation, fields: JsonObject, route: Route, { output }: ConvertOptions): Converted {
    const { document } = this.#spec;
    const { method, tags } = operation;
    const annotations = HINTS[method];
    if (!annotations) throw new Inexpressible(`a ${method} request cannot be sent`);
    const [schemas, args] = [this.#requests, new Arguments()];
    const draft: Draft = {
      document,
      schemas,
      args,
      carried: carriedBy(route.credentials),
      fixed: withDeclaredVersions(route.api.table, getOwn(this.#declared, route.api.name)),
      query: new Map(),
      headers: new Map(),
      styles: new Map(),
      rules: [],
      leftOut: route.unknown.map((scheme) => `the credential ${quote(scheme)}: the spec does not define it`),
    };
    const parameters = listOf(fields.parameters).map((parameter) => objectAt(parameter));
    const path = addParameters(draft, operation.path, parameters);
    const body = fields.requestBody === undefined ? {} : this.#body(draft, method, fields.requestBody);
    const replies = successesOf(document, fields);
    const tableOf = <T>(map: Map<string, T>): Record<string, T> | undefined =>
      map.size > 0 ? Object.fromEntries(map) : undefined;
    const http = withoutUndefined({
      api: route.api.name,
      method: method === "GET" ? undefined : method,
      path,
      query: tableOf(draft.query),
      headers: tableOf(draft.headers),
      ...body,
      styles: tableOf(draft.styles),
      show_headers: headersToShow(fields, replies),
    });
    if (!fitsToml(http)) throw new Inexpressible("a name in it holds half of a surrogate pair");

    const id = textOf(fields.operationId);
    // An id in another script is lost to the name, and may be all that says what the operation does.
    const request = `${method} ${operation.path}`;
    const text =
      toolDescription(fields.summary, fields.description) ??
      (id && hasOtherScript(id) ? `${brief(id)}: ${request}` : request);
    const converted: Converted = {
      operation,
      description:
        joined(fields.deprecated === true && !/^\W*deprecated/i.test(text) && "Deprecated.", text, ...draft.rules) ??
        text,
      category: tags[0] && (snakeCase(tags[0]) || undefined),
      annotations,
      http,
      input: checked(schemas, args.toSchema()),
      route,
      leftOut: draft.leftOut,
    };
    addPart(draft, "the output schema", false, () => {
      const schema = output && method !== "HEAD" ? outputSchemaOf(document, this.#replies, replies) : undefined;
      if (schema) converted.output = checked(this.#replies, schema);
    });
    return converted;
  }

  #body(draft: Draft, method: string, given: unknown): Body {
    const request = this.#spec.document.object(given, "its body");
    const isBodiless = method === "GET" || method === "HEAD";
    let body: Body = {};
    // Many specs forget to call a body required, so a request that can have one is not sent without it.
    addPart(draft, "the body", request.required === true || !isBodiless, () => {
      if (isBodiless) throw new Inexpressible(`a ${method} request cannot have one`);
      body = addBody(draft, method, request);
    });
    return body;
  }
}

/** References may repeat one long text until it fills the memory, so texts are counted before they are written out. */
function isTooLong(schema: JsonSchema): boolean {
  let room = MOST_SCHEMA_BYTES;
  const text = JSON.stringify(schema, (key, value: unknown) => {
    room -= key.length + (typeof value === "string" ? value.length : 0);
    return room < 0 ? null : value;
  });
  return room < 0 || text.length > MOST_SCHEMA_BYTES;
}

/** Holds a schema to what loading the file will ask of it, so that a faulty one costs only its own operation. */
function checked(schemas: Schemas, written: JsonSchema): ToolSchema {
  const shared = schemas.reachedFrom(written);
  if (![...shared.values()].every(fitsToml))
    throw new Inexpressible("a name in its schema holds half of a surrogate pair");
  const findings: Finding[] = [];
  const listed = new SharedSchemas(Object.fromEntries(shared), findings).expand(written, []);
  const [finding] = findings;
  if (finding)
    throw new Inexpressible(finding.message.replace(/^./, (letter) => letter.toLowerCase()).replace(/\.$/, ""));
  if (isTooDeep(listed, MAX_DEPTH - 1))
    throw new Inexpressible(`its schema is nested deeper than the limit of ${MAX_DEPTH} levels`);
  if (isTooLong(listed))
    throw new Inexpressible(`its schema is over the limit of ${formatCount(MOST_SCHEMA_BYTES)} bytes`);
  if (isTooCostly(listed))
    throw new Inexpressible("its schema's references lead in a circle, or multiply without bound");
  const [fault] = schemaFaults(listed);
  if (fault)
    throw new Inexpressible(`its schema ${fault.path.length > 0 ? `at ${fault.path.join(".")} ` : ""}${fault.message}`);
  return { written, listed, shared };
}
