import { messageOf } from "../../base/wording.ts";
import { masked, Secrets } from "../../system/secrets.ts";
import type { RunnerContext } from "../runner.ts";

/** The values of the settings that are `secret`, if any has one. A driver's error often quotes its connection string. */
export function secretsOf({
  declarations,
  config,
}: Pick<RunnerContext, "declarations" | "config">): Secrets | undefined {
  const entries = Object.entries(config).filter(([name]) => declarations.settings[name]?.secret);
  if (entries.length === 0) return undefined;
  const secrets = new Secrets((name) => String(config[name]));
  for (const [name] of entries) secrets.read(name);
  return secrets;
}

/** What a user's function threw: the same error, unless its message gives a secret away. */
export function withoutSecrets(error: unknown, secrets: Secrets | undefined): unknown {
  const message = messageOf(error);
  const shown = secrets?.mask(message) ?? message;
  return shown === message ? error : new Error(shown);
}

export function maskedLog(data: unknown, secrets: Secrets): unknown {
  try {
    return masked(data, secrets);
  } catch {
    // What is not JSON is not shown: the log only says so.
    return data;
  }
}
