import { statSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import type { Path } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import { IN_MEMORY, itemsOfValue } from "../model/config.ts";
import { errorAt, type Finding, warningAt } from "../model/findings.ts";
import type { Selected } from "../model/selection.ts";
import type { Started } from "../runners/runner.ts";
import { runnerOf } from "../runners/table.ts";
import { resolvePath } from "../system/paths.ts";
import { sourcesUsedBy } from "./data.ts";

interface Launch extends Started {
  owner: string;
  path: Path;
}

/** The places where the selection leans on a file of the project that a built server will not have. */
export function projectFileFindings(registry: Registry, selected: Selected): Finding[] {
  const tools = new Set(selected.tools);
  const launches: Launch[] = [
    ...registry.tools.flatMap((tool, index) => {
      const program = tools.has(tool) ? runnerOf(tool)?.starts?.(tool) : undefined;
      return program ? [{ ...program, owner: tool.name, path: ["tool", index] }] : [];
    }),
    ...sourcesUsedBy(selected, registry).flatMap(([name, source]) =>
      source.command ? [{ ...source, owner: `The source ${name}`, path: ["sources", name], argv: source.command }] : [],
    ),
  ];
  return [...launches.flatMap((launch) => launchFindings(launch, registry.dir)), ...settingFindings(registry)];
}

function launchFindings({ owner, path, argv: [program = "", ...args], cwd, env = {} }: Launch, dir: string): Finding[] {
  const isInProject = (name: string): boolean => !isAbsolute(name) || `${name}${sep}`.startsWith(dir + sep);
  const isNamed = (word: string): boolean => isInProject(word) && looksLikePathIn(resolvePath(dir, cwd ?? "."), word);
  const found: [Path, string][] = [];
  if (cwd !== undefined && isInProject(cwd)) found.push([["cwd"], cwd]);
  if (/[/\\]/.test(program) && isInProject(program)) found.push([["command"], program]);
  for (const word of args.map((arg) => arg.replace(/^-[\w-]+=/, "")).filter(isNamed)) found.push([["command"], word]);
  for (const [name, value] of Object.entries(env)) if (isNamed(value)) found.push([["env", name], value]);
  const fix =
    "Move its work into a handler, name a program that users have on their PATH, or leave it out of the selection. " +
    "A file of the user's own can be an argument with a default.";
  return found.map(([key, name]) => {
    const message = `${owner} names ${quote(name)}, which a built server will not have.`;
    return errorAt([...path, ...key], "unbundled-file", message, fix);
  });
}

/** The `test` of `npm test` is no path, even beside a folder of that name, and `.` is there wherever a server runs. */
function looksLikePathIn(dir: string, word: string): boolean {
  if (/^[./\\]*$/.test(word)) return false;
  try {
    return statSync(resolvePath(dir, word)).isFile() || /[/\\]/.test(word);
  } catch {
    return false;
  }
}

function settingFindings({ settings, dir }: Registry): Finding[] {
  return Object.entries(settings).flatMap(([name, setting]) => {
    const paths = setting.type === "path" ? itemsOfValue(setting.default).map(String) : [];
    const path = paths.find((each) => each !== IN_MEMORY && !isAbsolute(each) && looksLikePathIn(dir, `./${each}`));
    if (path === undefined) return [];
    const message = `${quote(path)} is not built in. A built server looks for ${name} in the user's data folder.`;
    const fix = "That is right for data that the server writes. If it needs this very file, import it in a handler.";
    return [warningAt(["config", name, "default"], "unbundled-file", message, fix)];
  });
}
