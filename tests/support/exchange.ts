import { decodeJwt } from "jose";
import { recordingApi } from "./servers.ts";

/**
 * A token endpoint that takes RFC 8693's grant, for the cases that a real issuer cannot be made to show. Its tokens are
 * `for-SUBJECT-NUMBER-of-the-exchange`. `answer` changes its reply.
 */
export async function startExchange(answer = () => ({})) {
  const endpoint = await recordingApi(async ({ body }, response) => {
    const form = Object.fromEntries(new URLSearchParams(body));
    const token = `for-${decodeJwt(form.subject_token).sub}-${endpoint.requests.length}-of-the-exchange`;
    const { status = 200, ...fields } = await answer(form);
    response.writeHead(status).end(JSON.stringify({ access_token: token, expires_in: 300, ...fields }));
  });
  endpoint.auth = `{ token_url = "${endpoint.url}", client_id = "mcp", client_secret = "\${SECRET}", audience = "shop", as_caller = true }`;
  return endpoint;
}
