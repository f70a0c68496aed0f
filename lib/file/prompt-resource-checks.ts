import { messageOf, quote, sentence, suggest } from "../base/wording.ts";
import type { ToolDef } from "../model/definition.ts";
import { isTemplate, type PromptOrResourceDef, type ResourceDef, resourceAt } from "../model/prompts-and-resources.ts";
import { profilesOf, type Selected, uiResourceOf } from "../model/selection.ts";
import { parseTemplate, slotsIn } from "../model/slots.ts";
import { readable } from "../model/uri.ts";
import { UriTemplate } from "../model/uri-template.ts";
import type { Report } from "../runners/runner.ts";
import type { LoadContext } from "./context.ts";
import { uniqueness } from "./names.ts";
import { UNNAMED } from "./shape.ts";
import { checkKeysAgree, checkReference, reporterAt } from "./ways-to-run.ts";

/** Checks a file's prompts and resources, and the tools that name one. */
export function checkPromptsAndResources({ tools, prompts, resources }: Selected, context: LoadContext): void {
  const checkUri = uniqueness("URI", context);
  for (const [kind, promptsAndResources] of [
    ["prompt", prompts],
    ["resource", resources],
  ] as const) {
    const checkName = uniqueness(`${kind} name`, context);
    for (const [index, entry] of promptsAndResources.entries()) {
      const report = reporterAt([kind, index], entry.name, context);
      if (entry.name !== UNNAMED) checkName(entry.name, [kind, index, "name"]);
      checkKeysAgree(kind, index, entry, report, context);
      checkArguments(entry, report, context);
      if (!("uri" in entry)) checkSlots(entry.text, "text", argumentNamesOf(entry), report);
      else if (entry.uri !== UNNAMED && entry.uri !== "") {
        // Either spelling of a URI goes to the first of two entries. A source is sent the one that was asked for.
        checkUri(entry.source === undefined ? readable(entry.uri) : entry.uri, [kind, index, "uri"]);
        checkResource(entry, report, context);
      }
    }
  }
  for (const [index, tool] of tools.entries())
    checkUiResource(tool, resources, reporterAt(["tool", index], tool.name, context));
}

export function argumentNamesOf(entry: PromptOrResourceDef): string[] {
  return entry.arguments?.map(({ name }) => name) ?? [];
}

function checkArguments(
  { file, arguments: declared = [] }: PromptOrResourceDef,
  report: Report,
  context: LoadContext,
): void {
  if (file !== undefined && slotsIn(parseTemplate(file)).length > 0)
    report(
      ["file"],
      "unsafe-slot",
      "file takes no slots, or a caller could choose what is read.",
      "Name one file, or write a handler.",
    );
  for (const { name, values, complete } of declared) {
    checkReference(complete, ["arguments", name, "complete"], report, context);
    if (values && complete !== undefined)
      report(
        ["arguments", name, "complete"],
        "conflicting-keys",
        `values and complete each say what to suggest for ${name}.`,
        "Keep one of them.",
      );
  }
}

/** `key` is where the text came from. */
export function checkSlots(text: string | undefined, key: string, known: readonly string[], report: Report): void {
  for (const { name, isSwitch } of slotsIn(parseTemplate(text ?? ""))) {
    if (!known.includes(name))
      report(
        [key],
        "unknown-slot",
        `the slot {${name}} names no argument.`,
        `${sentence(suggest(name, known))} For a plain brace, write {{.`,
      );
    else if (isSwitch)
      report(
        [key],
        "invalid-slot",
        `{${name}?} is a switch, and a text has none.`,
        `Write {${name}}: an absent argument leaves a gap.`,
      );
  }
}

function checkResource(resource: ResourceDef, report: Report, context: LoadContext): void {
  const { uri, list, text } = resource;
  let variables: readonly string[];
  try {
    variables = new UriTemplate(uri).variables;
  } catch (error) {
    const fix = "Write each variable in braces, as in notes://{id} or files:///{+path}.";
    report(["uri"], "invalid-uri", `${quote(uri)} is not a URI template: ${messageOf(error)}.`, fix);
    return;
  }
  if (!/^(?:[A-Za-z][A-Za-z\d+.-]*:|\{)[^\s\p{Cc}]*$/u.test(uri))
    report(
      ["uri"],
      "invalid-uri",
      `${quote(uri)} is not a URI.`,
      "Begin it with a scheme, as in notes://all, and write a space as %20.",
    );
  checkReference(list, ["list"], report, context);
  if (list !== undefined && !isTemplate(resource))
    report(["list"], "conflicting-keys", "list means nothing without a {variable} in uri.", "Remove it.");
  if (isTemplate(resource)) checkSlots(text, "text", variables, report);
  for (const name of argumentNamesOf(resource).filter((each) => !variables.includes(each)))
    report(
      ["arguments", name],
      "unknown-slot",
      `the argument ${quote(name)} is no variable of uri.`,
      sentence(suggest(name, variables)),
    );
}

/** A tool whose resource is served by other code names this finding in `allow`. */
export const UNKNOWN_RESOURCE = "unknown-resource";

/** A host that cannot read a tool's UI shows nothing, so wherever the tool is served, its resource must be too. */
function checkUiResource(tool: ToolDef, resources: readonly ResourceDef[], report: Report): void {
  const uri = uiResourceOf(tool);
  if (uri === undefined || tool.allow?.includes(UNKNOWN_RESOURCE)) return;
  const path = ["meta", "ui", "resourceUri"];
  const resource = resourceAt(resources, String(uri));
  if (!resource) {
    report(
      path,
      UNKNOWN_RESOURCE,
      `no resource has the URI ${quote(uri)}.`,
      `Add a [[resource]] with that uri. If other code serves it, write allow = ["${UNKNOWN_RESOURCE}"].`,
    );
    return;
  }
  const sets = profilesOf(resource);
  const lacking = profilesOf(tool).filter((name) => !sets.includes(name));
  if (lacking.length > 0)
    report(
      path,
      UNKNOWN_RESOURCE,
      `its resource ${resource.name} is not served with it in ${lacking.join(", ")}.`,
      "Put the resource there too.",
    );
  if (resource.feature_gate !== undefined && resource.feature_gate !== tool.feature_gate)
    report(
      path,
      UNKNOWN_RESOURCE,
      `its resource ${resource.name} needs the feature ${resource.feature_gate}.`,
      "Give both the same feature_gate.",
    );
}
