import { dirname } from "node:path";
import { InputError } from "../base/errors.ts";
import { withoutUndefined } from "../base/json.ts";
import type { SourceDef } from "../model/definition.ts";
import { isKeyLike } from "../system/secrets.ts";
import type { OriginKind } from "./origin.ts";
import { serverOrigin } from "./server.ts";

/** A Streamable HTTP server. */
export const urlOrigin: OriginKind = (url, { file, headers, canAsk }) => {
  const server = serverAt(url, headers);
  return server && serverOrigin(server.label, server.source, dirname(file), canAsk);
};

export function serverAt(url: string, headers?: readonly string[]): { label: string; source: SourceDef } | undefined {
  const host = /^https?:\/\/(?:[^/@]*@)?([^/?#]*)/i.exec(url)?.[1];
  if (host === undefined) return undefined;
  const source = withoutUndefined({ url, headers: headers && Object.fromEntries(headers.map(parseHeader)) });
  return { label: `The server at ${host}`, source };
}

function parseHeader(header: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*(.*)$/.exec(header) ?? [];
  if (name === undefined || value === undefined) throw new InputError("--header takes 'Name: value'.");
  if ((isKeyLike(name) || /auth|token|key|secret/i.test(name)) && !value.includes("${")) {
    throw new InputError(
      `The ${name} header seems to hold a secret itself. Name a variable instead, in single quotes: '${name}: ${/^(?:Bearer|Basic) /i.exec(value)?.[0] ?? ""}\${TOKEN}'.`,
    );
  }
  return [name, value];
}
