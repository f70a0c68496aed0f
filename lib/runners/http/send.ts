import { type Credentials, sendAuthorized } from "../../system/credentials.ts";
import { proxiedFetch } from "../../system/fetch.ts";
import { MOST_REDIRECTS, REDIRECTS } from "../../system/network.ts";
import { joinChunks } from "./bytes.ts";
import { type HeaderTable, withHeader } from "./headers.ts";
import type { Reply } from "./reply.ts";
import type { HttpRequest } from "./request.ts";
import type { Retries } from "./retries.ts";
import { readReply } from "./stream.ts";

const BODY_HEADERS = /^content-(type|length|encoding|language|location)$/i;

interface Dispatcher {
  dispatch(options: object, handler: object): boolean;
}

/** Bun and Node each end a request that has been quiet for this long, whatever `timeout_ms` says. */
const RUNTIME_LIMIT_MS = 300_000;
/** Bun reads the first key, and Node the second. */
const NO_TIME_LIMIT: object = {
  timeout: false,
  dispatcher: {
    dispatch: (options, handler) =>
      (Reflect.get(globalThis, Symbol.for("undici.globalDispatcher.1")) as Dispatcher).dispatch(
        { ...options, headersTimeout: 0, bodyTimeout: 0 },
        handler,
      ),
  } satisfies Dispatcher,
};

interface Sending {
  signal: AbortSignal;
  credentials: Credentials<string | HeaderTable> | undefined;
  retries: Retries;
  timeLeftMs(): number;
}

/**
 * `fetch` would follow a redirect anywhere, and take custom headers, secrets among them, along. Only the last hop is
 * ever repeated: a POST that was answered with a 303 has run.
 */
export async function sendWithinOrigin(first: HttpRequest, sending: Sending): Promise<Reply> {
  let request = first;
  for (let redirects = 0; ; redirects++) {
    const reply = await sending.retries.around(request.method, () =>
      sendOnce(request, sending, redirects < MOST_REDIRECTS),
    );
    const next = redirects < MOST_REDIRECTS ? nextUrl(reply.response, request) : undefined;
    if (next === undefined) return { ...reply, isWriteLost: losesWrite(request.method, reply.response.status) };
    request = { ...redirected(request, reply.response.status), url: next };
  }
}

async function sendOnce(
  request: HttpRequest,
  { signal, credentials, timeLeftMs }: Sending,
  mayRedirect: boolean,
): Promise<Reply> {
  const { url, method, headers } = request;
  const body = request.body && joinChunks(request.body);
  const response = await sendAuthorized(credentials, (authorization) =>
    proxiedFetch(url, {
      ...(timeLeftMs() > RUNTIME_LIMIT_MS ? NO_TIME_LIMIT : {}),
      method,
      headers: authorized(headers, authorization),
      body,
      signal,
      redirect: "manual",
      // Bun sends these again by itself when a connection that it has reused is cut. A new connection is spared that.
      ...(method === "PUT" || method === "DELETE" ? { keepalive: false } : {}),
    }),
  );
  const isPassed = mayRedirect && nextUrl(response, request) !== undefined;
  if (isPassed) await response.body?.cancel();
  return isPassed ? { response, bytes: Buffer.alloc(0), isCut: false } : readReply(response, timeLeftMs());
}

/** The credentials go before any header of the same name, which an argument may have filled. */
function authorized(headers: HeaderTable, proof: string | HeaderTable | undefined): HeaderTable {
  if (typeof proof !== "object") return withHeader(headers, "Authorization", proof);
  return Object.entries(proof).reduce((all, [name, value]) => withHeader(all, name, value), headers);
}

/** A browser would go on with a GET, whose page would pass for success. Unlike a 303, these do not say that the write was done. */
function losesWrite(method: string, status: number): boolean {
  return method === "POST" && (status === 301 || status === 302);
}

/** Where a redirect leads, if it is one to follow. */
function nextUrl({ status, headers }: Response, { url, method }: HttpRequest): string | undefined {
  const location = REDIRECTS.includes(status) && !losesWrite(method, status) ? headers.get("location") : null;
  const next = location !== null && URL.canParse(location, url) ? new URL(location, url) : undefined;
  return next?.origin === new URL(url).origin ? next.href : undefined;
}

/** A 303 turns a request into a GET, which has no body and says nothing of one. */
function redirected(request: HttpRequest, status: number): HttpRequest {
  const { method } = request;
  if (status !== 303 || method === "GET" || method === "HEAD") return request;
  const headers = Object.fromEntries(Object.entries(request.headers).filter(([name]) => !BODY_HEADERS.test(name)));
  return { ...request, method: "GET", headers, body: undefined };
}
