import { canonicalUri } from "../../../model/uri.ts";
import type { PromptsAndResources, Unsubscribe } from "../../../toolset/prompts-and-resources/provider.ts";
import { CHANGES, type Change, isPromised } from "../changes.ts";
import type { Services } from "../methods/method.ts";
import { LONGEST_URI } from "../watches.ts";
import type { Relay } from "./relay.ts";

/** Tells the other replicas' clients of what changes here, and ours of what changes there. */
export class SharedChanges {
  readonly close: Unsubscribe;
  readonly #watchers = new Map<string, Set<() => void>>();

  constructor(relay: Relay, { changes, description }: Services, promptsAndResources: PromptsAndResources | undefined) {
    let isFromElsewhere = false;
    changes.subscribe({ onChange: ({ method }) => isFromElsewhere || relay.send("list", method) });
    const announce = (change: Change | undefined): void => {
      isFromElsewhere = true;
      if (change && isPromised(change, description.capabilities)) changes.publish(change);
      isFromElsewhere = false;
    };
    relay.on("list", (method) => announce(CHANGES.find((each) => each.method === method)));
    const stopListening = promptsAndResources?.listen((uri) => {
      if (uri !== undefined && canonicalUri(uri).length <= LONGEST_URI) relay.send("resource", uri);
    });
    relay.on("resource", (uri) => {
      for (const watcher of this.#watchers.get(canonicalUri(uri)) ?? []) watcher();
    });
    relay.on("missed", () => {
      for (const change of CHANGES) announce(change);
      for (const watchers of this.#watchers.values()) for (const watcher of watchers) watcher();
    });
    this.close = () => stopListening?.();
  }

  /** Calls `watcher` when another replica says that the resource has changed. */
  watch(spelling: string, watcher: () => void): Unsubscribe {
    const uri = canonicalUri(spelling);
    const watchers = this.#watchers.get(uri) ?? new Set();
    this.#watchers.set(uri, watchers.add(watcher));
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#watchers.delete(uri);
    };
  }
}
