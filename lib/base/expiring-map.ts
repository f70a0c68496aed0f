/** Values that each last until a time. The oldest go, if their time is over or there is no room. */
export class ExpiringMap<Value> {
  readonly #entries = new Map<string, { value: Value; until: number; bytes: number }>();
  readonly #limits: { entries: number; bytes: number };
  #bytes = 0;

  constructor(limits: { entries: number; bytes: number }) {
    this.#limits = limits;
  }

  get(key: string, now = Date.now()): Value | undefined {
    const entry = this.#entries.get(key);
    return entry && now < entry.until ? entry.value : undefined;
  }

  /** The key's own length is counted beside `bytes`. */
  set(key: string, value: Value, { until = Number.POSITIVE_INFINITY, bytes = 0, now = Date.now() } = {}): void {
    this.delete(key);
    this.#entries.set(key, { value, until, bytes: key.length + bytes });
    this.#bytes += key.length + bytes;
    for (const [oldest, entry] of this.#entries) {
      if (now < entry.until && this.#entries.size <= this.#limits.entries && this.#bytes <= this.#limits.bytes) break;
      this.delete(oldest);
    }
  }

  delete(key: string): void {
    this.#bytes -= this.#entries.get(key)?.bytes ?? 0;
    this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
    this.#bytes = 0;
  }
}
