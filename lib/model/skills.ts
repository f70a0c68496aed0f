import { getOwn, type JsonObject } from "../base/json.ts";
import type { ResourceInfo } from "./prompts-and-resources.ts";

export const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";
export const SKILL_FILE = "SKILL.md";

export type FrontMatter = JsonObject & { name: string; description: string };

/** It has either `text` or, in base64, `blob`. Both hold the file's exact bytes, which clients check against `digest`. */
export interface SkillFile {
  /** Within the skill's folder, with forward slashes. */
  path: string;
  size: number;
  digest: string;
  text?: string;
  blob?: string;
}

/** One Agent Skill as plain data. */
export interface SkillDef {
  frontmatter: FrontMatter;
  files: SkillFile[];
}

/** A skill as `skills/list` shows it. */
export interface SkillInfo {
  uri: string;
  frontmatter: FrontMatter;
  resources: { uri: string; digest: string; size: number }[];
}

const MIME_TYPES: Record<string, string> = {
  md: "text/markdown",
  txt: "text/plain",
  csv: "text/csv",
  html: "text/html",
  js: "text/javascript",
  py: "text/x-python",
  sh: "text/x-shellscript",
  json: "application/json",
  yaml: "application/yaml",
  yml: "application/yaml",
  xml: "application/xml",
  pdf: "application/pdf",
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
};

export function mimeTypeOf(path: string): string | undefined {
  return getOwn(MIME_TYPES, /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "");
}

export function skillUri({ frontmatter }: SkillDef, path = SKILL_FILE): string {
  return `skill://${frontmatter.name}/${path.split("/").map(encodeURIComponent).join("/")}`;
}

export function skillToWire(skill: SkillDef): SkillInfo {
  const resources = skill.files.map(({ path, digest, size }) => ({ uri: skillUri(skill, path), digest, size }));
  return { uri: skillUri(skill), frontmatter: skill.frontmatter, resources };
}

/** A skill's `SKILL.md` in `resources/list`, where a client without the extension finds it. */
export function skillAsResource(skill: SkillDef): ResourceInfo {
  const { name, description } = skill.frontmatter;
  return { uri: skillUri(skill), name, description, mimeType: "text/markdown" };
}
