// Node 20's fetch takes no proxy, and undici, which adds one, would add 300 KB and 4 ms to every built server's start.
import { once } from "node:events";
import { type ClientRequest, request as httpRequest, type IncomingMessage, type RequestOptions } from "node:http";
import { Agent, request as httpsRequest } from "node:https";
import { isIP } from "node:net";
import { type Duplex, pipeline, Readable } from "node:stream";
import { type ConnectionOptions, connect } from "node:tls";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { unbracketed } from "../addresses.ts";
import { basic } from "../credentials.ts";

export interface Outgoing {
  method: string;
  headers: Headers;
  body: Uint8Array | undefined;
  signal: AbortSignal;
}

const TUNNEL_TIMEOUT_MS = 30_000;
const WITHOUT_BODY = [204, 205, 304];
const DEFAULT_HEADERS = { accept: "*/*", "accept-encoding": "gzip, br", "user-agent": "node" };

/** One request and its response. The proxy is sent an http one whole, and sees only the host of an https one. */
export async function sendThrough(proxy: URL | undefined, url: URL, outgoing: Outgoing): Promise<Response> {
  const { method, body, signal } = outgoing;
  signal.throwIfAborted();
  const length = body && { "content-length": body.length };
  const headers = { ...DEFAULT_HEADERS, ...Object.fromEntries(outgoing.headers), ...length, host: url.host };
  const request = requestFor(url, proxy, { method, headers });
  let incoming: IncomingMessage | undefined;
  const abort = (): void => void (incoming ?? request).destroy(signal.reason);
  signal.addEventListener("abort", abort);
  request.on("error", () => {}).on("close", () => signal.removeEventListener("abort", abort));
  try {
    [incoming] = (await once(request.end(body), "response", { signal })) as [IncomingMessage];
  } catch (cause) {
    throw signal.aborted ? signal.reason : new TypeError("fetch failed", { cause });
  }
  return responseOf(incoming, method);
}

function requestFor(url: URL, proxy: URL | undefined, options: RequestOptions): ClientRequest {
  if (url.protocol === "https:") return httpsRequest(url, { ...options, agent: proxy && tunnelsOf(proxy) });
  if (!proxy) return httpRequest(url, options);
  return requestTo(proxy, { ...options, path: url.origin + url.pathname + url.search });
}

function responseOf(incoming: IncomingMessage, method: string): Response {
  const { statusCode: status = 0, statusMessage: statusText, headersDistinct } = incoming;
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(headersDistinct))
    for (const value of values) headers.append(name, value);
  const hasBody = method !== "HEAD" && !WITHOUT_BODY.includes(status) && headers.get("content-length") !== "0";
  if (!hasBody) incoming.resume();
  return new Response(hasBody ? (Readable.toWeb(decoded(incoming)) as ReadableStream) : null, {
    status,
    statusText,
    headers,
  });
}

function decoded(incoming: IncomingMessage): Readable {
  const encoding = incoming.headers["content-encoding"]?.toLowerCase() ?? "";
  const decoder = encoding === "br" ? createBrotliDecompress() : /^(gzip|deflate)$/.test(encoding) && createUnzip();
  // A failure reaches the reader through the decoder.
  return decoder ? pipeline(incoming, decoder, () => {}) : incoming;
}

function requestTo(proxy: URL, options: RequestOptions): ClientRequest {
  const { protocol, port, username, password } = proxy;
  const hostname = unbracketed(proxy.hostname);
  const credentials = (username || password) && basic(decodeURIComponent(username), decodeURIComponent(password));
  const headers = { ...options.headers, ...(credentials && { "proxy-authorization": `Basic ${credentials}` }) };
  // Node would take the name of the proxy's certificate from the Host header.
  const servername = isIP(hostname) ? "" : hostname;
  return (protocol === "https:" ? httpsRequest : httpRequest)({ ...options, hostname, port, headers, servername });
}

const tunnels = new Map<string, Tunnels>();

function tunnelsOf(proxy: URL): Tunnels {
  const known = tunnels.get(proxy.href) ?? new Tunnels(proxy);
  tunnels.set(proxy.href, known);
  return known;
}

/** TLS connections through one proxy, which are kept for a few seconds as `fetch` keeps its own. */
class Tunnels extends Agent {
  readonly #proxy: URL;

  constructor(proxy: URL) {
    super({ keepAlive: true, timeout: 4000 });
    this.#proxy = proxy;
  }

  override createConnection(options: RequestOptions, done?: (error: Error | null, socket: Duplex) => void): undefined {
    this.#open(options).then(
      (socket) => done?.(null, socket),
      (error: Error) => done?.(error, undefined as never),
    );
  }

  async #open(options: RequestOptions): Promise<Duplex> {
    const path = `${isIP(options.host ?? "") === 6 ? `[${options.host}]` : options.host}:${options.port}`;
    const request = requestTo(this.#proxy, { method: "CONNECT", path, headers: { host: path }, agent: false });
    request.setTimeout(TUNNEL_TIMEOUT_MS, () => request.destroy(new Error("the proxy opened no tunnel in time")));
    const [{ statusCode }, socket] = (await once(request.end(), "connect")) as [IncomingMessage, Duplex];
    request.setTimeout(0);
    const { host, servername } = options as ConnectionOptions;
    if (statusCode === 200) return connect({ socket, host, servername });
    socket.destroy();
    throw Object.assign(new Error(`the proxy gave HTTP ${statusCode}`), { code: "ERR_PROXY_TUNNEL" });
  }
}
