import { MAX_GLOB_LENGTH, MAX_PATTERN_LENGTH } from "../handlers/search.ts";
import * as ignoreRules from "../handlers/support/ignore-rules.ts";
import { BATCH_CHARACTERS } from "../handlers/support/pacing.ts";
import { BATCH_LIMIT_MS, MOST_PROCESSES } from "../handlers/support/pattern-process.ts";
import * as base from "../lib/base/limits.ts";
import { shareOf } from "../lib/base/quota.ts";
import { formatCount, plural } from "../lib/base/wording.ts";
import { table } from "../lib/docs/markdown.ts";
import { MAX_ENTRIES } from "../lib/file/load.ts";
import { MOST_SUBSCHEMAS } from "../lib/file/shared-schemas.ts";
import { LONGEST_FAULT_TEXT, MOST_FAULTS_NAMED } from "../lib/generate/targets/limits.ts";
import { UNREAD } from "../lib/mcp/client/child-transport.ts";
import { MOST_TIMEOUTS_IN_A_ROW, PING_MS } from "../lib/mcp/client/connection.ts";
import { MOST_IN_A_ROUND } from "../lib/mcp/client/input-requests.ts";
import { ALLOWANCE, LONGEST_BATCH, UNITS_PER_REQUEST } from "../lib/mcp/client/intake.ts";
import { MOST_MEBIBYTES } from "../lib/mcp/client/pages.ts";
import * as subscriptions from "../lib/mcp/client/subscriptions.ts";
import { MOST_ROUNDS } from "../lib/mcp/client/upstream.ts";
import { MAX_BATCH } from "../lib/mcp/protocol/messages.ts";
import { BYTES_OF_A_VALUE } from "../lib/mcp/protocol/value-count.ts";
import * as keys from "../lib/mcp/server/auth/keys.ts";
import * as tokens from "../lib/mcp/server/auth/tokens.ts";
import * as budget from "../lib/mcp/server/budget.ts";
import { LONGEST_AUDITED, MAX_UNSENT } from "../lib/mcp/server/call-log.ts";
import { MOST_LISTENS, MOST_WATCHES } from "../lib/mcp/server/changes.ts";
import { KEEP_ALIVE_MS, MAX_HEADER_BYTES } from "../lib/mcp/server/http/listen.ts";
import { EVICTABLE_AFTER_MS, IDLE_EXPIRY_MS } from "../lib/mcp/server/http/sessions.ts";
import { MOST_WRONG_ANSWERS } from "../lib/mcp/server/replies.ts";
import { COMMANDS_AT_ONCE, MOST_OPEN_COMMANDS, REPLY_DEADLINE_MS } from "../lib/mcp/server/store/link.ts";
import { LOST_AFTER_MS, MOST_DEATHS } from "../lib/mcp/server/store/tasks/worker.ts";
import * as tasks from "../lib/mcp/server/tasks/task.ts";
import { LONGEST_ATTRIBUTE } from "../lib/mcp/server/telemetry/spans.ts";
import { FLUSH_DEADLINE_MS } from "../lib/mcp/server/telemetry/telemetry.ts";
import { LONGEST_URI as LONGEST_WATCHED_URI, MOST_FOR_A_CLIENT } from "../lib/mcp/server/watches.ts";
import { LONGEST_URI } from "../lib/model/uri-template.ts";
import { MOST_SCHEMA_BYTES } from "../lib/openapi/convert.ts";
import { LONGEST_NAME } from "../lib/openapi/names.ts";
import { LONGEST_PROSE } from "../lib/openapi/prose.ts";
import { MOST_SHARED_A_TOOL } from "../lib/openapi/schemas.ts";
import { MOST_ALIASED_VALUES } from "../lib/openapi/yaml.ts";
import { LAST_CALL_MS } from "../lib/runners/handler/state.ts";
import { LIMITS as GRANTS } from "../lib/runners/http/as-caller/grants.ts";
import { FIRST_WAIT_MS, LONGEST_WAIT_MS } from "../lib/runners/http/retries.ts";
import { LONGEST_CHAIN, MAX_DEPTH } from "../lib/schema/bounds.ts";
import { MOST_CHECKS_A_VALUE } from "../lib/schema/cost.ts";
import { LONGEST_REGEX } from "../lib/schema/formats.ts";
import { MOST_FAULTS } from "../lib/schema/issues.ts";
import { MOST_LOOKAROUNDS, MOST_NODES } from "../lib/schema/patterns/automaton.ts";
import * as standard from "../lib/schema/standard-input.ts";
import { MOST_FILE_MIB, MOST_FILES, MOST_SKILL_MIB } from "../lib/skills/read.ts";
import { TERMINATION_GRACE_MS } from "../lib/system/child-process.ts";
import { MAX_FILE_BYTES } from "../lib/system/files.ts";
import { MOST_REDIRECTS } from "../lib/system/network.ts";
import { SHORTEST_IN_ERRORS, SHORTEST_IN_RESULTS } from "../lib/system/secrets.ts";
import { writeOrCheck } from "./write-or-check.ts";

