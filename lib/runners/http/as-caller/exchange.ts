import { ToolError } from "../../../base/errors.ts";
import type { CredentialsDef } from "../../../model/definition.ts";
import { isHttpUrl, isSecure } from "../../../system/addresses.ts";
import { noTokenError, type OAuthClient, TokenEndpoint } from "../../../system/token-endpoint.ts";
import { tokenOf } from "../../../toolset/caller-token.ts";
import { clientOf } from "../auth.ts";
import { expiryOf, type Way } from "./way.ts";

const NO_TOKEN =
  "The API is called with the caller's own token, and this caller has none. " +
  "With --as, put one in TOOLKIT_CALLER_TOKEN. Nothing was sent.";
const EXPIRED = "The caller's token has expired, so it cannot be exchanged. Sign in again.";

/** `as_caller`: the issuer gives a token for the API in exchange for the caller's. */
export function byExchange(auth: CredentialsDef): Way {
  const label = auth.token_url ?? "";
  let endpoint: TokenEndpoint | undefined;
  return {
    // Two tokens of one person may have different rights, so each is exchanged by itself.
    keyOf(caller) {
      const token = tokenOf(caller);
      if (token === undefined) throw new ToolError("invalid_configuration", NO_TOKEN);
      if (expiryOf(caller) <= Date.now()) throw new ToolError("transport", EXPIRED);
      return token;
    },
    async obtain(caller, _call, secrets) {
      const subject = tokenOf(caller) ?? "";
      // Read each time, so that this call's error masks the client's secret.
      const client = clientOf(auth, secrets);
      endpoint ??= endpointOf(client, label);
      const { value, renewAt } = await endpoint.exchange(subject).catch((error: unknown) => {
        secrets.hideHere("caller's token", subject);
        throw noTokenError(error, label, secrets);
      });
      const hidden = [{ name: "token", value, isCredential: true }];
      return { headers: { Authorization: `Bearer ${value}` }, hidden, until: renewAt };
    },
  };
}

function endpointOf(client: OAuthClient, label: string): TokenEndpoint {
  // The endpoint itself says so if its address is no http(s) URL.
  if (!isHttpUrl(client.tokenUrl) || isSecure(new URL(client.tokenUrl))) return new TokenEndpoint(client);
  const message = `A caller's token is sent only over https, or to this machine, and ${label} is neither.`;
  throw new ToolError("invalid_configuration", message);
}
