import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { within } from "../../../base/deadline.ts";
import { ToolError } from "../../../base/errors.ts";
import { messageOf } from "../../../base/wording.ts";
import { unbracketed } from "../../../system/addresses.ts";
import type { Caller } from "../../../toolset/call-context.ts";
import type { Dispatcher } from "../dispatcher.ts";
import type { HttpOptions, Listener } from "../options.ts";
import { HttpEndpoint, storeAt } from "./endpoint.ts";
import { checkReach, HttpGuard, urlHost } from "./guard.ts";
import { NodeExchange } from "./node-exchange.ts";
import { authOf } from "./sign-in.ts";

/** A server answers 503 this long before and after its drain, so that a proxy turns away before the port closes on it. */
const LINGER_MS = 100;
const FLUSH_DEADLINE_MS = 2000;
/** The runtime's default is 16 KiB, which a token alone may take. */
export const MAX_HEADER_BYTES = 32 * 1024;
/** A balancer must be the one to close an idle connection, or it may send a request into ours as it closes. Some wait 600 s. */
export const KEEP_ALIVE_MS = 620_000;

/** Puts the endpoint on a port. With a `caller`, every request is theirs. */
export async function listenOnHttp(dispatcher: Dispatcher, http: HttpOptions, caller?: Caller): Promise<Listener> {
  const { host = "127.0.0.1", port } = http;
  const auth = caller ? undefined : authOf(dispatcher.provider, http);
  checkReach(host, http, auth);
  const oauth = auth && (await import("../auth/oauth.ts"));
  if (auth) oauth?.checkAuth(auth);
  if (auth) await dispatcher.provider.share?.();
  const store = await storeAt(http.store, dispatcher);
  let openResponses = 0;
  let onIdle: (() => void) | undefined;

  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, keepAliveTimeout: KEEP_ALIVE_MS });
  try {
    await once(server.listen(port, unbracketed(host)), "listening");
  } catch (error) {
    await store?.close();
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const reason = isTaken ? "the port is in use. Port 0 takes a free one" : messageOf(error);
    throw new ToolError("invalid_configuration", `Cannot listen on ${urlHost(host)}:${port}: ${reason}.`, {
      cause: error,
    });
  }

  // Nothing may be awaited until the listener below is on: a request that came meanwhile would never be answered.
  const url = `http://${urlHost(host)}:${(server.address() as AddressInfo).port}/mcp`;
  const guard = new HttpGuard(http, { host, publicUrl: auth?.url });
  const signIn = caller ? { identify: () => ({ caller }) } : auth && oauth?.oauthSignIn(auth, auth.url ?? url);
  const endpoint = new HttpEndpoint(dispatcher, guard, { signIn, store });
  server.on("request", (request, response) => {
    const exchange = new NodeExchange(request, response);
    openResponses++;
    response.on("close", () => {
      exchange.onClose?.();
      if (--openResponses === 0) onIdle?.();
    });
    endpoint.handle(exchange);
  });
  await dispatcher.services.tasks.joinReplicas();

  return {
    url,
    async close() {
      endpoint.isDraining = true;
      // Requests that are still being read get to start; they were accepted before the drain.
      await delay(LINGER_MS);
      await endpoint.close();
      await delay(LINGER_MS);
      const idle = new Promise<void>((resolve) => {
        onIdle = resolve;
      });
      if (openResponses > 0) await within(FLUSH_DEADLINE_MS, idle);
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
