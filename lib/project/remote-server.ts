import { dirname } from "node:path";
import { InputError } from "../base/errors.ts";
import { hasOwnAuthorization } from "../mcp/client/challenges.ts";
import { Upstream } from "../mcp/client/upstream.ts";
import { type Config, variableOf } from "../model/config.ts";
import type { SourceDef } from "../model/definition.ts";
import { sourceIn } from "../origins/source.ts";
import { serverAt } from "../origins/url.ts";
import { sourceLabel, targetOf } from "../runners/source/pool.ts";
import { Secrets } from "../system/secrets.ts";
import { loadProject, validRegistry } from "./load.ts";

interface RemoteServer {
  label: string;
  url: URL;
  hasOwnCredentials: boolean;
  /** It sends no kept token. */
  upstream: Upstream;
}

/** The server that the operand of `toolkit login` names: a URL, or else a source of the file. */
export async function remoteServer(word: string, file: string, headers?: string[]): Promise<RemoteServer> {
  const { label, source, config } = await find(word, file, headers);
  if (source.url === undefined)
    throw new InputError(`${label} is a program, and only a server with a url is signed in to.`);
  const secrets = new Secrets((name) => variableOf(config, name));
  const upstream: Upstream = new Upstream({ label, target: () => target, secrets, canAsk: false });
  const target = targetOf(label, source, dirname(file), secrets);
  if (!("url" in target) || !/^https?:/i.test(String(target.url)) || !URL.canParse(String(target.url)))
    throw new InputError(`${label} has no valid http(s) URL.`);
  const hasOwnCredentials = source.auth !== undefined || hasOwnAuthorization(target);
  return { label, url: new URL(target.url), hasOwnCredentials, upstream };
}

async function find(
  word: string,
  file: string,
  headers?: string[],
): Promise<{ label: string; source: SourceDef; config?: Config }> {
  const server = serverAt(word, headers);
  if (server) return server;
  if (headers) throw new InputError("--header is for a URL. A source has its headers in the file.");
  return { label: sourceLabel(word), ...sourceIn(validRegistry(await loadProject({ file })), word) };
}
