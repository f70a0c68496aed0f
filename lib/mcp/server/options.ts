import type { JsonObject } from "../../base/json.ts";
import type { AuthDef } from "../../model/guards.ts";
import type { Caller } from "../../toolset/call-context.ts";
import type { RateLimiter } from "../../toolset/rate-limit.ts";
import type { Trial } from "./trial.ts";

/** One finished call, or a refused sign-in, whose `tool` is empty. It holds no result, and only the `audit` arguments. */
export interface CallLog {
  time: string;
  tool: string;
  duration_ms: number;
  /** `ok`, `error` for an `isError` result, `insufficient_scope`, `rate_limited`, `sign_in_refused`, or a `ToolError` code. */
  outcome: string;
  /** The handler's `ctx.callId`. */
  call_id?: string;
  /** The id of a caller who is signed in. */
  caller?: string;
  /** Set only if the call came to its `confirm` question: whether the answer was yes. */
  confirmed?: boolean;
  /** The arguments that the tool's `audit` names, as far as the call had them. */
  audit?: JsonObject;
  /** The HTTP status of the API's last answer. */
  api_status?: number;
  /** For a refused sign-in: the HTTP status that it got, and why. */
  status?: number;
  reason?: string;
}

/** Where and for whom HTTP is served. */
export interface HttpOptions {
  /** 0 takes any free port. */
  port: number;
  /** Default 127.0.0.1. Any host but loopback needs a token or `auth`. */
  host?: string;
  /** The bearer token. Default: the environment's `TOOLKIT_TOKEN`. */
  token?: string;
  /** Sign-in, with the keys of `[server.auth]`. Default: that table, for a Toolset from generated code. */
  auth?: AuthDef;
  /** Names that the Host header may carry, beside loopback and `host`. */
  allowHosts?: readonly string[];
  /** Origins or host names that browsers may call from, beside loopback. */
  allowOrigins?: readonly string[];
  /** The `redis://` or `rediss://` address of a Valkey or Redis that the replicas of this server share. */
  store?: string;
}

export interface ServerOptions {
  name?: string;
  version?: string;
  instructions?: string;
  title?: string;
  description?: string;
  websiteUrl?: string;
  icons?: readonly JsonObject[];
  /** Send `ctx.log` to clients that ask for it, and not to stderr. */
  logging?: boolean;
  /** Promise clients to tell them of changes, through `toolsChanged()`. */
  listChanged?: boolean;
  /** Gets each finished call. Default: a JSON line on stderr over HTTP, nothing on stdio. */
  log?: ((entry: CallLog) => void) | false;
  /** Counts calls for `rate_limit`. Default: in the store, or else in this process's memory. */
  limiter?: RateLimiter;
  /** How long a client without the Tasks extension waits for a task, before it is given its id. Default 45 seconds. */
  taskWaitMs?: number;
  /** How long a question waits for its answer. Default 10 minutes, or a day in a task. */
  answerTimeoutMs?: number;
  /** How long running calls get to finish at shutdown, and over HTTP waiting ones to be answered. Default 5 seconds. */
  graceMs?: number;
  /** Shut down on SIGTERM, SIGINT or SIGHUP, and exit on a second one. By default signals are left to the program. */
  drainOnSignals?: boolean;
  /** @internal */
  trial?: Trial;
}

/** Options of `serveMcp`: one transport, and what the server says of itself. */
export type ServeOptions = ServerOptions & ({ stdio: true; http?: undefined } | { http: HttpOptions; stdio?: false });

/** A running server. Stopping it never shuts its toolset down. */
export interface McpServer extends AsyncDisposable {
  /** The MCP endpoint, when serving HTTP. */
  readonly url: string | undefined;
  /** Resolves when the server has stopped, through `shutdown()` or the end of stdin. Rejects if `setup` failed. */
  readonly closed: Promise<void>;
  /** Stops taking calls, lets running ones finish within the grace period, and closes the transport. */
  shutdown(): Promise<void>;
  /** Tells clients to list the tools, prompts and resources again. Needs `listChanged`. */
  toolsChanged(): void;
}

/** `token` is what `as_caller` exchanges. Handlers do not see it. */
type Authenticated = (Pick<Caller, "id"> & Partial<Caller> & { token?: string }) | Response | null | undefined;

/** Options of `mcpHandler`. The Host header is checked only if `allowHosts` is given. */
export interface HandlerOptions
  extends Omit<ServerOptions, "drainOnSignals" | "trial">,
    Omit<HttpOptions, "port" | "host"> {
  /** Says who sent a request. Nothing gives 401, a Response is sent as it is, and a throw gives 503. */
  authenticate?(request: Request): Authenticated | Promise<Authenticated>;
  /** The path that it is mounted at. Default: any, and one that ends in `/mcp/NAME` asks for that profile. */
  path?: string;
}

/** Answers the requests of one MCP endpoint. Stopping it never shuts its toolset down. */
export interface McpHandler extends Pick<McpServer, "shutdown" | "toolsChanged">, AsyncDisposable {
  (request: Request): Promise<Response>;
}

/** What a transport gives `serveMcp`. */
export interface Listener {
  url?: string;
  /** Resolves when the client has gone, and no request can follow. */
  hangUp?: Promise<void>;
  close(): Promise<void>;
}
