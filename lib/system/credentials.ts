/** Where the Authorization header of requests to one server comes from, or whatever else is their `Proof`. */
export interface Credentials<Proof = string> {
  /** Gives nothing where the request is to go without one. */
  authorization(): Promise<Proof | undefined>;
  /** Hears that this header got a 401. Only credentials that can then give another one have it. */
  refused?(authorization: Proof): void;
  /** Only a user's sign-in has it. Gives the scopes that it asked for, or nothing before there is one. */
  askedScopes?(): readonly string[] | undefined;
}

/** Sends a request, and after a 401 once more with renewed credentials. A request that gets a 401 has not run. */
export async function sendAuthorized<Proof>(
  credentials: Credentials<Proof> | undefined,
  send: (authorization: Proof | undefined) => Promise<Response>,
): Promise<Response> {
  if (!credentials) return send(undefined);
  const authorization = await credentials.authorization();
  const response = await send(authorization);
  if (response.status !== 401 || !credentials.refused || authorization === undefined) return response;
  credentials.refused(authorization);
  await response.body?.cancel();
  return send(await credentials.authorization());
}

/** What follows `Basic`. */
export function basic(user: string, password: string): string {
  return Buffer.from(`${user}:${password}`).toString("base64");
}
