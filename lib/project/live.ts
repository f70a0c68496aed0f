import { mapValues } from "../base/json.ts";
import type { Config } from "../model/config.ts";
import { isForClient, writes } from "../model/declaration.ts";
import type { SourceDef, ToolDef } from "../model/definition.ts";
import type { Subject } from "../runners/examples.ts";
import { LIVE_SERVER } from "../runners/source/pool.ts";
import { needsCode } from "../runners/table.ts";
import type { StandardSchema } from "../schema/standard.ts";
import { Catalog } from "../toolset/catalog.ts";
import { type Project, providerOf } from "./open.ts";
import { narrowedTo, type TestTarget } from "./test.ts";

/** It is the server's validation that an example with wrong arguments should meet, not ours. */
const UNCHECKED: StandardSchema = { "~standard": { vendor: "tools-toml", validate: (value) => ({ value }) } };

/** Runs examples on a server of any language, as if it were every entry's source. Results still meet the file's schemas. */
export function liveTarget(
  project: Project,
  subjects: readonly Subject[],
  server: SourceDef,
  config: Config,
): TestTarget {
  const { selected, prompts, resources, declarations } = narrowedTo(project, subjects);
  const onServer = { source: LIVE_SERVER, remote_name: undefined, handler: undefined };
  const withoutText = { ...onServer, text: undefined, file: undefined };
  const source: SourceDef = {
    ...server,
    ...(server.command && { env: { ...mapValues(config, (_value, name) => `\${${name}}`), ...server.env } }),
    interactions: [...new Set(subjects.flatMap(({ entry }) => entry.interactions ?? []))].filter(isForClient),
  };
  const asLive = (tool: ToolDef): ToolDef => ({
    ...tool,
    ...onServer,
    command: undefined,
    http: undefined,
    calls: undefined,
    confirm: undefined,
    task: undefined,
    max_response_tokens: undefined,
    interactions: tool.confirm ? ["text", "form"] : tool.interactions,
  });
  const live: Project = {
    ...project,
    declarations: {
      ...declarations,
      server: {},
      settings: mapValues(config, (value) => ({ list: Array.isArray(value) })),
      sources: { [LIVE_SERVER]: source },
    },
    selected: selected.map(asLive),
    prompts: prompts.map((prompt) => ({ ...prompt, ...withoutText, arguments: undefined })),
    resources: resources.map((resource) => ({ ...resource, ...withoutText })),
  };
  const declared = providerOf(live, {}, { config });
  const catalog = Catalog.of(declared.current().entries.map(({ tool }) => ({ ...tool, standardInput: UNCHECKED })));
  let listed = new Set<string>();
  let writers = new Set<string>();
  return {
    provider: {
      current: () => catalog,
      refresh: () => catalog,
      close: () => declared.close(),
      promptsAndResources: declared.promptsAndResources,
    },
    async prepare() {
      const { context } = declared;
      listed = await context.sources.use(LIVE_SERVER, context, async (upstream) => {
        const listedPrompts = prompts.length > 0 ? await upstream.listPrompts() : [];
        const listedResources = resources.length > 0 ? await upstream.listResources() : [];
        const listedTemplates = resources.length > 0 ? await upstream.listResourceTemplates() : [];
        const listedTools = await upstream.listTools();
        writers = new Set(listedTools.filter(({ annotations }) => writes(annotations)).map(({ name }) => name));
        return new Set([
          ...listedTools.map(({ name }) => `tool ${name}`),
          ...listedPrompts.map(({ name }) => `prompt ${name}`),
          ...listedResources.map(({ uri }) => `resource ${uri}`),
          ...listedTemplates.map(({ uriTemplate }) => `resource ${uriTemplate}`),
        ]);
      });
      return [];
    },
    saysItWrites: ({ name }) => writers.has(name),
    obstacleOf({ kind, entry }) {
      if (listed.has(`${kind} ${kind === "resource" ? entry.uri : entry.name}`)) return undefined;
      // Generated code registers neither these tools nor any prompt or resource.
      const isOptional = kind !== "tool" || !needsCode(entry);
      return isOptional
        ? { status: "skipped", problems: [], reason: "the server does not list it" }
        : { status: "failed", problems: ["The server does not list this tool."] };
    },
  };
}
