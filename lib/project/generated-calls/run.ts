import { canonicalJson, type JsonObject } from "../../base/json.ts";
import { messageOf } from "../../base/wording.ts";
import { fitsToml, inline, jsonStatement, printTable } from "../../file/print-toml.ts";
import { calledBy } from "../../model/calls.ts";
import type { ToolDef } from "../../model/definition.ts";
import { simplerThan } from "../../schema/samples/shrink.ts";
import type { Project } from "../open.ts";
import { needsConsent, type TestTarget, timeoutOf } from "../test.ts";
import { type Arguments, argumentsFor } from "./arguments.ts";
import { HANG, type Verdict } from "./verdict.ts";

/** Makes one call, and takes it for a hang after `limitMs`. */
export type Send = (tool: ToolDef, args: JsonObject, limitMs: number) => Promise<Verdict>;

interface Failure {
  kind: string;
  problem: string;
  arguments: JsonObject;
}

export interface GeneratedOutcome {
  tool: string;
  status: "passed" | "failed" | "skipped";
  /** Without those that shrank a failure. */
  calls: number;
  /** The calls that were answered with `isError`. */
  errors: number;
  /** Why it was not called, or not as often as asked. */
  reason?: string;
  /** `example` is its arguments as TOML to paste. */
  failure?: Failure & { example: string };
}

const MOST_SHRINKING_CALLS = 300;
/** Each step that keeps a hang costs the whole wait. */
const MOST_SHRINKING_HANGS = 10;
const SHRINKING_LIMIT_MS = 1000;

/** Why a tool may not be given made-up arguments. A glob is not enough to name one that writes. */
export function objectionTo(
  tool: ToolDef,
  project: Project,
  target: TestTarget,
  listedAsWriting: ReadonlySet<string>,
  { only = [], yes }: { only?: readonly string[]; yes?: boolean },
): string | undefined {
  if (target.obstacleOf?.({ kind: "tool", entry: tool })) return "the server does not list it";
  const mayWrite = yes && only.includes(tool.name);
  const needs = `so it needs --only ${tool.name} --yes`;
  const reached = [tool, ...calledBy([tool], project.declarations.tools)];
  const listed = reached.find(({ name }) => listedAsWriting.has(name));
  if (listed && !mayWrite) return `the server says that ${listed === tool ? "it" : listed.name} writes, ${needs}`;
  const writer = reached.find((each) => !each.annotations?.read_only);
  if (writer && !mayWrite)
    return `${writer === tool ? "it" : `it calls ${writer.name}, which`} is not marked read-only, ${needs}`;
  return !yes && needsConsent({ kind: "tool", entry: tool }, project) ? "it runs only with --yes" : undefined;
}

export function notCalled({ name }: { name: string }, reason: string): GeneratedOutcome {
  return { tool: name, status: "skipped", calls: 0, errors: 0, reason };
}

/** Calls a tool up to `count` times, and stops at its first failure. */
export async function runGenerated(
  tool: ToolDef,
  { declarations }: Project,
  { count, seed }: { count: number; seed: number },
  send: Send,
): Promise<GeneratedOutcome> {
  let made: Arguments;
  try {
    made = argumentsFor(tool, declarations.server, count, seed);
  } catch (error) {
    return notCalled(tool, `no arguments could be made from its schema: ${messageOf(error)}`);
  }
  if (made.calls.length === 0)
    return notCalled(tool, "no arguments that fit its schema were found; give it an example to start from");

  const limitMs = timeoutOf(tool);
  const outcome: GeneratedOutcome = { tool: tool.name, status: "passed", calls: 0, errors: 0 };
  for (const args of made.calls) {
    const verdict = await send(tool, args, limitMs);
    if (verdict.status === "refused")
      return outcome.calls === 0 ? notCalled(tool, verdict.reason) : { ...outcome, reason: verdict.reason };
    outcome.calls++;
    if (verdict.status === "failed") {
      const found = { kind: verdict.kind, problem: verdict.problem, arguments: args };
      const failure = await shrunk(found, made, limitMs, (simpler, ms) => send(tool, simpler, ms));
      return { ...outcome, status: "failed", failure: { ...failure, example: exampleOf(failure.arguments) } };
    }
    if (verdict.isError) outcome.errors++;
  }
  return outcome;
}

/** The simplest valid arguments that fail in the same way. */
async function shrunk(
  found: Failure,
  { isValid }: Arguments,
  limitMs: number,
  send: (args: JsonObject, limitMs: number) => Promise<Verdict>,
): Promise<Failure> {
  const isHang = found.kind === HANG;
  const patienceMs = isHang ? Math.min(limitMs, SHRINKING_LIMIT_MS) : limitMs;
  const tried = new Set<string>();
  let hangs = 0;
  let isRefused = false;
  const retry = async (args: JsonObject, ms: number): Promise<Failure | undefined> => {
    const verdict = await send(args, ms);
    isRefused ||= verdict.status === "refused";
    if (verdict.status !== "failed") return undefined;
    if (verdict.kind === HANG) hangs++;
    return verdict.kind === found.kind ? { ...found, problem: verdict.problem, arguments: args } : undefined;
  };
  const nextAfter = async (failure: Failure): Promise<Failure | undefined> => {
    for (const args of simplerThan(failure.arguments)) {
      if (isRefused || tried.size >= MOST_SHRINKING_CALLS || hangs >= MOST_SHRINKING_HANGS) break;
      if (!isValid(args) || tried.has(canonicalJson(args))) continue;
      tried.add(canonicalJson(args));
      const simpler = await retry(args, patienceMs);
      if (simpler) return simpler;
    }
    return undefined;
  };
  let simplest = found;
  for (let next = await nextAfter(found); next; next = await nextAfter(next)) simplest = next;
  if (simplest === found || patienceMs === limitMs) return simplest;
  // It may only have been slow.
  return (await retry(simplest.arguments, limitMs)) ?? found;
}

function exampleOf(args: JsonObject): string {
  const oneLine = { path: ["arguments"], text: `arguments = ${inline(args)}` };
  return printTable("[[tool.example]]", [fitsToml(args) ? oneLine : jsonStatement("arguments", args)]);
}
