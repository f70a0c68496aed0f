import { getOwn } from "../base/json.ts";

export const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;

/** `${NAME}`, `${NAME:-}`, `${env:NAME}`, `${input:id}` and `${user_config.name}`, as the hosts write them. */
const PLACEHOLDER = /^\$\{(?:\w+(?::-[^}]*)?|(?:env|localEnv|input):[\w.-]+|user_config\.[\w.-]+)\}$/;

/**
 * For what a user did not set, a host passes on an empty text or its own placeholder, so neither is a value. A bare
 * `$word` may be a password, unless it is the setting's own name. `<NAME>` is what a README asks its reader to replace.
 */
export function isValueOf(name: string, text: string | undefined): boolean {
  return !!text && !PLACEHOLDER.test(text) && ![`$${name}`, `%${name}%`, `<${name}>`].includes(text);
}

/** The one reader of the variables that a user sets. */
export function readVariable(name: string): string | undefined {
  const value = getOwn(process.env, name);
  return isValueOf(name, value) ? value : undefined;
}

/** The name of each `${VARIABLE}` in a part of the file. */
export function variablesIn(definition: unknown): string[] {
  return [...JSON.stringify(definition).matchAll(VARIABLE)].map(([, name = ""]) => name);
}
