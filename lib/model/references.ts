import type { Path } from "../base/json.ts";
import type { ServerDef } from "./definition.ts";
import type { Selected } from "./selection.ts";

/** A place where the file names a function, as in `notes::read`. */
export interface Reference {
  reference: string;
  role: "tool" | "prompt" | "resource" | "list" | "complete" | "setup" | "teardown";
  /** The name of its entry. Empty for setup and teardown. */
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
  return [
    ...at(server.setup, "setup", "", "server", "setup"),
    ...at(server.teardown, "teardown", "", "server", "teardown"),
    ...tools.flatMap(({ handler, name }, index) => at(handler, "tool", name, "tool", index, "handler")),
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
