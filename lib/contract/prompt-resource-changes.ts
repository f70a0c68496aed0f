import { getOwn, isObject, type JsonObject } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { UriTemplate } from "../model/uri-template.ts";
import { listOf } from "../schema/structure.ts";
import { differingKeys, type EntryChange, found, MODEL_READS_IT, ONLY_FOR_PEOPLE, textChange } from "./change.ts";
import { soleMatches } from "./pairing.ts";
import { type ContractPromptOrResource, labelOf, templateFinder } from "./prompts-and-resources.ts";
import { fieldChange, gateChanges, interactionChanges, isDeprecated } from "./tool-changes.ts";

/** A prompt or resource and its successor. A new one has no `before`, and a removed one no `after`. */
export interface PromptOrResourcePair {
  before?: ContractPromptOrResource;
  after?: ContractPromptOrResource;
  changes: EntryChange[];
}

const COMPARED_APART = ["name", "uri", "uriTemplate", "description", "mimeType", "arguments"];
const STILL_VALID = "Every request that was valid still is.";

/** From the surest sign of a successor to the weakest. A sign counts only when just one on each side shows it. */
const SIGNS: ((entry: ContractPromptOrResource) => unknown)[] = [
  ({ id }) => id,
  (entry) => shapeOf(entry),
  ({ wire }) => wire.name,
  ({ wire }) => wire.description,
];

/** A template without the names of its variables, where those do not show in a URI. */
function shapeOf({ kind, id }: ContractPromptOrResource): string {
  return kind === "prompt"
    ? id
    : id.replace(/\{[+#./]?\w[^}]*\}/g, (slot) => slot.replace(/\w[\w.%]*(?=[:*,}])/g, "_"));
}

export function pairPromptsAndResources(
  before: readonly ContractPromptOrResource[],
  after: readonly ContractPromptOrResource[],
): PromptOrResourcePair[] {
  const [removed, added] = [new Set(before), new Set(after)];
  const pairs: PromptOrResourcePair[] = [];
  const templateFor = templateFinder(after);
  for (const sign of SIGNS) {
    const signOf = (entry: ContractPromptOrResource): string => (sign(entry) ? `${entry.kind} ${sign(entry)}` : "");
    for (const [old, next] of soleMatches(removed, added, signOf)) {
      const moved = old.id === next.id ? [] : [loss(old, next, templateFor(old))];
      pairs.push({ before: old, after: next, changes: [...moved, ...changesBetween(old, next)] });
      removed.delete(old);
      added.delete(next);
    }
  }
  return [
    ...[...removed].map((old) => ({ before: old, changes: [loss(old, undefined, templateFor(old))] })),
    ...pairs,
    ...[...added].map((next) => ({
      after: next,
      changes: [found("safe", "", "is new", "No caller depends on it yet.")],
    })),
  ];
}

/** A prompt or resource's name or URI is no longer listed. */
function loss(
  old: ContractPromptOrResource,
  next?: ContractPromptOrResource,
  template?: ContractPromptOrResource,
): EntryChange {
  const message = next ? `seems to be ${old.kind === "prompt" ? "renamed" : "moved"} to ${next.id}` : "was removed";
  if (next && shapeOf(next) === shapeOf(old))
    return found(
      "caution",
      "",
      `is now written ${next.id}`,
      "It has the same URIs, but completions name the template.",
    );
  if (next && isWidened(old, next))
    return found("caution", "", `is now written ${next.id}`, "Its URIs still fit, but completions name the template.");
  if (template) return found("caution", "", "is no longer listed", `Reads of it now go to the ${labelOf(template)}.`);
  if (isDeprecated(old)) return found("caution", "", message, "It was deprecated, so its callers were warned.");
  const fix = old.definition && "Keep it for a release, marked deprecated.";
  return found("breaking", "", message, "Requests for it now fail.", fix);
}

function isWidened(old: ContractPromptOrResource, next: ContractPromptOrResource): boolean {
  const [was, is] = [old, next].map(({ list, id }) =>
    list === "resourceTemplates" ? UriTemplate.tryParse(id) : undefined,
  );
  // A query's parameters are optional, so a URI with a lost one would still fit, and mean something else.
  const keepsNames = was?.variables.every((name) => is?.variables.includes(name));
  return Boolean(was && keepsNames && is?.covers(was));
}

function changesBetween(before: ContractPromptOrResource, after: ContractPromptOrResource): EntryChange[] {
  const [old, next] = [before.wire, after.wire];
  const differing = differingKeys(old, next);
  const changed = (key: string, level: EntryChange["level"], why: string, path = key): EntryChange[] =>
    differing.includes(key) ? [found(level, path, textChange(old[key], next[key]), why)] : [];
  return [
    ...declarationChanges(before, after),
    ...argumentChanges(old.arguments, next.arguments),
    ...(before.kind === "prompt"
      ? changed("description", "safe", ONLY_FOR_PEOPLE)
      : [
          ...changed("name", "safe", "Clients ask for a resource by its URI."),
          ...changed("description", "caution", "The model may read it, and act differently."),
        ]),
    ...(old.mimeType === undefined
      ? changed("mimeType", "safe", "Nothing was promised before.", "mime_type")
      : changed("mimeType", "breaking", "Callers read its contents as the old type.", "mime_type")),
    ...differing
      .filter((key) => !COMPARED_APART.includes(key))
      .map((key) => fieldChange(key, getOwn(old, key), getOwn(next, key))),
  ];
}

function declarationChanges(
  { kind, definition: old }: ContractPromptOrResource,
  { definition: next }: ContractPromptOrResource,
): EntryChange[] {
  if (!old || !next) return [];
  const changes = [...gateChanges(kind, old, next), ...interactionChanges(old, next, "get it")];
  if (kind === "prompt" && old.text !== undefined && next.text !== undefined && old.text !== next.text)
    changes.push(found("caution", "text", textChange(old.text, next.text), MODEL_READS_IT));
  return changes;
}

function argumentChanges(before: unknown, after: unknown): EntryChange[] {
  const byName = (list: unknown): Map<string, JsonObject> =>
    new Map(
      listOf(list)
        .filter(isObject)
        .map((argument) => [String(argument.name), argument]),
    );
  const [old, next] = [byName(before), byName(after)];
  const changes = [...new Set([...old.keys(), ...next.keys()])].flatMap((name) =>
    argumentChange(`arguments.${name}`, old.get(name), next.get(name)),
  );
  const order = [...next.keys()];
  const kept = [...old.keys()].filter((name) => next.has(name));
  if (kept.some((name, index) => order[index] !== name))
    changes.push(found("caution", "arguments", `now come as ${quote(order)}`, "Some hosts take them by position."));
  return changes;
}

function argumentChange(path: string, old?: JsonObject, next?: JsonObject): EntryChange[] {
  const refused = "Requests without it are now refused.";
  if (!next) return [found("caution", path, "was removed", "Requests that give it may find it ignored.")];
  if (!old)
    return [
      next.required
        ? found("breaking", path, "is new and required", refused)
        : found("safe", path, "is new", STILL_VALID),
    ];
  const changes = differingKeys(old, next)
    .filter((key) => key !== "required")
    .map((key) => found("safe", `${path}.${key}`, textChange(getOwn(old, key), getOwn(next, key)), ONLY_FOR_PEOPLE));
  if (Boolean(old.required) === Boolean(next.required)) return changes;
  return [
    next.required
      ? found("breaking", path, "is now required", refused)
      : found("safe", path, "is now optional", STILL_VALID),
    ...changes,
  ];
}
