import { randomInt } from "node:crypto";
import { ExpiringMap } from "../../base/expiring-map.ts";
import { digest } from "../../base/hash.ts";
import { tryParseJson } from "../../base/json.ts";
import { LEGACY_REVISIONS } from "../../mcp/protocol/codec.ts";
import { canShowForms } from "../../mcp/protocol/forms.ts";
import { legacyCodec } from "../../mcp/protocol/legacy.ts";
import type { RpcResponse } from "../../mcp/protocol/messages.ts";
import { type Access, ownerOf } from "../../mcp/server/access.ts";
import type { SessionKeeper } from "../../mcp/server/http/legacy.ts";
import { type Session, Sessions } from "../../mcp/server/http/sessions.ts";
import type { LogLevel } from "../../toolset/call-context.ts";

const LONGEST_NAME = 128;
const POLL_MS = 25;
const HEARD = { lastsMs: 10_000, limits: { entries: 10_000, bytes: 8 * 1024 * 1024 } };

// What this isolate has heard from sessions, for the requests of theirs that it is serving.
const answers = new ExpiringMap<RpcResponse>(HEARD.limits);
const cancellations = new ExpiringMap<true>(HEARD.limits);
/** Only read: it says whether an answer has come to the right isolate. */
const serving = new Set<Session>();
const ended = new ExpiringMap<true>(HEARD.limits);
const logLevels = new ExpiringMap<LogLevel>(HEARD.limits);

const keyOf = (session: Session, id: unknown): string => JSON.stringify([session.id, id]);

/**
 * The sessions of older clients, as one request sees them. Nothing is stored: an id holds what the client said of
 * itself. That needs no seal, since the client could say anything, but each id fits only one owner.
 */
export class CarriedSessions implements SessionKeeper {
  readonly copies = new Sessions();
  #timer: ReturnType<typeof setInterval> | undefined;

  async add({ id, owner, connection }: Session): Promise<string> {
    const { codec, capabilities, client } = connection.handshake;
    const names = [client?.name, client?.version].map((text) => text?.slice(0, LONGEST_NAME));
    const fields = [id, codec.revision, canShowForms(capabilities), ...names];
    return idOf(Buffer.from(JSON.stringify(fields)).toString("base64url"), owner);
  }

  async load(id: string, access: Access | undefined): Promise<void> {
    const [body = ""] = id.split(".");
    const fields = tryParseJson(Buffer.from(body, "base64url").toString());
    if (id !== idOf(body, ownerOf(access)) || !Array.isArray(fields) || ended.get(id)) return;
    const [, revision, hasForms, name, version] = fields;
    if (!LEGACY_REVISIONS.includes(revision)) return;
    const session = this.copies.open(access, id) as Session;
    const { connection } = session;
    connection.handshake = {
      codec: legacyCodec(revision),
      capabilities: hasForms === true ? { elicitation: {} } : {},
      client: { name: String(name), version: String(version) },
    };
    connection.logLevel = logLevels.get(id) ?? connection.logLevel;
    connection.shared = { setLogLevel: async (level) => logLevels.set(id, level), setWatched: async () => {} };
    // Two requests of one session must not ask under the same id.
    connection.requestsSent = randomInt(2 ** 30);
    const firstId = connection.requestsSent + 1;
    serving.add(session);
    // A request that the platform has ended never takes itself out.
    if (serving.size > HEARD.limits.entries) serving.delete(serving.values().next().value as Session);
    this.#timer = setInterval(() => collect(session, firstId), POLL_MS);
  }

  async end(session: Session): Promise<void> {
    serving.delete(session);
    ended.set(session.id, true);
  }

  cancelElsewhere(session: Session, requestId: unknown): void {
    cancellations.set(keyOf(session, requestId), true, { until: Date.now() + HEARD.lastsMs });
  }

  answerElsewhere(session: Session, response: RpcResponse): boolean {
    const key = keyOf(session, Number(response.id));
    if (![...serving].some(({ id, connection }) => id === session.id && connection.awaits(response))) return false;
    answers.set(key, response, { until: Date.now() + HEARD.lastsMs, bytes: JSON.stringify(response).length });
    return true;
  }

  close(): void {
    clearInterval(this.#timer);
    for (const session of this.copies.all()) {
      serving.delete(session);
      this.copies.end(session);
    }
  }
}

function idOf(body: string, owner: string): string {
  return `${body}.${digest(body + owner)}`;
}

function collect(session: Session, firstId: number): void {
  const { connection } = session;
  for (const request of connection.running.list()) if (cancellations.get(keyOf(session, request.id))) request.cancel();
  for (let id = firstId; id <= connection.requestsSent; id++) {
    const answer = answers.get(keyOf(session, id));
    if (answer) connection.deliver(answer);
  }
}
