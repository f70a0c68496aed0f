import { getOwn, isSameJson } from "../base/json.ts";
import { listSome, quote } from "../base/wording.ts";
import { argumentsOf, mustBeSet, readSetting, type SettingDef, type Settings } from "../model/config.ts";
import { type Change, type EntryChange, found, textChange } from "./change.ts";

const STILL_STARTS = "Every environment that started the server still does.";
const REFUSED = "The server no longer starts with a value that it took.";

/** `[config]` is the contract with whoever starts the server. */
export function configChanges(before: Settings, after: Settings): Change[] {
  return Object.keys({ ...before, ...after }).flatMap((config) =>
    [...settingChanges(getOwn(before, config), getOwn(after, config)), ...argumentChanges(config, before, after)].map(
      (change) => ({ config, ...change }),
    ),
  );
}

/** A command line names no setting, so its words keep their meaning only while each setting keeps its place. */
function argumentChanges(name: string, before: Settings, after: Settings): EntryChange[] {
  const [was = -1, is = -1] = [before, after].map((all) => argumentsOf(all).findIndex(([each]) => each === name));
  if (was === is) return [];
  if (was === -1) return getOwn(before, name) ? [found("safe", "argument", "is now on", STILL_STARTS)] : [];
  const message = is === -1 ? "is no longer taken" : `moved from place ${was + 1} to ${is + 1}`;
  return [
    found("breaking", "argument", message, "A command line that gives it is now refused, or means something else."),
  ];
}

function listChanges(old: SettingDef, next: SettingDef): EntryChange[] {
  if (!old.list === !next.list) return [];
  return old.list
    ? [found("breaking", "list", "is now off", "Several values are now refused, or read as one.")]
    : [found("caution", "list", "is now on", "A value that holds a separator is now read as several.")];
}

function settingChanges(old?: SettingDef, next?: SettingDef): EntryChange[] {
  if (!next) return [found("caution", "", "was removed", "Hosts that set it may find it ignored.")];
  const needed = (message: string): EntryChange =>
    found(
      "breaking",
      "",
      message,
      "The server no longer starts without it.",
      "Give it a default, or required = false.",
    );
  if (!old) return [mustBeSet(next) ? needed("is new and required") : found("safe", "", "is new", STILL_STARTS)];

  const changes = [...valueChanges(old, next), ...listChanges(old, next)];
  if (mustBeSet(old) !== mustBeSet(next))
    changes.push(mustBeSet(next) ? needed("is now required") : found("safe", "", "is now optional", STILL_STARTS));
  else if (!isSameJson(old.default, next.default)) {
    const message = old.secret || next.secret ? "changed" : textChange(old.default, next.default);
    changes.push(found("caution", "default", message, "Servers started without it now do something else."));
  }
  if (old.secret && !next.secret)
    changes.push(found("caution", "secret", "is now off", "Its value may be shown or written down."));
  return changes;
}

function valueChanges(old: SettingDef, next: SettingDef): EntryChange[] {
  const [was, is] = [old.type ?? "string", next.type ?? "string"];
  const show = (values: readonly unknown[]): string =>
    old.secret || next.secret ? "some values" : listSome(values.map((value) => quote(value)));
  const lost = old.enum?.filter((value) => readSetting({ ...next, list: false }, value).problem !== undefined) ?? [];
  const changes: EntryChange[] = [];
  if (was !== is) {
    const message = `changed from ${was} to ${is}`;
    changes.push(
      !old.enum && (is === "integer" || is === "boolean")
        ? found("breaking", "type", message, REFUSED)
        : found("caution", "type", message, "The same value may now mean something else."),
    );
  }
  if (lost.length > 0) changes.push({ ...found("breaking", "enum", `lost ${show(lost)}`, REFUSED), whole: lost });
  else if (next.enum && !old.enum)
    changes.push({ ...found("breaking", "enum", `now allows only ${show(next.enum)}`, REFUSED), whole: next.enum });
  else if (old.enum && old.enum.length !== next.enum?.length)
    changes.push(found("safe", "enum", "allows more values", STILL_STARTS));
  return changes;
}
