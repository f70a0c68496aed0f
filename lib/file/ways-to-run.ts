import { getOwn, type Path, valueAt } from "../base/json.ts";
import { quote, sentence, suggest } from "../base/wording.ts";
import type { ToolDef } from "../model/definition.ts";
import { ENTRY_KEYS, type EntryKind } from "../model/file-schema.ts";
import { errorAt } from "../model/findings.ts";
import { ONLY_CALLER_VALUES } from "../model/guards.ts";
import type { PromptOrResourceDef } from "../model/prompts-and-resources.ts";
import { ALL } from "../model/selection.ts";
import { HTTP_URL } from "../model/slots.ts";
import type { CheckModule, Report, Runner } from "../runners/runner.ts";
import { RUNNERS, slotsOfTool, WAYS } from "../runners/table.ts";
import { Place } from "../schema/place.ts";
import { propertyNamesOf } from "../schema/structure.ts";
import type { LoadContext } from "./context.ts";

const REFERENCE = /^((?!\.\.?::)[\p{L}\p{N}_$@.-]+::)+[\p{L}_$][\p{L}\p{N}_$]*$/u;
const OWN_FIELDS = { tool: ["name", "inputSchema"], prompt: ["name"], resource: ["name", "uri", "uriTemplate"] };

export function reporterAt(at: Path, subject: string, { findings }: LoadContext): Report {
  return (path, code, message, fix) => findings.push(errorAt([...at, ...path], code, `${subject}: ${message}`, fix));
}

/** Gives the check of how a tool runs. Only the runners that the file uses have their checks loaded. */
export async function wayChecker(
  context: LoadContext,
): Promise<(tool: ToolDef, index: number, hasFaultyInput: boolean) => void> {
  const loaded = new Map<Runner, CheckModule>();
  for (const way of WAYS) {
    const runner: Runner = RUNNERS[way];
    if (runner.checks && context.tables.tool?.some((table) => table[way] !== undefined))
      loaded.set(runner, await runner.checks());
  }
  const hasPicks = context.tables.tool?.some(({ pick }) => pick !== undefined);
  const picks = hasPicks ? await import("../runners/pick/check.ts") : undefined;
  return (tool, index, hasFaultyInput) => {
    const report = reporterAt(["tool", index], tool.name, context);
    checkKeysAgree("tool", index, tool, report, context);
    checkMirrored(tool, report, context);
    if (tool.pick !== undefined) picks?.checkPick(tool.pick, report);
    // Slots are held to the input schema, so with a faulty one each of them would be reported too.
    if (hasFaultyInput) return;
    checkSlotNames(tool, report);
    checkAudit(tool, report, context);
    const table = { ...context.tables.tool?.[index] };
    for (const way of WAYS) if (tool[way] !== undefined) loaded.get(RUNNERS[way])?.check(tool, report, table);
  };
}

/** These keys take a tool from the list or add one to it, and the counts would then not be the server's. */
function checkMirrored({ source, listed, task }: ToolDef, report: Report, { tables }: LoadContext): void {
  if (source === undefined || !getOwn(tables.sources, source)?.mirror) return;
  for (const key of [...(listed === false ? ["listed"] : []), ...(task ? ["task"] : [])])
    report(
      [key],
      "conflicting-keys",
      `${key} would change the list, and a mirror lists what its server does.`,
      "Remove it.",
    );
}

