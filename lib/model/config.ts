import { homedir } from "node:os";
import { delimiter } from "node:path";
import { InputError, ToolError } from "../base/errors.ts";
import { getOwn, tryParseJson } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { resolvePath } from "../system/paths.ts";
import { isValueOf, readVariable } from "../system/variables.ts";

export type ConfigItem = string | number | boolean;
export type ConfigValue = ConfigItem | readonly ConfigItem[];

/** One `[config.NAME]` table. */
export interface SettingDef {
  description?: string;
  type?: "string" | "path" | "integer" | "boolean";
  list?: boolean;
  argument?: boolean;
  default?: ConfigValue;
  enum?: ConfigItem[];
  required?: boolean;
  secret?: boolean;
  test?: ConfigValue;
}

export type Settings = Readonly<Record<string, SettingDef>>;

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

/** Whether the server does not start unless someone gives it a value. */
export function mustBeSet(setting: SettingDef): boolean {
  return isRequired(setting) && setting.default === undefined;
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

type Parsed<Value> = { value: Value; problem?: undefined } | { problem: string };

/** A value, or its spelling in a variable, as the setting's type. With a `problem`, it has no such meaning. */
export function readSetting(setting: SettingDef, raw: ConfigValue): Parsed<ConfigValue> {
  if (!setting.list) return typeof raw === "object" ? { problem: "must not be a list" } : readItem(setting, raw);
  const items = typeof raw === "object" ? raw : itemsIn(String(raw), setting);
  if (!items) return { problem: "begins with [, so it must be a JSON list of strings, integers or booleans" };
  const values: ConfigItem[] = [];
  for (const item of items) {
    const read = readItem(setting, item);
    if (read.problem !== undefined) return { problem: `has an item that ${read.problem}` };
    values.push(read.value);
  }
  return { value: values };
}

/** Paths are separated as in `PATH`, since they may hold commas. JSON spells any list exactly. */
function itemsIn(text: string, { type }: SettingDef): ConfigItem[] | undefined {
  if (text.trimStart().startsWith("[")) {
    const items = tryParseJson(text);
    // Any other number might have been rounded.
    const isPlain = (item: unknown): boolean =>
      ["string", "boolean"].includes(typeof item) || Number.isSafeInteger(item);
    return Array.isArray(items) && items.every(isPlain) ? items : undefined;
  }
  if (type === "path") return text === IN_MEMORY ? [text] : text.split(delimiter).filter(Boolean);
  return text.split(",").flatMap((item) => item.trim() || []);
}

function readItem(setting: SettingDef, raw: ConfigItem): Parsed<ConfigItem> {
  const text = String(raw).trim();
  let value: ConfigItem | undefined = String(raw);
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
export function readConfig(settings: Settings, { base, given }: ConfigSources): Config {
  const problems: string[] = [];
  const entries = Object.entries(settings).flatMap(([name, setting]): [string, ConfigValue][] => {
    const set = getOwn(given, name) ?? readVariable(name);
    const raw = set ?? setting.default;
    if (raw === undefined) {
      const way = setting.argument ? ", and is not on the server's command line" : "";
      if (isRequired(setting))
        problems.push(`- ${name} is not set${way}.${setting.description ? ` ${setting.description}` : ""}`);
      return [];
    }
    const read = readSetting(setting, raw);
    if (read.problem !== undefined) problems.push(`- ${name} ${read.problem}.`);
    else if (mustBeSet(setting) && itemsOfValue(read.value).length === 0) problems.push(`- ${name} is an empty list.`);
    else if (setting.type !== "path") return [[name, Object.freeze(read.value)]];
    else return [[name, mapItems(read.value, (path) => pathOf(String(path), set === undefined ? base : "."))]];
    return [];
  });
  if (problems.length === 0) return Object.freeze(Object.fromEntries(entries));
  throw new ToolError("invalid_configuration", ["The environment does not fit [config]:", ...problems].join("\n"));
}

/** A list's items, or the one value. */
export function itemsOfValue(value: ConfigValue | undefined): readonly ConfigItem[] {
  return typeof value === "object" ? value : value === undefined ? [] : [value];
}

/** Changes each item of a list, or the one value. */
export function mapItems(value: ConfigValue, change: (item: ConfigItem) => ConfigItem): ConfigValue {
  return typeof value === "object" ? Object.freeze(value.map(change)) : change(value);
}

/** A value as a variable spells it. */
export function spellingOf(value: ConfigValue | undefined): string | undefined {
  return typeof value === "object" ? JSON.stringify(value) : value?.toString();
}

/** The settings with `argument = true`, in the order of the command line. */
export function argumentsOf(settings: Settings): [name: string, setting: SettingDef][] {
  return Object.entries(settings).filter(([, setting]) => setting.argument);
}

/** What the words of a server's command line give each setting. A host's placeholder gives nothing, as in a variable. */
export function readArguments(settings: Settings, words: readonly string[] = []): Config {
  const wanted = argumentsOf(settings);
  const extra = wanted.some(([, setting]) => setting.list) ? undefined : words[wanted.length];
  if (extra !== undefined) {
    const taken = wanted.map(([name]) => name).join(" and ") || "none, since no setting has argument = true";
    throw new InputError(`The argument ${quote(extra)} is one too many. This server takes ${taken}.`);
  }
  const entries = wanted.flatMap(([name, { list }], index) => {
    const values = words.slice(index, list ? undefined : index + 1).filter((word) => isValueOf(name, word));
    return values.length === 0 ? [] : [[name, list ? values : values[0]]];
  });
  return Object.fromEntries(entries);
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
  return spellingOf(getOwn(config, name) ?? readVariable(name));
}
