import type { JsonObject } from "../../../base/json.ts";
import type { Implementation } from "../../protocol/codec.ts";
import { isLogLevel } from "../../protocol/log-levels.ts";
import type { Connection } from "../connection.ts";
import type { Services } from "../methods/method.ts";
import { watchForSession } from "../methods/subscriptions.ts";

export const WATCH = "watch ";

export type Field = [name: string, value: string];

export interface Handshake {
  revision: string;
  capabilities: JsonObject;
  client?: Implementation;
}

/** What one replica knows of a session's record. It holds the session's connection to that. */
export class SessionCopy {
  version = "";
  /** How many changes the record has had. One with fewer is from a snapshot. */
  changes = 0;
  readonly #connection: Connection;
  readonly #services: Services;
  readonly #subscribed = new Set<string>();
  /** Subscriptions that could not be made here, as when this replica has seen only an older token. */
  readonly #refused = new Set<string>();

  constructor(connection: Connection, services: Services) {
    this.#connection = connection;
    this.#services = services;
  }

  /** Takes what `READ` gave. */
  take(record: ReadonlyMap<string, string>): void {
    this.version = record.get("version") ?? "";
    this.changes = Number(record.get("last") ?? 0);
    const gone = record.has("since") ? [] : [...this.#subscribed].filter((uri) => !record.has(WATCH + uri));
    // Removals go first, since they may make the room.
    this.apply([...gone.map((uri): Field => [WATCH + uri, ""]), ...[...record].filter(([, value]) => !value)]);
    this.retry();
    this.apply([...record].filter(([, value]) => value));
  }

  apply(fields: readonly Field[]): void {
    for (const [name, value] of fields) {
      if (name === "level" && isLogLevel(value)) this.#connection.logLevel = value;
      if (!name.startsWith(WATCH)) continue;
      const uri = name.slice(WATCH.length);
      if (value) this.#subscribed.add(uri);
      else this.#subscribed.delete(uri);
      this.settle(uri);
    }
  }

  retry(): void {
    for (const uri of [...this.#refused]) this.settle(uri);
  }

  /** Watches a resource, or stops, as the record says. The guards judge it again here, and one that they refuse stays silent. */
  settle(uri: string): void {
    const { access, handshake, watches } = this.#connection;
    this.#refused.delete(uri);
    const origin = { caller: access?.caller, view: access?.view, client: handshake.client };
    if (this.#subscribed.has(uri))
      watchForSession(this.#connection, uri, origin, this.#services).catch(() => this.#refused.add(uri));
    else watches?.remove(uri);
  }

  fields(): Field[] {
    const { handshake, logLevel } = this.#connection;
    const { codec, capabilities, client } = handshake;
    return [
      ["handshake", JSON.stringify({ revision: codec.revision, capabilities, client } satisfies Handshake)],
      ["level", logLevel],
      ...[...this.#subscribed].map((uri): Field => [WATCH + uri, "yes"]),
    ];
  }
}