/** What holds for any entry, however it runs. */
export function checkKeysAgree(
  kind: EntryKind,
  index: number,
  entry: ToolDef | PromptOrResourceDef,
  report: Report,
  context: LoadContext,
): void {
  const { tables } = context;
  const keys = ENTRY_KEYS[kind];
  const written = Object.keys(tables[kind]?.[index] ?? {}).filter((key) => keys[key]?.runner);
  const ways = written.filter((key) => keys[key]?.runner === key);
  if (ways.length > 1) {
    const inOrder = Object.keys(keys).filter((key) => ways.includes(key));
    report(
      inOrder.slice(1, 2),
      "conflicting-keys",
      `${inOrder.join(" and ")} each say how it runs.`,
      "Keep one of them.",
    );
  }
  for (const key of written) {
    const owner = keys[key]?.runner ?? "";
    // A declaration keeps the name that it was listed under, for the source that it may be given later.
    if (ways.includes(owner) || (key === "remote_name" && ways.length === 0)) continue;
    report([key], "conflicting-keys", `${key} means nothing without ${owner}.`, "Remove it.");
  }
  for (const field of OWN_FIELDS[kind]) {
    if (field in (entry.extra ?? {}))
      report(["extra", field], "conflicting-keys", `extra cannot set ${field}.`, `Use the ${kind}'s own key.`);
  }
  checkReference(entry.handler, ["handler"], report, context);
  if (entry.source !== undefined && !getOwn(tables.sources, entry.source)) {
    const fix = `${sentence(suggest(entry.source, Object.keys(tables.sources ?? {})))} Or declare [sources.${entry.source}].`;
    report(["source"], "unknown-source", `the source ${quote(entry.source)} is not declared.`, fix);
  }
}

export function checkReference(
  reference: string | undefined,
  path: Path,
  report: Report,
  { tables }: LoadContext,
): void {
  if (reference === undefined || tables.server?.handlers === false || REFERENCE.test(reference)) return;
  report(
    path,
    "invalid-handler",
    `${quote(reference)} does not name a module and an export.`,
    '"notes::read" is export read of handlers/notes.ts.',
  );
}

/** A category's list is for all its tools, so each may lack some of those arguments. */
function checkAudit({ audit, category, input_schema }: ToolDef, report: Report, { tables }: LoadContext): void {
  if (!audit || audit === valueAt(tables.categories, [category, "audit"])) return;
  const known = propertyNamesOf(input_schema);
  for (const [index, name] of audit.entries()) {
    if (known.includes(name)) continue;
    report(
      ["audit", index],
      "invalid-value",
      `audit names ${quote(name)}, which is no argument.`,
      sentence(suggest(name, known)),
    );
  }
}

function checkSlotNames(tool: ToolDef, report: Report): void {
  const slots = slotsOfTool(tool);
  const known = slots.length > 0 ? propertyNamesOf(tool.input_schema) : [];
  for (const { name, path, isSwitch } of slots) {
    if (!known.includes(name)) {
      const advice = name.startsWith("caller.")
        ? ONLY_CALLER_VALUES
        : /^[A-Z_\d]+$/.test(name)
          ? "${VAR} is read only in env, headers and URLs."
          : sentence(suggest(name, known));
      report(
        path,
        "unknown-slot",
        `the slot {${name}} names no input property.`,
        `${advice} For a plain brace, write {{.`,
      );
    } else if (isSwitch && !new Place(tool.input_schema).child(name).allows("boolean")) {
      report(
        path,
        "invalid-slot",
        `{${name}?} is a switch, but ${name} is never true.`,
        `Write {${name}}: an absent argument leaves its element out.`,
      );
    }
  }
}

export function checkSources({ tables, findings }: LoadContext): void {
  for (const [name, source] of Object.entries(tables.sources ?? {})) {
    const report: Report = (path, code, message, fix) =>
      findings.push(errorAt(["sources", name, ...path], code, `Source ${quote(name)} ${message}`, fix));
    if (source.variants && !source.mirror)
      report(["variants"], "conflicting-keys", "has variants, but is no mirror.", "Add mirror = true, or remove them.");
    for (const variant of Object.keys(source.variants ?? {}).filter((each) => each === ALL || each === ""))
      report(["variants", variant], "invalid-value", `cannot have a variant named ${quote(variant)}.`, "Rename it.");
    if (!source.command === !source.url)
      report(
        [],
        "conflicting-keys",
        "needs a command or a url, and not both.",
        'Write command = ["program", "argument"] or url = "https://…".',
      );
    else if (source.url && !HTTP_URL.test(source.url))
      report(
        ["url"],
        "invalid-value",
        "has a url that is not http(s).",
        "Begin it with https://, http:// or a ${VAR}.",
      );
    else {
      const stray = (source.url ? ["env", "cwd", "variants"] : ["headers", "auth"]).filter((key) => key in source);
      for (const key of stray)
        report(
          [key],
          "conflicting-keys",
          `has no use for ${key} with a ${source.url ? "url" : "command"}.`,
          "Remove it.",
        );
    }
  }
}
