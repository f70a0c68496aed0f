import { printable } from "../base/printable.ts";
import { messageOf } from "../base/wording.ts";
import type { InteractionKind, ToolPolicy } from "../model/declaration.ts";
import type { Caller, ClientInfo, LogLevel } from "../model/handler-types.ts";
import type { RateLimiter } from "./rate-limit.ts";
import type { ParentSpan } from "./spans.ts";

export type { Caller, ClientInfo, LogLevel };

/** Mildest first. */
export const LOG_LEVELS = [
  "debug",
  "info",
  "notice",
  "warning",
  "error",
  "critical",
  "alert",
  "emergency",
] as const satisfies LogLevel[];

/** W3C trace context. */
export interface Trace {
  traceparent: string;
  tracestate?: string;
  baggage?: string;
}

/** Baggage is left out: it is the caller's free text, and a request's headers speak with the server's credentials. */
export function traceHeaders({ traceparent, tracestate }: Trace): Record<string, string> {
  return tracestate === undefined ? { traceparent } : { traceparent, tracestate };
}

/** Says which entries exist for a request. One that it turns down can be neither listed nor used. */
export type View = (entry: { info: { name: string }; policy: ToolPolicy; profiles?: readonly string[] }) => boolean;

/** All that a call knows of the request behind it. Calls with different contexts share upstreams and queues. */
export interface CallContext {
  /** Held to each entry's `scopes`, `roles` and `rateLimit`. A call without one has every right. */
  caller?: Caller;
  view?: View;
  /** Where calls are counted for `rateLimit`. */
  limiter?: RateLimiter;
  trace?: Trace;
  /** Set by a server that sends spans. */
  span?: ParentSpan;
  client?: ClientInfo;
  /** `ctx.session`. */
  session?: string;
  /** Takes `ctx.log`, which otherwise goes to stderr. */
  onLog?: (level: LogLevel, data: unknown, logger?: string) => void;
  /** Whether this kind of question would find someone to answer it. Default: yes. */
  canAsk?: (kind: InteractionKind) => boolean;
}

export function logToStderr(source: string, level: LogLevel, data: unknown): void {
  process.stderr.write(`${printable(`[${level}] ${source}: ${logText(data)}`)}\n`);
}

/** A log must not fail the call, even of a cycle. */
function logText(data: unknown): string {
  if (typeof data === "string") return data;
  try {
    return JSON.stringify(data) ?? String(data);
  } catch (error) {
    return `[Not JSON: ${messageOf(error)}]`;
  }
}
