import type { Registry } from "../../file/registry.ts";
import { sourceOrigin } from "../../origins/source.ts";
import { sourceDrift, updateEntries } from "../update.ts";
import type { Follower, UpdateRequest } from "./follower.ts";

export async function followSource(registry: Registry, name: string, request: UpdateRequest): Promise<Follower> {
  const listing = await (request.origin ?? sourceOrigin(registry, name)).read();
  return async (current) => {
    const { declared, live, undeclared } = sourceDrift(current.registry, name, listing);
    const edited = await updateEntries(current, name, live);
    const sides = { before: declared, after: live };
    return { ...edited, ...sides, kind: "source", name, conflicts: [], gone: [], undeclared, notes: [] };
  };
}
