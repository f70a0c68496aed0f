import { canonicalJson, getOwn, isObject, isSameJson, valueAt } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { isForClient } from "../model/declaration.ts";
import type { ToolDef } from "../model/definition.ts";
import type { GuardDef } from "../model/guards.ts";
import { differingKeys, type EntryChange, found, MODEL_READS_IT, ONLY_FOR_PEOPLE, textChange } from "./change.ts";
import type { ContractTool } from "./contract.ts";
import { accountChanges, guardChanges, rateChanges } from "./guard-changes.ts";
import { hintChanges } from "./hint-changes.ts";
import type { Pair } from "./pairing.ts";
import type { ContractPromptOrResource } from "./prompts-and-resources.ts";
import { type Compared, notComparable, schemaChanges } from "./schema-changes.ts";

const COMPARED_APART = ["name", "description", "inputSchema", "outputSchema", "annotations"];
const FOR_DISPLAY = ["title", "icons"];
const SAME_AS_ABSENT: Record<string, string[]> = { _meta: ["{}"], execution: ["{}", '{"taskSupport":"forbidden"}'] };
const CALLS_FAIL = "Calls of that name now fail.";

export function isDeprecated({ wire, definition, isMirrored }: ContractTool | ContractPromptOrResource): boolean {
  return definition && !isMirrored
    ? definition.deprecated !== undefined
    : /^Deprecated\b/.test(String(wire.description));
}

export function removal(tool: ContractTool): EntryChange {
  const how = tool.isMirrored ? 'Begin its description with "Deprecated"' : "Mark it deprecated";
  return isDeprecated(tool)
    ? found("caution", "", "was removed", "It was deprecated, so its callers were warned.")
    : found("breaking", "", "was removed", CALLS_FAIL, tool.definition && `${how} for a release first.`);
}

/** All that changed between a tool and its successor. `callable` holds every name and alias of the new side. */
export function toolChanges(pair: Pair, callable: ReadonlySet<string>, compared: Compared): EntryChange[] {
  const { before, after } = pair;
  const isSameWire = JSON.stringify(before.wire) === JSON.stringify(after.wire);
  return [...nameChanges(pair, callable), ...policyChanges(pair), ...(isSameWire ? [] : wireChanges(pair, compared))];
}

function nameChanges({ before, after, by }: Pair, callable: ReadonlySet<string>): EntryChange[] {
  const [old, next] = [before.wire.name, after.wire.name];
  const lostAliases =
    after.definition && !before.isMirrored
      ? (before.definition?.aliases ?? []).filter((alias) => !callable.has(alias))
      : [];
  const changes = lostAliases.map((alias) =>
    found("breaking", "aliases", `lost ${quote(alias)}`, CALLS_FAIL, "Keep the alias."),
  );
  if (by !== "name" && after.isMirrored) {
    const message = `${by === "alias" ? "was" : "seems to be"} renamed to ${next}`;
    const ofAliases = by === "alias" ? " Its clients never see the file's aliases." : "";
    const fix = `Keep the old name in the server too.${ofAliases}`;
    return [...changes, found(isDeprecated(before) ? "caution" : "breaking", "", message, CALLS_FAIL, fix)];
  }
  if (by === "alias")
    changes.push(found("safe", "", `was renamed to ${next}`, "The old name is an alias, so its calls still work."));
  if (by !== "likeness") return changes;
  const level = isDeprecated(before) ? "caution" : "breaking";
  return [
    ...changes,
    found(level, "", `seems to be renamed to ${next}`, CALLS_FAIL, `Add aliases = [${quote(old, 200)}] to ${next}.`),
  ];
}

type Gated = GuardDef & { feature_gate?: string };

/** Changes of who is served an entry, for any kind of entry. */
export function gateChanges(noun: string, old: Gated, next: Gated): EntryChange[] {
  const { feature_gate: gate } = next;
  const ofGuards = guardChanges(noun, old, next);
  if (old.feature_gate === gate) return ofGuards;
  return [
    ...ofGuards,
    gate === undefined
      ? found("safe", "feature_gate", "was removed", `The ${noun} is served wherever it was before.`)
      : found(
          "breaking",
          "feature_gate",
          `is now ${quote(gate)}`,
          `Servers started without that feature lose the ${noun}.`,
        ),
  ];
}

