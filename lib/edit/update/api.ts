import { InputError } from "../../base/errors.ts";
import { getOwn, isSameJson, type JsonObject, withoutUndefined } from "../../base/json.ts";
import { listSome, quote } from "../../base/wording.ts";
import { contractOfList } from "../../contract/contract.ts";
import type { Registry } from "../../file/registry.ts";
import { toWire } from "../../model/definition.ts";
import { isOfApi } from "../../openapi/apis.ts";
import { type Converted, Converter } from "../../openapi/convert.ts";
import { Inexpressible, objectAt } from "../../openapi/document.ts";
import { tagFilter } from "../../openapi/selection.ts";
import type { Operation, Spec } from "../../openapi/spec.ts";
import { isFile } from "../../system/files.ts";
import { resolvePath } from "../../system/paths.ts";
import {
  checksumsOf,
  isSpecInLock,
  lockedAuthOf,
  lockedOperationOf,
  operationIdOf,
  othersOf,
  reachedFrom,
  requestOf,
  schemasIn,
  specPathOf,
  tidied,
} from "../lock/api.ts";
import type { LockedApi, LockedOperation } from "../lock/lock.ts";
import { lockOf, lockTextWith } from "../lock/print.ts";
import { specsOf } from "../lock/specs.ts";
import type { Current } from "../rewrite.ts";
import { SPEC_KEYS, specKeysOf } from "../spec/keys.ts";
import { type Link, linksOf } from "../spec/links.ts";
import { type Sharing, sharingOf } from "../spec/sharing.ts";
import { editKeys } from "../toml/edit.ts";
import { type Written, writtenIn } from "../written.ts";
import { apiNotes, apiSides, type Renewed, stalePicksOf, withNewRequest } from "./api-report.ts";
import { applyEntries, chooser, type Followed, keysIn } from "./entries.ts";
import type { OriginUpdate, UpdateRequest } from "./follower.ts";
import { keepingAccept, mergeHeaders } from "./headers.ts";
import { isSameInOrder, type Versions } from "./merge.ts";
import { type Fixed, inOurTerms, mergeRequest, successorsOf, withoutFixed } from "./request.ts";
import { requestChanges } from "./request-changes.ts";
import { type MergedSchemas, mergeSchemas, ownSchemas } from "./schemas.ts";

