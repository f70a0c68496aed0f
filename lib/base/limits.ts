export const MAX_MESSAGE_BYTES = 8 * 1024 * 1024;
export const MESSAGE_LIMIT = "the limit of 8 MiB";
/** Time and memory go by the number of values, of which 8 MiB can hold millions. */
export const MAX_MESSAGE_VALUES = 250_000;
/** Zod and its kin keep an issue for each wrong value, and a quick machine makes hundreds of megabytes of them. */
export const MAX_STANDARD_SCHEMA_VALUES = 100_000;
export const MAX_RUNNING_CALLS = 256;
export const MAX_QUEUED_CALLS = 4096;
export const MAX_WAITING_CALLS = 1024;
/** In a store, of all replicas together. */
export const MAX_STORED_CONFIRMATIONS = 16_384;
export const MAX_TASKS = 100_000;
export const MAX_SESSIONS = 1024;
export const MAX_RATE_COUNTS = 100_000;
/** Of one other server. */
export const MAX_WATCHED_URIS = 1024;
export const MAX_LIST_PAGES = 1000;

export const DEFAULT_TIMEOUT_MS = 60_000;
export const TASK_TIMEOUT_MS = 60 * 60_000;
export const DEFAULT_GRACE_MS = 5000;
export const TOKEN_TIMEOUT_MS = 30_000;
export const ANSWER_TIMEOUT_MS = 10 * 60_000;
/** A longer delay overflows `setTimeout`, which then fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const BYTES_PER_TOKEN = 4;
