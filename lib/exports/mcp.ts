export type { McpOptions, McpTarget } from "../mcp/client/target.ts";
export type { CallLog, HttpOptions, McpServer, ServeOptions } from "../mcp/server/options.ts";
export { serveMcp } from "../mcp/server/serve.ts";
