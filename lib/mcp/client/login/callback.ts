import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "../../../base/errors.ts";
import { valueAt } from "../../../base/json.ts";
import { ANSWER_TIMEOUT_MS } from "../../../base/limits.ts";
import { messageOf } from "../../../base/wording.ts";

/** Where the issuer sends the browser back to (RFC 8252, section 7.3). */
export interface Callback {
  url: string;
  state: string;
  /** The query of the first visit that has the state. */
  answer(): Promise<URLSearchParams>;
  close(): void;
}

const PATH = "/callback";
const TEXT = { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store", Connection: "close" };

export async function listenForCallback(port = 0, host = "127.0.0.1"): Promise<Callback> {
  const state = randomUUID();
  let onAnswer: (query: URLSearchParams) => void;
  const answered = new Promise<URLSearchParams>((resolve) => {
    onAnswer = resolve;
  });
  const onVisit: RequestListener = ({ url = "" }, response) => {
    const query = new URLSearchParams(url.startsWith(`${PATH}?`) ? url.slice(PATH.length) : "");
    // Any web page can send a browser here, so a stray visit must not end the wait.
    if (query.get("state") !== state)
      response.writeHead(400, TEXT).end("This is not the sign-in that toolkit began.\n");
    else
      response
        .writeHead(200, TEXT)
        .end("You can close this tab. The terminal has the result.\n", () => onAnswer(query));
  };
  const [server, onIpv6] = [createServer(onVisit), createServer(onVisit)];
  const portTaken = (): number => (server.address() as AddressInfo).port;
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    // A browser may try ::1 first, where no other program may be the one to get the code. A machine may lack IPv6.
    if (host === "localhost")
      await once(onIpv6.listen(portTaken(), "::1"), "listening").catch((error: unknown) => {
        if (isInUse(error)) throw error;
      });
  } catch (error) {
    server.close();
    const reason = isInUse(error) ? "it is in use" : messageOf(error);
    throw new InputError(`Cannot wait for the browser on port ${port}: ${reason}. Name another with --port.`);
  }
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    url: `http://${host}:${portTaken()}${PATH}`,
    state,
    answer: () =>
      new Promise((resolve, reject) => {
        const late = new Error(`the browser did not come back in ${ANSWER_TIMEOUT_MS / 60_000} minutes`);
        timer = setTimeout(reject, ANSWER_TIMEOUT_MS, late);
        void answered.then(resolve);
      }),
    close() {
      clearTimeout(timer);
      for (const each of [server, onIpv6]) {
        each.close();
        each.closeAllConnections();
      }
    },
  };
}

function isInUse(error: unknown): boolean {
  return valueAt(error, ["code"]) === "EADDRINUSE";
}
