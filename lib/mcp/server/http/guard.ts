import { createHash, timingSafeEqual } from "node:crypto";
import { ToolError } from "../../../base/errors.ts";
import { quote } from "../../../base/wording.ts";
import type { AuthDef } from "../../../model/guards.ts";
import { isLoopback } from "../../../system/addresses.ts";
import { readVariable } from "../../../system/variables.ts";
import type { HttpOptions } from "../options.ts";
import type { HeaderMap, HttpRequest, Refusal } from "./exchange.ts";

export function urlHost(host: string): string {
  return host.includes(":") && !host.startsWith("[") ? `[${host}]` : host;
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function hostnameOf(host: string): string {
  return (parseUrl(`http://${host}`) ?? parseUrl(`http://${urlHost(host)}`))?.hostname ?? "";
}

/** `URL.origin` is "null" for every scheme that is not the web's, such as a browser extension's. */
function originOf(url: URL | undefined): string {
  return url?.host ? `${url.protocol}//${url.host.toLowerCase()}` : "";
}

export function bearerOf({ header }: HttpRequest): string | undefined {
  const value = header("authorization") ?? "";
  return /^Bearer +\S/i.test(value) ? value.slice("Bearer".length).trimStart() : undefined;
}

/** Refuses to listen beyond this machine with nothing to keep strangers out, or with no address to tell clients. */
export function checkReach(
  host: string,
  { token = readVariable("TOOLKIT_TOKEN") }: HttpOptions,
  auth: AuthDef | undefined,
): void {
  if (isLoopback(hostnameOf(host)) || (auth ? auth.url : token)) return;
  const need = auth ? "its public address. Set url in [server.auth]" : "a bearer token. Set TOOLKIT_TOKEN";
  throw new ToolError("invalid_configuration", `Serving on ${host} reaches beyond this machine, so it needs ${need}.`);
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** Decides who may reach `/mcp`. The Host and Origin checks stop web pages from calling a local server. */
export class HttpGuard {
  /** `undefined` lets any pass. */
  readonly #hosts: string[] | undefined;
  readonly #origins: string[];
  readonly #token: Buffer | undefined;
  /** If both ends have the same one, requests would pass, and nobody would learn that the server has no token. */
  readonly #placeholder = readVariable("TOOLKIT_TOKEN") === undefined ? process.env.TOOLKIT_TOKEN : undefined;
  /** Nearly every request has the same one, and parsing it is costly. */
  #lastGoodHost: string | undefined;

  /** Without a `host`, the socket is another server's, which knows its own names. */
  constructor(
    { allowHosts, allowOrigins = [], token = readVariable("TOOLKIT_TOKEN") }: Omit<HttpOptions, "port">,
    { host, publicUrl = "" }: { host?: string; publicUrl?: string },
  ) {
    const names = [host ?? "", parseUrl(publicUrl)?.host ?? "", ...(allowHosts ?? [])];
    this.#hosts = (host ?? allowHosts) === undefined ? undefined : names.map(hostnameOf).filter(Boolean);
    this.#origins = allowOrigins.map((origin) =>
      origin.includes("://") ? originOf(parseUrl(origin)) : hostnameOf(origin),
    );
    this.#token = token ? digest(token) : undefined;
  }

  /** Why a request may not pass, if it may not. */
  check(request: HttpRequest): Refusal | undefined {
    const { header, method } = request;
    const host = header("host") ?? "";
    if (this.#hosts && host !== this.#lastGoodHost) {
      const name = hostnameOf(host);
      if (!isLoopback(name) && !this.#hosts.includes(name)) {
        return { status: 403, message: `The host ${quote(name)} is not allowed. Name it with --allow-host.` };
      }
      this.#lastGoodHost = host;
    }
    const origin = header("origin");
    if (origin !== undefined && !isLoopback(parseUrl(origin)?.hostname ?? "") && !this.#isListed(origin)) {
      return { status: 403, message: `The origin ${quote(origin)} is not allowed. Name it with --allow-origin.` };
    }
    // A browser's preflight carries no credentials.
    if (method === "OPTIONS") return undefined;
    if (!this.#token) {
      if (!this.#placeholder || bearerOf(request) !== this.#placeholder) return undefined;
      const message =
        "The bearer token is a placeholder that was never filled in, and so is the server's TOOLKIT_TOKEN.";
      return { status: 401, message, headers: { "WWW-Authenticate": "Bearer" } };
    }
    if (timingSafeEqual(digest(bearerOf(request) ?? ""), this.#token)) return undefined;
    return { status: 401, message: "The bearer token is missing or wrong.", headers: { "WWW-Authenticate": "Bearer" } };
  }

  /** Only origins that were named may read responses in a browser. */
  corsHeaders({ header }: HttpRequest): HeaderMap | undefined {
    const origin = header("origin");
    if (origin === undefined || !this.#isListed(origin)) return undefined;
    return {
      "Access-Control-Allow-Origin": origin,
      "Access-Control-Allow-Methods": "GET, POST, DELETE",
      "Access-Control-Allow-Headers": header("access-control-request-headers") ?? "",
      "Access-Control-Expose-Headers": "Mcp-Session-Id, WWW-Authenticate",
      Vary: "Origin",
    };
  }

  #isListed(origin: string): boolean {
    const url = parseUrl(origin);
    return !!url?.hostname && (this.#origins.includes(originOf(url)) || this.#origins.includes(url.hostname));
  }
}
