import { InputError } from "../base/errors.ts";
import { clip, quote, suggest } from "../base/wording.ts";
import { nameFilter } from "../model/selection.ts";
import { snakeCase } from "./names.ts";
import type { Operation, Spec } from "./spec.ts";

/** The flags that say what to take from a spec. */
export interface SpecRequest {
  /** The name of the `[apis]` table. Default: from the spec's title. */
  api?: string;
  tag?: string[];
  only?: string[];
  exclude?: string[];
  outputs?: boolean;
  /** The security scheme to use wherever an operation accepts it. */
  auth?: string;
}

/** A tag counts in the spec's spelling, and in that of its category. */
export function tagFilter(
  { label, operations }: Spec,
  wanted: readonly string[] = [],
): (operation: Operation) => boolean {
  const plain = (tag: string): string => snakeCase(tag) || tag;
  const known = [...new Set(operations.flatMap((operation) => operation.tags))];
  const unknown = wanted.find((tag) => !known.some((each) => plain(each) === plain(tag)));
  if (unknown !== undefined) throw new InputError(`${label} has no tag ${quote(unknown)}; ${suggest(unknown, known)}`);
  const tags = new Set(wanted.map(plain));
  return (operation) => tags.size === 0 || operation.tags.some((tag) => tags.has(plain(tag)));
}

export function chosenOperations(spec: Spec, request: SpecRequest): Operation[] {
  const tagged = spec.operations.filter(tagFilter(spec, request.tag));
  const keeps = nameFilter(request, spec.operations, tagged);
  return tagged.filter((operation) => keeps(operation.name));
}

/** An operation as a message names it. */
export function titleOf({ name, method, path }: Operation): string {
  return `${name} (${method} ${clip(path, 200)})`;
}
