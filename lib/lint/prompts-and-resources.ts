import { messageOf, quote, sentence, suggest } from "../base/wording.ts";
import { argumentNamesOf, checkSlots } from "../file/prompt-resource-checks.ts";
import type { Registry } from "../file/registry.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import type { PromptDef, PromptOrResourceDef, ResourceDef } from "../model/prompts-and-resources.ts";
import { UriTemplate } from "../model/uri-template.ts";
import type { Report } from "../runners/runner.ts";
import { displayPath, isFile, readText } from "../system/files.ts";
import { resolvePath } from "../system/paths.ts";
import { mayAsk } from "./examples.ts";

/** The faults of prompts and resources that loading does not look for: in the files that they name, and in their examples. */
export function checkEntryContents({ prompts, resources, sources, dir }: Registry): Finding[] {
  const findings: Finding[] = [];
  for (const [kind, promptsAndResources] of [
    ["prompt", prompts],
    ["resource", resources],
  ] as const) {
    for (const [index, entry] of promptsAndResources.entries()) {
      const report: Report = (path, code, message, fix) =>
        findings.push(errorAt([kind, index, ...path], code, `${entry.name}: ${message}`, fix));
      if (entry.file !== undefined) checkFile(entry, resolvePath(dir, entry.file), kind === "prompt", report);
      for (const [number, example] of (entry.examples ?? []).entries()) {
        const reportHere = (key: string, problem: string, fix: string): void =>
          report(["example", number, key], "invalid-example", `in example ${number + 1}, ${problem}.`, fix);
        if (!example.is_error) checkExample(entry, example, mayAsk(entry, sources), reportHere);
      }
    }
  }
  return findings;
}

function checkFile(entry: PromptOrResourceDef, file: string, hasSlots: boolean, report: Report): void {
  if (!isFile(file))
    report(["file"], "missing-file", `${displayPath(file)} does not exist.`, "Its path is relative to the main file.");
  else if (hasSlots) {
    try {
      checkSlots(readText(file), "file", argumentNamesOf(entry), report);
    } catch (error) {
      report(["file"], "missing-file", messageOf(error), "A prompt's file must be text.");
    }
  }
}

function checkExample(
  entry: PromptDef | ResourceDef,
  { arguments: args = {}, uri, answers }: NonNullable<PromptOrResourceDef["examples"]>[number],
  asks: boolean,
  report: (key: string, problem: string, fix: string) => void,
): void {
  const orFail = "An example that should fail needs is_error = true.";
  const template = "uri" in entry ? new UriTemplate(entry.uri) : undefined;
  const known = template?.variables ?? argumentNamesOf(entry);
  const required =
    template?.required ?? (entry.arguments ?? []).filter((each) => each.required).map(({ name }) => name);
  if (uri !== undefined && !template?.match(uri))
    report("uri", `${quote(uri)} is not one of this resource's URIs`, orFail);
  for (const name of Object.keys(args).filter((each) => !known.includes(each)))
    report("arguments", `${quote(name)} is no argument`, sentence(suggest(name, known)));
  for (const name of uri === undefined ? required.filter((each) => !Object.hasOwn(args, each)) : [])
    report("arguments", `${name} is required`, `Give it. ${orFail}`);
  if (answers?.length && !asks)
    report("answers", "answers are given, but no interactions are declared", "Declare them.");
}
