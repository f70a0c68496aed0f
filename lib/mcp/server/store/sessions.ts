import { randomInt } from "node:crypto";
import type { JsonObject } from "../../../base/json.ts";
import type { Implementation } from "../../protocol/codec.ts";
import { legacyCodec } from "../../protocol/legacy.ts";
import { isLogLevel } from "../../protocol/log-levels.ts";
import { type Access, ownerOf } from "../access.ts";
import type { SessionKeeper } from "../http/legacy.ts";
import { type Session, Sessions } from "../http/sessions.ts";
import type { Services } from "../methods/method.ts";
import { watchForSession } from "../methods/subscriptions.ts";
import { hashOf, type Link, senderOf } from "./link.ts";
import type { Relay } from "./relay.ts";
import { READ, WRITE } from "./session-record.ts";

const KEEP_ALIVE_MS = 60_000;
const WATCH = "watch ";

type Field = [name: string, value: string];

interface Handshake {
  revision: string;
  capabilities: JsonObject;
  client?: Implementation;
}

/**
 * Keeps each session as a record in the store, of which a replica's `Session` is a copy. An ended session is marked and
 * not deleted, so a missing record means that the store has lost it, and a replica with a copy puts it back.
 */
export class SharedSessions implements SessionKeeper {
  readonly copies = new Sessions();
  readonly #link: Link;
  readonly #relay: Relay;
  readonly #services: Services;
  readonly #versions = new WeakMap<Session, string>();
  readonly #reads = new WeakMap<Session, { done: Promise<void>; hasBegun: boolean }>();
  readonly #keepAlive: ReturnType<typeof setInterval>;

  constructor(link: Link, relay: Relay, services: Services) {
    const { copies } = this;
    this.#link = link;
    this.#relay = relay;
    this.#services = services;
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
    this.#adopt(session);
    await this.#write(session, fieldsOf(session));
    return session.id;
  }

  /** Brings the copy of a session up to date, or makes one. Without the store, a copy serves as it is. */
  async load(id: string, access: Access | undefined): Promise<void> {
    const owner = ownerOf(access);
    const copy = this.copies.get(id, owner);
    if (copy) {
      copy.connection.access = access;
      return this.#refresh(copy);
    }
    const record = await this.#read(id, owner, "");
    if (!record?.has("handshake") || record.has("ended") || this.copies.get(id, owner)) return;
    const session = this.copies.open(access, id);
    if (typeof session === "string") throw new Error(session);
    const { revision, ...handshake } = JSON.parse(record.get("handshake") as string) as Handshake;
    session.connection.handshake = { ...handshake, codec: legacyCodec(revision) };
    session.connection.access = access;
    this.#adopt(session);
    this.#apply(session, record);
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

  #adopt(session: Session): void {
    // If two replicas each asked a question 1, an answer that went astray would confirm the other's call.
    session.connection.requestsSent = randomInt(2 ** 30);
    session.connection.shared = {
      setLogLevel: (level) => this.#change(session, ["level", level]),
      setWatched: (uri, isWatched) => this.#change(session, [WATCH + uri, isWatched ? "yes" : ""]),
    };
  }

  async #change(session: Session, field: Field): Promise<void> {
    await this.#write(session, [field]);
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
    const { id, owner } = session;
    const record = await this.#read(id, owner, this.#versions.get(session) ?? "").catch(() => undefined);
    if (!record || this.copies.get(id, owner) !== session) return;
    if (record.has("ended")) this.copies.end(session);
    else if (record.has("handshake") || record.has("since")) this.#apply(session, record);
    else await this.#write(session, fieldsOf(session)).catch(() => {});
  }

  #apply(session: Session, record: Map<string, string>): void {
    const { connection } = session;
    const { access, handshake, watches } = connection;
    const level = record.get("level");
    this.#versions.set(session, record.get("version") ?? "");
    if (isLogLevel(level)) connection.logLevel = level;
    if (!record.has("since")) for (const uri of watches?.uris ?? []) if (!record.has(WATCH + uri)) watches?.remove(uri);
    // The guards judge each subscription again here, and one that they refuse stays silent.
    const origin = { caller: access?.caller, view: access?.view, client: handshake.client };
    for (const [field, value] of record) {
      if (!field.startsWith(WATCH)) continue;
      const uri = field.slice(WATCH.length);
      if (value) watchForSession(connection, uri, origin, this.#services).catch(() => {});
      else watches?.remove(uri);
    }
  }

  async #read(id: string, owner: string, version: string): Promise<Map<string, string> | undefined> {
    const flat = await this.#link.run<string[] | null>(senderOf(owner), READ, this.#key(id, owner), version);
    return flat ? hashOf(flat) : undefined;
  }

  async #write({ id, owner }: Session, fields: Field[]): Promise<void> {
    await this.#link.run(senderOf(owner), WRITE, this.#key(id, owner), crypto.randomUUID(), ...fields.flat());
  }

  /** For any other owner, the same id names no record. */
  #key(id: string, owner: string): string {
    return this.#link.key("session", JSON.stringify([id, owner]));
  }
}

function fieldsOf({ connection: { handshake, logLevel, watches } }: Session): Field[] {
  const { codec, capabilities, client } = handshake;
  return [
    ["handshake", JSON.stringify({ revision: codec.revision, capabilities, client } satisfies Handshake)],
    ["level", logLevel],
    ...(watches?.uris ?? []).map((uri): Field => [WATCH + uri, "yes"]),
  ];
}
