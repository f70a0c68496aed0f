import { getOwn } from "../base/json.ts";
import { type Config, variableOf } from "../model/config.ts";
import { isKeyLike, Secrets } from "../system/secrets.ts";
import { variablesIn } from "../system/variables.ts";
import type { Declarations, Sender } from "./runner.ts";
import { runnerOf, sentBy } from "./table.ts";

const IN_URL = /[?&]([^=&]+)=([^&]*)|\/\/([^/@]*)@/g;

/** The credentials of a file, as far as they are set, and whether it has or may fetch any. */
export function credentialsIn(
  { settings, sources, tools }: Pick<Declarations, "settings" | "sources" | "tools">,
  config: Config,
): { secrets: Secrets; hasCredentials: boolean } {
  const senders: Sender[] = [...tools.filter((tool) => runnerOf(tool)?.sends).map(sentBy), ...Object.values(sources)];
  const named = new Set(senders.flatMap(credentialNames));
  const lookup = (name: string): string | undefined => variableOf(config, name);
  const secrets = new Secrets(lookup, (name) => {
    const setting = getOwn(settings, name);
    if (setting) return setting.secret ? "secret" : "public";
    return named.has(name) ? "credential" : "unknown";
  });
  const names = [
    ...Object.keys(settings),
    ...new Set(senders.flatMap(({ url, env }) => variablesIn([url, env]))),
    ...named,
  ];
  for (const name of names) if (lookup(name) !== undefined) secrets.read(name);
  for (const [name, value] of Object.entries(config))
    if (typeof value === "object" && getOwn(settings, name)?.secret)
      for (const item of value) secrets.hideHere(name, String(item));
  // A source at a URL may have a kept sign-in.
  const mayFetch = senders.some(({ auth }) => auth) || Object.values(sources).some(({ url }) => url);
  return { secrets, hasCredentials: secrets.hasCredentials || mayFetch };
}

/** The variables in `auth` or a URL's user, and those that have a key-like name or stand under one. */
function credentialNames({ url = "", auth, headers, query, env }: Sender): string[] {
  const entries = [headers, query, env].flatMap((table) => Object.entries(table ?? {}));
  const inUrl = [...url.matchAll(IN_URL)].map(([, key = "", value, user]) => user ?? (isKeyLike(key) ? value : ""));
  return [
    ...variablesIn([auth, inUrl, entries.filter(([key]) => isKeyLike(key))]),
    ...variablesIn([url, entries]).filter(isKeyLike),
  ];
}
