import { isDeepStrictEqual } from "node:util";
import { InputError } from "../base/errors.ts";
import { formatPath, getOwn, isObject, type Path } from "../base/json.ts";

/** A value for a key, or with an index at the end of `path`, a new last item of a list. */
export interface Addition {
  path: Path;
  value: unknown;
}

/** These say what is started, so they are ours to replace. Any other value that the file has is the user's. */
const OURS = ["command", "args"];

/** What a host's file lacks of `wanted`. The depth of a server's own keys is 3, as in `servers.notes.args`. */
export function additionsTo(present: unknown, wanted: unknown, path: Path = []): Addition[] {
  const isOurs = path.length === 3 && OURS.includes(String(path[2]));
  if (present === undefined || isOurs) return isDeepStrictEqual(present, wanted) ? [] : [{ path, value: wanted }];
  if (Array.isArray(wanted)) {
    if (!Array.isArray(present)) throw misshapen(path, "a list");
    return wanted
      .filter((item) => !present.some((other) => identityOf(other) === identityOf(item)))
      .map((value, index) => ({ path: [...path, present.length + index], value }));
  }
  if (!isObject(wanted)) return [];
  if (!isObject(present)) throw misshapen(path, "an object");
  if (path.length === 2 && ("url" in present || "httpUrl" in present))
    throw new InputError(`${formatPath(path)} is a remote server. Give this one another name with --name`);
  return Object.entries(wanted).flatMap(([key, value]) => additionsTo(getOwn(present, key), value, [...path, key]));
}

/** Codex's variables are names, or tables with a `name`. */
function identityOf(item: unknown): unknown {
  return isObject(item) ? item.name : item;
}

function misshapen(path: Path, kind: string): InputError {
  return new InputError(`${path.length === 0 ? "it" : formatPath(path)} is not ${kind}`);
}
