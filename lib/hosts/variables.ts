import { mapValues } from "../base/json.ts";
import type { Registry } from "../file/registry.ts";
import { isRequired, type SettingDef } from "../model/config.ts";
import { BODY_KEYS } from "../model/definition.ts";
import { ALL, isOffered, type Selected } from "../model/selection.ts";

/** An environment variable that whoever starts the server may have to set. */
export interface Variable extends SettingDef {
  name: string;
  /** Whether the server does not work without it. */
  required: boolean;
}

/** Every host passes these on, or the system sets them. */
const GIVEN = ["HOME", "PATH", "USER"];

/** The settings of `[config]`, then each other `${NAME}` that these entries read, which counts as a secret. */
export function variablesOf(
  { settings, sources }: Pick<Registry, "settings" | "sources">,
  { tools, prompts, resources }: Selected,
): Variable[] {
  const readers = [
    ...tools.map(({ command, http = {} }) => [
      command?.env,
      Object.entries(http).filter(([key]) => !BODY_KEYS.some((body) => body === key)),
    ]),
    ...[...new Set([...tools, ...prompts, ...resources].flatMap(({ source }) => source ?? []))].map((name) => ({
      ...sources[name],
      command: undefined,
    })),
  ];
  const named = new Set([...JSON.stringify(readers).matchAll(/\$\{([A-Za-z_]\w*)\}/g)].map(([, name = ""]) => name));
  return [
    ...Object.entries(settings).map(([name, setting]) => ({
      ...setting,
      name,
      required: isRequired(setting) && setting.default === undefined,
    })),
    ...[...named]
      .filter((name) => !Object.hasOwn(settings, name) && !GIVEN.includes(name))
      .map((name) => ({ name, required: true, secret: true })),
  ];
}

/** Those of the package that `build` writes. One is optional if only entries that a plain build leaves out read it. */
export function publishedVariablesOf(registry: Registry): Variable[] {
  const { server, sources, tools, prompts, resources } = registry;
  const built = { sources, settings: mapValues(registry.settings, withoutSecrets) };
  const byDefault = <Entry extends Selected[keyof Selected][number]>(entries: Entry[]): Entry[] =>
    entries.filter((entry) => isOffered(entry, server.default_profile ?? ALL, []));
  const read = variablesOf(built, {
    tools: byDefault(tools),
    prompts: byDefault(prompts),
    resources: byDefault(resources),
  });
  return variablesOf(built, registry).map((variable) =>
    read.some(({ name }) => name === variable.name) ? variable : { ...variable, required: false },
  );
}

/** A setting as a built server has it. */
export function withoutSecrets({ test, ...setting }: SettingDef): SettingDef {
  if (!setting.secret) return setting;
  const kept = { ...setting, default: undefined, enum: undefined };
  return { ...kept, required: isRequired(kept) };
}
