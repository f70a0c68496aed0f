import { ToolError } from "../../../base/errors.ts";
import { listSome } from "../../../base/wording.ts";
import type { AuthDef } from "../../../model/guards.ts";
import { readVariable } from "../../../system/variables.ts";
import { isGuarded } from "../../../toolset/access.ts";
import type { Caller } from "../../../toolset/call-context.ts";
import type { ToolProvider } from "../../../toolset/catalog.ts";
import type { Era } from "../../protocol/codec.ts";
import type { Access } from "../access.ts";
import type { HttpOptions } from "../options.ts";
import type { HttpExchange, Refusal } from "./exchange.ts";

export interface Identity {
  caller: Caller;
  expiresAt?: number;
}

export type Identify = (
  exchange: HttpExchange,
  profile: string | undefined,
) => Identity | Refusal | Promise<Identity | Refusal>;

/** How an endpoint learns who is calling. */
export interface SignIn {
  identify: Identify;
  /** Whether it could check a token now. */
  hasKeys?(): Promise<boolean>;
  /** The `WWW-Authenticate` of a request that needs these scopes. */
  challenge?(scopes: readonly string[], access: Access, era: Era): string;
  /** The public address's path, and the metadata of it and of each profile. */
  resource?: { path: string; metadata(profile: string | undefined): string };
}

/** The `[server.auth]` that applies. It refuses a setup in which a guard would be without effect. */
export function authOf(
  provider: ToolProvider,
  { auth = provider.auth?.(), token = readVariable("TOOLKIT_TOKEN") }: Pick<HttpOptions, "auth" | "token">,
  hasAuthenticate = false,
): AuthDef | undefined {
  if (auth || hasAuthenticate) {
    if (!token) return auth;
    const message = `Both ${auth ? "[server.auth]" : "authenticate"} and TOOLKIT_TOKEN are set, but a shared token names no caller. Remove one of them.`;
    throw new ToolError("invalid_configuration", message);
  }
  const tools = provider.current()?.entries.filter(({ tool }) => isGuarded(tool.policy)) ?? [];
  const names = [...tools.map(({ tool }) => tool.info.name), ...(provider.guardedNames?.() ?? [])];
  if (names.length === 0) return undefined;
  const message = `These have scopes or roles, but nothing says who is calling over HTTP: ${listSome(names)}. Add [server.auth], or leave them out of the selection.`;
  throw new ToolError("invalid_configuration", message);
}
