import { createRequire } from "node:module";
import { dirname, isAbsolute, join } from "node:path";

/** The source files that a project's handlers are made of. */
export class ProjectModules {
  readonly #cache = createRequire(import.meta.url).cache;
  /** Toolkit's own, when it runs from source. */
  readonly #ours = new Set(Object.keys(this.#cache));
  readonly #library = join(import.meta.dirname, "..");
  /** A module that failed to load is not listed in the cache, yet Bun remembers its failure. */
  readonly #seen = new Set<string>();

  /** Each module on the way to a broken one has failed too, and no error names those. */
  noteImporter(importer: string): void {
    if (isAbsolute(importer) && this.#isTheirs(importer)) this.#seen.add(importer.replace(/\?.*/, ""));
  }

  /** All that any version has loaded, or tried to. */
  files(): Iterable<string> {
    for (const key of this.#loaded()) this.#seen.add(key.replace(/\?.*/, ""));
    return this.#seen;
  }

  /** On Bun, this makes the next import read a handler and all that it imports again. */
  forget(): void {
    for (const key of [...this.#loaded(), ...this.#seen]) delete this.#cache[key];
  }

  /** A newly imported file that is broken or missing was never listed in the cache. Only the error names it. */
  noteFailure(error: unknown): void {
    const { cause } = error as Error;
    for (const each of cause instanceof AggregateError ? cause.errors : [cause]) {
      const file = each?.position?.file ?? each?.sourceURL;
      if (typeof file === "string") this.#seen.add(file);
      if (!each?.specifier?.startsWith(".")) continue;
      for (const missing of filesNamedBy(each.specifier, each.referrer)) this.#seen.add(missing);
    }
  }

  #loaded(): string[] {
    return Object.keys(this.#cache).filter((key) => this.#isTheirs(key));
  }

  #isTheirs(key: string): boolean {
    return !this.#ours.has(key) && !key.startsWith(this.#library) && !/node_modules|^node:|^bun:/.test(key);
  }
}

/** The files that a relative import may come to mean, once one of them is written. */
export function filesNamedBy(specifier: string, importer: string): string[] {
  const stem = join(dirname(importer), specifier.replace(/\.[jt]s$/, ""));
  return ["", ".ts", ".js"].map((ending) => stem + ending);
}
