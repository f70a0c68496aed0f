import { within } from "../../base/deadline.ts";
import { withoutUndefined } from "../../base/json.ts";
import { DEFAULT_GRACE_MS } from "../../base/limits.ts";
import { messageOf } from "../../base/wording.ts";
import { Refused } from "../../toolset/access.ts";
import { CallPool } from "../../toolset/call-pool.ts";
import type { ToolProvider } from "../../toolset/catalog.ts";
import { BaseToolset, internalsOf } from "../../toolset/toolset.ts";
import { type Codec, errorMessage, LEGACY_REVISIONS, MODERN_REVISION } from "../protocol/codec.ts";
import { type Message, type RpcRequest, resultMessage } from "../protocol/messages.ts";
import { claimOf, envelopeError, modernCodec, unsupportedVersion } from "../protocol/modern.ts";
import { INTERNAL_ERROR, METHOD_NOT_FOUND, RpcError, SERVER_ERROR } from "../protocol/wire.ts";
import { Budgets } from "./budget.ts";
import { Calls } from "./calls.ts";
import { CHANGES, Changes, RESOURCES_CHANGED } from "./changes.ts";
import type { Channel, Connection } from "./connection.ts";
import { RequestContext } from "./context.ts";
import { type DescribedOptions, ServerDescription } from "./description.ts";
import { LazyTasks } from "./lazy-tasks.ts";
import type { Method, Services } from "./methods/method.ts";
import { METHODS } from "./methods/table.ts";
import { type Observer, observerFromEnvironment } from "./observer.ts";

/** Answers every message, on every transport and in every revision, from the table of methods. */
export class Dispatcher {
  readonly services: Services;
  readonly provider: ToolProvider;
  readonly #modern: Codec;
  readonly #pool = new CallPool(() => {});
  readonly #graceMs: number;
  readonly #stopListening: (() => void) | undefined;
  #observer: Observer | undefined;

