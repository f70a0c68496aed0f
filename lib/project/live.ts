import { getOwn, mapValues } from "../base/json.ts";
import type { Config } from "../model/config.ts";
import { isForClient, type ToolInfo, writes } from "../model/declaration.ts";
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
  // A mirror's own server knows only its own names. Any other is taken to serve the file.
  const nameOf = ({
    name,
    remote_name,
    source = "",
  }: {
    name: string;
    remote_name?: string;
    source?: string;
  }): string => (getOwn(declarations.sources, source)?.mirror && remote_name) || name;
  const asLive = (tool: ToolDef): ToolDef => ({
    ...tool,
    ...onServer,
    remote_name: nameOf(tool),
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
  let toolsOnServer: readonly ToolInfo[] = [];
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
        toolsOnServer = await upstream.listTools();
        return new Set([
          ...toolsOnServer.map(({ name }) => `tool ${name}`),
          ...listedPrompts.map(({ name }) => `prompt ${name}`),
          ...listedResources.map(({ uri }) => `resource ${uri}`),
          ...listedTemplates.map(({ uriTemplate }) => `resource ${uriTemplate}`),
        ]);
      });
      return [];
    },
    async writersAmong(tools) {
      const writers = new Set(toolsOnServer.filter(({ annotations }) => writes(annotations)).map(({ name }) => name));
      return new Set(tools.filter((tool) => writers.has(nameOf(tool))).map(({ name }) => name));
    },
    undeclared() {
      const known = new Set(declarations.tools.map(nameOf));
      return toolsOnServer.map(({ name }) => name).filter((name) => !known.has(name));
    },
    obstacleOf({ kind, entry }) {
      if (listed.has(`${kind} ${kind === "resource" ? entry.uri : kind === "tool" ? nameOf(entry) : entry.name}`))
        return undefined;
      // Generated code registers neither these tools nor any prompt or resource.
      const isOptional = kind !== "tool" || !needsCode(entry);
      return isOptional
        ? { status: "skipped", problems: [], reason: "the server does not list it" }
        : { status: "failed", problems: ["The server does not list this tool."] };
    },
  };
}
