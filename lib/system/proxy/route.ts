import { MOST_REDIRECTS, REDIRECTS } from "../network.ts";
import { proxyFor } from "./rules.ts";

type Fetch = typeof fetch;

const HTTP = /^https?:$/;

/** Sends a request through its proxy, or past it. `direct` is the runtime's own `fetch`. */
export async function routedFetch(direct: Fetch, ...[input, init]: Parameters<Fetch>): Promise<Response> {
  const url = new URL(input instanceof Request ? input.url : input);
  const proxy = proxyFor(url);
  if (process.versions.bun) {
    const route = { proxy: proxy ? { url: proxy.href, respectNoProxy: false } : false };
    return direct(input, { ...route, ...init });
  }
  // Deno's fetch cannot be told to pass a proxy by.
  const isOurs = proxy !== undefined || (process.versions.deno !== undefined && HTTP.test(url.protocol));
  return isOurs ? following(new Request(input, init)) : direct(input, init);
}

/** Follows redirects as `fetch` does. Each hop has its own route. */
async function following(first: Request): Promise<Response> {
  const { sendThrough } = await import("./send.ts");
  const { signal, redirect } = first;
  const headers = new Headers(first.headers);
  let [url, method] = [new URL(first.url), first.method];
  let body = first.body ? new Uint8Array(await first.arrayBuffer()) : undefined;
  for (let hops = 0; ; hops++) {
    const response = await sendThrough(proxyFor(url), url, { method, headers, body, signal });
    const location = REDIRECTS.includes(response.status) ? response.headers.get("location") : null;
    if (location === null || redirect === "manual")
      return Object.defineProperties(response, { url: { value: url.href }, redirected: { value: hops > 0 } });
    await response.body?.cancel();
    const next: URL = new URL(location, url);
    if (redirect === "error" || hops === MOST_REDIRECTS || !HTTP.test(next.protocol))
      throw new TypeError("fetch failed", { cause: new Error("a redirect was not followed") });
    if (response.status === 303 ? method !== "HEAD" : response.status < 303 && method === "POST") {
      [method, body] = ["GET", undefined];
      for (const name of [...headers.keys()]) if (name.startsWith("content-")) headers.delete(name);
    }
    if (next.origin !== url.origin) for (const name of ["authorization", "cookie"]) headers.delete(name);
    url = next;
  }
}