  /** The provider is its owner's to close. */
  constructor(provider: ToolProvider, options: DescribedOptions) {
    const description = new ServerDescription({ ...provider.identity?.(), ...withoutUndefined(options) }, provider);
    const budgets = new Budgets();
    const changes = new Changes();
    const toolset = new BaseToolset(provider, this.#pool);
    const { findTool, lookup } = internalsOf(toolset);
    const calls = new Calls(options, budgets.questions);
    this.services = {
      description,
      budgets,
      pacer: this.#pool.pacer,
      toolset,
      findTool,
      lookup,
      changes,
      calls,
      tasks: new LazyTasks(this, options),
    };
    this.provider = provider;
    this.#modern = modernCodec(description.implementation);
    this.#graceMs = options.graceMs ?? DEFAULT_GRACE_MS;
    if (options.sendsNoChanges) return;
    this.#stopListening = provider.promptsAndResources?.listen((uri) => {
      if (uri === undefined && description.capabilities.resources) changes.publish(RESOURCES_CHANGED);
    });
  }

  /** Starts spans and metrics, if the environment asks for them. Close the observer after the transport. */
  async observe(): Promise<Observer | undefined> {
    this.#observer = await observerFromEnvironment(this.services.description.implementation);
    return this.#observer;
  }

  /** While paused no further call starts, so that unsent replies cannot pile up. */
  setPaused(isPaused: boolean): void {
    this.#pool.running.setPaused(isPaused);
  }

  /** Cuts the grace of a shutdown short. */
  cancelCalls(): void {
    this.#pool.cancelAll();
  }

  listsChanged(): void {
    const { changes, description } = this.services;
    for (const change of CHANGES) if (description.capabilities[change.capability]) changes.publish(change);
  }

  /** A request ends in exactly one `channel.reply`. Other messages get none. `bytes` is the message's size. */
  receive(message: Message, connection: Connection, channel: Channel, bytes: number): void {
    if (message.kind === "request") this.#answer(message, connection, channel, bytes);
    else if (message.kind === "response") connection.deliver(message);
    else if (message.method === "notifications/cancelled")
      connection.runningRequest(message.params.requestId)?.cancel();
  }

  /**
   * Lets running requests finish within the grace period, and resolves when each has handed over its reply. Where the
   * transport still `takesAnswers`, waiting calls get that time too.
   */
  async shutdown({ takesAnswers = false } = {}): Promise<void> {
    // Requests go from here to their tool and back by promises alone, so one turn of the event loop sees them through.
    await new Promise(setImmediate);
    const deadline = performance.now() + this.#graceMs;
    const tasksStopped = this.services.tasks.stop(this.#graceMs);
    if (takesAnswers) await within(this.#graceMs, this.services.calls.untilIdle());
    await tasksStopped;
    const drained = this.services.toolset.shutdown({ graceMs: Math.max(0, deadline - performance.now()) });
    this.services.calls.waiting.abandonAll();
    await drained;
    this.#stopListening?.();
    this.services.changes.close();
    await new Promise(setImmediate);
  }

  #answer(request: RpcRequest, connection: Connection, channel: Channel, bytes: number): void {
    const codec = this.#codecFor(request, connection);
    if (codec instanceof RpcError) {
      channel.reply(errorMessage(request.id, codec), codec.code);
      return;
    }
    const context = new RequestContext(request, codec, connection, channel, bytes);
    const method = METHODS.get(request.method);
    context.span = this.#observer?.start(method && request.method, context);
    const isOffered =
      !method?.capability || this.services.description.capabilitiesFor(channel.access?.caller)[method.capability];
    if (method && isOffered && (method.era ?? codec.era) === codec.era) this.#run(method, context);
    else fail(context, NO_SUCH_METHOD);
  }

  #run(method: Method, context: RequestContext): void {
    const requests = this.services.budgets.requests.for(context.channel.access?.caller);
    try {
      if (!requests.makeRoom(context.bytes)) {
        refuse(method, context, `${requests.refusal} Nothing was run. Try again later.`);
        return;
      }
      const result = method.answer(context, this.services);
      if (typeof result === "string") {
        succeed(method, context, result);
        return;
      }
      context.running = context.connection.running.add(context);
      requests.hold(context.bytes);
      result.then(
        (json) => {
          requests.release(context.bytes);
          succeed(method, context, json);
        },
        (error: unknown) => {
          requests.release(context.bytes);
          fail(context, error);
        },
      );
    } catch (error) {
      fail(context, error);
    }
  }

  /** Settles the era of a new connection too. */
  #codecFor({ method, params, meta }: RpcRequest, connection: Connection): Codec | RpcError {
    const claim = claimOf(meta);
    if (connection.era === "legacy" || (connection.era === undefined && claim === undefined)) {
      const isKnown = claim === undefined || claim === MODERN_REVISION || LEGACY_REVISIONS.includes(claim as string);
      connection.era = "legacy";
      return isKnown ? connection.handshake.codec : unsupportedVersion(claim);
    }
    if (claim === undefined && method === "initialize") return unsupportedVersion(params.protocolVersion);
    const error = envelopeError(meta) ?? (claim === MODERN_REVISION ? undefined : unsupportedVersion(claim));
    // A probe leaves the era open: the client may still fall back to initialize.
    if (!error && method !== "server/discover") connection.era = "modern";
    return error ?? this.#modern;
  }
}

const NO_SUCH_METHOD = new RpcError(METHOD_NOT_FOUND, "Method not found");

function succeed(method: Method, context: RequestContext, result: string): void {
  const refusal = context.refusalOfReply(result.length);
  if (refusal) refuse(method, context, refusal);
  else context.end(resultMessage(context.id, result));
}

function refuse(method: Method, context: RequestContext, reason: string): void {
  if (context.span) context.span.outcome = "overloaded";
  if (method.refusal) context.end(resultMessage(context.id, method.refusal(reason, context)));
  else fail(context, new RpcError(SERVER_ERROR, reason));
}

function fail(context: RequestContext, thrown: unknown): void {
  const lacksScope = thrown instanceof Refused && thrown.reason === "insufficient_scope";
  if (lacksScope) context.channel.challenge?.(thrown.scopes);
  const error =
    thrown instanceof RpcError ? thrown : new RpcError(lacksScope ? SERVER_ERROR : INTERNAL_ERROR, messageOf(thrown));
  context.end(errorMessage(context.id, error), error.code);
}