function policyChanges({ before: { definition: old }, after: { definition: next } }: Pair): EntryChange[] {
  if (!old || !next) return [];
  const changes = [...gateChanges("tool", old, next), ...rateChanges(old.rate_limit, next.rate_limit)];
  // A change of the read-only hint is reported with the annotations.
  if (
    !old.annotations?.read_only &&
    (old.execution_class ?? "mutate") !== "mutate" &&
    next.execution_class === "mutate"
  ) {
    changes.push(
      found(
        "breaking",
        "execution_class",
        `changed from ${old.execution_class} to mutate`,
        "Callers took it for a tool that changes nothing.",
      ),
    );
  }
  changes.push(...interactionChanges(old, next, "finish a call"));
  changes.push(...accountChanges(old, next));
  changes.push(...taskChanges(old.task || false, next.task || false));
  changes.push(...confirmChanges(old, next, "run the tool"));
  if (
    !old.output_schema &&
    old.output_schema_name !== undefined &&
    !next.output_schema &&
    old.output_schema_name !== next.output_schema_name
  ) {
    changes.push(
      next.output_schema_name === undefined
        ? OUTPUT_REMOVED
        : found(
            "caution",
            "output",
            `is now the external schema ${quote(next.output_schema_name)}`,
            "External schemas cannot be compared.",
          ),
    );
  }
  return changes;
}

export function confirmChanges(old: Partial<ToolDef>, next: ToolDef, loss: string): EntryChange[] {
  if (!old.confirm === !next.confirm) return [];
  return next.confirm
    ? [found("caution", "confirm", "is now on", `Clients that cannot ask a person can no longer ${loss}.`)]
    : [found("caution", "confirm", "is now off", "The tool runs without a person's yes.")];
}

function taskChanges(old: ToolDef["task"], next: ToolDef["task"]): EntryChange[] {
  if (old === next) return [];
  const message = `changed from ${quote(old)} to ${quote(next)}`;
  if (next === "required")
    return [found("breaking", "task", message, "Clients without the Tasks extension are now refused.")];
  if (!next) return [found("caution", "task", message, "A long call now ends when its client stops waiting.")];
  return old
    ? [found("safe", "task", message, "Clients without the Tasks extension can now call it too.")]
    : [found("caution", "task", message, "A slow call now gives a task's id in place of its result.")];
}

const OUTPUT_REMOVED = found(
  "breaking",
  "output",
  "lost its schema",
  "Callers can no longer count on a structured result.",
);

function wireChanges({ before: { wire: old }, after: { wire: next } }: Pair, compared: Compared): EntryChange[] {
  const changes = [
    ...schemaSide("input", old.inputSchema, next.inputSchema, compared),
    ...schemaSide("output", old.outputSchema, next.outputSchema, compared),
  ];
  changes.push(...hintChanges(old.annotations, next.annotations));
  if ((old.description ?? "") !== (next.description ?? "")) {
    changes.push(found("caution", "description", textChange(old.description, next.description), MODEL_READS_IT));
  }
  for (const key of differingKeys(old, next).filter((each) => !COMPARED_APART.includes(each)))
    changes.push(fieldChange(key, getOwn(old, key), getOwn(next, key)));
  return changes;
}

export function fieldChange(key: string, before: unknown, after: unknown): EntryChange {
  const message = textChange(before, after);
  if (FOR_DISPLAY.includes(key)) return found("safe", key, message, ONLY_FOR_PEOPLE);
  const saysNothing = (value: unknown): boolean =>
    value === undefined || getOwn(SAME_AS_ABSENT, key)?.includes(canonicalJson(value)) === true;
  if (saysNothing(before) && saysNothing(after)) return found("safe", key, message, "That is what absent means.");
  const needsTask = (value: unknown): boolean => key === "execution" && valueAt(value, ["taskSupport"]) === "required";
  return needsTask(after) && !needsTask(before)
    ? found("breaking", key, message, "Plain calls are now refused.")
    : found("caution", key, message, "Hosts may act on it.");
}

function schemaSide(side: "input" | "output", before: unknown, after: unknown, compared: Compared): EntryChange[] {
  if (isSameJson(before, after)) return [];
  if (side === "output" && !isObject(before))
    return [found("safe", side, "gained a schema", "Nothing was promised before.")];
  if (side === "output" && !isObject(after)) return [OUTPUT_REMOVED];
  return isObject(before) && isObject(after) ? schemaChanges(side, before, after, compared) : [notComparable(side)];
}

/** Asking a person, sampling and roots are each a capability that a client may lack. `loss` is what it then cannot do. */
export function interactionChanges(
  { interactions: old = [] }: Pick<ToolDef, "interactions">,
  { interactions: next = [] }: Pick<ToolDef, "interactions">,
  loss: string,
): EntryChange[] {
  const newlyAsks = old.every(isForClient) && !next.every(isForClient);
  const ofClient = next
    .filter((kind) => isForClient(kind) && !old.includes(kind))
    .map((kind) =>
      found("caution", "interactions", `now include ${kind}`, `It may no longer work for clients without ${kind}.`),
    );
  if (!newlyAsks) return ofClient;
  return [
    found("caution", "interactions", "are new", `Clients that cannot ask a person may no longer ${loss}.`),
    ...ofClient,
  ];
}
