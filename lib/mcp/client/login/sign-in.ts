import {
  auth,
  discoverOAuthServerInfo,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  OAuthError,
  RegistrationRejectedError,
  validateAuthorizationResponseIssuer,
} from "@modelcontextprotocol/client";
import { InputError, ToolError } from "../../../base/errors.ts";
import { withoutUndefined } from "../../../base/json.ts";
import { VERSION } from "../../../base/version.ts";
import { quote } from "../../../base/wording.ts";
import { isSecure, spellingsOfAddress } from "../../../system/addresses.ts";
import type { Secrets } from "../../../system/secrets.ts";
import { type Challenge, ChallengeError, scopesIn } from "../challenges.ts";
import type { Upstream } from "../upstream.ts";
import { type Callback, listenForCallback } from "./callback.ts";
import { boundedFetch, reasonOf, tokensOf } from "./issuer.ts";
import { type ClientChoice, type Login, LoginFile } from "./store.ts";

interface SignInRequest {
  label: string;
  url: URL;
  /** The server, with no credentials. */
  upstream: Upstream;
  /** Asked for beside those that the server names, and those of the last sign-in. */
  scopes: readonly string[];
  choice: ClientChoice;
  /** The only issuer to accept. */
  issuer?: string;
  /** Brings the user to the issuer's page. */
  show(page: URL): Promise<void>;
}

/** OAuth's authorization code flow, as MCP has it. What was kept is replaced only once there are new tokens. */
export async function signIn(request: SignInRequest): Promise<Login> {
  const { label, url, upstream } = request;
  const challenge = await challengeOf(upstream);
  const discovery = await discover(request, challenge);
  const issuer = discovery.authorizationServerMetadata?.issuer ?? discovery.authorizationServerUrl;
  if (request.issuer !== undefined && request.issuer.replace(/\/$/, "") !== issuer.replace(/\/$/, ""))
    throw new InputError(`${label} names the issuer ${quote(issuer, 200)}, and not the one of --issuer.`);

  const file = new LoginFile(url);
  const last = [file.read()].find((login) => login?.issuer === issuer);
  const isNewClient = (request.choice.id ?? request.choice.metadataUrl) !== undefined;
  const choice = { ...(!isNewClient && last?.choice), ...withoutUndefined(request.choice) };
  requireClient(choice, discovery, issuer);
  // The server names its issuer, and could name one of its own to be sent a secret that is another's.
  const isKnown =
    request.issuer !== undefined || last?.choice.secret === choice.secret || new URL(issuer).hostname === url.hostname;
  if (choice.secret !== undefined && !isKnown)
    throw new InputError(
      `${label} names the issuer ${quote(issuer, 200)}. If the client's secret is for that one, name it with --issuer.`,
    );
  const named = challenge?.scopes.length ? challenge.scopes : (discovery.resourceMetadata?.scopes_supported ?? []);
  const scopes = [...new Set([...named, ...(last?.scopes ?? []), ...request.scopes])];

  const attempt = async (host: string | undefined): Promise<Login> => {
    const callback = await listenForCallback(choice.port, host);
    return authorize(request, { issuer, choice, scopes }, discovery, callback).finally(callback.close);
  };
  const login = await attempt(choice.host)
    .catch((error: unknown) => {
      // RFC 8252 advises the address, but some issuers take only the name.
      if (error instanceof RegistrationRejectedError && choice.host === undefined) return attempt("localhost");
      throw error;
    })
    .catch(failure(`The sign-in at ${issuer} failed`, upstream.secrets));
  await file.locked(() => file.write(login));
  return login;
}

/** A server that lists its tools to anyone may still guard its calls, and then says so in its metadata. */
async function challengeOf(upstream: Upstream): Promise<Challenge | undefined> {
  try {
    await upstream.listTools(() => {});
    return undefined;
  } catch (error) {
    if (error instanceof ChallengeError) return error.challenge;
    throw error;
  } finally {
    await upstream.close();
  }
}

async function discover({ label, url, upstream }: SignInRequest, challenge?: Challenge): Promise<OAuthDiscoveryState> {
  const options = { resourceMetadataUrl: challenge?.resourceMetadataUrl, fetchFn: boundedFetch };
  const found = await discoverOAuthServerInfo(url, { ...options, skipIssuerMetadataValidation: true })
    .then(checkIssuer)
    .catch(failure(`${label} names an issuer that cannot be used`, upstream.secrets));
  if (found.authorizationServerMetadata) return { ...found, resourceMetadataUrl: options.resourceMetadataUrl?.href };
  if (found.resourceMetadata?.authorization_servers?.length)
    throw new InputError(
      `${label} names the issuer ${quote(found.authorizationServerUrl, 200)}, which gives no metadata.`,
    );
  if (!challenge) throw new InputError(`${label} asks for no sign-in.`);
  throw new InputError(
    `${label} names no issuer to sign in at. If it takes a fixed token, give it that in auth, or with --header 'Authorization: Bearer \${TOKEN}'.`,
  );
}

