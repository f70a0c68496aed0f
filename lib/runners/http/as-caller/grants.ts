import { ExpiringMap } from "../../../base/expiring-map.ts";
import { SharedWork } from "../../../base/shared-work.ts";
import type { HeaderTable } from "../headers.ts";

export const LIMITS = { entries: 10_000, bytes: 32 * 1024 * 1024 };

/** What lets one caller into an API. */
export interface Grant {
  headers: HeaderTable;
  /** What must not be shown, by the name that stands in for it. A `credential` is masked in results too. */
  hidden: { name: string; value: string; isCredential: boolean }[];
  /** When it is no longer used, as `Date.now()` counts. */
  until: number;
}

/** The grants of one `auth`, each under a key that only its caller has. A failure is not kept. */
export class Grants {
  readonly #kept = new ExpiringMap<Grant>(LIMITS);
  readonly #coming = new SharedWork<Grant>();

  /** Calls that need the same grant at once wait for one `obtain`. */
  get(key: string, obtain: () => Promise<Grant>): Grant | Promise<Grant> {
    const obtainAndKeep = async (): Promise<Grant> => {
      const grant = await obtain();
      const bytes = JSON.stringify(grant).length;
      if (grant.until > Date.now()) this.#kept.set(key, grant, { until: grant.until, bytes });
      return grant;
    };
    return this.#kept.get(key) ?? this.#coming.join(obtainAndKeep, key);
  }

  /** A late 401 for older headers says nothing of the present ones. */
  drop(key: string, headers: HeaderTable): void {
    if (this.#kept.get(key)?.headers === headers) this.#kept.delete(key);
  }
}
