import { InputError } from "../base/errors.ts";
import { getOwn } from "../base/json.ts";
import { type Config, type SettingDef, variableOf } from "../model/config.ts";
import type { SourceDef } from "../model/definition.ts";
import { credentialsIn } from "../runners/credentials.ts";
import type { Secrets } from "../system/secrets.ts";
import { variablesIn } from "../system/variables.ts";

/** The settings that a source reads, and their values. */
export interface SourceSettings {
  settings: Record<string, SettingDef>;
  config: Config;
}

const URL_SECRET = /[?&][\w-]*(?:key|token|secret|password)=(?!\$\{)|\/\/[^/:]*:(?!\$\{)[^/]*@/i;
const SPEAKS_OF_A_SECRET = /secret|token|password/i;
/** No word, path or address: a long run with letters and digits. */
const LOOKS_RANDOM = /^(?=.*\d)(?=.*[a-z])[\w+=-][\w+=.-]{15,}$/i;

/**
 * What to mask in all that a server lists. A list gets committed, so beyond the credentials that a call hides, this has
 * every variable that is sent in a header, or that looks like a secret by its name or its value.
 */
export function secretsOfSource(
  source: SourceDef,
  { settings = {}, config = {} }: Partial<SourceSettings> = {},
): Secrets {
  const { secrets } = credentialsIn({ settings, sources: { source }, tools: [] }, config);
  const inHeaders = variablesIn(source.headers ?? {});
  for (const name of variablesIn(source).filter((each) => !getOwn(settings, each))) {
    const value = variableOf(config, name)?.trim() ?? "";
    const isNamedSo = SPEAKS_OF_A_SECRET.test(name) && /\D/.test(value);
    if (inHeaders.includes(name) || isNamedSo || LOOKS_RANDOM.test(value)) secrets.hide(name, value);
  }
  return secrets;
}

/** For a `[sources]` table that is about to be written. */
export function refuseWrittenSecrets(source: SourceDef): void {
  if (URL_SECRET.test(source.url ?? ""))
    throw new InputError(
      "The URL seems to hold a secret, which would be written down. Put ${VAR} in its place, in single quotes.",
    );
  const variants = Object.values(source.variants ?? {});
  const ofVariants = variants.flatMap(({ env = {}, args = [] }) => [...args, ...Object.values(env)]);
  const words = [...(source.command ?? []), ...ofVariants].join("\n");
  if (secretsOfSource(source).conceal(words) !== words)
    throw new InputError(
      "The command holds the value of a variable that --env passes, and would be written down. Let the server read the variable.",
    );
}
