import { groupBy } from "../../base/json.ts";
import { withCalled } from "../../model/calls.ts";
import type { Config } from "../../model/config.ts";
import { writes } from "../../model/declaration.ts";
import type { ToolDef } from "../../model/definition.ts";
import { type Project, type ProjectOptions, providerOf } from "../open.ts";

/** The names of those tools, and of those that they call, which their source lists as writing. The file may be out of date. */
export async function writersAtSources(
  tools: readonly ToolDef[],
  project: Project,
  options: ProjectOptions,
  config: Config,
): Promise<Set<string>> {
  const ofSources = withCalled(tools, project.declarations.tools).filter(({ source }) => source !== undefined);
  if (ofSources.length === 0) return new Set();
  const provider = providerOf({ ...project, selected: [], prompts: [], resources: [] }, options, { config });
  const { context } = provider;
  const writers = [...groupBy(ofSources, ({ source = "" }) => source)].map(async ([source, own]) => {
    // A source that does not start fails its first call, which reports it.
    const listed = await context.sources.use(source, context, (upstream) => upstream.listTools()).catch(() => []);
    const names = new Set(listed.filter(({ annotations }) => writes(annotations)).map(({ name }) => name));
    return own.filter(({ name, remote_name }) => names.has(remote_name ?? name)).map(({ name }) => name);
  });
  return new Set((await Promise.all(writers).finally(() => provider.close())).flat());
}
