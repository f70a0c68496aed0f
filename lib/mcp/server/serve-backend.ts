import { ToolError } from "../../base/errors.ts";
import type { ToolsetBackend } from "../../toolset/backend.ts";
import { borrowedProvider } from "../../toolset/merge.ts";
import type { McpServer, ServeOptions } from "./options.ts";
import { serveProvider } from "./serve.ts";

/** Serves a Toolset, or any backend, over MCP: revision 2026-07-28 and the older ones, on stdio or HTTP. */
export function serveMcp(
  backend: ToolsetBackend,
  options: Extract<ServeOptions, { http: object }>,
): Promise<McpServer & { url: string }>;
export function serveMcp(backend: ToolsetBackend, options: ServeOptions): Promise<McpServer>;
export async function serveMcp(backend: ToolsetBackend, options: ServeOptions): Promise<McpServer> {
  if (Boolean(options?.http) === Boolean(options?.stdio)) {
    throw new ToolError("invalid_configuration", "serveMcp takes either { stdio: true } or { http: { port } }.");
  }
  return (await serveProvider(borrowedProvider(backend), options)).server;
}
