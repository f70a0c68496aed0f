import { InputError } from "../../base/errors.ts";
import { listSome, quote, suggest } from "../../base/wording.ts";
import type { Registry } from "../../file/registry.ts";
import type { Spec } from "../../openapi/spec.ts";
import { fileOrigin } from "../../origins/file.ts";
import type { Origin } from "../../origins/origin.ts";
import { resolvePath } from "../../system/paths.ts";
import { specPathOf } from "../lock/api.ts";
import { apiNameIn, specsOf } from "../lock/specs.ts";
import { apiNameFor } from "../spec/append.ts";
import { updateApi } from "./api.ts";
import type { Follower, UpdateRequest } from "./follower.ts";

/** Reads the spec that the request gives, or else the one that its API names. */
export async function followApi(registry: Registry, request: UpdateRequest): Promise<Follower> {
  const known = [...new Set(Object.keys(registry.apis).map(apiNameIn))];
  const { api: named } = request;
  if (named !== undefined && !known.includes(named))
    throw new InputError(`The file has no API named ${quote(named)}; ${suggest(named, known)}`);
  const origin = request.origin ?? specOrigin(registry, named ?? "");
  const listing = origin.path === undefined ? undefined : await origin.read();
  const spec = listing?.spec;
  if (!spec && named !== undefined)
    throw new InputError(`${listing?.label ?? "FROM"} is not an OpenAPI file, which --api needs.`);
  if (!spec) throw new InputError("With this FROM, --update needs --source NAME: the source that it stands for.");
  const api = named ?? apiOf(registry, known, spec);
  return (current) => updateApi(current, api, spec, request);
}

export function specOrigin(registry: Registry, api: string): Origin {
  const path = specsOf(registry).get(api)?.path;
  if (path !== undefined) return fileOrigin(resolvePath(registry.dir, path));
  throw new InputError(`The API ${quote(api)} has no spec key, so name its OpenAPI file in the command.`);
}

function apiOf(registry: Registry, known: readonly string[], spec: Spec): string {
  const path = specPathOf(spec, registry.dir);
  const following = [...specsOf(registry)].filter(([, own]) => own.path === path).map(([api]) => api);
  const titled = known.filter((api) => api === apiNameFor(spec, {}));
  const [api] = [following, titled, known].find((names) => names.length === 1) ?? [];
  if (api !== undefined) return api;
  if (known.length === 0)
    throw new InputError("The file has no [apis] table to update. Import the spec without --update first.");
  throw new InputError(`Name the API that ${spec.label} describes with --api: ${listSome(known)}.`);
}
