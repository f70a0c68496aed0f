import { Quota } from "../../base/quota.ts";
import type { ServerCapabilities } from "./description.ts";

/** Subscriptions to resources, of all clients together. */
export const MOST_WATCHES = 16_384;
export const MOST_LISTENS = 1024;

/** A list whose changes clients can be told of. */
export interface Change {
  /** The notification that tells of it. */
  method: string;
  /** Its key in the filter of `subscriptions/listen`. */
  filter: string;
  capability: "tools" | "prompts" | "resources";
}

function listChange(capability: Change["capability"]): Change {
  return { method: `notifications/${capability}/list_changed`, filter: `${capability}ListChanged`, capability };
}

export const RESOURCES_CHANGED = listChange("resources");
export const CHANGES = [listChange("tools"), listChange("prompts"), RESOURCES_CHANGED];

export function isPromised({ capability }: Change, capabilities: ServerCapabilities): boolean {
  return capabilities[capability]?.listChanged === true;
}

interface Subscriber {
  onChange(change: Change): void;
  /** The server is stopping. */
  onClose?(): void;
}

/** Passes changes on to whoever listens: the transports for their legacy clients, and each modern subscription. */
export class Changes {
  readonly #subscribers = new Set<Subscriber>();
  /** The open `subscriptions/listen` requests. */
  readonly listens = new Quota(MOST_LISTENS);
  /** The subscriptions to single resources, over all clients. */
  readonly watches = new Quota(MOST_WATCHES);
  /** Hears of a resource's changes on other replicas. Set before the first request. */
  watchElsewhere?: (uri: string, onUpdate: () => void) => () => void;

  /** Returns the way to unsubscribe. */
  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }

  publish(change: Change): void {
    for (const subscriber of this.#subscribers) subscriber.onChange(change);
  }

  close(): void {
    for (const subscriber of this.#subscribers) subscriber.onClose?.();
    this.#subscribers.clear();
  }
}
