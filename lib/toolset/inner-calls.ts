import { ToolError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { MAX_RUNNING_CALLS } from "../base/limits.ts";
import { Semaphore } from "../base/semaphore.ts";
import { quote } from "../base/wording.ts";
import { hasRoles, requireScopes } from "./access.ts";
import { ToolCall } from "./call.ts";
import { drive } from "./drive.ts";
import { schemaError, undeclaredCall } from "./errors.ts";
import { isConfirmed } from "./interaction.ts";
import { lostInJson } from "./lost-values.ts";
import { type ToolResult, textOf } from "./result.ts";
import type { Call, RunnableTool } from "./runnable.ts";

/** How the writes below a call take turns. */
interface Writes {
  order: Semaphore;
  /** False where a call above them holds the Toolset's turn, so that queueing for it would never end. */
  queue: boolean;
  /** The call that gives up its place among the running ones while they queue. */
  lender?: Call;
}

/** Finds a tool among those in `calls`. */
type Called = (name: string) => RunnableTool | undefined;

const writesAbove = new WeakMap<Call, Writes>();

/** Runs a tool whose function has `ctx.call`. Its result waits for the calls that the function did not wait for. */
export async function runCalling(
  tool: Pick<RunnableTool, "info" | "policy" | "run">,
  called: Called,
  args: JsonObject,
  call: Call,
): Promise<ToolResult> {
  const inner = new InnerCalls(tool, called, call);
  try {
    return await tool.run(args, { ...call, callTool: (name, given) => inner.call(name, given) });
  } finally {
    await inner.end();
  }
}

/** A copy, as a client would send it. Either function may change its object while the call waits or runs. */
function asSent(name: string, args: JsonObject): JsonObject {
  const json = JSON.stringify(args, (key, value: unknown) => {
    if (!["bigint", "function", "symbol"].includes(typeof value)) return value;
    throw new ToolError(
      "invalid_arguments",
      `Invalid arguments for ${name}: JSON cannot hold the value of ${quote(key)}.`,
    );
  });
  const fault = lostInJson(args);
  if (fault) throw schemaError("invalid_arguments", `Invalid arguments for ${name}`, [fault]);
  return JSON.parse(json) as JsonObject;
}

/** The calls that one call makes. */
class InnerCalls {
  readonly #name: string;
  readonly #called: Called;
  readonly #outer: Call;
  readonly #writes: Writes;
  readonly #running = new Semaphore(MAX_RUNNING_CALLS);
  readonly #pending = new Set<Promise<unknown>>();
  #hasEnded = false;

  constructor({ info, policy }: Pick<RunnableTool, "info" | "policy">, called: Called, outer: Call) {
    this.#name = info.name;
    this.#called = called;
    this.#outer = outer;
    const above = writesAbove.get(outer);
    const order = new Semaphore(1);
    // A task has its turn and its place among tasks only.
    if (policy.task && !above) this.#writes = { order, queue: true };
    else if (policy.concurrencySafe === false) this.#writes = { order, queue: false };
    else this.#writes = above ?? { order, queue: true, lender: outer };
  }

  call(name: string, args: JsonObject | undefined): Promise<unknown> {
    return this.#track(this.#valueOf(name, args));
  }

  async end(): Promise<void> {
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
    this.#hasEnded = true;
  }

  #track<Value>(work: Promise<Value>): Promise<Value> {
    const forget = (): unknown => this.#pending.delete(work);
    this.#pending.add(work);
    work.then(forget, forget);
    return work;
  }

  async #valueOf(name: string, given: JsonObject | undefined): Promise<unknown> {
    const tool = this.#find(name);
    const args = given && asSent(name, given);
    const result = await (tool.policy.concurrencySafe === false ? this.#write(tool, args) : this.#read(tool, args));
    if (result.isError) throw Object.assign(new Error(textOf(result) || `${name} failed.`), { result });
    return tool.info.outputSchema ? result.structuredContent : textOf(result);
  }

  #find(name: string): RunnableTool {
    if (this.#hasEnded) throw new ToolError("cancelled", `${this.#name} has ended, so it cannot call ${quote(name)}.`);
    const tool = this.#called(name);
    if (!tool) throw undeclaredCall(this.#name, name);
    this.#requireRights(tool);
    return tool;
  }

  #requireRights(tool: RunnableTool): void {
    const { caller } = this.#outer.context;
    if (!hasRoles(tool.policy, caller))
      throw new ToolError("unknown_tool", `${this.#name} needs another tool, which the caller's roles do not allow.`);
    requireScopes(tool, caller);
  }

  async #read(tool: RunnableTool, args: JsonObject | undefined): Promise<ToolResult> {
    const { release, granted } = this.#running.acquire();
    await granted;
    try {
      return await this.#drive(this.#inner(tool, false), args);
    } finally {
      release();
    }
  }

  async #write(tool: RunnableTool, args: JsonObject | undefined): Promise<ToolResult> {
    const { order, queue, lender } = this.#writes;
    const call = this.#inner(tool, queue);
    const { release, granted } = order.acquire();
    await granted;
    const result = this.#drive(call, args);
    const answered = result.then(
      () => {},
      () => {},
    );
    // If the lender kept its place, the holder of the turn could be waiting for just that place.
    // Under another call's turn, a function that outlives its timeout must keep that turn taken, as any write does.
    const over = queue ? (lender?.releaseTurnUntil(answered) ?? answered) : answered.then(() => call.settled);
    void this.#track(over.finally(release));
    return result;
  }

  #inner(tool: RunnableTool, queues: boolean): ToolCall {
    const outer = this.#outer;
    const call = new ToolCall({ tool, pools: outer.pools, within: { outer, queues } }, outer.context);
    writesAbove.set(call, this.#writes);
    return call;
  }

  #drive(call: ToolCall, args: JsonObject | undefined): Promise<ToolResult> {
    const { id, ask, signal, trail } = this.#outer;
    const { logInner } = trail;
    call.trail.logInner = logInner;
    const startedAt = performance.now();
    let confirmed: boolean | undefined;
    const answer: Call["ask"] = async (question, refusal) => {
      // The question may be that of a tool further in.
      const isOwnConfirm = question.confirmation && !call.hasStarted;
      if (isOwnConfirm) confirmed = false;
      const given = await ask(question, refusal);
      // The call goes on with the token that brought the answer, which may have fewer rights.
      this.#requireRights(call.tool);
      if (isOwnConfirm) confirmed = isConfirmed(given);
      return given;
    };
    const result = drive(call, { callId: id, arguments: args, answer, signal: signal() });
    // What a tool's audit keeps must not be lost because another tool called it.
    if (logInner && call.tool.policy.audit) {
      const { tool, context } = call;
      const subject = { kind: "tool", name: tool.info.name, args: args ?? {} } as const;
      const logged = { id, context, trail: call.trail, tool, subject, startedAt };
      const log = (outcome: string): void =>
        logInner({ ...logged, ...(confirmed !== undefined && { confirmed }) }, outcome);
      result.then(
        ({ isError }) => log(isError ? "error" : "ok"),
        (error: unknown) => log(error instanceof ToolError ? error.code : "error"),
      );
    }
    return result;
  }
}
