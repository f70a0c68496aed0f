import { quote } from "../../base/wording.ts";
import { mimeTypeOf, type SkillInfo } from "../../model/skills.ts";
import { canonicalUri } from "../../model/uri.ts";
import { INVALID_PARAMS, RpcError } from "../protocol/wire.ts";

export function skillAt(skills: readonly SkillInfo[], uri: string): SkillInfo {
  const wanted = canonicalUri(uri);
  const skill = skills.find((each) => each.uri === wanted);
  if (skill) return skill;
  throw new RpcError(INVALID_PARAMS, `There is no skill at ${quote(uri, 200)}. skills/list gives their URIs.`);
}

/** The files and folders right inside a skill's folder, or inside one of its own folders. */
export function childrenOf(skills: readonly SkillInfo[], uri: string): object[] {
  const start = canonicalUri(uri).replace(/\/?$/, "/");
  const skill = skills.find(({ frontmatter }) => start.startsWith(`skill://${frontmatter.name}/`));
  const depth = start.split("/").length;
  const children = new Map<string, object>();
  for (const file of skill?.resources ?? []) {
    if (!canonicalUri(file.uri).startsWith(start)) continue;
    const segments = file.uri.split("/");
    const child = segments.slice(0, depth).join("/");
    const name = decodeURIComponent(segments[depth - 1] ?? "");
    const kind = child === file.uri ? { mimeType: mimeTypeOf(name), size: file.size } : { mimeType: "inode/directory" };
    children.set(child, { uri: child, name, ...kind });
  }
  if (children.size > 0) return [...children.values()];
  throw new RpcError(INVALID_PARAMS, `There is no folder of a skill at ${quote(uri, 200)}.`);
}
