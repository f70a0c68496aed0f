import { AsyncLocalStorage } from "node:async_hooks";
import { SourcePool } from "../../runners/source/pool.ts";

export type Env = Readonly<Record<string, unknown>>;

/** One request to a Worker. Its timers, streams and promises are of no use to another, and end with it. */
interface WorkerRequest {
  env: Env;
  sources: SourcePool;
  /** Keeps the request alive after its response, for as long as the platform allows. */
  waitUntil(work: Promise<unknown>): void;
}

const requests = new AsyncLocalStorage<WorkerRequest>();

export function runAs<Value>(request: WorkerRequest, work: () => Value): Value {
  return requests.run(request, work);
}

export function currentRequest(): WorkerRequest {
  return requests.getStore() as WorkerRequest;
}

/** Gives each request connections of its own. */
export class SourcesByRequest extends SourcePool {
  /** A source's own notices have nobody to go to. */
  override use: SourcePool["use"] = (name, context, work) =>
    currentRequest().sources.use(name, { ...context, changed() {} }, work);
  override diagnose: SourcePool["diagnose"] = (...given) => currentRequest().sources.diagnose(...given);
  override secretsOf: SourcePool["secretsOf"] = (name) => currentRequest().sources.secretsOf(name);
  override share: SourcePool["share"] = (...given) => currentRequest().sources.share(...given);
}