const KIB = 1024;
const MIB = KIB * KIB;
const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000 };

const count = formatCount;
const size = (bytes: number): string => (bytes % MIB === 0 ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`);

function time(ms: number): string {
  const [unit, length] = Object.entries(UNITS).find(([, length]) => ms % length === 0) ?? ["millisecond", 1];
  return plural(ms / length, unit);
}

const characters = (length: number): string => plural(length, "character");

const limits = (...rows: string[][]): string => table(["What", "Limit"], rows);
const shared = (what: string, limit: number, format = count): string[] => [what, format(limit), format(shareOf(limit))];

writeOrCheck(
  "docs/reference/limits.md",
  `<!-- Written by scripts/limits-page.ts from the constants in the code. Do not edit; run \`make gen\`. -->

# Limits

A request that goes over a limit is refused with an error that names the limit. The error also says whether the tool ran: if only the result was too large, it did.

## Files

${limits(
  ["Size of `tools.toml` or an OpenAPI file", size(MAX_FILE_BYTES)],
  ["Tools in a file", count(MAX_ENTRIES)],
  ["Nesting of a file, a schema or arguments", `${MAX_DEPTH} levels`],
  ["Size of a skill", `${MOST_SKILL_MIB} MiB in ${MOST_FILES} files, and ${MOST_FILE_MIB} MiB for one file`],
)}

## Schemas

${limits(
  ["Subschemas in a schema, with shared schemas inlined", count(MOST_SUBSCHEMAS)],
  ["Length of a chain of `$ref`s", count(LONGEST_CHAIN)],
  ["Checks of one value through `$ref`s and combinators, before `check` warns", count(MOST_CHECKS_A_VALUE)],
  [
    "A [pattern](schemas.md#patterns) that is matched in linear time",
    `${MOST_LOOKAROUNDS} lookarounds, and ${count(MOST_NODES)} states with repeats expanded`,
  ],
  ["A string with the format `regex`", characters(LONGEST_REGEX)],
  [
    "Problems reported for one invalid value",
    `${MOST_FAULTS}. In generated Python and Rust ${MOST_FAULTS_NAMED}, and in Go ${characters(LONGEST_FAULT_TEXT)}`,
  ],
  [
    "Arguments for a Zod or other Standard Schema",
    `${count(base.MAX_STANDARD_SCHEMA_VALUES)} values, and ${time(standard.LIMIT_MS)} of synchronous validation`,
  ],
  [
    "A string on which such a schema's pattern could backtrack",
    `${characters(standard.SHORT_TEXT)}, and it must match the listed pattern`,
  ],
)}

## Messages

${limits(
  ["Size of a message, a command's output, an HTTP response or a task's result", size(base.MAX_MESSAGE_BYTES)],
  ["JSON values in a request", count(base.MAX_MESSAGE_VALUES)],
  ["Messages in a batch", count(MAX_BATCH)],
  ["A URI to match against a template", characters(LONGEST_URI)],
  ["A URI to subscribe to", characters(LONGEST_WATCHED_URI)],
  ["A request's HTTP headers. Allow as much in your reverse proxy", size(MAX_HEADER_BYTES)],
)}

## What callers share

These limits are for one process. Queued writes and large messages are scheduled fairly between callers, and small calls do not wait for large messages.

${table(
  ["What", "Total", "For each signed-in caller"],
  [
    shared("Running calls. Running tasks have a separate limit of the same size", base.MAX_RUNNING_CALLS),
    shared("Queued calls. Cancellations and answers skip the queue", base.MAX_QUEUED_CALLS),
    shared("Calls that are waiting for an answer", base.MAX_WAITING_CALLS),
    shared("Pending confirmations in a store, across all replicas", base.MAX_STORED_CONFIRMATIONS),
    shared("HTTP sessions of older clients", base.MAX_SESSIONS),
    shared("Open `subscriptions/listen` requests", MOST_LISTENS),
    shared(`Resource subscriptions (${count(MOST_FOR_A_CLIENT)} for one client)`, MOST_WATCHES),
    shared("Memory for requests in progress", budget.MEBIBYTES.requests * MIB, size),
    shared("Memory for responses that HTTP clients have not read", budget.MEBIBYTES.replies * MIB, size),
    shared("Memory for the arguments and questions of waiting calls", budget.MEBIBYTES.questions * MIB, size),
    shared("Tasks, including finished ones whose results are kept", tasks.LIMITS.tasks),
    shared("Memory for the arguments, questions and results of tasks", tasks.LIMITS.bytes, size),
    shared("Requests that are waiting for a task. Any more get its id at once", base.MAX_QUEUED_CALLS),
  ],
)}

A large request counts as its size, or as ${BYTES_OF_A_VALUE} bytes for each JSON value if that is more. One message can use at most half of the free memory, but a message
of up to ${size(budget.SMALL_MESSAGE)} is always accepted. When memory runs out, HTTP clients that have stalled for ${time(budget.TICKS_UNTIL_EVICTABLE * budget.TICK_MS)} are disconnected.

When tasks reach their memory limit, new ones are refused. At ${tasks.HEADROOM} times the limit, a task that finishes loses its result and fails.

## Times

${limits(
  ["A call's default `timeout_ms`", time(base.DEFAULT_TIMEOUT_MS)],
  ["A task's default `timeout_ms`", time(base.TASK_TIMEOUT_MS)],
  [
    "Waiting for the answer to a call's question",
    `${time(base.ANSWER_TIMEOUT_MS)}, or ${MOST_WRONG_ANSWERS} invalid answers`,
  ],
  ["Keeping a task's result, or waiting for the answer to its question", time(tasks.KEEP_MS)],
  ["An idle session", `${time(IDLE_EXPIRY_MS)}, or ${time(EVICTABLE_AFTER_MS)} when sessions run out`],
  ["An idle HTTP connection. This is long so that a load balancer closes it first", time(KEEP_ALIVE_MS)],
  [
    "A slow HTTP client",
    `It must send or read ${size(budget.STRIDE_BYTES)} in ${time(budget.TICKS_UNTIL_DROPPED * budget.TICK_MS)}`,
  ],
  ["Running calls at shutdown (the default `--grace`) or at a reload", time(base.DEFAULT_GRACE_MS)],
  ["A `setup` that is still running at shutdown", time(base.DEFAULT_GRACE_MS)],
  ["A handler that ignores its cancellation, before `teardown` runs", time(LAST_CALL_MS)],
  ["Child processes that outlive their command, before they are killed", time(TERMINATION_GRACE_MS)],
  ["Waiting for a token endpoint or a credentials handler", time(base.TOKEN_TIMEOUT_MS)],
  ["Waiting for the browser in `toolkit login`", time(base.ANSWER_TIMEOUT_MS)],
)}

## HTTP tools and imports

${limits(
  ["Redirects of one request", count(MOST_REDIRECTS)],
  ["The wait before a retry", `Up to ${time(FIRST_WAIT_MS)} at first, doubling to ${time(LONGEST_WAIT_MS)}`],
  ["An imported operation's name, before it is abbreviated", characters(LONGEST_NAME)],
  ["An imported description, before it is cut", characters(LONGEST_PROSE)],
  [
    "An imported operation's schema",
    `${count(MOST_SCHEMA_BYTES)} bytes, and ${count(MOST_SHARED_A_TOOL)} referenced schemas`,
  ],
  ["Values that a spec's YAML aliases expand to. A long string counts as several", count(MOST_ALIASED_VALUES)],
)}

## Sign-in

${limits(
  ["Size of a token", size(tokens.LONGEST_TOKEN)],
  [
    "Cache of verified tokens",
    `${count(tokens.MOST_REMEMBERED.entries)} tokens and ${size(tokens.MOST_REMEMBERED.bytes)}, each for up to ${time(tokens.REMEMBERED_FOR_MS)}. It is cleared when the keys change`,
  ],
  [
    "The issuer's keys",
    `Refreshed after ${time(keys.REFRESH_AFTER_MS)}, and trusted for ${time(keys.TRUSTED_FOR_MS)} even if the issuer is down`,
  ],
  [
    "Fetching the keys",
    `Once in ${time(keys.BETWEEN_FETCHES_MS)}, within ${time(keys.FETCH_TIMEOUT_MS)} and ${size(keys.LONGEST_DOCUMENT)}. Up to ${count(keys.MOST_WAITING)} requests can wait for it`,
  ],
  ["Clock skew", `The issuer may be ${tokens.CLOCK_AHEAD_SECONDS} seconds ahead. Expiry has no leeway`],
  ["Rate limit counters", `${count(base.MAX_RATE_COUNTS)} for each unit of time`],
  [
    "Cache of callers' credentials for one API",
    `${count(GRANTS.entries)} entries and ${size(GRANTS.bytes)}. The oldest are evicted`,
  ],
)}

## The store

${limits(
  ["Waiting for the store, before it counts as down", time(REPLY_DEADLINE_MS)],
  ["Pending commands of one replica", count(MOST_OPEN_COMMANDS)],
  ["Commands for one caller", `${COMMANDS_AT_ONCE} at once, and ${count(MOST_OPEN_COMMANDS)} with those that wait`],
  ["Silence from a replica, before its tasks count as lost", time(LOST_AFTER_MS)],
  ["Reruns of a lost read-only or idempotent task", count(MOST_DEATHS)],
  ["Lifetime of a key", "That of its confirmation, session, task or rate limit"],
  ["Total size", "The store's `maxmemory`"],
)}

## Sources

${limits(
  ["Starting and connecting", time(base.DEFAULT_TIMEOUT_MS)],
  ["One list", `${count(base.MAX_LIST_PAGES)} pages and ${MOST_MEBIBYTES} MiB`],
  ["Subscriptions", `${count(base.MAX_WATCHED_URIS)} URIs, each accepted within ${time(subscriptions.ANSWER_MS)}`],
  [
    "The wait before restarting a source that has subscribers",
    `${time(subscriptions.RETRY_MS.first)} at first, doubling to ${time(subscriptions.RETRY_MS.longest)}`,
  ],
  ["Messages in a batch", count(LONGEST_BATCH)],
  ["Questions in one call", `${count(MOST_ROUNDS)} rounds of ${count(MOST_IN_A_ROUND)}`],
  ["Concurrent requests from an HTTP source", count(base.MAX_RUNNING_CALLS)],
  ["Input that a stdio source has not read", `${size(UNREAD.bytes)}, once it has read nothing for ${time(UNREAD.ms)}`],
  ["Answering a ping, after a call has timed out", time(PING_MS)],
  ["Consecutive timeouts", count(MOST_TIMEOUTS_IN_A_ROW)],
)}

Unsolicited output is rate-limited. A source has up to ${count(ALLOWANCE.most)} credits, and earns ${count(ALLOWANCE.eachSecond)} each second and ${count(ALLOWANCE.eachRequest)} for each request that it receives.
A notification or a stray line costs 1, and a request costs ${UNITS_PER_REQUEST}. Each KiB of these or of stderr costs 1 more.
A source that runs out [is stopped](sources.md#when-a-source-is-stopped).

## Logs and masking

${limits(
  ["Call log that is waiting for stderr", `${size(MAX_UNSENT)}. Further lines are dropped and counted`],
  ["An audited value", characters(LONGEST_AUDITED)],
  ["A URI in a span", characters(LONGEST_ATTRIBUTE)],
  ["Exporting telemetry at shutdown", time(FLUSH_DEADLINE_MS)],
  [
    "The shortest secret that is [masked](handlers.md#masking)",
    `${characters(SHORTEST_IN_RESULTS)}, or ${SHORTEST_IN_ERRORS} in errors and logs`,
  ],
)}

## Built-in tools

${limits(
  ["A glob", characters(MAX_GLOB_LENGTH)],
  ["A search pattern", characters(MAX_PATTERN_LENGTH)],
  ["Searches in child processes at once", count(MOST_PROCESSES)],
  ["Time for such a search", `${time(BATCH_LIMIT_MS)} for each ${size(BATCH_CHARACTERS)} of text`],
  [
    "An ignore file",
    `${size(ignoreRules.MAX_FILE_BYTES)}. A rule over ${count(ignoreRules.MAX_RULE_BYTES)} bytes is skipped`,
  ],
)}
`,
);
