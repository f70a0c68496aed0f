const TOKEN = /\{[^{}]*,[^{}]*\}|\[[!^]?[\w.-]+\]|\*+|\W/gu;

/**
 * Matches whole names against `*`, `?`, `[a-z]` and `{a,b}`. The libraries match paths, so their `*` stops at a slash,
 * and would let the resource `admin/keys` through an exclusion of `admin*`.
 */
export function nameMatcher(glob: string): (name: string) => boolean {
  let pattern: RegExp | undefined;
  try {
    pattern = new RegExp(`^${sourceOf(glob)}$`, "su");
  } catch {
    // A range such as [z-a] holds nothing.
  }
  return (name) => name === glob || pattern?.test(name) === true;
}

function sourceOf(glob: string): string {
  return glob.replace(TOKEN, (token) => {
    if (token.startsWith("*")) return ".*";
    if (token === "?") return ".";
    if (/^\{./su.test(token)) return `(?:${token.slice(1, -1).split(",").map(sourceOf).join("|")})`;
    if (/^\[./.test(token)) return token.replace("[!", "[^");
    return `\\u{${token.codePointAt(0)?.toString(16)}}`;
  });
}
