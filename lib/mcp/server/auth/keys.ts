import { setTimeout as delay } from "node:timers/promises";
import { createLocalJWKSet, errors, type JSONWebKeySet, type JWTVerifyGetKey } from "jose";
import { isObject, type JsonObject, tryParseJson } from "../../../base/json.ts";
import { SharedWork } from "../../../base/shared-work.ts";
import { formatCount, messageOf, quote } from "../../../base/wording.ts";
import type { AuthDef } from "../../../model/guards.ts";
import { isSecure, spellingsOfAddress } from "../../../system/addresses.ts";
import { proxiedFetch } from "../../../system/fetch.ts";
import { networkFailure, readUpToLimit } from "../../../system/network.ts";
import { tellOperator } from "../../../system/stderr.ts";

export const REFRESH_AFTER_MS = 5 * 60_000;
export const TRUSTED_FOR_MS = 10 * 60_000;
export const BETWEEN_FETCHES_MS = 1000;
export const FETCH_TIMEOUT_MS = 5000;
export const MOST_WAITING = 1024;
export const LONGEST_DOCUMENT = 1024 * 1024;

/** A token can be neither taken nor turned down. */
export class KeysUnavailable extends Error {}

/**
 * An issuer's public keys. jose's own remote set turns down a new key during its cooldown, and has no pause after a
 * failure. Here a token with an unknown key waits for the next fetch, and there is at most one of those a second.
 */
export class IssuerKeys {
  /** Its metadata may spell it with or without the slash of an empty path. */
  issuer: string;
  readonly #auth: AuthDef;
  readonly #onChange: () => void;
  #known: { find: JWTVerifyGetKey; text: string; fetchedAt: number } | undefined;
  #jwksUrl: string | undefined;
  readonly #fetching = new SharedWork<void>();
  #lastTriedAt = Number.NEGATIVE_INFINITY;
  #lastFailure: string | undefined;
  #waiting = 0;

  constructor(auth: AuthDef, onChange: () => void) {
    this.issuer = auth.issuer;
    this.#auth = auth;
    this.#onChange = onChange;
  }

  readonly find: JWTVerifyGetKey = async (header, token) => {
    const trusted = this.#trusted();
    if (trusted) {
      try {
        return await trusted(header, token);
      } catch (error) {
        if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
      }
    }
    if (this.#waiting >= MOST_WAITING)
      throw new KeysUnavailable(`${formatCount(MOST_WAITING)} requests are waiting for them`);
    this.#waiting++;
    await this.refresh().finally(() => this.#waiting--);
    return (this.#known as { find: JWTVerifyGetKey }).find(header, token);
  };

  /** Whether a token could be checked now. Keys that are still trusted count, though their issuer is down. */
  async areAvailable(): Promise<boolean> {
    if (!this.#trusted()) await this.refresh().catch(() => {});
    return this.#trusted() !== undefined;
  }

  /** Old keys are fetched again meanwhile. */
  #trusted(): JWTVerifyGetKey | undefined {
    const ageMs = Date.now() - (this.#known?.fetchedAt ?? 0);
    if (ageMs >= TRUSTED_FOR_MS) return undefined;
    if (ageMs > REFRESH_AFTER_MS) this.refresh().catch(() => {});
    return this.#known?.find;
  }

  /** Rejects as `KeysUnavailable`. The reason goes to stderr, once for as long as it stays the same. */
  refresh(): Promise<void> {
    return this.#fetching.join(() => this.#fetchInTurn());
  }

  async #discover(signal: AbortSignal): Promise<string> {
    const { issuer, jwksUrl } = await discoverKeys(this.#auth.issuer, signal);
    this.issuer = issuer;
    return jwksUrl;
  }

  async #fetchInTurn(): Promise<void> {
    const pauseMs = this.#lastTriedAt + BETWEEN_FETCHES_MS - performance.now();
    if (pauseMs > 0) await delay(pauseMs);
    try {
      const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
      this.#jwksUrl ??= this.#auth.jwks_url ?? (await this.#discover(signal));
      const keys = await fetchJson(this.#jwksUrl, signal);
      const [text, before] = [JSON.stringify(keys), this.#known];
      const find = text === before?.text ? before.find : createLocalJWKSet(keys as unknown as JSONWebKeySet);
      this.#known = { find, text, fetchedAt: Date.now() };
      this.#lastFailure = undefined;
      if (text !== before?.text) this.#onChange();
    } catch (error) {
      this.#jwksUrl = undefined;
      const reason = networkFailure(error) ?? messageOf(error).replace(/\.$/, "");
      if (reason !== this.#lastFailure) tellOperator(`cannot get the keys of ${this.#auth.issuer}: ${reason}.`);
      this.#lastFailure = reason;
      throw new KeysUnavailable("the issuer did not give them");
    } finally {
      this.#lastTriedAt = performance.now();
    }
  }
}

class NotServed extends Error {}

/** Tries RFC 8414 and then OpenID Connect, in the order that MCP gives clients. */
async function discoverKeys(issuer: string, signal: AbortSignal): Promise<{ issuer: string; jwksUrl: string }> {
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, "");
  const places = new Set([
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]);
  let problem: Error | undefined;
  let absence: unknown;
  for (const place of places) {
    const metadata = await fetchJson(place, signal).catch((error: unknown) => {
      if (!(error instanceof NotServed)) throw error;
      absence = error;
    });
    if (!metadata) continue;
    const { issuer: named, jwks_uri } = metadata;
    if (typeof named !== "string" || !spellingsOfAddress(issuer).includes(named))
      problem = new Error(`its metadata names the issuer ${quote(named, 200)}, which must be the same`);
    else if (typeof jwks_uri === "string" && URL.canParse(jwks_uri) && isSecure(new URL(jwks_uri)))
      return { issuer: named, jwksUrl: jwks_uri };
    else problem = new Error("its metadata has no https jwks_uri; set jwks_url");
  }
  throw problem ?? absence;
}

async function fetchJson(url: string, signal: AbortSignal): Promise<JsonObject> {
  const response = await proxiedFetch(url, { signal, redirect: "manual", headers: { Accept: "application/json" } });
  const { bytes, isCut } = await readUpToLimit(response.body, LONGEST_DOCUMENT);
  if (isCut) throw new NotServed(`${url} is over the limit of 1 MiB`);
  if (response.status !== 200) throw new NotServed(`${url} gave HTTP ${response.status}`);
  const value = tryParseJson(new TextDecoder().decode(bytes));
  if (!isObject(value)) throw new NotServed(`${url} is not a JSON object`);
  return value;
}
