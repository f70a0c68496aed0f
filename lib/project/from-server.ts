import { resolve } from "node:path";
import { appendServer } from "../edit/append-server.ts";
import { blankProject } from "../edit/rewrite.ts";
import { parseRegistry } from "../file/load.ts";
import type { Origin } from "../origins/origin.ts";
import { DEFAULT_FILE, validRegistry } from "./load.ts";
import { type Project, type ProjectOptions, projectOf } from "./open.ts";

/** A live server's tools, as an import would declare them. Nothing is written. */
export async function projectOfServer(origin: Origin, { only, exclude, ...options }: ProjectOptions): Promise<Project> {
  const file = resolve(DEFAULT_FILE);
  const listing = await origin.read({ isToolsOnly: true });
  const { text } = await appendServer(await blankProject(file), listing, {
    source: { name: "server", table: { command: ["server"] } },
    only: only && [...only],
    exclude: exclude && [...exclude],
  });
  const registry = validRegistry(await parseRegistry(text, file));
  // A name that the file format refuses was changed, and the server knows only its own.
  const tools = registry.tools.map((tool) => ({ ...tool, name: tool.remote_name ?? tool.name }));
  return projectOf({ ...registry, tools }, options);
}
