import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { join, posix, win32 } from "node:path";
import { groupBy } from "../base/json.ts";
import { formatCount, messageOf, quote } from "../base/wording.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import { SKILL_FILE, type SkillDef, type SkillFile } from "../model/skills.ts";
import { fileError } from "../system/files.ts";
import { type FolderReader, filesOnDisk, isSkipped, type StoredFile } from "./folder.ts";
import { readFrontMatter } from "./front-matter.ts";

const MIB = 2 ** 20;
/** The most that MCP's Skills extension makes every host accept. */
export const MOST_FILES = 512;
export const MOST_SKILL_MIB = 16;
/** In base64, it still fits in one message. */
export const MOST_FILE_MIB = 5;
const MOST_TEXT_BYTES = 7 * MIB;

type Report = (path: string, code: string, message: string, fix: string) => void;

/** The sound skills of a folder, sorted by name. Each folder in it is one skill, and its own files belong to none. */
export function readSkills(folder: string, findings: Finding[], filesIn: FolderReader = filesOnDisk): SkillDef[] {
  try {
    const stored = filesIn(folder)
      .filter(({ path, isLink }) => (isLink || path.includes("/")) && !path.split("/").some(isSkipped))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    if (stored.length === 0) {
      const fix = `Give each skill a folder of its own there, with a ${SKILL_FILE}.`;
      findings.push({
        ...errorAt(["server", "skills"], "skill-format", "The folder has no skills.", fix),
        severity: "warning",
      });
    }
    const byName = groupBy(stored, ({ path }) => path.split("/", 1).join());
    return [...byName].flatMap(([name, files]) => readSkill(folder, name, files, findings) ?? []);
  } catch (error) {
    const message = messageOf(fileError("read", (error as { path?: string }).path ?? folder, error));
    findings.push(
      errorAt(["server", "skills"], "missing-file", message, "Name a folder of skills, relative to this file."),
    );
    return [];
  }
}

function readSkill(folder: string, name: string, stored: StoredFile[], findings: Finding[]): SkillDef | undefined {
  const before = findings.length;
  // Without a line, since showing one would read the file.
  const report: Report = (path, code, message, fix) =>
    findings.push({ code, severity: "error", message, fix, file: join(folder, path) });
  const contents = withLinksFollowed(name, stored, report);
  checkSizes(name, contents, report);
  if (findings.length > before) return undefined;

  const files = contents.map(({ path, read }) => fileOf(path.slice(name.length + 1), read()));
  const main = files.find(({ path }) => path === SKILL_FILE);
  if (!main)
    report(name, "skill-format", `The skill ${quote(name)} has no ${SKILL_FILE}.`, "Add one, or move the folder.");
  else if (main.text === undefined)
    report(`${name}/${SKILL_FILE}`, "skill-format", "It is not UTF-8 text.", "Save it as UTF-8.");
  if (main?.text === undefined) return undefined;
  const frontmatter = readFrontMatter(main.text, join(folder, name, SKILL_FILE), name, findings);
  return frontmatter && { frontmatter, files };
}

/** A link is looked up among the skill's own files, and never on disk, so nothing outside them can be read. */
function withLinksFollowed(name: string, stored: StoredFile[], report: Report): StoredFile[] {
  const plain = new Map(stored.filter(({ isLink }) => !isLink).map((file) => [file.path, file]));
  return stored.flatMap((file) => {
    if (!file.isLink) return file;
    const written = file.read().toString();
    const target = win32.isAbsolute(written) ? "" : posix.join(posix.dirname(file.path), written.replaceAll("\\", "/"));
    const found = plain.get(target);
    if (found) return { ...found, path: file.path };
    const problem = target.startsWith(`${name}/`)
      ? "is not a plain file of the skill"
      : "leads out of the skill's folder";
    report(
      file.path,
      "skill-link",
      `The symbolic link to ${quote(written, 200)} ${problem}.`,
      "Put a copy in its place.",
    );
    return [];
  });
}

function checkSizes(name: string, files: readonly StoredFile[], report: Report): void {
  const fix = "Keep large data out of the skill, and serve it with a tool.";
  const tooLarge = (what: string, bytes: number, most: number): string =>
    `${what} has ${formatCount(bytes)} bytes; the limit is ${most} MiB.`;
  const huge = files.filter(({ size }) => size > MOST_FILE_MIB * MIB);
  for (const { path, size } of huge) report(path, "limit", tooLarge("The file", size, MOST_FILE_MIB), fix);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (huge.length === 0 && total > MOST_SKILL_MIB * MIB)
    report(name, "limit", tooLarge("The skill", total, MOST_SKILL_MIB), fix);
  if (files.length > MOST_FILES)
    report(name, "limit", `The skill has ${formatCount(files.length)} files; the limit is ${MOST_FILES}.`, fix);
}

function fileOf(path: string, bytes: Buffer): SkillFile {
  const file = { path, size: bytes.length, digest: `sha256:${createHash("sha256").update(bytes).digest("hex")}` };
  const text = isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
  const fits = text !== undefined && Buffer.byteLength(JSON.stringify(text)) <= MOST_TEXT_BYTES;
  return fits ? { ...file, text } : { ...file, blob: bytes.toString("base64") };
}
