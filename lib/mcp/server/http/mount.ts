import { messageOf, quote } from "../../../base/wording.ts";
import { type AuthDef, SCOPE } from "../../../model/guards.ts";
import { tellOperator } from "../../../system/stderr.ts";
import { withToken } from "../../../toolset/caller-token.ts";
import type { Dispatcher } from "../dispatcher.ts";
import type { HandlerOptions } from "../options.ts";
import { HttpEndpoint, storeAt } from "./endpoint.ts";
import type { Refusal } from "./exchange.ts";
import { FetchExchange } from "./fetch-exchange.ts";
import { HttpGuard } from "./guard.ts";
import type { Identify, SignIn } from "./sign-in.ts";

const NOBODY: Refusal = { status: 401, message: "Sign in first.", headers: { "WWW-Authenticate": "Bearer" } };
const UNDECIDED: Refusal = { status: 503, message: "The caller cannot be checked now. Nothing was run." };

interface Mounted {
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
}

/** Puts the endpoint behind a function from Request to Response. */
export async function mount(
  dispatcher: Dispatcher,
  options: HandlerOptions,
  auth: AuthDef | undefined,
): Promise<Mounted> {
  const signIn = await signInOf(options, auth);
  if (signIn) await dispatcher.provider.share?.();
  const guard = new HttpGuard(options, { publicUrl: auth?.url });
  const path = options.path?.replace(/\/$/, "");
  // The framework has routed the request here, so without a path any will do, and `…/mcp/NAME` is a profile.
  const baseOf = (asked: string): string =>
    path ?? /^(.*\/mcp)\/[^/]+\/?$/.exec(asked)?.[1] ?? (asked === "/" ? "" : asked);
  const store = await storeAt(options.store, dispatcher);
  await dispatcher.services.tasks.joinReplicas();
  const endpoint = new HttpEndpoint(dispatcher, guard, { signIn, store, baseOf });
  return {
    async fetch(request) {
      if (request.bodyUsed)
        throw new TypeError("The request's body has been read. Mount mcpHandler before any body parser.");
      const exchange = new FetchExchange(request);
      if (!exchange.isClosed) endpoint.handle(exchange);
      return await exchange.response;
    },
    close() {
      endpoint.isDraining = true;
      return endpoint.close();
    },
  };
}

export async function signInOf(
  { authenticate }: HandlerOptions,
  auth: AuthDef | undefined,
): Promise<SignIn | undefined> {
  const identify = authenticate && identifyWith(authenticate);
  if (auth) {
    const { checkAuth, oauthSignIn } = await import("../auth/oauth.ts");
    checkAuth(auth);
    return oauthSignIn(auth, auth.url ?? "", identify);
  }
  const challenge = (scopes: readonly string[]): string =>
    `Bearer error="insufficient_scope", scope="${scopes.filter((scope) => SCOPE.test(scope)).join(" ")}"`;
  return identify && { identify, challenge };
}

function identifyWith(authenticate: NonNullable<HandlerOptions["authenticate"]>): Identify {
  return async (asked) => {
    const exchange = asked as FetchExchange;
    try {
      const answer = await authenticate(exchange.request);
      if (answer instanceof Response) exchange.respondWith(answer);
      if (!answer || answer instanceof Response) return NOBODY;
      const { id, scopes = [], roles = [], claims = {}, token } = answer;
      // A text's `includes` would find "admin" in "not-admin".
      if (typeof id !== "string" || id === "" || !Array.isArray(scopes) || !Array.isArray(roles))
        throw new TypeError(
          `a caller needs a text as its id, and lists as its scopes and roles; got ${quote({ id, scopes, roles })}`,
        );
      return { caller: withToken({ id, scopes, roles, claims }, token) };
    } catch (error) {
      tellOperator(`authenticate failed: ${messageOf(error)}`);
      return UNDECIDED;
    }
  };
}
