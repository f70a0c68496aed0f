import { extractWWWAuthenticateParams, InsufficientScopeError, SdkHttpError } from "@modelcontextprotocol/client";
import { ToolError } from "../../base/errors.ts";
import { valueAt } from "../../base/json.ts";
import { shellWord } from "../../base/shell.ts";
import { SCOPE } from "../../model/guards.ts";
import type { Credentials } from "../../system/credentials.ts";
import type { McpTarget } from "./target.ts";

/** A server's demand for a token (401), or for one with more scopes (403). */
export interface Challenge {
  status: 401 | 403;
  scopes: string[];
  resourceMetadataUrl?: URL;
}

export class ChallengeError extends ToolError {
  readonly #challenge: Challenge;

  constructor(message: string, challenge: Challenge) {
    super("transport", message);
    this.#challenge = challenge;
  }

  get challenge(): Challenge {
    return this.#challenge;
  }
}

export function scopesIn(text = ""): string[] {
  return text.split(" ").filter((scope) => SCOPE.test(scope));
}

export function challengeIn(response: Response): Challenge | undefined {
  const { status } = response;
  if (status !== 401 && status !== 403) return undefined;
  const { scope, error, resourceMetadataUrl } = extractWWWAuthenticateParams(response);
  if (status === 403 && error !== "insufficient_scope") return undefined;
  return { status, scopes: scopesIn(scope), resourceMetadataUrl };
}

/** The challenge that made a request fail. Most of the SDK's errors have lost the header, so `last` stands in for it. */
export function challengeBehind(error: unknown, last: Challenge | undefined): Challenge | undefined {
  const lack = [error, valueAt(error, ["cause"])].find((each) => each instanceof InsufficientScopeError);
  if (lack) return { status: 403, scopes: scopesIn(lack.requiredScope), resourceMetadataUrl: lack.resourceMetadataUrl };
  return error instanceof SdkHttpError && error.status === last?.status ? last : undefined;
}

export function hasOwnAuthorization({ url, headers = {} }: Extract<McpTarget, { url: unknown }>): boolean {
  return /^\w+:\/\/[^/?#]*@/.test(String(url)) || Object.keys(headers).some((name) => /^authorization$/i.test(name));
}

/** What to do about a challenge. It never advises a sign-in that would only repeat the last one. */
export function adviceOn({ status, scopes }: Challenge, operand: string, credentials?: Credentials): string {
  const asked = credentials?.askedScopes?.();
  const missing = scopes.filter((scope) => !asked?.includes(scope));
  const flags = status === 403 ? missing.flatMap((scope) => ["--scope", scope]) : [];
  const command = `toolkit login ${[operand, ...flags].map(shellWord).join(" ")}`;
  if (!credentials?.askedScopes) return `Check the credentials that it is given, or remove them and run: ${command}`;
  if (!asked) return `To sign in, run: ${command}`;
  if (status === 401) return `Your sign-in has ended, or is not accepted. To sign in again, run: ${command}`;
  if (missing.length > 0) return `To sign in with more scopes, run: ${command}`;
  return "Your sign-in asked for every scope that the server names, so your account may lack the right.";
}
