import { InputError } from "../../base/errors.ts";
import { getOwn } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import { specsOf } from "../lock/specs.ts";
import { followMirrors } from "../mirror/follow.ts";
import { proven } from "../proof.ts";
import type { Current, Texts } from "../rewrite.ts";
import type { Follower, OriginUpdate, UpdateRequest } from "./follower.ts";
import { followSource } from "./source.ts";

/** The project's text after an update, and each origin's share in it. */
interface UpdatePlan extends Texts {
  updates: OriginUpdate[];
}

/** Starts each source and reads each spec that the request is about. */
export async function readOrigins(registry: Registry, request: UpdateRequest = {}): Promise<Follower[]> {
  const { source, api, origin, tag, outputs, auth, only, exclude } = request;
  const isMirror = (name: string): boolean => getOwn(registry.sources, name)?.mirror === true;
  const ofApi = async (name?: string): Promise<Follower> =>
    (await import("./follow-api.ts")).followApi(registry, { ...request, api: name });
  const isAboutSpecs = (api ?? tag ?? outputs ?? auth) !== undefined;
  if (source !== undefined && isAboutSpecs)
    throw new InputError(
      "--api, --tag, --outputs and --auth are for an OpenAPI file, so they do not go with --source.",
    );
  if (source !== undefined)
    return isMirror(source)
      ? followMirrors(registry, [source], request)
      : [await followSource(registry, source, request)];
  if (origin || api !== undefined) return [await ofApi(api)];
  const sources = isAboutSpecs ? [] : Object.keys(registry.sources);
  const followers: Follower[] = [];
  for (const name of [...specsOf(registry).keys()].sort()) followers.push(await ofApi(name));
  for (const name of sources) if (!isMirror(name)) followers.push(await followSource(registry, name, request));
  // A mirror takes all that its server lists, or nothing.
  const mirrors = (only ?? exclude) ? [] : sources.filter(isMirror);
  return [...followers, ...(await followMirrors(registry, mirrors, request))];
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
  const { text, included = current.included, lock = current.lock } = updates.at(-1) ?? first;
  return { text, included, lock, updates };
}

async function after(
  current: Current,
  { text, included = current.included, lock = current.lock }: Texts,
): Promise<Current> {
  const isSame =
    text === current.text && [...(included ?? [])].every(([path, own]) => current.included?.get(path) === own);
  const { registry } = isSame ? current : await proven(text, current.registry.file, included);
  return { ...current, text, included, lock, registry };
}
