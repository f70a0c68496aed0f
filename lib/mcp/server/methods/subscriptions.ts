import { hasCode } from "../../../base/errors.ts";
import { isObject, type JsonObject } from "../../../base/json.ts";
import { formatCount } from "../../../base/wording.ts";
import { SUBSCRIPTION_KEY } from "../../protocol/modern.ts";
import { INTERNAL_ERROR, METHOD_NOT_FOUND, RpcError } from "../../protocol/wire.ts";
import { atExpiry } from "../access.ts";
import { CHANGES, type Change, isPromised } from "../changes.ts";
import type { Connection } from "../connection.ts";
import type { RequestContext } from "../context.ts";
import type { ServerCapabilities } from "../description.ts";
import { Notices } from "../notices.ts";
import { LONGEST_URI, MOST_FOR_A_CLIENT, Watches } from "../watches.ts";
import { invalidParam, type Method, resourceError, type Services, stringParam } from "./method.ts";

const UPDATED = "notifications/resources/updated";

type Origin = RequestContext["origin"];

/** Hears of a resource's changes, on this replica and on the others. */
async function watch(uri: string, onUpdate: () => void, origin: Origin, services: Services): Promise<() => void> {
  const stopHere = await services.toolset.subscribe(uri, onUpdate, origin);
  const stopElsewhere = services.changes.watchElsewhere?.(uri, onUpdate);
  return () => {
    stopHere();
    stopElsewhere?.();
  };
}

/** A reload may have given the resource a guard since it was subscribed to. */
function ifStillReadable(uri: string, origin: Origin, { lookup }: Services, tell: () => void): void {
  if (origin.caller || origin.view) lookup.findResource(uri, origin).then(tell, () => {});
  else tell();
}

export function watchForSession(
  connection: Connection,
  uri: string,
  origin: Origin,
  services: Services,
): Promise<void> {
  const tell = (): void => connection.notices.send(UPDATED, { uri });
  // A session outlives its tokens, and a later one may have fewer rights.
  const onUpdate = (): void => ifStillReadable(uri, { ...origin, caller: connection.access?.caller }, services, tell);
  connection.watches ??= new Watches(services.changes, origin.caller?.id);
  return connection.watches.add(uri, () => watch(uri, onUpdate, origin, services));
}

export const subscribe: Method = {
  era: "legacy",
  capability: "resources",
  async answer(context, services) {
    const { connection, origin } = context;
    if (!services.description.capabilities.resources?.subscribe)
      throw new RpcError(METHOD_NOT_FOUND, "This server has no subscriptions.");
    const uri = stringParam("uri", context.params.uri);
    await watchForSession(connection, uri, origin, services).catch((error: unknown) =>
      Promise.reject(resourceError(error, uri, context)),
    );
    await connection.shared?.setWatched(uri, true);
    return context.codec.result({});
  },
};

export const unsubscribe: Method = {
  era: "legacy",
  capability: "resources",
  answer({ connection, params, codec }) {
    const uri = stringParam("uri", params.uri);
    if (connection.shared && uri.length <= LONGEST_URI)
      return connection.shared.setWatched(uri, false).then(() => codec.result({}));
    connection.watches?.remove(uri);
    return codec.result({});
  },
};

/** Stays open, and carries the changes that the client asks for, until it is cancelled, its token ends or the server stops. */
export const listen: Method = {
  era: "modern",
  async answer(context, services) {
    const { changes, description } = services;
    const { origin, channel } = context;
    const { lists, uris } = readFilter(context.params.notifications, description.capabilitiesFor(origin.caller));
    const caller = origin.caller?.id;
    const refusal = changes.listens.refusalFor(caller, "subscriptions");
    if (refusal) throw new RpcError(INTERNAL_ERROR, refusal);
    const _meta = { [SUBSCRIPTION_KEY]: context.id };
    const notices = new Notices();
    const watches = new Watches(changes, caller);
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    const onChange = (change: Change): void =>
      lists.includes(change) ? notices.send(change.method, { _meta }) : undefined;
    const stopListening = changes.subscribe({ onChange, onClose: end });
    context.onCancel = () => {
      notices.outlet = undefined;
      end();
    };
    const expiry = atExpiry(channel.access, end);
    changes.listens.hold(caller);
    try {
      const watched: string[] = [];
      for (const uri of uris) {
        if (context.isCancelled) break;
        const onUpdate = (): void =>
          ifStillReadable(uri, origin, services, () => notices.send(UPDATED, { uri, _meta }));
        await watches
          .add(uri, () => watch(uri, onUpdate, origin, services))
          .then(
            () => watched.push(uri),
            // The acknowledgement tells the client which of its URIs are watched.
            (error: unknown) => (hasCode(error, "unknown_resource") ? undefined : Promise.reject(error)),
          );
      }
      const notifications: JsonObject = Object.fromEntries(lists.map(({ filter }) => [filter, true]));
      if (watched.length > 0) notifications.resourceSubscriptions = watched;
      context.notify("notifications/subscriptions/acknowledged", { notifications, _meta });
      if (!context.isCancelled) notices.outlet = context.channel;
      // A stream that will never carry anything is not worth its socket.
      if (lists.length + watched.length > 0 || context.connection.transport === "stdio") await ended;
      return context.codec.result({ _meta });
    } finally {
      notices.outlet = undefined;
      clearTimeout(expiry);
      changes.listens.release(caller);
      stopListening();
      watches.clear();
    }
  },
};

/** The part of a filter that this server can honour. */
function readFilter(filter: unknown, capabilities: ServerCapabilities): { lists: Change[]; uris: Set<string> } {
  if (!isObject(filter)) throw invalidParam("notifications", "an object", filter);
  const lists = CHANGES.filter((change) => {
    const isWanted = filter[change.filter] ?? false;
    if (typeof isWanted !== "boolean") throw invalidParam(`notifications.${change.filter}`, "a boolean", isWanted);
    return isWanted && isPromised(change, capabilities);
  });
  const uris = filter.resourceSubscriptions ?? [];
  if (!Array.isArray(uris) || uris.length > MOST_FOR_A_CLIENT || uris.some((uri) => typeof uri !== "string")) {
    const expected = `a list of URIs, within the limit of ${formatCount(MOST_FOR_A_CLIENT)}`;
    throw invalidParam("notifications.resourceSubscriptions", expected, uris);
  }
  return { lists, uris: new Set(capabilities.resources?.subscribe ? uris : []) };
}
