import { ToolError } from "../../base/errors.ts";
import { getOwn, mapValues } from "../../base/json.ts";
import { messageOf, quote } from "../../base/wording.ts";
import type { Asking } from "../../mcp/client/askers.ts";
import type { McpTarget } from "../../mcp/client/target.ts";
import type { Upstream } from "../../mcp/client/upstream.ts";
import type { SourceDef, ToolDef } from "../../model/definition.ts";
import { programPath, resolvePath } from "../../system/paths.ts";
import type { Secrets } from "../../system/secrets.ts";
import type { Unsubscribe } from "../../toolset/prompts-and-resources/provider.ts";
import type { Call } from "../../toolset/runnable.ts";
import type { RunnerContext } from "../runner.ts";

/** What stands for the server of a live `test`, which has no name in the file. */
export const LIVE_SERVER = "the live server";

/** The upstream of a `[sources]` table. Nothing starts, and no secret is read, until it is used. */
export async function upstreamOf(
  label: string,
  source: SourceDef,
  { base, canAsk = true, secrets, name }: { base: string; canAsk?: boolean; secrets: Secrets; name?: string },
): Promise<Upstream> {
  const { Upstream } = await import("../../mcp/client/upstream.ts");
  const { auth } = source;
  const { credentialsOf } = auth ? await import("../http/auth.ts") : {};
  return new Upstream({
    label,
    target: (secrets) => targetOf(label, source, base, secrets),
    login: name ?? urlToShow(source),
    credentials: auth && credentialsOf?.bind(undefined, auth),
    canAsk,
    interactions: source.interactions,
    secrets,
  });
}

export function targetOf(label: string, source: SourceDef, base: string, secrets: Secrets): McpTarget {
  const expand = (table: Record<string, string> = {}): Record<string, string> =>
    mapValues(table, (value) => secrets.expand(value));
  const [program = "", ...args] = source.command ?? [];
  try {
    if (source.url !== undefined) return { url: secrets.expand(source.url), headers: expand(source.headers) };
    return {
      command: programPath(program, base),
      args,
      env: expand(source.env),
      cwd: resolvePath(base, source.cwd ?? "."),
    };
  } catch (error) {
    throw new ToolError("invalid_configuration", `${label} cannot start. ${messageOf(error)}`);
  }
}

/** A user or a query may be a key. */
function urlToShow({ url = "" }: SourceDef): string {
  return /[@?]/.test(url) ? "URL" : url;
}

export function sourceLabel(name: string): string {
  return `Source ${quote(name)}`;
}

export function askingOf({ interactions }: Pick<ToolDef, "interactions">): Asking {
  return interactions?.length ? "always, by running alone" : "never";
}

interface Watch {
  name: string;
  uri: string;
  /** Resolves to the way to end it, on the upstream that has it now. */
  standing: Promise<Unsubscribe>;
}

interface Pooled {
  upstream: Promise<Upstream>;
  stopListening?: Unsubscribe;
  calls: number;
  /** Its name and table, as JSON. */
  definition: string;
  /** The settings that it reads have changed since it was made. */
  isOutdated: boolean;
}

/** One upstream for each source, shared by its tools and, under `--watch`, by each version of the file. */
export class SourcePool {
  readonly #pooled = new Map<string, Pooled>();
  readonly #watches = new Set<Watch>();
  readonly #lastUsed = new Map<string, Upstream>();
  #wanted?: Set<string>;
  #isShared = false;

  async use<T>(name: string, context: RunnerContext, work: (upstream: Upstream) => Promise<T>): Promise<T> {
    const { declarations, config } = context;
    const source = getOwn(declarations.sources, name);
    if (!source) throw new ToolError("invalid_configuration", `There is no source ${quote(name)}.`);
    const definition = JSON.stringify([name, source]);
    const settings = Object.entries(config).filter(([setting]) => definition.includes(`\${${setting}}`));
    const key = definition + JSON.stringify(settings);
    const pooled = this.#pooled.get(key) ?? {
      upstream: upstreamOf(sourceLabel(name), source, {
        base: context.folders.base,
        secrets: context.secrets.child(),
        name: name === LIVE_SERVER ? undefined : name,
      }),
      calls: 0,
      definition,
      isOutdated: false,
    };
    this.#pooled.set(key, pooled);
    for (const other of this.#pooled.values()) if (other.definition === definition) other.isOutdated = other !== pooled;
    pooled.calls++;
    try {
      const upstream = await pooled.upstream;
      upstream.isShared = this.#isShared;
      if (declarations.resources.some((resource) => resource.source === name))
        pooled.stopListening ??= upstream.listen(context.changed);
      if (this.#lastUsed.get(name) !== upstream) {
        this.#lastUsed.set(name, upstream);
        await this.#moveWatches(name, upstream);
      }
      return await work(upstream);
    } finally {
      pooled.calls--;
      void this.#endUnwanted();
    }
  }

  /** From now on callers sign in. It rejects if one of these entries' sources would have them act as one person. */
  async share(entries: readonly { source?: string }[], context: RunnerContext): Promise<void> {
    this.#isShared = true;
    for (const name of new Set(entries.flatMap(({ source }) => source ?? [])))
      await this.use(name, context, (upstream) => upstream.share());
  }

  /** Has a source tell the context of changes to a resource. That outlasts a change to the source's table. */
  watch(name: string, context: RunnerContext, uri: string): Promise<Unsubscribe> {
    return this.use(name, context, async (upstream) => {
      const watch = { name, uri, standing: upstream.watch(uri) };
      await watch.standing;
      this.#watches.add(watch);
      return () => {
        this.#watches.delete(watch);
        void watch.standing.then((stop) => stop());
      };
    });
  }

  /** What is known of why a source is not answering. */
  diagnose(name: string, call: Call): string {
    return this.#lastUsed.get(name)?.diagnose(call) ?? `${sourceLabel(name)} had not started yet.`;
  }

  secretsOf(name: string): Secrets | undefined {
    return this.#lastUsed.get(name)?.secrets;
  }

  /** Ends the upstreams of all other sources, each once its calls are over. */
  keepOnly(sources: Readonly<Record<string, SourceDef>>): Promise<void> {
    this.#wanted = new Set(Object.entries(sources).map((entry) => JSON.stringify(entry)));
    return this.#endUnwanted();
  }

  async close(): Promise<void> {
    this.#wanted = new Set();
    await Promise.all([...this.#pooled.values()].map(async ({ upstream }) => (await upstream).close()));
  }

  async #moveWatches(name: string, upstream: Upstream): Promise<void> {
    const moved = [...this.#watches].filter((watch) => watch.name === name);
    for (const watch of moved) {
      void watch.standing.then((stop) => stop());
      // The new server may not have the resource, which is no fault of the call that started it.
      watch.standing = upstream.watch(watch.uri).catch(() => () => {});
    }
    await Promise.all(moved.map((watch) => watch.standing));
  }

  async #endUnwanted(): Promise<void> {
    for (const [key, { upstream, calls, definition, isOutdated }] of this.#pooled) {
      const isWanted = !isOutdated && (this.#wanted?.has(definition) ?? true);
      if (calls > 0 || isWanted) continue;
      this.#pooled.delete(key);
      await (await upstream).close();
    }
  }
}
