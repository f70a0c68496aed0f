import { join, posix } from "node:path";
import { unescape as unescapeUri } from "node:querystring";
import MarkdownIt, { type Token } from "markdown-it";
import { quote, sentence, suggest } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import { isListed } from "../model/calls.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import { resourceAt } from "../model/prompts-and-resources.ts";
import { type SkillDef, skillUri } from "../model/skills.ts";
import { canonicalUri } from "../model/uri.ts";
import { plainText } from "../system/files.ts";
import { resolvePath } from "../system/paths.ts";
import { maskCodeBlocks } from "./code-blocks.ts";
import { maskWaivedLines } from "./markdown.ts";
import { type FindingInText, type OldNames, oldNamesIn } from "./old-names.ts";
import { outlineOf, positionAt } from "./outline.ts";
import { unknownNamesIn } from "./unknown-names.ts";

const FRONT_MATTER = /^---\n(?:[^\n]*\n)*?---/;
const HTML_LINK = /<(?:a|img)\s[^<>]*?\b(?:href|src)\s*=\s*["']([^"']*)/gi;
/** A path from the top of a disk, or from a home folder. */
const ABSOLUTE = /^(?:\/(?!\/)|~\/|[a-z]:\/|file:)/i;
const REMOTE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

const markdown = new MarkdownIt({ html: true });
// By default the parser takes a file: link for plain text.
markdown.validateLink = () => true;

/** Holds the links and tool names in each skill's Markdown to what exists. */
export function skillFindings(registry: Registry, oldNames: OldNames): Finding[] {
  const { skills = [], dir, server } = registry;
  const unlisted = new Map(registry.tools.flatMap((tool) => (isListed(tool) ? [] : [[tool.name, undefined] as const])));
  const inFiles = skills.flatMap((skill) =>
    skill.files.flatMap(({ path, text: written }) => {
      if (written === undefined || !/\.md$/i.test(path)) return [];
      const text = maskWaivedLines(plainText(written));
      const head = FRONT_MATTER.exec(text)?.[0] ?? "";
      const lines = outlineOf(text, true);
      const found = [
        ...linksIn(head.replace(/[^\n]/g, " ") + text.slice(head.length)).flatMap(({ href, offset }) => {
          const finding = linkFinding(href, path, skill, registry);
          return finding ? { offset, finding } : [];
        }),
        ...oldNamesIn(text, oldNames),
        ...oldNamesIn(text, unlisted).map(asUnlisted),
        ...unknownNamesIn(
          text,
          head + maskCodeBlocks(text).slice(head.length),
          registry,
          new Map([...oldNames, ...unlisted]),
        ),
      ];
      const file = join(resolvePath(dir, server.skills ?? ""), skill.frontmatter.name, path);
      return found.map(({ offset, finding }) => ({ ...finding, file, position: positionAt(lines, offset) }));
    }),
  );
  return [...takenUris(registry), ...inFiles];
}

function asUnlisted({ offset }: FindingInText): FindingInText {
  const message = "This tool has listed = false, so a model cannot call it.";
  return {
    offset,
    finding: { code: "unknown-name", severity: "warning", message, fix: "Name the tool that calls it." },
  };
}

function takenUris({ skills = [], resources }: Registry): Finding[] {
  const uris = new Set(skills.flatMap((skill) => skill.files.map(({ path }) => canonicalUri(skillUri(skill, path)))));
  return resources.flatMap(({ name, uri }, index) =>
    uris.has(canonicalUri(uri))
      ? errorAt(
          ["resource", index, "uri"],
          "duplicate-name",
          `${name}: a skill's file has this URI.`,
          "Remove the resource.",
        )
      : [],
  );
}

function linksIn(text: string): { href: string; offset: number }[] {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  let line = 0;
  return markdown.parse(text, {}).flatMap((block) => {
    // A table's cell has no lines of its own, and keeps those of its row.
    line = block.map?.[0] ?? line;
    const start = starts[line] ?? 0;
    const source = text.slice(start, starts[block.map?.[1] ?? line + 1]);
    return [block, ...(block.children ?? [])]
      .flatMap(targetsOf)
      .map((href) => ({ href, offset: start + Math.max(source.indexOf(href), source.indexOf(unescapeUri(href)), 0) }));
  });
}

function targetsOf(token: Token): string[] {
  if (token.type === "link_open" || token.type === "image")
    return [String(token.attrGet("href") ?? token.attrGet("src"))];
  if (!token.type.startsWith("html_") || token.content.startsWith("<!--")) return [];
  return [...token.content.matchAll(HTML_LINK)].map(([, href = ""]) => href);
}

function linkFinding(
  href: string,
  from: string,
  skill: SkillDef,
  { skills = [], resources }: Registry,
): Finding | undefined {
  const error = (problem: string, fix: string): Finding => ({
    code: "skill-link",
    severity: "error",
    message: `The link to ${quote(unescapeUri(href), 200)} ${problem}.`,
    fix,
  });
  const missing = ({ files }: SkillDef, ...candidates: string[]): Finding | undefined => {
    const paths = files.map(({ path }) => path);
    const isThere = (path: string): boolean =>
      path === "." || paths.some((each) => each === path || each.startsWith(`${path}/`));
    if (candidates.some((path) => isThere(posix.normalize(path).replace(/\/$/, "")))) return undefined;
    return error("names no file of the skill", sentence(suggest(candidates[0] ?? "", paths)));
  };

  const target = unescapeUri(href.replace(/[?#].*/s, "")).replaceAll("\\", "/");
  const [, name, inside = ""] = /^skill:\/\/([^/]*)\/?(.*)/s.exec(target) ?? [];
  const named = skills.find(({ frontmatter }) => frontmatter.name === name);
  if (named) return missing(named, inside);
  if (name !== undefined && !resourceAt(resources, href)) {
    const names = skills.map(({ frontmatter }) => frontmatter.name);
    return error("names no skill of this server", sentence(suggest(name, names)));
  }
  if (target === "" || (REMOTE.test(target) && !ABSOLUTE.test(target))) return undefined;
  const path = posix.join(posix.dirname(from), target);
  if (ABSOLUTE.test(target) || /^\.\.(?:\/|$)/.test(path))
    return error(
      "leads out of the skill's folder",
      "A client gets only the skill's own files. Move or copy the file there.",
    );
  // Markdown counts from the file's own folder, and the Agent Skills format from the skill's.
  return missing(skill, path, target);
}