/** What a spec makes of the tools of the API `api`. */
export async function updateApi(
  current: Current,
  api: string,
  spec: Spec,
  request: UpdateRequest,
): Promise<OriginUpdate> {
  const { registry } = current;
  const lock = lockOf(current);
  const record = getOwn(lock.apis, api);
  const links = linksOf(registry, api, spec, record);
  const [isTagged, chooses] = [tagFilter(spec, request.tag), chooser(registry, request)];
  const isChosen = ({ tool, operation }: Link): boolean =>
    chooses(tool.name) && (operation ? isTagged(operation) : !request.tag);
  const paired = new Set(links.map((link) => link.operation));
  const undeclared = spec.operations.filter((each) => !paired.has(each) && isTagged(each));
  const origin = { kind: "api" as const, name: api, gone: [], undeclared: undeclared.map((each) => each.name) };
  const auth = request.auth ?? lockedAuthOf(spec, record);

  if (!request.outputs && auth === record?.auth && isSpecInLock(spec, record)) {
    const wires = links.filter((link) => link.locked && isChosen(link)).map(({ tool }) => toWire(tool));
    const sides = { before: contractOfList("the lock", wires), after: contractOfList(spec.label, wires) };
    const own = specsOf(registry).get(api)?.path;
    const isNamed = own !== undefined && isFile(resolvePath(registry.dir, own));
    const text = isNamed ? current.text : withSpecPath(current.text, registry, api, spec);
    return { ...origin, ...sides, text, updated: [], conflicts: [], notes: [], faults: [] };
  }

  const unseen = unseenIn(spec, record);
  if (spec.operations.length === 0) throw new InputError(`${spec.label} has no operations, so nothing was changed.`);
  if (record && request.winner !== "theirs") requireSameApi(spec, api, record, unseen.size);
  const converter = new Converter(spec, api, auth, registry.apis);
  const written = writtenIn(registry);
  const isUnsettled = ({ tool, locked }: Link): boolean =>
    !locked && (!record || !!record.unsettled?.includes(tool.name));
  const followers = links.filter((link) => link.locked || link.operation || isUnsettled(link));
  const schemas = { registry, written, locked: record?.schemas ?? {} };
  const { renewed, sharing } = renew(followers, converter, spec, request, (tools) =>
    sharingOf(tools, registry, api, schemas.locked, ownSchemas(schemas, new Set(followers.map(({ index }) => index)))),
  );

  const chosen = renewed.filter(isChosen);
  const entries = new Map(chosen.map((each) => [each, entryOf(each, registry, written)]));
  let shared: MergedSchemas | undefined;
  const applied = await applyEntries(current, [...entries.values()], request.winner, (outcomes) => {
    shared = mergeSchemas({ ...schemas, sharing }, outcomes, request.winner);
    return shared;
  });
  const apis = new Set(renewed.flatMap(({ converted }) => converted?.route.api ?? []));
  const isLeftBehind = ({ tool, operation }: Link): boolean => !operation && !applied.removed.includes(tool.name);
  const withLeftBehind = new Set(links.filter(isLeftBehind).map(({ tool }) => tool.http?.api));
  // No name chooses a table, so only a winner for the whole API settles its conflicts.
  const headers = mergeHeaders(
    [...apis].map((each) => (withLeftBehind.has(each.name) ? keepingAccept(each, record?.tables ?? {}) : each)),
    registry,
    record?.tables ?? {},
    (request.only ?? request.tag) ? undefined : request.winner,
  );
  const conflicts = [...applied.conflicts, ...(shared?.conflicts ?? []), ...headers.conflicts];
  const settled = new Set(chosen.filter((_each, at) => applied.outcomes[at]?.clashes.length === 0));
  const waiting = renewed.filter((each) => !settled.has(each));
  const next: LockedApi = {
    auth,
    tables: headers.tables,
    ...lockedAfter(settled, waiting, shared?.locked ?? {}, sharing, registry),
    others: othersOf(spec),
    unsettled: waiting.filter(isUnsettled).map(({ tool }) => tool.name),
    stalePicks: stalePicksOf(renewed, spec, applied.registry),
  };
  const isWhole = conflicts.length === 0 && isUpToDate(waiting, next, sharing);
  const isHeldBack = !record && !request.winner && conflicts.length > 0;
  const { before, after, changedBySchemas } = apiSides(chosen, schemas.locked, sharing, applied.registry, (each) =>
    alignedOf(entries.get(each), getOwn(registry.apis, each.tool.http?.api ?? "")),
  );
  const updated = new Set([...applied.updated, ...changedBySchemas]);
  const notes = apiNotes(chosen, spec, registry, record);
  if (request.winner === "ours")
    for (const [{ tool }, entry] of entries)
      notes.push(...leftOutNote(entry, getOwn(registry.apis, tool.http?.api ?? "")));
  for (const { owner, value } of headers.edits)
    notes.push(`The spec changed the headers of the API ${owner[1]} to ${quote(value ?? {}, 200)}.`);
  const strays = links.filter((link) => !followers.includes(link) && isChosen(link)).map(({ tool }) => tool.name);
  if (strays.length > 0)
    notes.push(`No operation of ${spec.label} matches these, so they are left alone: ${listSome(strays)}.`);
  const checksums = isWhole ? checksumsOf(spec) : {};
  return {
    ...origin,
    ...applied,
    text: isHeldBack ? applied.text : withSpecPath(editKeys(applied.text, headers.edits), registry, api, spec),
    lock: isHeldBack ? current.lock : lockTextWith(current, lock, "apis", api, tidied({ ...next, ...checksums })),
    before: contractOfList(record ? "the lock" : "the declared tools", before),
    after: { ...contractOfList(spec.label, after), requestChanges: requestChanges(chosen, record) },
    updated: [
      ...chosen.map(({ tool }) => tool.name).filter((name) => updated.has(name)),
      ...headers.edits.map(({ owner }) => `[apis] ${owner[1]}`),
    ],
    conflicts,
    redirected: [
      ...withNewRequest(chosen),
      ...headers.edits.flatMap(({ owner: [, table = ""] }) => (getOwn(record?.tables, table) ? [] : `[apis] ${table}`)),
      ...conflicts.filter(({ path: [key] }) => key === "http" || key === "headers").map(({ entry }) => entry),
    ],
    unseen: undeclared.filter((each) => unseen.has(each)).map((each) => each.name),
    notes,
  };
}

