/** An MCP server to connect to: a program to start, or a Streamable HTTP endpoint. Plain data; writing one does no I/O. */
export type McpTarget =
  | { command: string; args?: readonly string[]; env?: Readonly<Record<string, string>>; cwd?: string }
  | { url: string | URL; headers?: Readonly<Record<string, string>> };

/** Options of `Toolset.mcp`. */
export interface McpOptions {
  /** Lists each remote tool and prompt as `namespace_name`, so that several servers can be merged. */
  namespace?: string;
  /** The limit for connecting, for listing and for each call. Default 60,000. */
  timeoutMs?: number;
  /** Remote tools, prompts and URIs that ask questions. On an `initialize`-era stdio server, each of their calls runs alone. */
  interactive?: readonly string[];
  /** Offers the server these too. A call answers them with its `onSampling` and `onRoots`. */
  interactions?: readonly ("sampling" | "roots")[];
}

/** What a server says of itself. It names none of the SDK's types, which the tarball does not hold. */
export interface ServerDescription {
  capabilities: {
    prompts?: object;
    resources?: { subscribe?: boolean; listChanged?: boolean };
    extensions?: Record<string, object>;
    completions?: object;
    [name: string]: object | undefined;
  };
  serverInfo?: { name: string; version: string; [field: string]: unknown };
  instructions?: string;
}
