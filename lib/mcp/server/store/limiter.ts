import type { RateLimiter } from "../../../toolset/rate-limit.ts";
import type { Link } from "./link.ts";

/** The store's clock times the period, so the replicas' clocks need not agree. */
const TAKE = `
local calls = redis.call('INCR', KEYS[1])
if calls == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
if calls <= tonumber(ARGV[1]) then return 0 end
return math.max(redis.call('PTTL', KEYS[1]), 1)`;

export function sharedLimiter(link: Link): RateLimiter {
  return {
    take: (key, { calls, periodMs }) =>
      link.run(key, TAKE, link.key("rate", `${periodMs} ${key}`), String(calls), String(periodMs)),
  };
}
