import * as base from "../lib/base/limits.ts";
import { shareOf } from "../lib/base/quota.ts";
import { formatCount, plural } from "../lib/base/wording.ts";
import { table } from "../lib/docs/markdown.ts";
import { MAX_ENTRIES } from "../lib/file/load.ts";
import { MOST_SUBSCHEMAS } from "../lib/file/shared-schemas.ts";
import { MOST_TIMEOUTS_IN_A_ROW, PING_MS } from "../lib/mcp/client/connection.ts";
import { ALLOWANCE, LONGEST_BATCH, UNITS_PER_REQUEST } from "../lib/mcp/client/intake.ts";
import { MOST_MEBIBYTES } from "../lib/mcp/client/pages.ts";
import { MOST_ROUNDS } from "../lib/mcp/client/upstream.ts";
import { MAX_BATCH } from "../lib/mcp/protocol/messages.ts";
import { BYTES_OF_A_VALUE } from "../lib/mcp/protocol/value-count.ts";
import * as keys from "../lib/mcp/server/auth/keys.ts";
import * as tokens from "../lib/mcp/server/auth/tokens.ts";
import * as budget from "../lib/mcp/server/budget.ts";
import { MAX_UNSENT } from "../lib/mcp/server/call-log.ts";
import { MOST_WATCHES } from "../lib/mcp/server/changes.ts";
import { KEEP_ALIVE_MS, MAX_HEADER_BYTES } from "../lib/mcp/server/http/listen.ts";
import { EVICTABLE_AFTER_MS, IDLE_EXPIRY_MS } from "../lib/mcp/server/http/sessions.ts";
import { MAX_SUBSCRIPTIONS } from "../lib/mcp/server/methods/subscriptions.ts";
import { MOST_OPEN_COMMANDS, REPLY_DEADLINE_MS } from "../lib/mcp/server/store/link.ts";
import * as tasks from "../lib/mcp/server/tasks/task.ts";
import { MOST_FOR_A_CLIENT } from "../lib/mcp/server/watches.ts";
import { LONGEST_URI } from "../lib/model/uri-template.ts";
import { MOST_ALIASED_VALUES } from "../lib/openapi/yaml.ts";
import { LIMITS as GRANTS } from "../lib/runners/http/as-caller/grants.ts";
import { MAX_DEPTH } from "../lib/schema/bounds.ts";
import { MOST_CHECKS_A_VALUE } from "../lib/schema/cost.ts";
import { MOST_FILE_MIB, MOST_FILES, MOST_SKILL_MIB } from "../lib/skills/read.ts";
import { MAX_FILE_BYTES } from "../lib/system/files.ts";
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

const limits = (...rows: string[][]): string => table(["What", "Limit"], rows);
const shared = (what: string, limit: number, format = count): string[] => [what, format(limit), format(shareOf(limit))];

writeOrCheck(
  "docs/reference/limits.md",
  `<!-- Written by scripts/limits-page.ts from the constants in lib/. Do not edit; run \`make gen\`. -->

# Limits

Past a limit, a request is refused at once, with an error that names the limit. A refused request says that nothing was run. A refused
reply says that the request was carried out.

## Files

${limits(
  ["`tools.toml`, or an OpenAPI file", size(MAX_FILE_BYTES)],
  ["Tools in a file", count(MAX_ENTRIES)],
  ["Nesting of a file, or of arguments", `${MAX_DEPTH} levels`],
  ["Parts of a schema, with its shared schemas put in", count(MOST_SUBSCHEMAS)],
  [
    "Checks of one value, through `$ref`s and combinators",
    `${count(MOST_CHECKS_A_VALUE)}. Past that, \`check\` warns and the tool's calls fail`,
  ],
  ["Values that a spec's YAML aliases stand for. A long text counts as several", count(MOST_ALIASED_VALUES)],
  ["A skill", `${MOST_SKILL_MIB} MiB in ${MOST_FILES} files, with ${MOST_FILE_MIB} MiB for one file`],
)}

