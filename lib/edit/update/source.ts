import { InputError } from "../../base/errors.ts";
import {
  getOwn,
  isObject,
  isSameJson,
  type JsonObject,
  pointerToPath,
  valueAt,
  withoutUndefined,
} from "../../base/json.ts";
import { sentence } from "../../base/wording.ts";
import type { Contract } from "../../contract/contract.ts";
import { labelOf, templateFinder } from "../../contract/prompts-and-resources.ts";
import type { Registry } from "../../file/registry.ts";
import type { ToolDef } from "../../model/definition.ts";
import { errorAt } from "../../model/findings.ts";
import type { Listing } from "../../origins/origin.ts";
import { declaredSource, sourceOrigin } from "../../origins/source.ts";
import { type Entry, entryLabel } from "../listed.ts";
import { lostFieldsOf, replierOf, stalePickMessage } from "../lock/picks.ts";
import { lockOf, lockTextWith } from "../lock/print.ts";
import { type Declared, declaredItems, listedItems, lockedItems, recordOf } from "../lock/source.ts";
import { ENTRY_WIRE_KEYS, entryKeysOf } from "../prompt-resource-keys.ts";
import type { Current } from "../rewrite.ts";
import { WIRE_KEYS, wireKeysOf } from "../toml/wire-keys.ts";
import { lacksUi, withUncheckedMeta } from "../ui.ts";
import { type Written, writtenIn } from "../written.ts";
import { applyEntries, chooser, type Followed, keysIn } from "./entries.ts";
import type { Follower, OriginUpdate, UpdateRequest } from "./follower.ts";
import { isSameInOrder, merge } from "./merge.ts";
import { unmetReadings } from "./picks.ts";

/** The keys that an import with no flags writes, beside those that say what is listed. */
const IMPORTED_KEYS = ["name", "uri", "source"];

/** An entry of the file, as the lock has it and as the server lists it. */
interface Tracked extends Declared {
  name: string;
  locked?: Entry;
  live?: Entry;
}

export async function followSource(registry: Registry, name: string, request: UpdateRequest): Promise<Follower> {
  declaredSource(registry, name);
  const listing = await (request.origin ?? sourceOrigin(registry, name)).read();
  const hasTools = registry.tools.some((tool) => tool.source === name);
  if (listing.tools.length === 0 && (hasTools || !listing.promptsAndResources?.length))
    throw new InputError(
      `${sentence(`${listing.label} lists no tools`)} A server that lacks its settings often does that: pass them in env under [sources.${name}].`,
    );
  return (current) => updateSource(current, name, listing, request);
}

async function updateSource(
  current: Current,
  source: string,
  listing: Listing,
  request: UpdateRequest,
): Promise<OriginUpdate> {
  const { registry } = current;
  const lock = lockOf(current);
  const record = getOwn(lock.sources, source);
  const [locked, live] = [lockedItems(record), listedItems(listing)];
  // A saved tools/list says nothing of prompts and resources.
  const isAsked = ({ kind }: Entry): boolean => kind === "tool" || listing.promptsAndResources !== undefined;
  const templateFor = templateFinder(listing.promptsAndResources ?? []);
  const all = declaredItems(registry, source).map((each): Tracked => {
    const name = entryLabel(each.item);
    return { ...each, name, locked: locked.get(name), live: live.get(name) };
  });
  // A file may single out one URI of a source's template, which the source then does not list.
  const isSingledOut = ({ item, live }: Tracked): boolean => !live && item.kind === "resource" && !!templateFor(item);
  const isUnsettled = (each: Tracked): boolean => !each.locked && (!record || !!record.unsettled?.includes(each.name));
  const chooses = chooser(registry, request);
  const chosen = all.filter(
    (each) => isAsked(each.item) && !isSingledOut(each) && chooses(each.definition.name, each.item.wire.name),
  );
  const followed = chosen.filter((each) => each.locked || each.live || isUnsettled(each));
  const written = writtenIn(registry);
  const applied = await applyEntries(
    current,
    followed.map((each) => entryOf(each, registry, written)),
    request.winner,
  );

  const settled = new Set(followed.filter((_each, at) => applied.outcomes[at]?.clashes.length === 0));
  const waiting = all.filter((each) => !settled.has(each) && !isSingledOut(each));
  const next = new Map([...[...locked].filter(([, item]) => !isAsked(item)), ...live]);
  for (const { name, locked: item } of waiting) item ? next.set(name, item) : next.delete(name);
  const unsettled = waiting.filter(isUnsettled).map(({ name }) => name);
  const isHeldBack = !record && applied.conflicts.length > 0;

  const declared = new Set(all.map(({ name }) => name));
  const undeclared = [...live].filter(([name]) => !declared.has(name));
  const unseen = undeclared.filter(([name]) => !locked.has(name));
  const sides = [...new Map(chosen.map((each) => [each.name, each])).values()];
  const isRenewed = ({ locked, live }: Tracked): boolean =>
    !isSameJson(locked?.wire.outputSchema, live?.wire.outputSchema);
  const renewed = all.filter((each) => each.item.kind === "tool" && isRenewed(each));
  const stale = renewed.flatMap((each) => {
    const tool = each.definition as ToolDef;
    const fields = droppedFields(tool, each, lostFieldsOf(tool, record?.stalePicks));
    const message = stalePickMessage(tool.name, fields, listing.label);
    return fields.length > 0 ? { locked: { of: replierOf(tool), fields }, index: each.index, message } : [];
  });
  const lockedPicks = [
    ...(record?.stalePicks ?? []).filter(({ of }) => !renewed.some(({ item }) => item.id === of)),
    ...stale.map((each) => each.locked),
  ];
  const stalePicks = stale.map(({ index, message }) => errorAt(["tool", index, "pick"], "source-drift", message));
  return {
    ...applied,
    stalePicks,
    lock: isHeldBack
      ? current.lock
      : lockTextWith(current, lock, "sources", source, recordOf(next, unsettled, lockedPicks)),
    kind: "source",
    name: source,
    before: contractOf(record ? "the lock" : "the declared tools", listing, sides.map(earlierOf)),
    after: contractOf(
      listing.label,
      listing,
      sides.flatMap((each) => each.live ?? []),
    ),
    gone: chosen.filter((each) => !followed.includes(each)).map(({ name }) => name),
    undeclared: undeclared.map(([name]) => name),
    unseen: unseen.map(([name]) => name),
    notes: [...(listing.notes ?? []), ...stalePicks.map(({ message }) => message)],
  };
}

