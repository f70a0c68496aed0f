// The names that a project declares. Only its TOML is read: no handler is loaded, and no source is started.
import { homedir } from "node:os";
import { isObject } from "../../lib/base/json.ts";
import { ALL } from "../../lib/model/selection.ts";
import type { Project } from "../../lib/project/open.ts";
import { listOf, propertiesOf } from "../../lib/schema/structure.ts";
import type { SelectionFlags } from "../shared/flags/flags.ts";
import { openProjectOrBuiltIn } from "../shared/running/project.ts";
import type { Candidate } from "./complete.ts";

/** The shell has not expanded the line yet. */
function open({ file, ...flags }: SelectionFlags): Promise<Project> {
  return openProjectOrBuiltIn({ ...flags, file: file?.replace(/^~(?=\/)/, homedir) });
}

function described(entries: readonly { name: string; description?: string }[]): Candidate[] {
  return entries.map(({ name, description }) => ({ word: name, about: description }));
}

/** The values of a flag. */
export async function namesFor(flag: string, { file }: SelectionFlags): Promise<Candidate[]> {
  const { declarations, registry } = await open({ file });
  const entries = [...declarations.tools, ...declarations.prompts, ...declarations.resources];
  const plain = (words: readonly string[]): Candidate[] => [...new Set(words)].map((word) => ({ word }));
  switch (flag) {
    case "profile":
    case "preset":
      return plain([...declarations.profileNames, ALL]);
    case "set-profile":
      return plain(declarations.profileNames);
    case "features":
      return plain(entries.flatMap(({ feature_gate }) => feature_gate ?? []));
    case "only":
    case "exclude":
      return described(entries);
    case "source":
      return plain(Object.keys(registry?.sources ?? {}));
    case "api":
      return plain(Object.keys(registry?.apis ?? {}));
    default:
      return [];
  }
}

/** The next operand of a command, among the entries that its flags select. */
export async function operandsOf(
  command: string,
  [name, ...given]: readonly string[],
  typed: string,
  flags: SelectionFlags,
): Promise<Candidate[]> {
  const { selected, prompts, resources } = await open(flags);
  if (command === "read") return resources.map(({ uri, description }) => ({ word: uri, about: description }));
  if (name === undefined) return described(command === "prompt" ? prompts : selected);
  const properties: [string, unknown][] =
    command === "prompt"
      ? (prompts.find((prompt) => prompt.name === name)?.arguments ?? []).map((each) => [each.name, each])
      : Object.entries(propertiesOf(selected.find((tool) => tool.name === name)?.input_schema ?? {}));
  return properties.flatMap(([key, property]) => {
    const { description, type, enum: values } = isObject(property) ? property : {};
    if (typed.startsWith(`${key}=`))
      return (type === "boolean" ? [true, false] : listOf(values)).map((value) => ({ word: `${key}=${value}` }));
    if (type !== "array" && given.some((word) => word.startsWith(`${key}=`))) return [];
    return [{ word: `${key}=`, about: typeof description === "string" ? description : undefined }];
  });
}
