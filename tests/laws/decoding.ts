// How a server reads a request, written from OpenAPI's table of styles on the platform's own parsers. It shares no code
// with lib/.

const DELIMITERS = { form: ",", spaceDelimited: "%20", pipeDelimited: "%7C" };

/** JSON in which each number is `{ number: text }`, so that none is rounded. */
export function readJson(text) {
  return JSON.parse(text, (_key, value, { source }) => (typeof value === "number" ? { number: source } : value));
}

const unescaped = (text) => new URLSearchParams(`a=${text}`).get("a");

function listOrObject(items, shape) {
  if (shape === "list") return items;
  return Object.fromEntries(items.flatMap((key, index) => (index % 2 === 0 ? [[key, items[index + 1]]] : [])));
}

/** A field of a query or a form. `undefined` when it was not sent. */
export function readField(encoded, { name, shape, style, explode, isJson }, otherNames) {
  const pairs = [...new URLSearchParams(encoded)];
  const values = pairs.filter(([key]) => key === name).map(([, value]) => value);
  const orAbsent = (entries) => (entries.length > 0 ? Object.fromEntries(entries) : undefined);
  if (style === "deepObject") {
    const own = pairs.filter(([key]) => key.startsWith(`${name}[`));
    return orAbsent(own.map(([key, value]) => [/^\[([^[\]]+)\]$/.exec(key.slice(name.length))?.[1], value]));
  }
  if (shape === "object" && explode)
    return orAbsent(pairs.filter(([key]) => !otherNames.some((other) => key === other || key.startsWith(`${other}[`))));
  if (values.length === 0) return undefined;
  if (shape === "list" && explode) return values;
  if (values.length > 1) throw new Error(`${name} was sent ${values.length} times`);
  if (isJson) return readJson(values[0]);
  if (shape === "scalar") return values[0];
  const entry = encoded.split("&").find((each) => unescaped(each.split("=")[0]) === name);
  const items = entry.slice(entry.indexOf("=") + 1).split(DELIMITERS[style]);
  return listOrObject(items.map(unescaped), shape);
}

export function readPath(segments, { shape, allowReserved }) {
  if (allowReserved) return segments.map(decodeURIComponent).join("/");
  if (segments.length !== 1) throw new Error(`one segment became ${segments.join("/")}`);
  return shape === "list" ? segments[0].split(",").map(decodeURIComponent) : decodeURIComponent(segments[0]);
}

export function readHeader(headers, { name, shape }) {
  const value = headers[name.toLowerCase()];
  return shape === "list" && value !== undefined ? value.split(/\s*,\s*/) : value;
}

/** A field of a multipart body, split as RFC 2046 says. The platform's reader drops a BOM. */
export function readPart({ headers, body }, { name, shape }) {
  const [, boundary] = /boundary=(.+)/.exec(headers["content-type"]);
  const parts = `\r\n${body}`.split(`\r\n--${boundary}`).slice(1, -1);
  const own = parts.filter((part) => decodeURIComponent(/ name="([^"]*)"/.exec(part)[1]) === name);
  const values = own.map((part) => part.slice(part.indexOf("\r\n\r\n") + 4));
  if (values.length === 0) return undefined;
  return shape === "list" ? values : shape === "object" ? readJson(values.join()) : values.join();
}
