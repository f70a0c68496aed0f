import { randomInt } from "node:crypto";
import { legacyCodec } from "../../protocol/legacy.ts";
import { type Access, ownerOf } from "../access.ts";
import type { SessionKeeper } from "../http/legacy.ts";
import { type Session, Sessions } from "../http/sessions.ts";
import type { Services } from "../methods/method.ts";
import { hashOf, type Link, senderOf } from "./link.ts";
import type { Relay } from "./relay.ts";
import { type Field, type Handshake, SessionCopy, WATCH } from "./session-copy.ts";
import { CHANGE, PUT, READ } from "./session-record.ts";

const KEEP_ALIVE_MS = 60_000;

/**
 * Keeps each session as a record in the store, of which a replica's `Session` is a copy. An ended session is marked and
 * not deleted, so a record that is missing or behind means that the store has lost it, and a replica with a copy puts it back.
 */
export class SharedSessions implements SessionKeeper {
  readonly copies = new Sessions();
  readonly #link: Link;
  readonly #relay: Relay;
  readonly #services: Services;
  readonly #known = new WeakMap<Session, SessionCopy>();
  readonly #reads = new WeakMap<Session, { done: Promise<void>; hasBegun: boolean }>();
  readonly #keepAlive: ReturnType<typeof setInterval>;

  constructor(link: Link, relay: Relay, services: Services) {
    const { copies } = this;
    this.#link = link;
    this.#relay = relay;
    this.#services = services;
    // The store may have lost changes. They are put back before a replica that never saw them builds on what is left.
    relay.onReconnect = async () => {
      for (const session of [...copies.all()]) await this.#refresh(session);
    };
    relay.on("session", ({ id, owner }) => this.#refresh(copies.get(id, owner)));
    relay.on("stream", ({ id, owner }) => copies.get(id, owner)?.stream?.end());
    relay.on("cancel", ({ id, owner, requestId }) =>
      copies.get(id, owner)?.connection.runningRequest(requestId)?.cancel(),
    );
    this.#keepAlive = setInterval(() => {
      for (const session of copies.all()) if (session.idleMs === 0) void this.#refresh(session);
    }, KEEP_ALIVE_MS).unref();
  }

  /** Stores a session that has just been initialized. */
  async add(session: Session): Promise<string> {
    await this.#put(session, this.#adopt(session));
    return session.id;
  }

  /** Brings the copy of a session up to date, or makes one. Without the store, a copy serves as it is. */
  async load(id: string, access: Access | undefined): Promise<void> {
    const owner = ownerOf(access);
    const copy = this.copies.get(id, owner);
    if (copy) {
      const hasOtherRights = rightsOf(copy.connection.access) !== rightsOf(access);
      copy.connection.access = access;
      if (hasOtherRights) this.#known.get(copy)?.retry();
      return this.#refresh(copy);
    }
    const record = await this.#read(id, owner, "");
    if (!record?.has("handshake") || record.has("ended") || this.copies.get(id, owner)) return;
    const session = this.copies.open(access, id);
    if (typeof session === "string") throw new Error(session);
    const { revision, ...handshake } = JSON.parse(record.get("handshake") as string) as Handshake;
    session.connection.handshake = { ...handshake, codec: legacyCodec(revision) };
    session.connection.access = access;
    this.#adopt(session).take(record);
  }

  async end(session: Session): Promise<void> {
    await this.#change(session, ["ended", "yes"]);
  }

  /** A client must get each notice once, so its new GET stream ends any on another replica. */
  streamOpened({ id, owner }: Session): void {
    this.#relay.send("stream", { id, owner });
  }

  cancelElsewhere({ id, owner }: Session, requestId: unknown): void {
    const isId = typeof requestId === "number" || (typeof requestId === "string" && requestId.length <= 1024);
    if (isId) this.#relay.send("cancel", { id, owner, requestId });
  }

  close(): void {
    clearInterval(this.#keepAlive);
  }

  #adopt(session: Session): SessionCopy {
    const known = new SessionCopy(session.connection, this.#services);
    this.#known.set(session, known);
    // If two replicas each asked a question 1, an answer that went astray would confirm the other's call.
    session.connection.requestsSent = randomInt(2 ** 30);
    session.connection.shared = {
      setLogLevel: (level) => this.#change(session, ["level", level]),
      setWatched: (uri, isWatched) =>
        this.#change(session, [WATCH + uri, isWatched ? "yes" : ""]).finally(() => this.#ifOpen(session)?.settle(uri)),
    };
    return known;
  }

  /** A session may end while the store is asked, and must then watch nothing more. */
  #ifOpen(session: Session): SessionCopy | undefined {
    return this.copies.get(session.id, session.owner) === session ? this.#known.get(session) : undefined;
  }

  async #change(session: Session, field: Field): Promise<void> {
    const before = this.#ifOpen(session)?.version;
    await this.#write(session, CHANGE, field);
    // The store may go away before it is read again.
    const known = this.#ifOpen(session);
    if (known?.version === before) known?.apply([field]);
    this.#relay.send("session", { id: session.id, owner: session.owner });
    await this.#refresh(session);
  }

  /** One read at a time, so that each asks only for what the one before it did not bring. */
  async #refresh(session: Session | undefined): Promise<void> {
    if (!session) return;
    const latest = this.#reads.get(session);
    if (latest && !latest.hasBegun) return latest.done;
    const begin = (): Promise<void> => {
      next.hasBegun = true;
      return this.#catchUp(session);
    };
    const next = { done: Promise.resolve(latest?.done).then(begin, begin), hasBegun: false };
    this.#reads.set(session, next);
    return next.done;
  }

  async #catchUp(session: Session): Promise<void> {
    const version = this.#ifOpen(session)?.version ?? "";
    const record = await this.#read(session.id, session.owner, version).catch(() => undefined);
    const known = this.#ifOpen(session);
    if (!record || !known) return;
    const isWhole = record.has("handshake") || record.has("since");
    if (record.has("ended")) this.copies.end(session);
    else if (isWhole && Number(record.get("last") ?? 0) >= known.changes) known.take(record);
    else await this.#put(session, known).catch(() => {});
  }

  async #read(id: string, owner: string, version: string): Promise<Map<string, string> | undefined> {
    const flat = await this.#link.run<string[] | null>(senderOf(owner), READ, this.#key(id, owner), version);
    return flat ? hashOf(flat) : undefined;
  }

  #put(session: Session, known: SessionCopy): Promise<void> {
    return this.#write(session, PUT, [String(known.changes), ...known.fields().flat()]);
  }

  async #write({ id, owner }: Session, script: string, args: readonly string[]): Promise<void> {
    await this.#link.run(senderOf(owner), script, this.#key(id, owner), crypto.randomUUID(), ...args);
  }

  /** For any other owner, the same id names no record. */
  #key(id: string, owner: string): string {
    return this.#link.key("session", JSON.stringify([id, owner]));
  }
}

function rightsOf(access: Access | undefined): string {
  return JSON.stringify([access?.caller?.roles, access?.caller?.scopes]);
}
