import { hasProxy } from "./environment.ts";

// Bun obeys HTTP_PROXY even for loopback, and Node 20 not at all. Every request of ours goes through here instead.

/** The options of Node, Bun and Deno with which a request chooses its own way. */
const OWN_ROUTES = ["dispatcher", "unix", "client"];

let runtimeFetch: typeof fetch = (input, init) => fetch(input, init);

/** `fetch`, with the same rules for HTTP_PROXY and NO_PROXY on every runtime. */
export const proxiedFetch: typeof fetch = (input, init) =>
  hasProxy()
    ? import("./proxy/route.ts").then(({ routedFetch }) => routedFetch(runtimeFetch, input, init))
    : runtimeFetch(input, init);

/** Gives handlers' own requests the same rules. It is for our own processes: a library leaves globals alone. */
export function proxyGlobalFetch(): void {
  if (!hasProxy()) return;
  runtimeFetch = globalThis.fetch;
  const routed: typeof fetch = (input, init) =>
    OWN_ROUTES.some((key) => init && key in init) ? runtimeFetch(input, init) : proxiedFetch(input, init);
  globalThis.fetch = Object.assign(routed, runtimeFetch);
}
