import type { Caller } from "../../toolset/call-context.ts";
import type { ToolResult } from "../../toolset/result.ts";
import type { Subject } from "./served-call.ts";

/** What `toolkit dev` asks of its server. No other has one. */
export interface Trial {
  /** Every request is theirs, and nobody signs in. */
  caller?: Caller;
  onCallEnd(end: CallEnd): void;
}

export type CallEnding = { result: ToolResult } | { error: unknown };

export interface CallEnd {
  id: string;
  subject: Subject;
  /** As in the call log. */
  outcome: string;
  /** As `performance.now()` counts. Absent if nothing was found to call. */
  startedAt?: number;
  ending?: CallEnding;
}
