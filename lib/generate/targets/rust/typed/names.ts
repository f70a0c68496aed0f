import { Identifiers, pascalCase, snakeCase } from "../../../identifiers.ts";
import { KEYWORDS } from "../syntax.ts";

/** These cannot be raw identifiers. */
const PATH_WORDS = new Set(["self", "super", "crate"]);

function escaped(name: string): string {
  if (PATH_WORDS.has(name)) return `${name}_`;
  return KEYWORDS.includes(name) ? `r#${name}` : name;
}

/** Names of fields or methods in one scope. `claim` gives one more, which yields to all of `names`. */
export function memberNames(names: Iterable<string>): { of(name: string): string; claim(name: string): string } {
  const scope = new Identifiers();
  const nameOf = scope.claimAll(names, snakeCase);
  return { of: (name) => escaped(nameOf(name)), claim: (name) => scope.claim(name) };
}

/** Names of types or variants in one scope. A collision is `Name2`, since rustc warns of `Name_2`. */
export function typeNamer(reserved: readonly string[] = []): (...parts: readonly string[]) => string {
  const scope = new Identifiers(["Self", ...reserved], "");
  return (...parts) => scope.claim(pascalCase(parts.join(" ")));
}
