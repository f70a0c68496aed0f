import { ToolError } from "../base/errors.ts";
import { withoutUndefined } from "../base/json.ts";
import { type Finding, isError } from "../model/findings.ts";
import { mimeTypeOf, SKILL_FILE, type SkillDef, skillAsResource, skillToWire, skillUri } from "../model/skills.ts";
import { resolvePath } from "../system/paths.ts";
import { operation, type Reader } from "../toolset/prompts-and-resources/provider.ts";
import { guardsNamedIn } from "./hidden.ts";
import type { RunnerContext } from "./runner.ts";

/** Each file of each skill as a resource. Only a `SKILL.md` is listed. */
export async function skillReaders({ declarations, folders }: RunnerContext): Promise<Reader[]> {
  const { skills, server, profileNames: profiles } = declarations;
  return (skills ?? (await skillsOnDisk(resolvePath(folders.base, server.skills ?? "")))).flatMap((skill) => {
    // Its files have digests, so a caller gets the whole skill or none of it.
    const mentions = guardsNamedIn(skill, declarations);
    return skill.files.map(({ path, text, blob }): Reader => {
      const uri = skillUri(skill, path);
      const mimeType = mimeTypeOf(path) ?? (text === undefined ? "application/octet-stream" : "text/plain");
      const contents = [withoutUndefined({ uri, mimeType, text, blob })];
      const run = operation(skill.frontmatter.name, { profiles, mentions }, () => ({ contents }));
      return path === SKILL_FILE ? { uri, run, info: skillAsResource(skill), skill: skillToWire(skill) } : { uri, run };
    });
  });
}

/** Generated code names the folder, and holds none of its files. */
async function skillsOnDisk(folder: string): Promise<SkillDef[]> {
  const findings: Finding[] = [];
  const skills = (await import("../skills/read.ts")).readSkills(folder, findings);
  if (!findings.some(isError)) return skills;
  throw new ToolError(
    "invalid_configuration",
    "The skills cannot be read. Check the base option, and run toolkit check.",
  );
}