/** The operations whose id and whose method and path are both new to the lock. */
function unseenIn({ operations }: Spec, record: LockedApi | undefined): Set<Operation> {
  const locked = (record?.operations ?? []).flatMap(({ request, operationId }) => [request, operationId]);
  const known = new Set([...locked, ...Object.entries(record?.others ?? {}).flat()].filter(Boolean));
  return new Set(operations.filter((each) => !known.has(requestOf(each)) && !known.has(operationIdOf(each))));
}

/** The wrong file must not take every tool away. */
function requireSameApi({ label, operations }: Spec, api: string, record: LockedApi, unseen: number): void {
  if (unseen < operations.length || record.operations.length + Object.keys(record.others).length < 2) return;
  throw new InputError(
    `${label} has none of the operations of the API ${quote(api)}, so nothing was changed. If it is the right file, pass --theirs to remove their tools.`,
  );
}

/** Converts each tool's operation. Shared schemas get their names as they are met, so this goes in the spec's order, as `import` does. */
function renew(
  links: readonly Link[],
  converter: Converter,
  { operations }: Spec,
  request: UpdateRequest,
  share: (tools: Converted[]) => Sharing,
): { renewed: Renewed[]; sharing: Sharing } {
  const wantsOutput = ({ tool, locked }: Link): boolean =>
    !!locked?.outputs ||
    (tool.pick === undefined && (!!request.outputs || (!locked && tool.output_schema !== undefined)));
  const order = new Map<Operation | undefined, number>(operations.map((operation, at) => [operation, at]));
  const results = new Map(
    links
      .toSorted((a, b) => (order.get(a.operation) ?? 0) - (order.get(b.operation) ?? 0))
      .map((link) => [link, link.operation && converter.convert(link.operation, { output: wantsOutput(link) })]),
  );
  const sharing = share([...results.values()].flatMap((each) => (each instanceof Inexpressible ? [] : (each ?? []))));
  const renewed = links.map((link): Renewed => {
    const converted = results.get(link);
    if (!converted || converted instanceof Inexpressible) return { ...link, failure: converted?.message };
    const given = {
      name: link.locked?.name ?? link.tool.name,
      outputs: wantsOutput(link),
      keys: specKeysOf(converted, sharing),
    };
    return { ...link, converted, next: lockedOperationOf(converted, given) };
  });
  return { renewed, sharing };
}

