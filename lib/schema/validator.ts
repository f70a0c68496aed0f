import { formatPath, type Path, valueAt } from "../base/json.ts";
import type { Fault } from "./issues.ts";
import { PatternTooCostly } from "./patterns/pattern.ts";
import type { JsonSchema } from "./structure.ts";
import { compilerOf } from "./validator/compile.ts";
import { Explainer, UNEXPLAINED } from "./validator/explain.ts";
import { type Node, Run } from "./validator/run.ts";

/** Returns what is wrong with a value; nothing when it is valid. */
export type Validator = (value: unknown) => Fault[];

interface ValidatorOptions {
  /** The schema is another server's, and what cannot be understood of it is left for that server to check. */
  isRemote?: boolean;
}

/** Code that `build` wrote for one schema. What it accepts is valid; of anything else it says nothing. */
export type Acceptor = (value: unknown) => boolean;

const acceptors = new WeakMap<JsonSchema, Acceptor>();

export function setAcceptor(schema: JsonSchema, accepts: Acceptor): void {
  acceptors.set(schema, accepts);
}

/** Compiles a schema of either dialect, and throws if it cannot be validated against. */
export function compileValidator(schema: JsonSchema, options?: ValidatorOptions): Validator {
  const accepts = acceptors.get(schema);
  if (!accepts) return compileParts(schema, options)([]);
  let node: Node | undefined;
  return (value) => {
    if (accepts(value)) return [];
    node ??= compilerOf(schema, options?.isRemote ?? false)(schema);
    return faultsOf(node, value);
  };
}

/** Compiles any part of a schema, by its path, with its `$ref`s still pointing into the whole. */
export function compileParts(
  schema: JsonSchema,
  { isRemote = false }: ValidatorOptions = {},
): (path: Path) => Validator {
  const compile = compilerOf(schema, isRemote);
  return (path) => {
    const part = valueAt(schema, path);
    if (part === undefined) throw new Error(`it has no schema at ${formatPath(path)}`);
    const node = compile(part);
    return (value) => faultsOf(node, value);
  };
}

/** The verdict comes first. Whatever happens while it is explained, a refused value has a fault. */
function faultsOf(node: Node, value: unknown): Fault[] {
  const run = new Run();
  try {
    if (run.holds(node, value)) return [];
    const faults = new Explainer(run).faults(node, value);
    return faults.length > 0 ? faults : [UNEXPLAINED];
  } catch (error) {
    if (error instanceof PatternTooCostly) return [tooLong(value, error)];
    if (!(error instanceof RangeError)) throw error;
    return [{ path: [], keyword: "$ref", message: "is nested too deeply to be checked against this schema" }];
  }
}

function tooLong(value: unknown, { text, source }: PatternTooCostly): Fault {
  const expected = `is too long to be checked against pattern "${source}"`;
  return { path: pathOf(text, value) ?? [], keyword: "pattern", expected, message: expected };
}

/** Where a text first stands in a value, or is a key. */
function pathOf(text: string, value: unknown): Path | undefined {
  if (typeof value !== "object" || value === null) return value === text ? [] : undefined;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const rest = key === text ? [] : pathOf(text, (value as Record<string, unknown>)[key]);
    if (rest) return [key, ...rest];
  }
  return undefined;
}
