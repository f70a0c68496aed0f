import { parse, stringify, TomlError } from "smol-toml";
import { InputError } from "../base/errors.ts";
import { formatPath, groupBy, type JsonObject, type Path, valueAt } from "../base/json.ts";
import { keyPath, parseWithPositions } from "../file/locate.ts";
import { withLineEndsOf } from "../system/files.ts";
import { type Addition, additionsTo } from "./additions.ts";

/** The text with what it lacks of `wanted`, which is one table of servers with one server in it. */
export function editToml(source: string, wanted: JsonObject): string {
  const present = readToml(source);
  const additions = additionsTo(present, wanted);
  if (additions.some(({ path }) => path.length < 3)) {
    const gap = source.trim() === "" ? "" : source.endsWith("\n") ? "\n" : "\n\n";
    const edited = source + withLineEndsOf(source, `${gap}${stringify(wanted).trim()}\n`);
    readToml(edited, () => `its ${Object.keys(wanted)} is an inline table, which takes no more`);
    return edited;
  }
  const byKey = groupBy(additions, ({ path }) => String(path[2]));
  return [...byKey.values()].reduce((text, ofKey) => setKey(text, wholeValue(present, ofKey)), source);
}

/** The parser's own message quotes the lines around the fault, which may hold a secret. */
export function readToml(text: string, fault = (line: number) => `line ${line} is not valid TOML`): JsonObject {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw error instanceof TomlError ? new InputError(fault(error.line)) : error;
  }
}

/** New items of a list, as the whole list. */
function wholeValue(present: JsonObject, additions: readonly Addition[]): Addition {
  const [first] = additions as [Addition];
  if (first.path.length === 3) return first;
  const path = first.path.slice(0, 3);
  return { path, value: [valueAt(present, path), additions.map(({ value }) => value)].flat() };
}

function setKey(text: string, { path, value }: Addition): string {
  const { body, comments } = parseWithPositions(text);
  const isAt = (keys: Path, wanted: Path): boolean => JSON.stringify(keys) === JSON.stringify(wanted);
  const [owner, key] = [path.slice(0, 2), String(path[2])];
  const table = body[0].body.filter((node) => node.type === "TOMLTable").find((node) => isAt(node.resolvedKey, owner));
  if (!table) throw new InputError(`${formatPath(owner)} is not written as a table with a [header] of its own`);
  const statement = stringify({ [key]: value }).trim();
  const old = table.body.find((entry) => isAt(keyPath(entry.key), [key]));
  if (!old) {
    const end = table.range[1] + text.slice(table.range[1]).search(/\r?\n|$/);
    return text.slice(0, end) + withLineEndsOf(text, `\n${statement}`) + text.slice(end);
  }
  const [start, end] = old.range;
  const kept = comments.filter(({ range }) => range[0] > start && range[0] < end).map(({ value }) => `#${value}\n`);
  return text.slice(0, start) + withLineEndsOf(text, kept.join("") + statement) + text.slice(end);
}
