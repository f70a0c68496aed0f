import { quote } from "../base/wording.ts";
import type { SkillDef } from "../model/skills.ts";
import { plainText } from "../system/files.ts";
import { type Change, type EntryChange, found, MODEL_READS_IT, textChange } from "./change.ts";

export function skillChanges(before: readonly SkillDef[], after: readonly SkillDef[]): Change[] {
  const [old, next] = [before, after].map((skills) => new Map(skills.map((skill) => [skill.frontmatter.name, skill])));
  const names = new Set([...before, ...after].map(({ frontmatter }) => frontmatter.name));
  return [...names].flatMap((skill) =>
    changesOf(old?.get(skill), next?.get(skill)).map((change) => ({ skill, ...change })),
  );
}

function changesOf(old?: SkillDef, next?: SkillDef): EntryChange[] {
  if (!next) return [found("breaking", "", "was removed", "Hosts that have it can no longer load it.")];
  if (!old) return [found("safe", "", "is new", "No host depends on it yet.")];
  const [was, is] = [contentsOf(old), contentsOf(next)];
  const ofFiles = [...new Set([...was.keys(), ...is.keys()])].flatMap((path) => {
    if (!is.has(path)) return found("caution", "", `lost the file ${quote(path, 200)}`, "Reading it now fails.");
    if (!was.has(path)) return found("safe", "", `gained the file ${quote(path, 200)}`, "No host depends on it yet.");
    return was.get(path) === is.get(path)
      ? []
      : found("caution", path, textChange(was.get(path), is.get(path)), MODEL_READS_IT);
  });
  const [said, says] = [old.frontmatter.description, next.frontmatter.description];
  if (said === says) return ofFiles;
  return [found("caution", "description", textChange(said, says), "The model picks a skill by it."), ...ofFiles];
}

/** A checkout may have other line ends than its revision. */
function contentsOf({ files }: SkillDef): Map<string, string> {
  return new Map(files.map(({ path, text, digest }) => [path, text === undefined ? digest : plainText(text)]));
}
