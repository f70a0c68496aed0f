/// <reference lib="esnext.disposable" preserve="true" />
import type { McpOptions, McpTarget } from "./mcp/client/target.ts";
import { type Generated, type GeneratedOptions, generatedProvider } from "./runners/generated.ts";
import type { ToolsetBackend } from "./toolset/backend.ts";
import { fixedProvider } from "./toolset/catalog.ts";
import { type LocalTool, localRunnable } from "./toolset/local.ts";
import {
  type MergeMembers,
  type MergeOptions,
  mergedProvider,
  shutDownAll,
  splitMergeArguments,
} from "./toolset/merge.ts";
import { BaseToolset } from "./toolset/toolset.ts";

export * from "./exports/declaration.ts";
export * from "./exports/execution.ts";
export * from "./exports/interaction.ts";
export * from "./exports/local.ts";
export * from "./exports/mcp.ts";
export * from "./exports/schema.ts";
export type { Generated, GeneratedOptions, MergeOptions };

/** Tools from anywhere behind one interface. It hands out a resumable `ToolHandler` for each call. */
export class Toolset extends BaseToolset {
  /** Tools that run in this process. `root` is their `ctx.root`; default: the working directory. Does no I/O. */
  static local(tools: readonly LocalTool[], { root = process.cwd() }: { root?: string } = {}): Toolset {
    return new Toolset(fixedProvider(tools.map((each) => localRunnable(each, root))));
  }

  /** Connects to an MCP server of either era, over stdio or Streamable HTTP, and lists its tools. */
  static async mcp(target: McpTarget, options: McpOptions = {}): Promise<Toolset> {
    const { mcpProvider } = await import("./mcp/client/provider.ts");
    return new Toolset(await mcpProvider(target, options));
  }

  /** Wraps a custom backend, adding validation, the step rules, timeouts and one shared shutdown. */
  static fromBackend(backend: ToolsetBackend): Toolset {
    return new Toolset(mergedProvider([backend], () => backend.shutdown()));
  }

  /** The tools of a `tools.toml`, from the exports of its generated `handlers.ts`. Refuses another schema version. */
  static fromGenerated(generated: Generated, options: GeneratedOptions = {}): Toolset {
    return new Toolset(generatedProvider(generated, options));
  }

  /** The tools of several Toolsets, with options after the last one. */
  static merge(...toolsetsAndOptions: [...MergeMembers, MergeOptions]): Toolset;
  /** The tools of several Toolsets, in order. A shared name is refused. Shutting it down shuts them all down. */
  static merge(...toolsets: MergeMembers): Toolset;
  static merge(...given: MergeMembers | [...MergeMembers, MergeOptions]): Toolset {
    const { members, options } = splitMergeArguments(given);
    const provider = mergedProvider(members, () => shutDownAll(members), options);
    // Where every list is known already, a clash is reported here and not at the first call.
    provider.current();
    return new Toolset(provider);
  }
}