[Schemas](schemas.md#limits) and [OpenAPI](openapi.md#what-cannot-be-imported) say what else is refused.

## Messages

${limits(
  ["A message, a command's output, an HTTP reply or a task's result", size(base.MAX_MESSAGE_BYTES)],
  ["JSON values in a request", count(base.MAX_MESSAGE_VALUES)],
  ["Messages in a batch", count(MAX_BATCH)],
  ["A URI that can match a template", `${count(LONGEST_URI)} characters`],
  ["A request's HTTP headers. A proxy must allow as much", size(MAX_HEADER_BYTES)],
  ["Call log that stderr has not taken", `${size(MAX_UNSENT)}. Further lines are dropped and counted`],
)}

## What callers share

These are for one process. Callers also take turns at the queue of writes and at the work on large messages, which small calls do not wait for.

${table(
  ["What", "In all", "For each signed-in caller"],
  [
    shared("Running calls, and apart from them running tasks", base.MAX_RUNNING_CALLS),
    shared("Queued calls. Cancellations and answers are still read", base.MAX_QUEUED_CALLS),
    shared("Calls that wait for an answer", base.MAX_WAITING_CALLS),
    shared("Confirmations in a store, of all replicas together", base.MAX_STORED_CONFIRMATIONS),
    shared("HTTP sessions of older clients", base.MAX_SESSIONS),
    shared("`subscriptions/listen` requests", MAX_SUBSCRIPTIONS),
    shared(`Subscriptions to resources, of which a client may have ${count(MOST_FOR_A_CLIENT)}`, MOST_WATCHES),
    shared("Requests that are being read or answered", budget.MEBIBYTES.requests * MIB, size),
    shared("Replies that HTTP clients have not read", budget.MEBIBYTES.replies * MIB, size),
    shared("Arguments and questions of waiting calls", budget.MEBIBYTES.questions * MIB, size),
    shared("Tasks, with those whose results are still kept", tasks.LIMITS.tasks),
    shared("Their arguments, questions and results", tasks.LIMITS.bytes, size),
    shared("Requests that wait for a task. Further ones get its id at once", base.MAX_QUEUED_CALLS),
  ],
)}

A large request counts as ${BYTES_OF_A_VALUE} bytes for each value, if that is more than its text. A message may take half of the bytes that are free, and one
of up to ${size(budget.SMALL_MESSAGE)} always passes, so large messages leave room for smaller ones. When there is no room, HTTP clients that have stalled for
${time(budget.TICKS_UNTIL_EVICTABLE * budget.TICK_MS)} are cut off.

Past the tasks' bytes, no new task is accepted. Past ${tasks.HEADROOM} times as much, a result is not kept and its task fails.

## Times

${limits(
  ["A call, unless it sets `timeout_ms`", time(base.DEFAULT_TIMEOUT_MS)],
  [
    "A task, unless it sets `timeout_ms`. Time in the queue counts, and time waiting for an answer does not",
    time(base.TASK_TIMEOUT_MS),
  ],
  ["The answer to a call's question", time(base.ANSWER_TIMEOUT_MS)],
  ["A task's result, or the answer to its question", time(tasks.KEEP_MS)],
  ["An idle session", `${time(IDLE_EXPIRY_MS)}, or ${time(EVICTABLE_AFTER_MS)} when there is no room`],
  ["An idle HTTP connection, so that a balancer closes it first", time(KEEP_ALIVE_MS)],
  [
    "An HTTP client's pace",
    `${size(budget.STRIDE_BYTES)} of a body or a reply in ${time(budget.TICKS_UNTIL_DROPPED * budget.TICK_MS)}, or it is cut off`,
  ],
  ["Running calls at shutdown, unless you pass `--grace`", time(base.DEFAULT_GRACE_MS)],
  ["The answer of a token endpoint or a credentials handler", time(base.TOKEN_TIMEOUT_MS)],
)}

## Sign-in

${limits(
  ["A token", size(tokens.LONGEST_TOKEN)],
  [
    "Verified tokens that are remembered",
    `${count(tokens.MOST_REMEMBERED.entries)} and ${size(tokens.MOST_REMEMBERED.bytes)}, each for ${time(tokens.REMEMBERED_FOR_MS)} or until it expires. All are forgotten when the keys change`,
  ],
  [
    "The issuer's keys",
    `Fetched again after ${time(keys.REFRESH_AFTER_MS)}, and trusted for ${time(keys.TRUSTED_FOR_MS)}, also while the issuer is down`,
  ],
  [
    "A fetch of the keys",
    `At most one in ${time(keys.BETWEEN_FETCHES_MS)}, within ${time(keys.FETCH_TIMEOUT_MS)} and ${size(keys.LONGEST_DOCUMENT)}. Up to ${count(keys.MOST_WAITING)} requests wait for it`,
  ],
  ["An issuer's clock", `It may be ${tokens.CLOCK_AHEAD_SECONDS} seconds ahead. An expiry gets no grace`],
  ["Running counts of rate limits", `${count(base.MAX_RATE_COUNTS)} for each length of period`],
  [
    "Callers' tokens or headers that are kept for one API",
    `${count(GRANTS.entries)} and ${size(GRANTS.bytes)}. The oldest go, and are fetched again when needed`,
  ],
)}

## The store

${limits(
  ["A reply from the store", `${time(REPLY_DEADLINE_MS)}. Then it counts as down`],
  ["Commands that a replica has open", count(MOST_OPEN_COMMANDS)],
  ["A key's life", "That of its confirmation, session, task or rate limit"],
  ["All keys together", "The store's `maxmemory`"],
)}

## Sources

${limits(
  ["A list", `${count(base.MAX_LIST_PAGES)} pages and ${MOST_MEBIBYTES} MiB`],
  ["Watched URIs", count(base.MAX_WATCHED_URIS)],
  ["Messages in a batch", count(LONGEST_BATCH)],
  ["Times that one call comes back for more input", count(MOST_ROUNDS)],
  [
    "What it sends unasked",
    `${count(ALLOWANCE.most)} units at once. It regains ${count(ALLOWANCE.eachSecond)} each second, and ${count(ALLOWANCE.eachRequest)} with each request that it is sent`,
  ],
  ["Its requests that are being answered, over HTTP", count(base.MAX_RUNNING_CALLS)],
  ["The answer to a ping, after its oldest call has timed out", time(PING_MS)],
  ["Calls in a row that time out", count(MOST_TIMEOUTS_IN_A_ROW)],
)}

A notification or a line that is not MCP costs one unit, and a request costs ${UNITS_PER_REQUEST}. Each KiB of those or of stderr costs one more.
[Sources](sources.md#when-a-source-is-ended) says what happens to a source that is past a limit.
`,
);
