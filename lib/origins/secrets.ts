import { InputError } from "../base/errors.ts";
import { tryParseJson } from "../base/json.ts";
import { type Config, variableOf } from "../model/config.ts";
import type { SourceDef } from "../model/definition.ts";
import { Secrets } from "../system/secrets.ts";

// What is read from a server is written into files and reports, and its credentials must not be.

export const SECRET_NAME = /auth|token|key|secret|cookie|pass(?:w|$)|credential/i;
const URL_SECRET = /[?&][\w-]*(?:key|token|secret|password)=(?!\$\{)|\/\/[^/:]*:(?!\$\{)[^/]*@/i;
const PASSWORD_IN_URL = /^\w[\w+.-]*:\/\/[^/:]*:([^/]+)@/;
/** No word, path or address: a long run with letters and digits. */
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[a-z])[\w+=-][\w+=.-]{15,}$/i;
/** A shorter value is too likely to be a word of a description too. */
const SHORTEST_CREDENTIAL = 8;

function credentialsOf(source: SourceDef, config?: Config): Secrets {
  const secrets = new Secrets();
  const uses = Object.entries({ ...source.env, url: source.url }).map(([key, text]) => ({ key, text }));
  const sent = { key: "auth", text: JSON.stringify([source.headers, source.auth]) };
  for (const { key, text = "" } of [...uses, sent]) {
    for (const [, name = ""] of text.matchAll(/\$\{(\w+)\}/g)) {
      const value = variableOf(config, name)?.trim() ?? "";
      const password = PASSWORD_IN_URL.exec(value)?.[1];
      const isCredential = SECRET_NAME.test(key) || SECRET_NAME.test(name) || LOOKS_RANDOM.test(value);
      if (password !== undefined || (isCredential && value.length >= SHORTEST_CREDENTIAL)) secrets.hide(name, value);
      if (password && password.length >= SHORTEST_CREDENTIAL) secrets.hide(name, password);
    }
  }
  return secrets;
}

/** Masks the source's credentials where a server lists them, as it may in a default or a description. */
export function credentialHider(source: SourceDef, config?: Config): <Value extends object>(value: Value) => Value {
  const { mask } = credentialsOf(source, config);
  return (value) => {
    const text = JSON.stringify(value);
    const hidden = mask(text);
    if (hidden === text) return value;
    const parsed = tryParseJson(hidden);
    if (parsed === undefined) throw new InputError("The server lists one of its credentials as a number.");
    return parsed as typeof value;
  };
}

/** For a `[sources]` table that is about to be written. */
export function refuseWrittenSecrets(source: SourceDef): void {
  if (URL_SECRET.test(source.url ?? ""))
    throw new InputError(
      "The URL seems to hold a secret, which would be written down. Put ${VAR} in its place, in single quotes.",
    );
  const words = source.command?.join("\n") ?? "";
  if (credentialsOf(source).mask(words) !== words)
    throw new InputError(
      "The command holds the value of a variable that --env passes, and would be written down. Let the server read the variable.",
    );
}
