import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { canonicalJson, isObject, type JsonObject } from "../../base/json.ts";
import type { ServerDef, ToolDef } from "../../model/definition.ts";
import { checkedAs } from "../../runners/policy.ts";
import { unfaithfulValues } from "../../schema/bounds.ts";
import { Sampler } from "../../schema/samples/sampler.ts";
import { unnamedFinderOf } from "../../toolset/checks.ts";

/** The rest of the calls are random. */
const SHARE_OF_EDGES = 0.75;
const TRIES_A_CALL = 4;

export interface Arguments {
  /** Each differs from the others, so a schema that allows few values has fewer than were asked for. */
  calls: JsonObject[];
  isValid(value: unknown): value is JsonObject;
}

/** The arguments of a tool's generated calls. They depend on its definition, the count and the seed, and on nothing else. */
export function argumentsFor(tool: ToolDef, server: ServerDef, count: number, seed: number): Arguments {
  const schema = tool.input_schema;
  const checked = checkedAs(tool, server);
  const generator = xoroshiro128plus(seed);
  // Near seeds begin with near numbers.
  generator.jump();
  const sampler = new Sampler(schema, (least, most) => uniformInt(generator, least, most), checked.isRemote);
  const findUnnamed = unnamedFinderOf(checked);
  const isValid = (value: unknown): value is JsonObject =>
    isObject(value) &&
    sampler.fits([schema], value) &&
    unfaithfulValues(schema, value).length === 0 &&
    !findUnnamed?.(value).length;

  // An example names things that exist, so a variant of it gets further than made-up values do.
  const start = tool.examples?.find((example) => !example.is_error && isValid(example.arguments))?.arguments;
  const calls = new Map<string, JsonObject>();
  const add = (value: unknown): void => {
    if (calls.size < count && isValid(value)) calls.set(canonicalJson(value), value);
  };
  for (const edge of sampler.rootEdges(Math.ceil(count * SHARE_OF_EDGES), start)) add(edge);
  for (let tries = 0; calls.size < count && tries < count * TRIES_A_CALL; tries++) add(sampler.random([schema], 0));
  return { calls: [...calls.values()], isValid };
}
