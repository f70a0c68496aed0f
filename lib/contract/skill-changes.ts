import { unescape as unescapeUri } from "node:querystring";
import { quote } from "../base/wording.ts";
import type { SkillDef, SkillInfo } from "../model/skills.ts";
import { plainText } from "../system/files.ts";
import { type Change, type EntryChange, found, MODEL_READS_IT, textChange } from "./change.ts";

export function skillChanges(before: readonly SkillDef[], after: readonly SkillDef[]): Change[] {
  const [old, next] = [before, after].map((skills) => new Map(skills.map((skill) => [skill.frontmatter.name, skill])));
  const names = new Set([...before, ...after].map(({ frontmatter }) => frontmatter.name));
  return [...names].flatMap((skill) =>
    changesOf(old?.get(skill), next?.get(skill)).map((change) => ({ skill, ...change })),
  );
}

/** Of the skills that both sides serve. That one came or went shows among the resources. */
export function servedSkillChanges(before: readonly SkillInfo[] = [], after: readonly SkillInfo[] = []): Change[] {
  const digestsOf = ({ uri, resources }: SkillInfo): Map<string, string> => {
    const folder = uri.replace(/[^/]*$/, "");
    return new Map(resources.map((file) => [unescapeUri(file.uri.replace(folder, "")), file.digest]));
  };
  const byUri = new Map(after.map((skill) => [skill.uri, skill]));
  return before.flatMap((old) => {
    const next = byUri.get(old.uri);
    const changes = next ? fileChanges(digestsOf(old), digestsOf(next), () => "has another digest") : [];
    return changes.map((change) => ({ skill: old.frontmatter.name, ...change }));
  });
}

function fileChanges(
  was: ReadonlyMap<string, string>,
  is: ReadonlyMap<string, string>,
  describe: (before?: string, after?: string) => string,
): EntryChange[] {
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((path) => {
    if (!is.has(path)) return found("caution", "", `lost the file ${quote(path, 200)}`, "Reading it now fails.");
    if (!was.has(path)) return found("safe", "", `gained the file ${quote(path, 200)}`, "No host depends on it yet.");
    return was.get(path) === is.get(path)
      ? []
      : found("caution", path, describe(was.get(path), is.get(path)), MODEL_READS_IT);
  });
}

function changesOf(old?: SkillDef, next?: SkillDef): EntryChange[] {
  if (!next) return [found("breaking", "", "was removed", "Hosts that have it can no longer load it.")];
  if (!old) return [found("safe", "", "is new", "No host depends on it yet.")];
  const ofFiles = fileChanges(contentsOf(old), contentsOf(next), textChange);
  const [said, says] = [old.frontmatter.description, next.frontmatter.description];
  if (said === says) return ofFiles;
  return [found("caution", "description", textChange(said, says), "The model picks a skill by it."), ...ofFiles];
}

/** A checkout may have other line ends than its revision. */
function contentsOf({ files }: SkillDef): Map<string, string> {
  return new Map(files.map(({ path, text, digest }) => [path, text === undefined ? digest : plainText(text)]));
}
