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
  session: SessionName;
  stream: SessionName;
  cancel: SessionName & { requestId: unknown };
}

export const MOST_LATE = 4096;
const RESEND_MS = 500;

/** Carries notes to the other replicas. Those of one turn of the event loop go together, and equal ones once. */
export class Relay {
  readonly #link: Link;
  readonly #sender = crypto.randomUUID();
  readonly #listeners = new Map<unknown, (note: never) => void>();
  readonly #unsent = new Map<string, keyof Notes>();
  /** Changes that the store did not take. A late notice is still true, unlike a late cancellation. */
  readonly #late = new Map<string, keyof Notes>();

  constructor(link: Link) {
    this.#link = link;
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
    if (this.#unsent.size === 0) setImmediate(() => this.flush());
    this.#unsent.set(JSON.stringify({ sender: this.#sender, kind, note }), kind);
  }

  flush(): void {
    for (const [text, kind] of this.#unsent) this.#link.publish(text).catch(() => this.#keep(text, kind));
    this.#unsent.clear();
  }

  #keep(text: string, kind: keyof Notes): void {
    if ((kind !== "list" && kind !== "resource") || this.#late.size >= MOST_LATE) return;
    if (this.#late.size === 0) this.#resendSoon();
    this.#late.set(text, kind);
  }

  #resendSoon(): void {
    setTimeout(() => {
      if (!this.#link.isSettled) return this.#resendSoon();
      for (const [text, kind] of this.#late) this.#unsent.set(text, kind);
      this.#late.clear();
      this.flush();
    }, RESEND_MS).unref();
  }
}
