const CHOICE = /\{([^{}]*,[^{}]*)\}/;
const RANGE = /\{(\w)\.\.(\w)\}/g;
const TOKEN = /\[[!^]?[\w.-]+\]|\*+|\W/gu;

/**
 * Matches whole names against `*`, `?`, `[a-z]` and `{a,b}`. The libraries match paths, so their `*` stops at a slash,
 * and would let the resource `admin/keys` through an exclusion of `admin*`.
 */
export function nameMatcher(glob: string): (name: string) => boolean {
  let pattern: RegExp | undefined;
  try {
    pattern = new RegExp(`^(?:${sourceOf(glob.replace(RANGE, "[$1-$2]"))})$`, "su");
  } catch {
    // A range such as [z-a] holds nothing.
  }
  return (name) => name === glob || pattern?.test(name) === true;
}

function sourceOf(glob: string): string {
  const [choice, options] = CHOICE.exec(glob) ?? [];
  if (choice && options)
    return options
      .split(",")
      .map((option) => sourceOf(glob.replace(choice, () => option)))
      .join("|");
  return glob.replace(TOKEN, (token) => {
    if (token.startsWith("*")) return ".*";
    if (token === "?") return ".";
    if (/^\[./.test(token)) return token.replace("[!", "[^");
    return `\\u{${token.codePointAt(0)?.toString(16)}}`;
  });
}
