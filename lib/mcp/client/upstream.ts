import {
  CLIENT_CAPABILITIES_META_KEY,
  LOG_LEVEL_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/client";
import { ToolError } from "../../base/errors.ts";
import { isObject, type JsonObject, valueAt, withoutUndefined } from "../../base/json.ts";
import { DEFAULT_TIMEOUT_MS, LONGEST_TIMER_MS } from "../../base/limits.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import type { PromptInfo, ResourceInfo, ResourceTemplateInfo } from "../../model/prompts-and-resources.ts";
import type { Credentials } from "../../system/credentials.ts";
import { Secrets } from "../../system/secrets.ts";
import type { CompletionRef } from "../../toolset/backend.ts";
import { type LogLevel, logToStderr } from "../../toolset/call-context.ts";
import type { ChangeListener, CompletionRequest, Unsubscribe } from "../../toolset/prompts-and-resources/provider.ts";
import type { ToolResult } from "../../toolset/result.ts";
import type { Call } from "../../toolset/runnable.ts";
import { paramHeaders } from "../protocol/param-headers.ts";
import { TASKS_CAPABILITY } from "../protocol/tasks.ts";
import { INVALID_PARAMS, METHOD_NOT_FOUND } from "../protocol/wire.ts";
import { Askers, type Asking } from "./askers.ts";
import { hasOwnAuthorization } from "./challenges.ts";
import { clientSide } from "./client-side.ts";
import { type ClientSide, Connection } from "./connection.ts";
import { type ErrorCodes, evidenceOf, upstreamError } from "./failures.ts";
import { askRound, capabilitiesOf } from "./input-requests.ts";
import { type ListKind, listOf, withSoundMarks } from "./lists.ts";
import { toToolResult, withoutEnvelope } from "./results.ts";
import { sharedLoginError, sharedRootsError, withheld } from "./sharing.ts";
import { Subscriptions } from "./subscriptions.ts";
import type { McpTarget, ServerDescription } from "./target.ts";
import { tracedRequest } from "./traced-request.ts";

interface UpstreamOptions {
  /** How messages name the server, such as `Source "github"`. */
  label: string;
  /** Called for each connection, so that secrets are read when they are used. */
  target(secrets: Secrets): McpTarget;
  /** The same for the Authorization header of a server on HTTP. */
  credentials?(secrets: Secrets, server: string | URL | undefined): Credentials;
  /** What follows `toolkit login` for this server. With it, a kept sign-in is used where it has no credentials. */
  login?: string;
  /** Where those secrets are read. Default: the environment. */
  secrets?: Secrets;
  /** The limit for connecting and for each page of the list. */
  timeoutMs?: number;
  /** False tells the server that nobody can be asked. Some servers then hide their tools that ask. */
  canAsk: boolean;
  /** What else the server is offered. */
  interactions?: readonly ("sampling" | "roots")[];
}

/** How often one request may come back for more input. */
export const MOST_ROUNDS = 100;

const ARGUMENT_CODES: ErrorCodes = { [INVALID_PARAMS]: "invalid_arguments" };
/** The first is the code of 2026-07-28, and of the TypeScript SDK in every revision. */
const URI_CODES: ErrorCodes = {
  [INVALID_PARAMS]: "unknown_resource",
  [ProtocolErrorCode.ResourceNotFound]: "unknown_resource",
};

/** An MCP server that we are a client of. It starts on first use, and again on the first use after it has ended. */
export class Upstream {
  /** Set where callers sign in. It also covers lists and subscriptions, which have no call to name a caller. */
  isShared = false;
  /** What has been sent to it, and so must be masked in what it gives back. */
  readonly secrets: Secrets;
  readonly #options: UpstreamOptions;
  readonly #askers = new Askers();
  readonly #subscriptions: Subscriptions;
  readonly #side: ClientSide;
  #connection?: Connection;
  /** Connections that were replaced, until their processes have ended. */
  readonly #closing = new Set<Promise<void>>();
  #timesClosed = 0;

  constructor(options: UpstreamOptions) {
    this.#options = options;
    this.secrets = options.secrets ?? new Secrets();
    const { label, canAsk, interactions = [] } = options;
    this.#subscriptions = new Subscriptions(label, (work) => this.#use(work, URI_CODES));
    const offered = canAsk ? (["elicitation", ...interactions] as const) : interactions;
    this.#side = clientSide(label, offered, this.#askers, this.#subscriptions, this.secrets);
  }

  get isModern(): boolean {
    return this.#connection?.isModern ?? false;
  }

  /** Readies it for callers who sign in, or rejects if they would all act as one person. This starts no server. */
  share(): Promise<void> {
    this.isShared = true;
    return this.#refuseToShare();
  }

  describe(): Promise<ServerDescription> {
    return this.#use(async (connection) => connection.description);
  }

  /** Every tool, with every field as the server sent it. So too for the other lists. */
  async listTools(
    onLeftOut = (what: string) => logToStderr(this.#options.label, "warning", `Left out ${what}.`),
  ): Promise<ToolInfo[]> {
    const tools = await this.#list<ToolInfo>("tools");
    return this.isModern && !this.#connection?.child ? withSoundMarks(tools, onLeftOut) : tools;
  }

  listPrompts(): Promise<PromptInfo[]> {
    return this.#list("prompts");
  }

  listResources(): Promise<ResourceInfo[]> {
    return this.#list("resources");
  }

  listResourceTemplates(): Promise<ResourceTemplateInfo[]> {
    return this.#list("resourceTemplates");
  }

  listSkills(): Promise<JsonObject[]> {
    return this.#list("skills");
  }

  /** `tool` is the tool under its remote name. */
  call(tool: ToolInfo, args: JsonObject, call: Call, asking: Asking): Promise<ToolResult> {
    return this.#useFor(call, asking, {}, async (connection) => {
      const headers = connection.isModern ? paramHeaders(tool.inputSchema, args) : undefined;
      const result = await this.#rounds(connection, "tools/call", { name: tool.name, arguments: args }, call, headers);
      return toToolResult(result, tool, connection.isModern, this.secrets);
    });
  }

  getPrompt(name: string, args: Record<string, string>, call: Call, asking: Asking): Promise<JsonObject> {
    return this.#useFor(call, asking, ARGUMENT_CODES, async (connection) =>
      withoutEnvelope(await this.#rounds(connection, "prompts/get", { name, arguments: args }, call)),
    );
  }

  readResource(uri: string, call: Call, asking: Asking): Promise<JsonObject> {
    return this.#useFor(call, asking, URI_CODES, async (connection) =>
      withoutEnvelope(await this.#rounds(connection, "resources/read", { uri }, call)),
    );
  }

  /** The first revision has completions but no capability for them, so every server is asked. */
  complete(ref: CompletionRef, { argument, value, others }: CompletionRequest, call: Call): Promise<unknown> {
    const context = Object.keys(others).length > 0 ? { arguments: others } : undefined;
    const params = withoutUndefined({ ref, argument: { name: argument, value }, context });
    return this.#useFor(call, "never", ARGUMENT_CODES, async (connection) => {
      try {
        return (await this.#rounds(connection, "completion/complete", params, call)).completion;
      } catch (error) {
        if (valueAt(error, ["code"]) === METHOD_NOT_FOUND) return [];
        throw error;
      }
    });
  }

  /** Has the server tell of changes to a resource, which then go to the listeners. */
  watch(uri: string): Promise<Unsubscribe> {
    return this.#subscriptions.watch(uri);
  }

  listen(listener: ChangeListener): Unsubscribe {
    return this.#subscriptions.listen(listener);
  }

  diagnose(call: Call): string {
    const { label } = this.#options;
    const details = `${label} did not answer.${evidenceOf(this.#connection, this.secrets)}`;
    return this.#isSharedBy(call) ? withheld(label, "did not answer", details, call.id) : details;
  }

  /** Ends the process or session. A later use starts another. */
  async close(): Promise<void> {
    this.#timesClosed++;
    this.#subscriptions.clear();
    await Promise.all([this.#connection?.close(), ...this.#closing]);
  }

  #list<Item>(kind: ListKind): Promise<Item[]> {
    const { label, timeoutMs = DEFAULT_TIMEOUT_MS } = this.#options;
    return this.#use((connection) => listOf(kind, connection, label, timeoutMs)) as Promise<Item[]>;
  }

  #connect(): Connection {
    const { timeoutMs = DEFAULT_TIMEOUT_MS } = this.#options;
    const last = this.#connection;
    if (last && !last.isClosed) return last;
    const closing = last?.child?.close();
    if (closing) this.#closing.add(closing);
    void closing?.then(() => this.#closing.delete(closing));
    const target = this.#options.target(this.secrets);
    const url = "url" in target ? target.url : undefined;
    const credentials = this.#options.credentials?.(this.secrets, url) ?? this.#keptLogin(target);
    this.#connection = this.#askers.outsideCalls(() => new Connection(target, timeoutMs, this.#side, credentials));
    return this.#connection;
  }

  #keptLogin(target: McpTarget): Promise<Credentials> | undefined {
    if (this.#options.login === undefined || "command" in target || hasOwnAuthorization(target)) return undefined;
    return import("./login/kept.ts").then(({ KeptLogin }) => new KeptLogin(new URL(target.url), this.secrets));
  }

  #isSharedBy(call: Call | undefined): boolean {
    return this.isShared || call?.context.caller !== undefined;
  }

  async #refuseToShare(): Promise<void> {
    const { label, login, credentials } = this.#options;
    if (this.#side.offered.includes("roots")) throw sharedRootsError(label);
    if (credentials || login === undefined || this.#connection?.child) return;
    if ((await this.#loginIfAny())?.askedScopes?.()) throw sharedLoginError(label, login);
  }

  async #loginIfAny(): Promise<Credentials | undefined> {
    try {
      return this.#connection?.credentials ?? (await this.#keptLogin(this.#options.target(this.secrets)));
    } catch {
      // A source whose address is missing or wrong fails only its own calls, which say why.
      return undefined;
    }
  }

  async #use<T>(
    work: (connection: Connection) => Promise<T>,
    codes?: ErrorCodes,
    call?: Call,
    mayReconnect = true,
  ): Promise<T> {
    const { label } = this.#options;
    const isShared = this.#isSharedBy(call);
    const timesClosed = this.#timesClosed;
    // A login or a reload may come after the start, and a program may pass callers without serving them.
    if (isShared) await this.#refuseToShare();
    if (this.#connection?.checkingHealth) await this.#connection.checkingHealth;
    // Starting it again after a shutdown would leave a process behind.
    if (timesClosed !== this.#timesClosed) throw new ToolError("closed", `${label} has been shut down.`);
    const connection = this.#connect();
    try {
      await connection.ready;
      await this.#askers.outsideCalls(() => this.#subscriptions.renewOn(connection));
      return await work(connection);
    } catch (error) {
      // The server has forgotten the session and ran nothing, so this one request is safe to send again.
      if (mayReconnect && (await connection.hasLostSession(error))) {
        connection.retire();
        return this.#use(work, codes, call, false);
      }
      const failure = upstreamError(
        error,
        label,
        connection,
        this.secrets,
        codes,
        isShared ? undefined : this.#options.login,
      );
      if (!isShared || error instanceof ToolError) throw failure;
      call?.throwIfEnded();
      const what = error instanceof ProtocolError ? `answered with error ${error.code}` : "failed";
      throw new ToolError(failure.code, withheld(label, what, failure.message, call?.id));
    }
  }

  /** Does work for a caller, at a time when what the server asks meanwhile can be told to be that caller's. */
  async #useFor<T>(
    call: Call,
    asking: Asking,
    codes: ErrorCodes,
    work: (connection: Connection) => Promise<T>,
  ): Promise<T> {
    const signal = call.signal();
    signal.throwIfAborted();
    const { isModern, child, firstRoots } = await this.#use(async (connection) => connection, {}, call);
    const mayHaveRoots = !isModern && this.#side.offered.includes("roots") && call.canAsk("roots");
    const send = (): Promise<T> =>
      this.#use(
        async (connection) => {
          connection.noteCaller(call.context.caller?.id);
          if (mayHaveRoots) await connection.firstRoots.settle(connection);
          await connection.askForLogs(logLevelOf(call));
          signal.throwIfAborted();
          try {
            return await work(connection);
          } finally {
            if (signal.aborted && connection.child) connection.hasAbandonedCall = true;
          }
        },
        codes,
        call,
      );
    if (isModern || !child) return this.#askers.atOnce(call, asking, send);
    const runsAlone = asking === "always, by running alone" || (mayHaveRoots && firstRoots.isDue);
    return this.#askers.inTurn(call, asking, runsAlone, async () => {
      if (asking === "always, by running alone" && this.#connection?.hasAbandonedCall) await this.#connection.close();
      signal.throwIfAborted();
      return send();
    });
  }

  /** Sends a request, and sends it again with the caller's answers for as long as the server asks for input. */
  async #rounds(
    connection: Connection,
    method: string,
    params: JsonObject,
    call: Call,
    headers?: Record<string, string>,
  ): Promise<JsonObject> {
    const options = {
      signal: call.signal(),
      timeout: LONGEST_TIMER_MS,
      onprogress: call.progress,
      allowInputRequired: true,
      headers,
    };
    const meta = this.#metaOf(call, connection.isModern);
    const { label } = this.#options;
    let answers: JsonObject = {};
    for (let round = 0; round <= MOST_ROUNDS; round++) {
      const result = await tracedRequest({ connection, label, call }, method, { ...params, ...answers }, meta, options);
      if (result.resultType === "task") {
        const { followTask } = await import("./tasks.ts");
        return followTask(result, { connection, label, call, meta, offered: this.#side.offered });
      }
      if (result.resultType !== "input_required") return result;
      const inputResponses = await askRound(
        label,
        call,
        isObject(result.inputRequests) ? result.inputRequests : {},
        this.#side.offered,
      );
      answers = withoutUndefined({ inputResponses, requestState: result.requestState });
    }
    const violation = `asked for input more than ${MOST_ROUNDS} times in one request`;
    connection.refuse(violation);
    throw new Error(violation);
  }

  /** On 2026-07-28 each request says what it offers, so a server is not promised what this caller lacks. */
  #metaOf(call: Call, isModern: boolean): JsonObject {
    if (!isModern) return {};
    const offered = this.#side.offered.filter((kind) => kind === "elicitation" || call.canAsk(kind));
    return {
      [CLIENT_CAPABILITIES_META_KEY]: { ...capabilitiesOf(offered), ...TASKS_CAPABILITY },
      [LOG_LEVEL_META_KEY]: logLevelOf(call),
    };
  }
}

/** A caller that takes logs picks its own level from them. Stderr is spared the debug ones. */
function logLevelOf(call: Call): LogLevel {
  return call.context.onLog ? "debug" : "info";
}
