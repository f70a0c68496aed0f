const ESCAPES = /(?:%[\da-f]{2})+/gi;
/** The escapes of one character outside ASCII. */
const ESCAPED_CHARACTER = /%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi;
const SCHEME = /^[a-z][a-z\d+.-]*:/i;

/** Text whose escapes are not UTF-8 stays as it is. */
export function decoded(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

/**
 * A URI with its characters outside ASCII written out. People write `notes://café`, and the RFC and `new URL` make
 * `notes://caf%C3%A9` of it. No such character is a delimiter, so both spellings have the same parts.
 */
export function readable(uri: string): string {
  return uri.replace(ESCAPED_CHARACTER, decoded);
}

/** The one spelling of a URI by which it is read, listed and subscribed to: RFC 3986's, for its scheme and escapes. */
export function canonicalUri(uri: string): string {
  return readable(uri)
    .replace(SCHEME, (scheme) => scheme.toLowerCase())
    .replace(/%[0-7][\da-f]/gi, (code) => (/[\w.~-]/.test(decoded(code)) ? decoded(code) : code.toUpperCase()));
}

/** What is left of a URI once all that a handler, a file system or a database might disregard is taken away. */
export interface LooseUri {
  path: string;
  /** Each `name=value` of the query, and the fragment with its `#`. */
  parameters: string[];
}

/** Two URIs that are alike in this form may give the same contents, so the guards of one hold for the other. */
export function looseUri(uri: string): LooseUri {
  const plain = (text: string): string => text.replace(ESCAPES, decoded).normalize().toLowerCase();
  const [, scheme = "", path = "", query = "", fragment] = /^([^:/?#]*:)?([^?#]*)\??([^#]*)(#.*)?/s.exec(uri) ?? [];
  const segments: string[] = [];
  for (const segment of plain(path).split(/[/\\]/)) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment.replace(/[%?#{}]/g, encodeURIComponent));
  }
  return {
    path: plain(scheme) + segments.join("/"),
    parameters: [...query.split("&"), fragment ?? ""].filter(Boolean).map(plain),
  };
}

/** The same of a template. Its path keeps its variables, and only its fixed parameters are left. */
export function looseTemplate(template: string): LooseUri {
  const expressions: string[] = [];
  const masked = template.replace(/\{[^{}]*\}/g, (expression) =>
    /^\{[?&#]/.test(expression) ? "" : `\0${expressions.push(expression) - 1}\0`,
  );
  const { path, parameters } = looseUri(masked);
  return {
    path: path.replace(/\0(\d+)\0/g, (_mask, index) => expressions[index] ?? ""),
    parameters: parameters.filter((parameter) => !parameter.includes("\0")),
  };
}
