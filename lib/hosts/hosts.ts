import { stringify } from "smol-toml";
import type { JsonObject } from "../base/json.ts";
import type { Variable } from "./variables.ts";

/** How a host is to start a server. */
export interface Launch {
  name: string;
  command: string;
  args: string[];
  variables: Variable[];
}

/** A program that starts MCP servers, and the file that tells it which. */
export interface Host {
  title: string;
  /** Relative to the project, or with `isPerUser` to the user's application data. */
  file: string;
  isPerUser?: boolean;
  /** Its package family name, where Windows installs it as an MSIX. */
  msixPackage?: string;
  syntax: "json" | "jsonc" | "toml";
  /** The table of servers in that file. */
  key: string;
  /** What it replaces in a command or an argument. None of them has a way to escape that. */
  expands?: RegExp;
  /** The server in that table. It names variables, and never has their values. */
  entry(launch: Launch): JsonObject;
  /** What the user does about the variables that the server needs. */
  advice?: string;
}

function withEnv({ command, args, variables }: Launch, referenceTo: (variable: Variable) => string): JsonObject {
  const env = Object.fromEntries(variables.map((variable) => [variable.name, referenceTo(variable)]));
  return variables.length === 0 ? { command, args } : { command, args, env };
}

const FROM_ENVIRONMENT = "in the environment that the host starts in";

const TABLE = {
  "claude-code": {
    title: "Claude Code",
    file: ".mcp.json",
    syntax: "json",
    key: "mcpServers",
    expands: /\$\{[^}]*\}/,
    // Without a default, a variable that is not set reaches the server as its placeholder.
    entry: (launch) => ({
      type: "stdio",
      ...withEnv(launch, ({ name, required }) => `\${${name}${required ? "" : ":-"}}`),
    }),
    advice: FROM_ENVIRONMENT,
  },
  "claude-desktop": {
    title: "Claude Desktop",
    file: "Claude/claude_desktop_config.json",
    isPerUser: true,
    msixPackage: "Claude_pzs8sxrjxfjjc",
    syntax: "json",
    key: "mcpServers",
    // It reads no variables. An empty setting counts as not set.
    entry: (launch) => withEnv(launch, () => ""),
    advice: "under env in that file",
  },
  cursor: {
    title: "Cursor",
    file: ".cursor/mcp.json",
    syntax: "jsonc",
    key: "mcpServers",
    expands: /\$\{[^}]*\}/,
    entry: (launch) => ({ type: "stdio", ...withEnv(launch, ({ name }) => `\${env:${name}}`) }),
    advice: FROM_ENVIRONMENT,
  },
  vscode: {
    title: "VS Code",
    file: ".vscode/mcp.json",
    syntax: "jsonc",
    key: "servers",
    expands: /\$\{[^}]*\}/,
    // With an `${input:…}`, VS Code would keep the server from Copilot's Agent Host.
    entry: (launch) => ({ type: "stdio", ...withEnv(launch, ({ name }) => `\${env:${name}}`) }),
    advice: FROM_ENVIRONMENT,
  },
  codex: {
    title: "Codex",
    file: ".codex/config.toml",
    syntax: "toml",
    key: "mcp_servers",
    entry: ({ command, args, variables }) =>
      variables.length === 0 ? { command, args } : { command, args, env_vars: variables.map(({ name }) => name) },
    advice: FROM_ENVIRONMENT,
  },
  gemini: {
    title: "Gemini CLI",
    file: ".gemini/settings.json",
    syntax: "jsonc",
    key: "mcpServers",
    expands: /\$(\w+|\{[^}]*\})/,
    entry: (launch) => withEnv(launch, ({ name }) => `$${name}`),
    advice: FROM_ENVIRONMENT,
  },
} satisfies Record<string, Host>;

export type HostName = keyof typeof TABLE;

export const HOSTS: Readonly<Record<HostName, Host>> = TABLE;

/** The host's file, if it held only this server. */
export function configOf(host: Host, launch: Launch): JsonObject {
  return { [host.key]: { [launch.name]: host.entry(launch) } };
}

export function configText(host: Host, launch: Launch): string {
  const config = configOf(host, launch);
  return host.syntax === "toml" ? stringify(config).trim() : JSON.stringify(config, null, 2);
}
