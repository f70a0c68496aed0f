import { errors, type JWTVerifyOptions, type JWTVerifyResult, jwtVerify } from "jose";
import { ExpiringMap } from "../../../base/expiring-map.ts";
import { quote } from "../../../base/wording.ts";
import type { AuthDef } from "../../../model/guards.ts";
import { spellingsOfAddress } from "../../../system/addresses.ts";
import type { Caller } from "../../../toolset/call-context.ts";
import { withToken } from "../../../toolset/caller-token.ts";
import { audiencesOf, callerOf } from "./claims.ts";
import { IssuerKeys, KeysUnavailable } from "./keys.ts";
import { otherKindOf } from "./token-kinds.ts";

/** Only public-key ones: neither `none` nor a shared secret can prove the issuer. */
const ALGORITHMS = "RS256 RS384 RS512 PS256 PS384 PS512 ES256 ES384 ES512 EdDSA Ed25519".split(" ");
export const LONGEST_TOKEN = 16 * 1024;
/** An issuer whose clock is ahead makes tokens that are not valid yet. An expiry gets no such grace. */
export const CLOCK_AHEAD_SECONDS = 30;
/** A signature costs several times the call that it comes with, so tokens that were verified lately are remembered. */
export const MOST_REMEMBERED = { entries: 10_000, bytes: 16 * 1024 * 1024 };
/** After this long a token is verified again, so that it cannot outlive the trust in its key. */
export const REMEMBERED_FOR_MS = 60_000;
const EXPIRED = "it has expired";

export interface Verified {
  caller: Caller;
  expiresAt: number;
  /** Which of them counts depends on the address, so each request checks them. */
  audiences: readonly string[];
}

/** Neither kind of problem quotes the token. With `isUndecided`, the token may be good. */
export interface Unverified {
  problem: string;
  isUndecided?: boolean;
}

/** Checks JWTs for their signature, issuer, time and kind. */
export class TokenVerifier {
  readonly #auth: AuthDef;
  readonly #keys: IssuerKeys;
  readonly #options: JWTVerifyOptions;
  readonly #remembered = new ExpiringMap<Verified>(MOST_REMEMBERED);

  constructor(auth: AuthDef) {
    this.#auth = auth;
    this.#keys = new IssuerKeys(auth, () => this.#remembered.clear());
    this.#options = {
      issuer: spellingsOfAddress(auth.issuer),
      algorithms: ALGORITHMS,
      requiredClaims: ["exp"],
      clockTolerance: CLOCK_AHEAD_SECONDS,
    };
    // Now, so that a wrong issuer is reported at the start, and the first caller does not wait.
    this.#keys.refresh().catch(() => {});
  }

  /** As the issuer spells itself, once that is known. */
  get issuer(): string {
    return this.#keys.issuer;
  }

  hasKeys(): Promise<boolean> {
    return this.#keys.areAvailable();
  }

  /** A token that is remembered is answered at once. */
  verify(token: string): Verified | Promise<Verified | Unverified> {
    return this.#remembered.get(token) ?? this.#verifyAnew(token);
  }

  async #verifyAnew(token: string): Promise<Verified | Unverified> {
    if (token.length > LONGEST_TOKEN) return { problem: "it is over the limit of 16 KiB" };
    let signed: JWTVerifyResult;
    try {
      signed = await this.#checkSignature(token);
    } catch (error) {
      if (error instanceof KeysUnavailable) return { problem: error.message, isUndecided: true };
      return { problem: problemOf(error) };
    }
    const kind = otherKindOf(signed);
    if (kind) return { problem: `it is ${kind}, and not an access token` };
    const claims = signed.payload;
    const expiresAt = Number(claims.exp) * 1000;
    if (expiresAt <= Date.now()) return { problem: EXPIRED };
    if (claims.cnf !== undefined) return { problem: "it is bound to a key, so it is not a bearer token" };
    const caller = callerOf(claims, this.#auth);
    if (!caller) return { problem: `it has no ${quote(this.#auth.id_claim ?? "sub")} claim to say who is calling` };
    const verified = { caller: withToken(caller, token), expiresAt, audiences: audiencesOf(claims, this.#auth) };
    this.#remembered.set(token, verified, { until: Math.min(expiresAt, Date.now() + REMEMBERED_FOR_MS) });
    return verified;
  }

  async #checkSignature(token: string): Promise<JWTVerifyResult> {
    try {
      return await jwtVerify(token, this.#keys.find, this.#options);
    } catch (error) {
      if (!(error instanceof errors.JWKSMultipleMatchingKeys)) throw error;
      // A token that names no key may be signed with any of them.
      for await (const key of error) {
        try {
          return await jwtVerify(token, key, this.#options);
        } catch (failure) {
          if (!(failure instanceof errors.JWSSignatureVerificationFailed)) throw failure;
        }
      }
      throw new errors.JWSSignatureVerificationFailed();
    }
  }
}

function problemOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return EXPIRED;
  if (error instanceof errors.JWTClaimValidationFailed) {
    if (error.reason !== "check_failed") return `its ${quote(error.claim)} claim is ${error.reason}`;
    return error.claim === "iss" ? "it is from another issuer" : "it is not valid yet";
  }
  if (error instanceof errors.JOSEAlgNotAllowed) return "it is not signed with a public-key algorithm";
  if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid) return "it is not a JWT";
  return "its signature is not the issuer's";
}
