import { existsSync } from "node:fs";
import { DEFAULT_FILE } from "../../../lib/project/load.ts";
import { openGenerated, openProject, type Project } from "../../../lib/project/open.ts";
import { projectOptionsOf, type SelectionFlags } from "../flags/flags.ts";
import { printError } from "../output/output.ts";

export async function openProjectOrBuiltIn(flags: SelectionFlags): Promise<Project> {
  const options = projectOptionsOf(flags);
  if (flags.file !== undefined || existsSync(DEFAULT_FILE)) return openProject(options);
  const generated = await import("../../../generated/handlers.ts");
  await printError("toolkit: there is no tools.toml here, so these are the built-in tools.");
  return openGenerated(generated, options);
}
