import type { Path } from "../base/json.ts";
import type { ServerDef } from "./definition.ts";
import type { Selected } from "./selection.ts";

/** A place where the file names a function, as in `notes::read`. */
export interface Reference {
  reference: string;
  role: "tool" | "prompt" | "resource" | "list" | "complete" | "credentials" | "setup" | "teardown";
  /** The name of its entry. Empty for credentials, setup and teardown. */
  owner: string;
  /** Counted within the lists that were given. */
  path: Path;
}

export function referencesOf(server: ServerDef, { tools, prompts, resources }: Selected): Reference[] {
  const at = (reference: string | undefined, role: Reference["role"], owner: string, ...path: Path): Reference[] =>
    reference === undefined ? [] : [{ reference, role, owner, path }];
  const promptsAndResources = [
    ["prompt", prompts],
    ["resource", resources],
  ] as const;
  // All the tools of an API name its function, and the first speaks for them.
  const credentials = new Map<string | undefined, Path>();
  for (const [index, { http }] of tools.entries()) {
    const handler = http?.auth?.handler;
    if (!credentials.has(handler))
      credentials.set(handler, http?.api === undefined ? ["tool", index, "http"] : ["apis", http.api]);
  }
  return [
    ...at(server.setup, "setup", "", "server", "setup"),
    ...at(server.teardown, "teardown", "", "server", "teardown"),
    ...tools.flatMap(({ handler, name }, index) => at(handler, "tool", name, "tool", index, "handler")),
    ...[...credentials].flatMap(([handler, path]) => at(handler, "credentials", "", ...path, "auth", "handler")),
    ...promptsAndResources.flatMap(([kind, entries]) =>
      entries.flatMap((entry, index) => [
        ...at(entry.handler, kind, entry.name, kind, index, "handler"),
        ...at("list" in entry ? entry.list : undefined, "list", entry.name, kind, index, "list"),
        ...(entry.arguments ?? []).flatMap(({ name, complete }) =>
          at(complete, "complete", entry.name, kind, index, "arguments", name, "complete"),
        ),
      ]),
    ),
  ];
}
