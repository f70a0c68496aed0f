import { ToolError } from "../base/errors.ts";
import { MAX_RATE_COUNTS } from "../base/limits.ts";
import { formatCount, plural, quote } from "../base/wording.ts";
import { parseRate, RATE_RULE, type Rate } from "../model/guards.ts";
import { Refused } from "./access.ts";
import type { CallContext } from "./call-context.ts";
import type { RunnableTool } from "./runnable.ts";

/** Counts calls in periods. A key's period begins with its first call. */
export interface RateLimiter {
  /** Counts a call. Gives 0 if it may run, else the milliseconds until one may. A rejection refuses the call. */
  take(key: string, rate: Rate): Promise<number>;
}

/** The counts of one process. */
export class MemoryLimiter implements RateLimiter {
  /** A map for each length of period, so that in each the counts end in the order in which they began. */
  readonly #byPeriod = new Map<number, Map<string, { calls: number; endsAt: number }>>();
  readonly #now: () => number;

  constructor(now = () => performance.now()) {
    this.#now = now;
  }

  async take(key: string, { calls, periodMs }: Rate): Promise<number> {
    const now = this.#now();
    const counts = this.#byPeriod.get(periodMs) ?? new Map<string, { calls: number; endsAt: number }>();
    this.#byPeriod.set(periodMs, counts);
    const count = counts.get(key);
    if (count && count.endsAt > now) return ++count.calls <= calls ? 0 : count.endsAt - now;
    for (const [oldKey, { endsAt }] of counts) {
      if (endsAt > now) break;
      counts.delete(oldKey);
    }
    if (counts.size >= MAX_RATE_COUNTS) {
      const message = `Too many callers have a rate limit running: the limit is ${formatCount(MAX_RATE_COUNTS)}.`;
      throw new Refused("rate_limited", `${message} Nothing was run. Try again later.`);
    }
    counts.set(key, { calls: 1, endsAt: now + periodMs });
    return 0;
  }
}

function keyOf(tool: string, caller: string | undefined): string {
  return JSON.stringify([tool, caller]);
}

/** For a call that has been counted before. The tools that it calls have not. */
export function withoutCounting(limiter: RateLimiter, { info }: RunnableTool, { caller }: CallContext): RateLimiter {
  return { take: async (key, rate) => (key === keyOf(info.name, caller?.id) ? 0 : limiter.take(key, rate)) };
}

/** For calls that name a caller and come through no server. */
const ownLimiters = new WeakMap<RunnableTool, RateLimiter>();

/** Counts a call against its tool's `rateLimit`. A server's callers who have no id share one count. */
export async function requireRate(tool: RunnableTool, { caller, limiter }: CallContext): Promise<void> {
  const { name } = tool.info;
  const { rateLimit = "" } = tool.policy;
  const rate = parseRate(rateLimit);
  if (!rate)
    throw new ToolError("invalid_configuration", `${name}: a rate limit is ${RATE_RULE}; got ${quote(rateLimit)}.`);
  if (caller && !limiter && !ownLimiters.has(tool)) ownLimiters.set(tool, new MemoryLimiter());
  const counter = limiter ?? (caller && ownLimiters.get(tool));
  const waitMs = await counter?.take(keyOf(name, caller?.id), rate);
  if (!waitMs) return;
  const wait = plural(Math.ceil(waitMs / 1000), "second");
  throw new Refused("rate_limited", `${name} was not run: its rate limit is ${rateLimit}. Try again in ${wait}.`);
}
