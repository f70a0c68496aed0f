import { type JSONRPCMessage, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { MAX_RUNNING_CALLS } from "../../base/limits.ts";
import { type Credentials, sendAuthorized } from "../../system/credentials.ts";
import { proxiedFetch } from "../../system/fetch.ts";
import { requestIdOf } from "../protocol/wire.ts";
import { type Challenge, challengeIn } from "./challenges.ts";
import { cleanResponse, missingReply } from "./http-responses.ts";
import { Intake } from "./intake.ts";

const PROBE = { ms: 1000, bytes: 4096 };

/** The SDK's transport, behind an intake, and without its wait for a reply on a stream that has ended. */
export class HttpTransport extends StreamableHTTPClientTransport {
  readonly intake: Intake;
  readonly #openStream: (signal: AbortSignal) => Promise<Response>;
  #answersInFlight = 0;

  constructor(
    url: URL,
    headers: Readonly<Record<string, string>> | undefined,
    credentials: Credentials | undefined,
    onChallenge: (challenge: Challenge) => void,
  ) {
    const intake = new Intake(() => void this.close());
    const send = (to: string | URL, init: RequestInit): Promise<Response> =>
      sendAuthorized(credentials, (authorization) => {
        const sent = new Headers(init.headers);
        if (authorization !== undefined) sent.set("authorization", authorization);
        return proxiedFetch(to, { ...init, headers: sent });
      });
    super(url, {
      requestInit: { headers },
      // The SDK calls this for each hop of a redirect, and follows none out of the origin.
      async fetch(to, init = {}) {
        const response = await send(to, init);
        const challenge = challengeIn(response);
        if (challenge) onChallenge(challenge);
        return cleanResponse(response, init, intake);
      },
    });
    this.intake = intake;
    this.#openStream = (signal) =>
      send(url, { headers: { ...headers, Accept: "text/event-stream" }, redirect: "manual", signal });
  }

  /** A server of the transport before Streamable HTTP begins a stream with the address for messages. */
  async isOldSseServer(): Promise<boolean> {
    let start = "";
    try {
      for await (const chunk of (await this.#openStream(AbortSignal.timeout(PROBE.ms))).body ?? []) {
        start += Buffer.from(chunk).toString();
        if (/^event: ?endpoint\r?$/m.test(start)) return true;
        if (start.length > PROBE.bytes) break;
      }
    } catch {
      // The handshake's own failure is the one to report.
    }
    return false;
  }

  override async send(
    message: JSONRPCMessage,
    options?: Parameters<StreamableHTTPClientTransport["send"]>[1],
  ): Promise<void> {
    if (!("method" in message)) return this.#answer(message);
    this.intake.noteSent(message);
    // The client ignores this error for a request that has had its reply.
    const onRequestStreamEnd = (): void => this.onmessage?.(missingReply(requestIdOf(message)));
    return super.send(message, { ...options, onRequestStreamEnd: options?.onRequestStreamEnd ?? onRequestStreamEnd });
  }

  /** Each answer to a request of the server takes a connection of its own. */
  async #answer(message: JSONRPCMessage): Promise<void> {
    if (this.#answersInFlight >= MAX_RUNNING_CALLS) return this.intake.flooded("requests");
    this.#answersInFlight++;
    try {
      await super.send(message);
    } finally {
      this.#answersInFlight--;
    }
  }
}