function entryOf({ index, definition, item, locked, live }: Tracked, registry: Registry, written: Written): Followed {
  const { kind } = item;
  const table = written([kind, index]) as JsonObject;
  const tool = kind === "tool" ? (definition as ToolDef) : undefined;
  // The output schema beside a `pick` describes what is picked, and a template's arguments only suggest values.
  const own = tool?.pick !== undefined ? "output_schema" : kind === "resource" && "arguments";
  const followed = (tool ? WIRE_KEYS : ENTRY_WIRE_KEYS).filter((key) => key !== own);
  const isUnchecked = valueAt(keysIn(table, ["extra"]), ["extra", "_meta"]) !== undefined;
  const keysOf = (listed: Entry, isNew = false): JsonObject => {
    if (listed.kind !== "tool") return keysIn(entryKeysOf(listed), followed);
    const keys = wireKeysOf(listed.wire);
    const profiles = [...definition.profiles, ...definition.presets];
    const isUnshown = isNew && lacksUi(listed.wire, { ...definition, profiles }, registry.resources);
    return keysIn(keys.meta && (isUnchecked || isUnshown) ? withUncheckedMeta(keys) : keys, followed);
  };
  const isUnchanged = locked && isSameInOrder(locked.wire, live?.wire);
  const [base, theirs, listed] = [locked && keysOf(locked), live && keysOf(live, !isUnchanged), keysOf(item)];
  const ours = keysIn({ annotations: tool?.annotations, ...table }, followed);
  // The file may spell the same value in another way, as by the name of a shared schema.
  const agreed = followed.filter(
    (key) => theirs && isSameJson(listed[key], theirs[key]) && !isSameJson(ours[key], theirs[key]),
  );
  const spelled = Object.fromEntries(agreed.map((key) => [key, ours[key]]));
  const alike = (keys: JsonObject | undefined): JsonObject | undefined =>
    keys && withoutUndefined({ ...keys, ...spelled });
  return {
    kind,
    index,
    label: kind === "tool" ? definition.name : labelOf({ kind, id: kind === "prompt" ? definition.name : item.id }),
    base: alike(base),
    ours,
    theirs: alike(theirs),
    hasLocalKeys:
      definition.name !== locked?.wire.name ||
      Object.keys(table).some((key) => !IMPORTED_KEYS.includes(key) && !(key in ours)),
    merge,
  };
}

/** What the source gave last. Without a lock that is the entry itself, but for what is always the file's own. */
function earlierOf({ item, definition, locked, live }: Tracked): Entry {
  if (locked || !live) return locked ?? item;
  if (item.kind === "resource") return { ...item, wire: { ...item.wire, name: live.wire.name } };
  if (item.kind !== "tool" || live.kind !== "tool" || (definition as ToolDef).pick === undefined) return item;
  return { ...item, wire: withoutUndefined({ ...item.wire, outputSchema: live.wire.outputSchema }) };
}

function contractOf(label: string, { promptsAndResources, isModern }: Listing, items: readonly Entry[]): Contract {
  return {
    label,
    isModern,
    tools: items.flatMap((item) => (item.kind === "tool" ? { wire: item.wire } : [])),
    promptsAndResources: promptsAndResources && items.flatMap((item) => (item.kind === "tool" ? [] : item)),
  };
}

/** A field that the source never declared is the user's guess, unless it is `known` to have been dropped. */
function droppedFields({ pick }: ToolDef, { locked, live }: Tracked, known: readonly string[]): string[] {
  if (pick === undefined) return [];
  const [before = [], after = []] = [locked, live].map((item) => {
    const root = item?.wire.outputSchema;
    const follow = ({ $ref }: JsonObject): unknown => valueAt(root, pointerToPath(String($ref).slice(1)));
    return isObject(root) ? unmetReadings(pick, [root], follow).map(({ name }) => name) : [];
  });
  return after.filter((field) => known.includes(field) || !before.includes(field));
}
