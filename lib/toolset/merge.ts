import { ToolError } from "../base/errors.ts";
import { canonicalJson, isObject } from "../base/json.ts";
import type { ToolsetBackend } from "./backend.ts";
import { Catalog, type ToolProvider } from "./catalog.ts";
import { backendProvider } from "./custom.ts";
import { closedError } from "./errors.ts";
import { mergedPromptsAndResources } from "./prompts-and-resources/provider.ts";
import { internalsOf } from "./toolset.ts";

const NO_TOOLS = Catalog.of([]);

/** Options of `Toolset.merge`. */
export interface MergeOptions {
  /** With it, a member that cannot list is reported here and left out of that list. The next listing asks it again. */
  onListError?: (error: unknown, member: ToolsetBackend) => void;
}

export type MergeMembers = (ToolsetBackend | readonly ToolsetBackend[])[];

/** Tells the members of `Toolset.merge` from the options that may follow them. */
export function splitMergeArguments(given: MergeMembers | [...MergeMembers, MergeOptions]): {
  members: ToolsetBackend[];
  options: MergeOptions;
} {
  const last = given.at(-1);
  const hasOptions = isObject(last) && !("listTools" in last);
  const members = (hasOptions ? given.slice(0, -1) : given) as MergeMembers;
  return { members: members.flat(), options: hasOptions ? last : {} };
}

/** The tools of several backends as one list. A call still counts toward the limits of the Toolset it came from. */
export function mergedProvider(
  backends: readonly ToolsetBackend[],
  close: ToolProvider["close"],
  { onListError }: MergeOptions = {},
): ToolProvider {
  const members = backends.map((backend) => ({
    backend,
    hasFailed: false,
    ...(internalsOf(backend) ?? { provider: backendProvider(backend), pool: undefined }),
  }));
  let last: { parts: (Catalog | undefined)[]; catalog: Catalog } | undefined;
  const merge = (parts: (Catalog | undefined)[]): Catalog => {
    if (last?.parts.every((part, index) => part === parts[index])) return last.catalog;
    const entries = members.flatMap(({ pool }, index) =>
      (parts[index]?.entries ?? []).map(({ tool, via }) => ({ tool, via: pool ? [pool, ...via] : via })),
    );
    last = { parts, catalog: new Catalog(entries) };
    return last.catalog;
  };
  const list = async (member: (typeof members)[number]): Promise<Catalog | undefined> => {
    try {
      if (member.pool?.isClosed) throw closedError();
      return await member.provider.refresh();
    } catch (error) {
      if (!onListError) throw error;
      member.hasFailed = true;
      onListError(error, member.backend);
      return undefined;
    }
  };
  return {
    current() {
      if (last?.parts.every((part, index) => part && part === members[index]?.provider.current())) return last.catalog;
      // Calls to the others must not wait for a member that has never managed to list.
      const parts = members.map(({ provider, hasFailed }) => provider.current() ?? (hasFailed ? NO_TOOLS : undefined));
      return parts.includes(undefined) ? undefined : merge(parts);
    },
    refresh: async () => merge(await Promise.all(members.map(list))),
    close,
    start: async () => void (await Promise.all(members.map(({ provider }) => provider.start?.()))),
    share: async () => void (await Promise.all(members.map(({ provider }) => provider.share?.()))),
    profileNames: () => members.flatMap(({ provider }) => provider.profileNames?.() ?? []),
    guardedNames: () => members.flatMap(({ provider }) => provider.guardedNames?.() ?? []),
    identity() {
      // Of several files, none speaks for the whole.
      const all = members.flatMap(({ provider }) => provider.identity?.() ?? []);
      return all.every((each) => canonicalJson(each) === canonicalJson(all[0])) ? all[0] : undefined;
    },
    hides: (name, caller) =>
      members.some(({ provider }) => {
        const catalog = provider.current();
        return provider.hides?.(name, caller) ?? (catalog?.find(name) && !catalog.find(name, { caller }));
      }),
    auth() {
      const [first, ...others] = members.flatMap(({ provider }) => provider.auth?.() ?? []);
      if (others.every((other) => canonicalJson(other) === canonicalJson(first))) return first;
      throw new ToolError("invalid_configuration", "The merged Toolsets differ in [server.auth]. Serve them apart.");
    },
    promptsAndResources: mergedPromptsAndResources(
      members.map(({ provider, pool }) => ({ promptsAndResources: provider.promptsAndResources, pool })),
    ),
  };
}

/** A backend as a server holds it. Its owner shuts it down. */
export function borrowedProvider(backend: ToolsetBackend): ToolProvider {
  return mergedProvider([backend], () => {});
}

/** Shuts every backend down, even when one of them fails to. */
export async function shutDownAll(backends: readonly ToolsetBackend[]): Promise<void> {
  const outcomes = await Promise.allSettled(backends.map(async (backend) => backend.shutdown()));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}
