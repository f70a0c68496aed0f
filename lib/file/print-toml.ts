import { escapeUnseen, isObject, type JsonObject } from "../base/json.ts";

// All escaping of users' text for TOML is here.

const WIDTH = 110;

/** One `key = value` statement, and the keys that lead to it inside its table. */
export interface Statement {
  path: string[];
  text: string;
}

/** TOML has no null, and its text is UTF-8, which has no half of a surrogate pair. */
export function fitsToml(value: unknown): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (typeof value !== "object") return true;
  return value !== null && Object.entries(value).every(([key, item]) => key.isWellFormed() && fitsToml(item));
}

function stringOnOneLine(text: string): string {
  const basic = escapeUnseen(JSON.stringify(text));
  // Patterns and quotes read better unescaped.
  const canBeLiteral = !text.includes("'") && basic.replace(/\\([\\"])/g, "$1") === `"${text}"`;
  return basic.includes("\\") && canBeLiteral ? `'${text}'` : basic;
}

function stringOnManyLines(text: string): string {
  const lines = text.split("\n").map((line) =>
    escapeUnseen(JSON.stringify(line).slice(1, -1))
      .replace(/\\(.)/g, (pair, character) => (character === '"' ? character : pair))
      .replace(/"(?="")|(?<="")"|"$/g, '\\"')
      // Editors trim a space at the end of a line.
      .replace(/ $/, "\\u0020"),
  );
  return `"""\n${lines.join("\n")}"""`;
}

export function printKey(path: readonly string[]): string {
  return path.map((key) => (/^[\w-]+$/.test(key) ? key : stringOnOneLine(key))).join(".");
}

function printNumber(value: number): string {
  // TOML's integers have 64 bits.
  return Math.abs(value) < 2 ** 63 ? String(value) : value.toExponential();
}

export function inline(value: unknown): string {
  if (typeof value === "string") return stringOnOneLine(value);
  if (typeof value === "number") return printNumber(value);
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isObject(value)) return String(value);
  const entries = Object.entries(value).map(([key, item]) => `${printKey([key])} = ${inline(item)}`);
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

/** A value as statements that fit the page. Dotted keys, unlike sub-tables, keep the keys in their order. */
export function statements(path: string[], value: unknown): Statement[] {
  const head = `${printKey(path)} = `;
  const oneLine = head + inline(value);
  const isLong = oneLine.length > WIDTH;
  if (
    isObject(value) &&
    Object.keys(value).length > 0 &&
    (isLong || path.at(-1) === "properties" || path.join() === "arguments")
  ) {
    return Object.entries(value).flatMap(([key, item]) => statements([...path, key], item));
  }
  if (Array.isArray(value) && isLong)
    return [{ path, text: `${head}[\n${value.map((item) => `  ${inline(item)},\n`).join("")}]` }];
  return [
    { path, text: typeof value === "string" && value.includes("\n") ? head + stringOnManyLines(value) : oneLine },
  ];
}

export function tableBody(table: JsonObject): Statement[] {
  return Object.entries(table).flatMap(([key, value]) => (value === undefined ? [] : statements([key], value)));
}

export function printTable(header: string, body: readonly Statement[]): string {
  return [header, ...body.map((statement) => statement.text)].join("\n");
}

/** For a value that TOML cannot hold, such as the `default: null` of each optional field of a pydantic model. */
export function jsonStatement(key: string, value: unknown): Statement {
  const json = escapeUnseen(jsonLines("", value, "", true)).replace(/'(?='')/g, "\\u0027");
  return { path: [key], text: `${key} = '''\n${json}\n'''` };
}

function jsonOnOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(jsonOnOneLine).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${jsonOnOneLine(item)}`);
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

/** What the keys and texts of a value leave of a line. It stops counting once that is full, so a large value costs little. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value !== "object" || value === null) return room - (typeof value === "string" ? value.length : 1);
  let left = room;
  for (const key in value) if (left > 0) left = roomAfter((value as JsonObject)[key], left - key.length);
  return left;
}

/** JSON laid out as `statements` lays out TOML: a line for each property, and more only for what does not fit on one. */
export function jsonLines(head: string, value: unknown, indent: string, isSpread: boolean): string {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0 || (!isSpread && roomAfter(value, WIDTH) > 0)) {
    const oneLine = indent + head + jsonOnOneLine(value);
    if (entries.length === 0 || oneLine.length < WIDTH) return oneLine;
  }
  const isList = Array.isArray(value);
  const lines = entries.map(([key, item]) =>
    jsonLines(isList ? "" : `${JSON.stringify(key)}: `, item, `${indent}  `, key === "properties"),
  );
  return `${indent}${head}${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}
