import { ExpiringMap } from "./expiring-map.ts";
import { type Follow, platform } from "./platform.ts";

const LIMITS = { entries: 10_000, bytes: 32 * 1024 * 1024 };

/** Work that is done once for all who want it at the same time. Its outcome is not kept. */
export class SharedWork<Value> {
  readonly #underway = new ExpiringMap<Follow<Value>>(LIMITS);

  join(start: () => Promise<Value>, key = ""): Promise<Value> {
    const known = this.#underway.get(key);
    if (known)
      return known(() => {
        this.#forget(key, known);
        return this.join(start, key);
      });
    const work: Promise<Value> = start().finally(() => this.#forget(key, follow));
    const follow = platform.share(work);
    this.#underway.set(key, follow);
    return work;
  }

  #forget(key: string, follow: Follow<Value>): void {
    if (this.#underway.get(key) === follow) this.#underway.delete(key);
  }
}
