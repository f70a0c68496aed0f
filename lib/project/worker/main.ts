import { format } from "node:util";
import { ToolError } from "../../base/errors.ts";
import { platform } from "../../base/platform.ts";
import { printable } from "../../base/printable.ts";
import { SharedWork } from "../../base/shared-work.ts";
import { messageOf } from "../../base/wording.ts";
import { errorMessage } from "../../mcp/protocol/codec.ts";
import { SERVER_ERROR } from "../../mcp/protocol/wire.ts";
import { Dispatcher } from "../../mcp/server/dispatcher.ts";
import { HttpEndpoint } from "../../mcp/server/http/endpoint.ts";
import { JSON_HEADERS } from "../../mcp/server/http/exchange.ts";
import { FetchExchange } from "../../mcp/server/http/fetch-exchange.ts";
import { HttpGuard } from "../../mcp/server/http/guard.ts";
import { signInOf } from "../../mcp/server/http/mount.ts";
import { authOf, type SignIn } from "../../mcp/server/http/sign-in.ts";
import type { CallLog } from "../../mcp/server/options.ts";
import { DeclaredProvider } from "../../runners/runnable.ts";
import { SourcePool } from "../../runners/source/pool.ts";
import { maskPrints, printsHaveNoStream } from "../../system/prints.ts";
import { readVariable } from "../../system/variables.ts";
import { borrowedProvider } from "../../toolset/merge.ts";
import { BaseToolset } from "../../toolset/toolset.ts";
import { type Built, openBuilt } from "../built.ts";
import { SealedConfirmations } from "./confirmations.ts";
import { currentRequest, type Env, runAs, SourcesByRequest } from "./request.ts";
import { CarriedSessions } from "./sessions.ts";
import { logStrayErrors } from "./stray-errors.ts";
import { RequestPool } from "./turns.ts";
import { shareByPolling } from "./waiting.ts";

/** What the flags of `build` settle. */
export interface WorkerOptions {
  isPublic: boolean;
  allowOrigins: string[];
}

export interface Worker {
  fetch(request: Request, env?: Env, context?: { waitUntil(work: Promise<unknown>): void }): Promise<Response>;
}

/** What the requests of an isolate share. None of it holds a timer, a stream or a pending promise. */
interface Shared {
  provider: DeclaredProvider;
  guard: HttpGuard;
  signIn: SignIn | undefined;
}

const CLOSED =
  "This Worker answers nobody, since it has no [server.auth] and TOOLKIT_TOKEN is not set. " +
  "Set one of them, or build it with --public.";
const FOLDERS = {
  base: "/",
  get root(): string {
    throw new ToolError("invalid_configuration", "A Worker has no folder to work in, so there is no ctx.root.");
  },
};

/** The default export of a Worker. Each request gets an endpoint and a dispatcher of its own. */
export function main(built: Built, options: WorkerOptions): Worker {
  platform.share = shareByPolling;
  platform.env = () => currentRequest().env;
  printsHaveNoStream(format);
  logStrayErrors();
  const starting = new SharedWork<Shared>();
  let last: { key: string; shared: Shared } | undefined;

  /** An isolate may outlive a change of its variables, such as a new token. */
  async function sharedFor(env: Env): Promise<Shared> {
    const variables = variablesOf(env);
    const key = JSON.stringify(variables);
    if (last?.key === key) return last.shared;
    const shared = await starting.join(() => start(built, options, variables), key);
    last = { key, shared };
    return shared;
  }

  return {
    fetch(request, env = {}, context) {
      const waitUntil = (work: Promise<unknown>): void => context?.waitUntil(work);
      return runAs({ env, waitUntil, sources: new SourcePool() }, () =>
        sharedFor(env)
          .then((shared) => answer(request, shared, built.data.slug))
          .catch(unavailable),
      );
    },
  };
}

function variablesOf(env: Env): Record<string, string> {
  const isItem = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);
  const plain = Object.entries(env).filter(([, value]) => (Array.isArray(value) ? value.every(isItem) : isItem(value)));
  return Object.fromEntries(
    plain.map(([name, value]) => [name, Array.isArray(value) ? JSON.stringify(value) : String(value)]),
  );
}

let lastNames: string[] = [];

async function start(built: Built, options: WorkerOptions, variables: Record<string, string>): Promise<Shared> {
  for (const name of lastNames) delete process.env[name];
  lastNames = Object.keys(variables);
  Object.assign(process.env, variables);
  if (!(built.data.server.auth || readVariable("TOOLKIT_TOKEN") || options.isPublic)) throw new Error(CLOSED);
  const project = openBuilt(built, {});
  // Without a resource, no form of the server has anyone to tell.
  const listeners = new Set(project.resources.length > 0 ? [refuseNotice] : []);
  const provider = new DeclaredProvider({ ...project, tools: project.selected }, project.declarations, FOLDERS, {
    inherited: { sources: new SourcesByRequest(), listeners, tornDown: Promise.resolve() },
  });
  maskPrints(provider.context);
  const auth = authOf(provider, {});
  const signIn = await signInOf({}, auth);
  await provider.start();
  return { provider, signIn, guard: new HttpGuard({ allowOrigins: options.allowOrigins }, { publicUrl: auth?.url }) };
}

async function answer(request: Request, { provider, guard, signIn }: Shared, name: string): Promise<Response> {
  const { sources, waitUntil } = currentRequest();
  if (signIn) await provider.share();
  const toolset = new BaseToolset(provider, new RequestPool(() => {}));
  const dispatcher = new Dispatcher(borrowedProvider(toolset), { log, sendsNoChanges: true });
  const { calls } = dispatcher.services;
  calls.waiting.keeper = new SealedConfirmations(name);
  const sessions = new CarriedSessions();
  const { promise: responded, resolve } = Promise.withResolvers<void>();
  const exchange = new FetchExchange(request, resolve);
  waitUntil(
    responded.then(async () => {
      calls.waiting.abandonAll();
      await calls.untilIdle();
      sessions.close();
      await sources.close();
    }),
  );
  if (!exchange.isClosed) new HttpEndpoint(dispatcher, guard, { signIn, sessions }).handle(exchange);
  return exchange.response;
}

function refuseNotice(uri?: string): never {
  const message =
    `A Worker has no subscriptions, so ctx.${uri === undefined ? "resourcesChanged" : "resourceChanged"} can tell nobody. ` +
    "What the handler did before that stands. Call it only where ctx.env is undefined.";
  throw new ToolError("invalid_configuration", message);
}

function log(entry: CallLog): void {
  console.log(printable(JSON.stringify(entry)));
}

/** Nobody has signed in yet, so the cause goes only to the log. The next request tries again. */
function unavailable(error: unknown): Response {
  const cause = messageOf(error);
  console.error(`toolkit: ${printable(cause)}`);
  const message = cause === CLOSED ? CLOSED : "This Worker could not start. Its log says why. Nothing was run.";
  return new Response(errorMessage(undefined, { code: SERVER_ERROR, message }), { status: 503, headers: JSON_HEADERS });
}
