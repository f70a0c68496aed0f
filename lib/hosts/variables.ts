import { isAbsolute } from "node:path";
import { mapValues } from "../base/json.ts";
import type { Registry } from "../file/registry.ts";
import { asSelectable } from "../file/views.ts";
import { withCalled } from "../model/calls.ts";
import { type ConfigValue, isRequired, itemsOfValue, mustBeSet, type SettingDef } from "../model/config.ts";
import { type Selected, select } from "../model/selection.ts";
import { sentBy } from "../runners/table.ts";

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
  { settings, sources, tools: declared }: Pick<Registry, "settings" | "sources"> & Pick<Selected, "tools">,
  { tools: selected, prompts, resources }: Selected,
): Variable[] {
  const tools = withCalled(selected, declared);
  const readers = [
    ...tools.map(sentBy),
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
      required: mustBeSet(setting),
    })),
    ...[...named]
      .filter((name) => !Object.hasOwn(settings, name) && !GIVEN.includes(name))
      .map((name) => ({ name, required: true, secret: true })),
  ];
}

/** Those of the package that `build` writes. One is optional if only entries that a plain build leaves out read it. */
export function publishedVariablesOf(registry: Registry): Variable[] {
  const built = { ...registry, settings: mapValues(registry.settings, withoutSecrets) };
  const read = variablesOf(built, select(asSelectable(registry), {}));
  return variablesOf(built, registry).map((variable) =>
    read.some(({ name }) => name === variable.name) ? variable : { ...variable, required: false },
  );
}

/** The default that a host may offer. Only the server knows the folder that a relative path is in. */
export function shownDefaultOf(setting: SettingDef): ConfigValue | undefined {
  const isRelative = setting.type === "path" && itemsOfValue(setting.default).some((path) => !isAbsolute(`${path}`));
  return isRelative ? undefined : setting.default;
}

/** For a host that asks for the setting in one field of text. */
export function descriptionAsText({ description, list, type, enum: choices }: SettingDef): string {
  const separator = type === "path" ? "a colon (on Windows, a semicolon)" : "commas";
  const among = choices && `${list ? "Any" : "One"} of: ${choices.join(", ")}.`;
  return [description, among, list && `Separate several with ${separator}.`].filter(Boolean).join(" ");
}

/** A setting as a built server has it. */
export function withoutSecrets({ test, ...setting }: SettingDef): SettingDef {
  if (!setting.secret) return setting;
  const kept = { ...setting, default: undefined, enum: undefined };
  return { ...kept, required: isRequired(kept) };
}
