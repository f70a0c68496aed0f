import { isUtf8 } from "node:buffer";
import { isObject, valueAt } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { type JsonSchema, propertiesOf, type Subschema, subschemasWith } from "../../schema/structure.ts";

// Revision 2026-07-28 mirrors arguments marked `x-mcp-header` into headers, for proxies to route on.

const MARK = "x-mcp-header";
const ENCODED = /^=\?base64\?(.*)\?=$/;
const PLAIN = /^[!-~](?:[ -~\t]*[!-~])?$/;
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

/** A request's header by its name in lower case. */
export type HeaderReader = (name: string) => string | undefined;

interface Mirror {
  header: string;
  path: string[];
}

const known = new WeakMap<JsonSchema, Mirror[]>();

function marked(schema: JsonSchema, parents: string[]): Mirror[] {
  return Object.entries(propertiesOf(schema)).flatMap(([key, property]) => {
    if (!isObject(property)) return [];
    const name = property[MARK];
    const path = [...parents, key];
    if (typeof name !== "string") return marked(property, path);
    return TOKEN.test(name) ? [{ header: `Mcp-Param-${name}`, path }] : [];
  });
}

/** A mark that no client could follow, since it is no header name or is taken already, mirrors nothing. */
function mirrorsOf(schema: JsonSchema): Mirror[] {
  let mirrors = known.get(schema);
  if (!mirrors) {
    const taken = new Set<string>();
    mirrors = marked(schema, []).filter(
      ({ header }) => !taken.has(header.toLowerCase()) && taken.add(header.toLowerCase()),
    );
    known.set(schema, mirrors);
  }
  return mirrors;
}

/** The marks for which a client must leave a tool out. Each `path` ends in the mark. */
export function faultyMarks(inputSchema: JsonSchema): { path: Subschema["path"]; problem: string }[] {
  const seen = new Set<string>();
  const problemOf = ({ schema: { [MARK]: name, type }, path }: Subschema): string | undefined => {
    if (path.length === 0 || !path.every((step, index) => index % 2 === 1 || step === "properties"))
      return "must be on a property that only `properties` lead to, not under items, a union or a definition";
    if (typeof name !== "string" || !TOKEN.test(name))
      return `must be a header's name, such as "My-Region"; got ${quote(name)}`;
    if (seen.has(name.toLowerCase())) return `is ${quote(name)}, which another property has too, whatever the case`;
    seen.add(name.toLowerCase());
    if (type === "string" || type === "integer" || type === "boolean") return undefined;
    return `needs a property whose type is "string", "integer" or "boolean"; got ${type === undefined ? "none" : quote(type)}`;
  };
  return subschemasWith(inputSchema, MARK).flatMap((part) => {
    const problem = problemOf(part);
    return problem ? [{ path: [...part.path, MARK], problem }] : [];
  });
}

export function paramHeaders(schema: JsonSchema, args: unknown): Record<string, string> {
  const encode = (text: string): string =>
    PLAIN.test(text) && !ENCODED.test(text) ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
  return Object.fromEntries(
    mirrorsOf(schema).flatMap(({ header, path }) => {
      const value = valueAt(args, path) ?? undefined;
      return value === undefined ? [] : [[header, encode(String(value))]];
    }),
  );
}

/** The text that a header stands for; `undefined` if it holds a byte outside ASCII, or base64 that is not text. */
export function decodeHeader(sent: string): string | undefined {
  if (/[^\t -~]/.test(sent)) return undefined;
  const base64 = ENCODED.exec(sent)?.[1];
  if (base64 === undefined) return sent;
  const bytes = Buffer.from(base64, "base64");
  return bytes.toString("base64") === base64 && isUtf8(bytes) ? bytes.toString() : undefined;
}

/** Says how the headers and the arguments disagree, if they do. */
export function paramHeaderMismatch(schema: JsonSchema, args: unknown, read: HeaderReader): string | undefined {
  for (const { header, path } of mirrorsOf(schema)) {
    const value = valueAt(args, path) ?? undefined;
    const sent = read(header.toLowerCase());
    if (sent === undefined && value === undefined) continue;
    if (sent === undefined) return `the ${header} header is missing`;
    if (value === undefined) return `the ${header} header is sent, but its argument is not`;
    const text = decodeHeader(sent);
    if (text === undefined) return `the ${header} header is neither plain ASCII nor valid base64`;
    const isSame = text === String(value) || (/^-?\d+(\.\d+)?$/.test(text) && Number(text) === value);
    if (!isSame || typeof value === "object")
      return `the ${header} header is ${quote(text)}, but the argument is ${quote(value)}`;
  }
  return undefined;
}
