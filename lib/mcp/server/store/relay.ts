import { isObject, tryParseJson } from "../../../base/json.ts";
import type { Link } from "./link.ts";

interface SessionName {
  id: string;
  owner: string;
}

/** What replicas tell each other. */
interface Notes {
  /** The method of the notification that tells of a list's change. */
  list: string;
  /** The URI of a resource that has changed. */
  resource: string;
  /** Some changes were lost on the way, so anything may have changed. */
  missed: null;
  session: SessionName;
  stream: SessionName;
  cancel: SessionName & { requestId: unknown };
}

const RESEND_MS = 500;

/** Carries notes to the other replicas. Those of one turn of the event loop go together, and equal ones once. */
export class Relay {
  onReconnect: () => void = () => {};
  readonly #link: Link;
  readonly #sender = crypto.randomUUID();
  readonly #listeners = new Map<unknown, (note: never) => void>();
  readonly #unsent = new Map<string, { kind: keyof Notes; owner?: string }>();
  #resend: NodeJS.Timeout | undefined;

  constructor(link: Link) {
    this.#link = link;
    link.onReconnect = () => {
      this.onReconnect();
      this.#listeners.get("missed")?.(null as never);
    };
    link.onMessage = (text) => {
      const message = tryParseJson(text);
      // A replica of another release may know other kinds.
      if (isObject(message) && message.sender !== this.#sender)
        this.#listeners.get(message.kind)?.(message.note as never);
    };
  }

  on<Kind extends keyof Notes>(kind: Kind, listener: (note: Notes[Kind]) => void): void {
    this.#listeners.set(kind, listener);
  }

  send<Kind extends keyof Notes>(kind: Kind, note: Notes[Kind]): void {
    const owner = typeof note === "object" ? note?.owner : undefined;
    if (this.#unsent.size === 0) setImmediate(() => this.flush());
    this.#unsent.set(JSON.stringify({ sender: this.#sender, kind, note }), { kind, owner });
  }

  flush(): void {
    for (const [text, { kind, owner }] of this.#unsent) this.#link.publish(text, owner).catch(() => this.#onLost(kind));
    this.#unsent.clear();
  }

  /** A late notice of a change is still true, unlike a late cancellation. */
  #onLost(kind: keyof Notes): void {
    if (kind !== "list" && kind !== "resource" && kind !== "missed") return;
    this.#resend ??= setTimeout(() => {
      this.#resend = undefined;
      this.send("missed", null);
    }, RESEND_MS).unref();
  }
}
