import { getOwn } from "../base/json.ts";

export const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;

/** `${NAME}`, `${NAME:-}`, `${env:NAME}`, `${input:id}` and `${user_config.name}`, as the hosts write them. */
const PLACEHOLDER = /^\$\{(?:\w+(?::-[^}]*)?|(?:env|localEnv|input):[\w.-]+|user_config\.[\w.-]+)\}$/;

/**
 * The one reader of the variables that a user sets. For one that they did not set, a host passes on an empty text or
 * its own placeholder, so neither is a value. A bare `$word` may be a password, unless it is the variable's own name.
 */
export function readVariable(name: string): string | undefined {
  const value = getOwn(process.env, name);
  return !value || PLACEHOLDER.test(value) || value === `$${name}` || value === `%${name}%` ? undefined : value;
}

/** The name of each `${VARIABLE}` in a part of the file. */
export function variablesIn(definition: unknown): string[] {
  return [...JSON.stringify(definition).matchAll(VARIABLE)].map(([, name = ""]) => name);
}