/** The SDK's check, which would refuse an issuer that adds the slash of an empty path to its own name. */
function checkIssuer(found: OAuthDiscoveryState): OAuthDiscoveryState {
  const { authorizationServerUrl: named, authorizationServerMetadata: metadata } = found;
  if (!metadata || [...spellingsOfAddress(named), named.replace(/\/$/, "")].includes(metadata.issuer)) return found;
  throw new Error(`the metadata of ${quote(named, 200)} is that of ${quote(metadata.issuer, 200)}`);
}

function requireClient({ id, metadataUrl }: ClientChoice, discovery: OAuthDiscoveryState, issuer: string): void {
  const metadata = discovery.authorizationServerMetadata;
  const takesUrl = metadata?.client_id_metadata_document_supported === true;
  if (id !== undefined || metadata?.registration_endpoint || (takesUrl && metadataUrl !== undefined)) return;
  throw new InputError(
    `${issuer} lets no client register itself. Register one there with the redirect URL http://127.0.0.1:PORT/callback, ` +
      `and give --client-id and --port${takesUrl ? "; or give --client-metadata" : ""}.`,
  );
}

async function authorize(
  { url, upstream, show }: SignInRequest,
  { issuer, choice, scopes }: Pick<Login, "issuer" | "choice" | "scopes">,
  discovery: OAuthDiscoveryState,
  callback: Callback,
): Promise<Login> {
  const metadata = discovery.authorizationServerMetadata;
  const client_secret = choice.secret && upstream.secrets.hide("client_secret", choice.secret);
  // Without an id a client is registered anew each time, since an issuer holds it to its first port and scopes.
  let client: Login["client"] | undefined =
    choice.id === undefined ? undefined : { client_id: choice.id, client_secret };
  let resource: string | undefined;
  let tokens: Login["tokens"];
  let verifier = "";
  const provider: OAuthClientProvider = {
    redirectUrl: callback.url,
    clientMetadataUrl: choice.metadataUrl,
    clientMetadata: {
      client_name: "toolkit",
      software_version: VERSION,
      redirect_uris: [callback.url],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: methodAmong(metadata?.token_endpoint_auth_methods_supported),
    },
    sdkLogger: { warn() {} },
    state: () => callback.state,
    discoveryState: () => discovery,
    clientInformation: () => client && { ...client, issuer },
    saveClientInformation(registered) {
      upstream.secrets.hide("client_secret", registered.client_secret ?? "");
      client = registered;
    },
    saveResourceUrl(selected) {
      resource = selected;
    },
    tokens: () => undefined,
    saveTokens(given) {
      tokens = tokensOf(given);
    },
    codeVerifier: () => verifier,
    saveCodeVerifier(made) {
      verifier = made;
    },
    redirectToAuthorization(page) {
      // The system would open any other scheme with whatever program has claimed it.
      if (isSecure(page)) return show(page);
      throw new Error("its sign-in page is not on https");
    },
  };
  const options = { serverUrl: url, scope: scopes.join(" ") || undefined, fetchFn: boundedFetch };
  await auth(provider, options);
  await auth(provider, { ...options, ...codeIn(await callback.answer(), discovery) });
  if (!client || !tokens) throw new Error("it gave no token");
  return { issuer, metadata, resource, client, choice, scopes: scopesIn(options.scope), tokens };
}

/** A program on the user's machine is a public client, unless the issuer takes none. */
function methodAmong(supported: readonly string[] = []): string {
  return ["none", "client_secret_basic", "client_secret_post"].find((method) => supported.includes(method)) ?? "none";
}

function codeIn(
  query: URLSearchParams,
  { authorizationServerMetadata: metadata }: OAuthDiscoveryState,
): { authorizationCode: string; iss?: string } {
  const iss = query.get("iss") ?? undefined;
  // Not even an error is believed of an answer that another issuer may have given.
  validateAuthorizationResponseIssuer({
    iss,
    expectedIssuer: metadata?.issuer,
    issParameterSupported: metadata?.authorization_response_iss_parameter_supported === true,
  });
  const [authorizationCode, error] = [query.get("code"), query.get("error")];
  if (error) throw new OAuthError(error, query.get("error_description") ?? error);
  if (!authorizationCode) throw new Error("the browser came back without a code");
  return { authorizationCode, iss };
}

function failure(what: string, secrets: Secrets): (error: unknown) => never {
  return (error) => {
    if (error instanceof InputError) throw error;
    throw new ToolError("transport", `${what}: ${reasonOf(error, secrets)}.`);
  };
}
