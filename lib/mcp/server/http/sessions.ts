import { MAX_SESSIONS } from "../../../base/limits.ts";
import { Quota } from "../../../base/quota.ts";
import { type Access, ownerOf } from "../access.ts";
import { Connection } from "../connection.ts";
import type { Responder } from "./responder.ts";

export const IDLE_EXPIRY_MS = 10 * 60_000;
export const EVICTABLE_AFTER_MS = 60_000;
const SWEEP_MS = 5000;

/** An HTTP client of the legacy era. Only with a session can the server ask it questions. */
export class Session {
  readonly id: string;
  readonly connection: Connection;
  readonly owner: string;
  readonly caller: string | undefined;
  /** The GET stream, which carries what belongs to no request. */
  #stream: Responder | undefined;
  #openResponses = 0;
  #idleSince = performance.now();

  constructor(access: Access | undefined, id: string = crypto.randomUUID()) {
    this.id = id;
    this.connection = new Connection("http", "legacy", id);
    this.owner = ownerOf(access);
    this.caller = access?.caller?.id;
  }

  get stream(): Responder | undefined {
    return this.#stream;
  }

  set stream(stream: Responder | undefined) {
    this.#stream = stream;
    this.connection.notices.outlet = stream;
  }

  /** A session is idle only while it has no response open. */
  get idleMs(): number {
    return this.#openResponses > 0 ? 0 : performance.now() - this.#idleSince;
  }

  enter(): void {
    this.#openResponses++;
  }

  leave(): void {
    if (--this.#openResponses === 0) this.#idleSince = performance.now();
  }
}

/** The sessions of one process. */
export class Sessions {
  readonly #sessions = new Map<string, Session>();
  readonly #count = new Quota(MAX_SESSIONS);
  #sweeper: ReturnType<typeof setInterval> | undefined;

  /** To anyone but its owner, a session does not exist. */
  get(id: string, owner: string): Session | undefined {
    const session = this.#sessions.get(id);
    return session?.owner === owner ? session : undefined;
  }

  all(): Iterable<Session> {
    return this.#sessions.values();
  }

  /** Gives the reason when there is no room. With `storedId`, it is the copy of a session that the store holds. */
  open(access: Access | undefined, storedId?: string): Session | string {
    const caller = access?.caller?.id;
    const refusal = this.#count.refusalFor(caller, "open sessions");
    if (refusal) {
      // Most clients leave without ending their session, and those must not lock out new ones for long.
      // With a store, an evicted copy is only read again.
      const isOwnOnly = this.#count.isShareSpent(caller);
      const idle = [...this.all()].find(
        (each) => each.idleMs > (storedId ? 0 : EVICTABLE_AFTER_MS) && (!isOwnOnly || each.caller === caller),
      );
      if (!idle) return refusal;
      this.end(idle);
    }
    const session = new Session(access, storedId);
    this.#count.hold(caller);
    this.#sessions.set(session.id, session);
    this.#sweeper ??= setInterval(() => {
      for (const each of this.all()) if (each.idleMs > IDLE_EXPIRY_MS) this.end(each);
    }, SWEEP_MS).unref();
    return session;
  }

  end(session: Session): void {
    if (this.#sessions.get(session.id) === session) {
      this.#sessions.delete(session.id);
      this.#count.release(session.caller);
    }
    session.connection.close();
    session.stream?.end();
    if (this.#sessions.size > 0) return;
    clearInterval(this.#sweeper);
    this.#sweeper = undefined;
  }
}
