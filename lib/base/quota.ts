import { formatCount } from "./wording.ts";

/** What one signed-in caller may hold of a limit that all callers share. Callers without an id are held to the whole. */
export function shareOf(limit: number): number {
  return Math.ceil(limit / 4);
}

/** Counts what callers hold of one limit. */
export class Quota {
  readonly limit: number;
  readonly #byCaller = new Map<string, number>();
  #held = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  get free(): number {
    return this.limit - this.#held;
  }

  isShareSpent(caller: string | undefined): boolean {
    return caller !== undefined && (this.#byCaller.get(caller) ?? 0) >= shareOf(this.limit);
  }

  /** A sentence that names the limit, if the caller may hold no more. */
  refusalFor(caller: string | undefined, what: string): string | undefined {
    if (this.isShareSpent(caller))
      return `Too many ${what}: the limit is ${formatCount(shareOf(this.limit))} for each caller.`;
    return this.free > 0 ? undefined : `Too many ${what}: the limit is ${formatCount(this.limit)}.`;
  }

  hold(caller: string | undefined, amount = 1): void {
    this.#held += amount;
    if (caller === undefined) return;
    const own = (this.#byCaller.get(caller) ?? 0) + amount;
    if (own > 0) this.#byCaller.set(caller, own);
    else this.#byCaller.delete(caller);
  }

  release(caller: string | undefined, amount = 1): void {
    this.hold(caller, -amount);
  }
}
