import { getOwn } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import { followMirror } from "../mirror/follow.ts";
import { proven } from "../proof.ts";
import type { Current, Texts } from "../rewrite.ts";
import type { Follower, OriginUpdate, UpdateRequest } from "./follower.ts";
import { followSource } from "./source.ts";

/** The project's text after an update, and each origin's share in it. */
export interface UpdatePlan extends Texts {
  updates: OriginUpdate[];
}

/** Starts each source and reads each spec that the request is about. */
export async function readOrigins(registry: Registry, request: UpdateRequest = {}): Promise<Follower[]> {
  const sources = request.source === undefined ? Object.keys(registry.sources) : [request.source];
  const followers: Follower[] = [];
  for (const name of sources) {
    const follow = getOwn(registry.sources, name)?.mirror ? followMirror : followSource;
    followers.push(await follow(registry, name, request));
  }
  return followers;
}

/** What `import --update` would write. Each origin edits the text that the one before it left. */
export async function planUpdate(first: Current, followers: readonly Follower[]): Promise<UpdatePlan> {
  const updates: OriginUpdate[] = [];
  let current = first;
  for (const follow of followers) {
    const last = updates.at(-1);
    if (last) current = await after(current, last);
    updates.push(await follow(current));
  }
  const { text, included = current.included } = updates.at(-1) ?? first;
  return { text, included, updates };
}

async function after(current: Current, { text, included = current.included }: Texts): Promise<Current> {
  const isSame =
    text === current.text && [...(included ?? [])].every(([path, own]) => current.included?.get(path) === own);
  if (isSame) return current;
  return { ...current, text, included, registry: (await proven(text, current.registry.file, included)).registry };
}
