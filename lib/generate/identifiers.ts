/** ASCII words for any name. Accents are dropped, and other scripts become code points, which stay the same for good. */
function wordsOf(name: string): string[] {
  const ascii = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\0-\x7f]/gu, (character) => ` u${character.codePointAt(0)?.toString(16)} `);
  const words = ascii.split(/[^A-Za-z0-9]+|(?<=[a-z0-9])(?=[A-Z])/).filter(Boolean);
  return (/^[A-Za-z]/.test(words[0] ?? "") ? words : ["n", ...words]).map((word) => word.toLowerCase());
}

export function snakeCase(name: string): string {
  return wordsOf(name).join("_");
}

export function constantCase(name: string): string {
  return snakeCase(name).toUpperCase();
}

const PLAIN_SNAKE = /^[a-z][a-z0-9_]*$/;
const PLAIN_WORD = /^[A-Z][a-z]*$/;

export function pascalCase(name: string): string {
  // Nearly every name has one of these forms, and `check` converts hundreds.
  if (PLAIN_WORD.test(name)) return name;
  return (PLAIN_SNAKE.test(name) ? name.split("_") : wordsOf(name))
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
}

export function camelCase(name: string): string {
  return pascalCase(name).replace(/^./, (first) => first.toLowerCase());
}

/** Hands out identifiers within one scope, numbering those that would collide. */
export class Identifiers {
  /** Each identifier in use, with the last number given to a collision with it. */
  readonly #taken: Map<string, number>;
  readonly #separator: string;

  constructor(reserved: Iterable<string> = [], separator = "_") {
    this.#separator = separator;
    this.#taken = new Map([...reserved].map((name) => [name, 1]));
  }

  claim(wanted: string): string {
    let name = wanted;
    for (let number = this.#taken.get(wanted) ?? 1; this.#taken.has(name); ) {
      name = `${wanted}${this.#separator}${++number}`;
      this.#taken.set(wanted, number);
    }
    this.#taken.set(name, 1);
    return name;
  }

  /** Names that are identifiers as they stand go first, so that a newcomer cannot take theirs. */
  claimAll(names: Iterable<string>, toIdentifier: (name: string) => string): (name: string) => string {
    const sorted = [...names].sort();
    const exact = sorted.filter((name) => toIdentifier(name) === name);
    const claimed = new Map([...new Set([...exact, ...sorted])].map((name) => [name, this.claim(toIdentifier(name))]));
    return (name) => claimed.get(name) ?? toIdentifier(name);
  }
}
