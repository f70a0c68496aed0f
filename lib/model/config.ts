import { homedir } from "node:os";
import { ToolError } from "../base/errors.ts";
import { getOwn } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { resolvePath } from "../system/paths.ts";
import { readVariable } from "../system/variables.ts";

export type ConfigValue = string | number | boolean;

/** One `[config.NAME]` table. */
export interface SettingDef {
  description?: string;
  type?: "string" | "path" | "integer" | "boolean";
  default?: ConfigValue;
  enum?: ConfigValue[];
  required?: boolean;
  secret?: boolean;
  test?: ConfigValue;
}

/** The value of each setting that has one. */
export type Config = Readonly<Record<string, ConfigValue>>;

export interface ConfigSources {
  /** The folder that the defaults of paths are relative to. */
  base: string;
  /** Values that go before the environment's. */
  given?: Readonly<Record<string, ConfigValue | undefined>>;
}

export function isRequired(setting: SettingDef): boolean {
  return setting.required ?? setting.default === undefined;
}

const BOOLEANS: Record<string, boolean> = {
  true: true,
  1: true,
  yes: true,
  on: true,
  false: false,
  0: false,
  no: false,
  off: false,
};

/** A value, or its spelling in a variable, as the setting's type. With a `problem`, it has no such meaning. */
export function readSetting(
  setting: SettingDef,
  raw: ConfigValue,
): { value: ConfigValue; problem?: undefined } | { problem: string } {
  const text = String(raw).trim();
  let value: ConfigValue | undefined = String(raw);
  if (setting.type === "integer")
    value = /^[+-]?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
  if (setting.type === "boolean") value = getOwn(BOOLEANS, text.toLowerCase());
  if (value !== undefined && (!setting.enum || setting.enum.includes(value))) return { value };
  const wanted = setting.enum
    ? `one of ${setting.secret ? "its enum" : setting.enum.map((each) => quote(each)).join(", ")}`
    : setting.type === "integer"
      ? "an integer"
      : "true or false";
  return { problem: `must be ${wanted}${setting.secret ? "" : `; got ${quote(raw)}`}` };
}

/** Reads every setting, or names each one that is missing or wrong. */
export function readConfig(settings: Readonly<Record<string, SettingDef>>, { base, given }: ConfigSources): Config {
  const problems: string[] = [];
  const entries = Object.entries(settings).flatMap(([name, setting]): [string, ConfigValue][] => {
    const set = getOwn(given, name) ?? readVariable(name);
    const raw = set ?? setting.default;
    if (raw === undefined) {
      if (isRequired(setting))
        problems.push(`- ${name} is not set.${setting.description ? ` ${setting.description}` : ""}`);
      return [];
    }
    const read = readSetting(setting, raw);
    if (read.problem !== undefined) problems.push(`- ${name} ${read.problem}.`);
    else if (setting.type !== "path") return [[name, read.value]];
    else return [[name, pathOf(String(read.value), set === undefined ? base : ".")]];
    return [];
  });
  if (problems.length === 0) return Object.freeze(Object.fromEntries(entries));
  throw new ToolError("invalid_configuration", ["The environment does not fit [config]:", ...problems].join("\n"));
}

/** SQLite's name for a database that has no file. */
export const IN_MEMORY = ":memory:";

/** A host's config passes through no shell, so a leading `~` arrives as it was typed. */
export function pathOf(text: string, base: string): string {
  if (text === IN_MEMORY) return text;
  return /^~(?:[/\\]|$)/.test(text) ? resolvePath(homedir(), `.${text.slice(1)}`) : resolvePath(base, text);
}

/** What `${NAME}` stands for: the setting of that name, else the environment's variable. */
export function variableOf(config: Config | undefined, name: string): string | undefined {
  const value = getOwn(config, name) ?? readVariable(name);
  return value === undefined ? undefined : String(value);
}
