import { InputError } from "../../base/errors.ts";
import {
  canonicalJson,
  getOwn,
  isObject,
  type JsonObject,
  tryParseJson,
  valueAt,
  withoutUndefined,
} from "../../base/json.ts";
import { listSome, quote, suggest } from "../../base/wording.ts";
import { type Contract, contractOfList } from "../../contract/contract.ts";
import type { Registry } from "../../file/registry.ts";
import { parseToml } from "../../file/toml.ts";
import { BODY_KEYS, toWire } from "../../model/definition.ts";
import type { Finding } from "../../model/findings.ts";
import { nameFilter } from "../../model/selection.ts";
import { slotsWithin } from "../../model/slots.ts";
import { type Converted, Converter } from "../../openapi/convert.ts";
import { Inexpressible, objectAt } from "../../openapi/document.ts";
import type { Fixed } from "../../openapi/parameters.ts";
import { sharedNameIn } from "../../openapi/schemas.ts";
import { type SpecRequest, tagFilter } from "../../openapi/selection.ts";
import type { Spec } from "../../openapi/spec.ts";
import { subschemas } from "../../schema/structure.ts";
import { faultsToMend } from "../caveats.ts";
import { proven } from "../proof.ts";
import type { Current, Texts } from "../rewrite.ts";
import { withBlocks } from "../toml/add.ts";
import { editEntries, type KeyEdit } from "../toml/edit.ts";
import { apiNameFor } from "./append.ts";
import { movesOf } from "./moves.ts";
import { type Pair, pairsOf } from "./pairing.ts";
import { schemaTables, sharingOf } from "./sharing.ts";

/** The keys of `http` that a spec decides. All others are local. */
const REQUEST_KEYS: readonly string[] = ["method", "path", "query", "headers", ...BODY_KEYS, "styles"];

/** What a spec makes of the file's tools. Nothing is written here. */
export interface SpecUpdate extends Texts {
  api: string;
  before: Contract;
  after: Contract;
  updated: string[];
  /** Tools whose request changes, which no list of tools shows. */
  redirected: string[];
  /** Tools that the spec has no operation for. They are left as they are. */
  gone: string[];
  /** Operations that the file has no tool for. */
  undeclared: string[];
  notes: string[];
  faults: Finding[];
}

interface Renewal extends Pair {
  /** The tool's table, as it is written. */
  table: JsonObject;
  converted: Converted;
  fixed: Fixed;
}

export async function planUpdate(current: Current, spec: Spec, request: SpecRequest): Promise<SpecUpdate> {
  const { registry } = current;
  const api = apiOf(registry, spec, request);
  const all = pairsOf(registry, api, spec);
  const isTagged = tagFilter(spec, request.tag);
  const keeps = nameFilter(
    request,
    all.map((pair) => pair.tool),
  );
  const pairs = all.filter(
    ({ tool, operation }) => keeps(tool.name) && (operation ? isTagged(operation) : !request.tag),
  );
  const written = writtenTables(registry);
  const converter = new Converter(spec, api);
  const notes: string[] = [];
  const renewals = pairs.flatMap((pair): Renewal[] => {
    const { tool, index, operation } = pair;
    if (!operation) return [];
    const table = objectAt(written(["tool", index]));
    const fixed = fixedIn(objectAt(table, "http"));
    const shared = getOwn(registry.apis, tool.http?.api ?? "");
    const converted = converter.convert(operation, {
      output: tool.pick === undefined && (request.outputs || tool.output_schema !== undefined),
      fixed: {
        ...fixed,
        query: { ...shared?.query, ...fixed.query },
        headers: { ...shared?.headers, ...fixed.headers },
      },
    });
    if (!(converted instanceof Inexpressible)) return [{ ...pair, table, converted, fixed }];
    notes.push(`${tool.name} can no longer be expressed: ${converted.message}.`);
    return [];
  });

  const replaceable = ownSchemas(registry, written, renewals);
  const sharing = sharingOf(
    renewals.map((renewal) => renewal.converted),
    registry,
    api,
    replaceable,
  );
  const edits = renewals.flatMap((renewal): KeyEdit[] => {
    const { tool, index, table, converted } = renewal;
    const wanted = {
      description: converted.description,
      http: httpOf(renewal),
      input_schema: sharing.renamed(converted.input.written),
      ...(tool.pick === undefined && { output_schema: converted.output && sharing.renamed(converted.output.written) }),
      // A user knows better than the method what a request does, so annotations follow only a change of method.
      ...((tool.http?.method ?? "GET").toUpperCase() !== converted.operation.method && {
        annotations: converted.annotations,
      }),
    };
    return Object.entries(wanted)
      .filter(([key, value]) => differs(table[key], value))
      .map(([key, value]) => ({ kind: "tool", index, key, value }));
  });
  const schemas = new Map(
    [...replaceable]
      .map((name) => [name, sharing.schemas.get(name)] as const)
      .filter(([name, schema]) => differs(written(["schemas", name]), schema)),
  );
  const edited = editEntries(current, edits, schemas);
  const text = withBlocks(edited.text, schemaTables(sharing, registry));
  const whole = await proven(text, registry.file, edited.included);

  const wireNow = ({ index, tool }: Pair) => toWire(whole.registry.tools[index] ?? tool);
  const touched = new Set(edits.map((edit) => edit.index));
  const updated = renewals.filter((each) => touched.has(each.index) || differs(toWire(each.tool), wireNow(each)));
  const changed = new Set(updated.map((each) => each.index));
  const rerouted = new Set(edits.filter((edit) => edit.key === "http").map((edit) => edit.index));
  const paired = new Set(all.map((pair) => pair.operation));
  const placed = renewals.map(({ tool, converted }) => ({ tool, api: converted.route.api }));
  notes.push(...movesOf(placed, registry));
  return {
    text,
    included: edited.included,
    api,
    before: contractOfList(
      "the declared tools",
      pairs.map((pair) => toWire(pair.tool)),
    ),
    after: contractOfList(spec.label, renewals.map(wireNow)),
    updated: namesOf(updated),
    redirected: namesOf(renewals.filter((each) => rerouted.has(each.index))),
    gone: namesOf(pairs.filter((pair) => !pair.operation)),
    undeclared: spec.operations.filter((each) => !paired.has(each) && isTagged(each)).map((each) => each.name),
    notes,
    faults: await faultsToMend(whole, (index) => changed.has(index)),
  };
}

