export type { McpOptions, McpTarget } from "../mcp/client/target.ts";
export { mcpHandler } from "../mcp/server/handler.ts";
export type {
  CallLog,
  HandlerOptions,
  HttpOptions,
  McpHandler,
  McpServer,
  ServeOptions,
} from "../mcp/server/options.ts";
export { serveMcp } from "../mcp/server/serve-backend.ts";
export type { AuthDef, Rate } from "../model/guards.ts";
export type { RateLimiter } from "../toolset/rate-limit.ts";