function entryOf({ tool, index, locked, next, failure }: Renewed, registry: Registry, written: Written): Followed {
  const table = written(["tool", index]) as JsonObject;
  // The output schema beside a `pick` describes what is picked.
  const followed = SPEC_KEYS.filter((key) => key !== "output_schema" || tool.pick === undefined);
  const ours = keysIn({ annotations: tool.annotations, ...table }, followed);
  // Which table gives the address and the credential is the user's choice.
  const keysOf = ({ keys }: LockedOperation): JsonObject =>
    keysIn({ ...keys, http: withoutUndefined({ ...objectAt(keys, "http"), api: tool.http?.api }) }, followed);
  const fixed = getOwn(registry.apis, tool.http?.api ?? "");
  return {
    kind: "tool",
    index,
    label: tool.name,
    base: locked && keysOf(locked),
    ours,
    theirs: next && keysOf(next),
    hasLocalKeys:
      failure !== undefined ||
      tool.name !== locked?.name ||
      table.category !== locked.category ||
      Object.keys(table).some((key) => key !== "name" && key !== "category" && !(key in ours)),
    merge: (versions, winner) => mergeRequest(versions, fixed, winner),
  };
}

/** A change to an argument that the user has pinned breaks no caller, so the report must not say that it does. */
function alignedOf(entry: Followed | undefined, fixed: Fixed): Partial<Versions> {
  const { base, ours = {}, theirs } = entry ?? {};
  if (!theirs || isSameInOrder(base, theirs)) return { base, theirs };
  if (isSameInOrder(base, ours)) return { base, theirs: withoutFixed(theirs, fixed, [ours]) };
  return inOurTerms({ base, ours, theirs }, fixed).versions;
}

function leftOutNote({ label, base, ours, theirs }: Followed, fixed: Fixed): string[] {
  if (!theirs || isSameInOrder(base, theirs)) return [];
  const { hidden, successors } = successorsOf(inOurTerms({ base, ours, theirs }, fixed).versions);
  if (successors.length === 0) return [];
  return [
    `${label}: left out ${listSome(successors)}, which may be a new name for ${listSome(hidden)}. Pin it or add it by hand.`,
  ];
}

/** A tool that waits keeps its old operation in the lock, and so does any copy of it. */
function lockedAfter(
  settled: ReadonlySet<Renewed>,
  waiting: readonly Renewed[],
  merged: LockedApi["schemas"],
  sharing: Sharing,
  registry: Registry,
): Pick<LockedApi, "operations" | "schemas"> {
  const kept = new Set(waiting.flatMap(({ locked }) => locked ?? []));
  const advanced = [...settled].flatMap(({ locked, next }) => (next && !(locked && kept.has(locked)) ? next : []));
  // The schemas of an output that a `pick` replaces are not merged, but the operation still names them.
  const unmerged = [...sharing.schemas]
    .filter(([name]) => !getOwn(registry.schemas, name) && !getOwn(merged, name))
    .map(([name, schema]) => [name, { from: sharing.originOf(name).from, schema }] as const);
  return {
    operations: [...kept, ...new Map(advanced.map((each) => [`${each.request} ${each.name}`, each])).values()],
    schemas: { ...Object.fromEntries(unmerged), ...merged },
  };
}

/** Whether the spec has changed nothing for the tools that `--only` or `--tag` left out. */
function isUpToDate(waiting: readonly Renewed[], { schemas }: LockedApi, sharing: Sharing): boolean {
  const used = reachedFrom(
    waiting.flatMap(({ next }) => schemasIn(next?.keys ?? {})),
    (name) => sharing.schemas.get(name),
  );
  return (
    waiting.every(({ locked, next }) => locked && isSameJson(locked, next)) &&
    [...used].every((name) => isSameJson(getOwn(schemas, name)?.schema, sharing.schemas.get(name)))
  );
}

/** The text with the API's `spec` naming the file that was read. */
function withSpecPath(text: string, registry: Registry, api: string, spec: Spec): string {
  const [path, own] = [specPathOf(spec, registry.dir), specsOf(registry).get(api)];
  const table =
    own?.table ??
    Object.keys(registry.apis)
      .sort()
      .find((name) => isOfApi(name, api));
  if (path === undefined || table === undefined) return text;
  const isNamed = own && resolvePath(registry.dir, own.path) === resolvePath(registry.dir, path);
  return isNamed ? text : editKeys(text, [{ owner: ["apis", table], key: "spec", value: path }]);
}