function namesOf(pairs: readonly Pair[]): string[] {
  return pairs.map((pair) => pair.tool.name);
}

/** A schema may be written as a string of JSON. */
function asValue(written: unknown): unknown {
  return (
    (typeof written === "string" && written.trimStart().startsWith("{") ? tryParseJson(written) : undefined) ?? written
  );
}

function differs(written: unknown, wanted: unknown): boolean {
  return canonicalJson(isObject(wanted) ? asValue(written) : written) !== canonicalJson(wanted);
}

function apiOf(registry: Registry, spec: Spec, request: SpecRequest): string {
  const known = [...new Set(Object.keys(registry.apis).map((name) => name.replace(/\..*/s, "")))];
  const api = apiNameFor(spec, request);
  if (known.includes(api)) return api;
  if (request.api !== undefined)
    throw new InputError(`The file has no API named ${quote(api)}; ${suggest(api, known)}`);
  const [only, other] = known;
  if (only !== undefined && other === undefined) return only;
  if (only === undefined)
    throw new InputError("The file has no [apis] table to update. Import the spec without --update first.");
  throw new InputError(`Name the API that ${spec.label} describes with --api: ${listSome(known)}.`);
}

/** Reads a place of the project as its file has it, without what the registry puts in. */
function writtenTables({ files }: Registry): (path: [string, string | number]) => unknown {
  const documents = new Map([...files.texts].map(([file, text]) => [file, parseToml(text, [])]));
  return (place) => {
    const { file, path } = files.placeOf(place);
    return valueAt(documents.get(file), path);
  };
}

/** The entries that the user has given a value of their own, in place of a slot. */
function fixedIn(http: JsonObject): Fixed {
  const slotless = (table: unknown, variables: boolean): JsonObject =>
    Object.fromEntries(
      Object.entries(objectAt(table)).filter(
        ([key, value]) =>
          slotsWithin(value, [], variables).length === 0 && !(table === http.headers && /^content-type$/i.test(key)),
      ),
    );
  return {
    query: slotless(http.query, true),
    headers: slotless(http.headers, true) as Record<string, string>,
    fields: { ...slotless(http.form, true), ...slotless(http.body, false) },
  };
}

function httpOf({ table, converted, fixed }: Renewal): JsonObject {
  const { api, show_headers, ...request } = converted.http;
  const joined = (asked: object | undefined, own: object | undefined): object | undefined =>
    Object.keys({ ...asked, ...own }).length > 0 ? { ...own, ...asked } : undefined;
  const local = Object.entries(objectAt(table, "http")).filter(([key]) => !REQUEST_KEYS.includes(key));
  return withoutUndefined({
    api,
    ...request,
    query: joined(request.query, fixed.query),
    headers: joined(request.headers, fixed.headers),
    ...Object.fromEntries(local),
  });
}

/** The shared schemas that only the keys being rewritten lead to. They may be replaced or removed. */
function ownSchemas(
  registry: Registry,
  written: ReturnType<typeof writtenTables>,
  renewals: readonly Renewal[],
): Set<string> {
  const reachedFrom = (starts: unknown[]): Set<string> => {
    const namesIn = (given: unknown): string[] => {
      const schema = asValue(given);
      if (typeof schema === "string") return [schema];
      return subschemas(objectAt(schema)).flatMap((part) => sharedNameIn(part.schema) ?? []);
    };
    const reached = new Set(starts.flatMap(namesIn));
    for (const name of reached) for (const next of namesIn(written(["schemas", name]))) reached.add(next);
    return reached;
  };
  const renewed = new Set(renewals.map((renewal) => renewal.index));
  const uses = registry.tools.flatMap((tool, index) => {
    const { input_schema, output_schema } = objectAt(written(["tool", index]));
    return [
      { schema: input_schema, isOurs: renewed.has(index) },
      { schema: output_schema, isOurs: renewed.has(index) && tool.pick === undefined },
    ];
  });
  const ours = reachedFrom(uses.filter((use) => use.isOurs).map((use) => use.schema));
  const theirs = reachedFrom([
    ...uses.filter((use) => !use.isOurs).map((use) => use.schema),
    ...Object.keys(registry.schemas).filter((name) => !ours.has(name)),
  ]);
  return new Set([...ours].filter((name) => isObject(getOwn(registry.schemas, name)) && !theirs.has(name)));
}
