import { sha256 } from "../base/hash.ts";
import { groupBy } from "../base/json.ts";

/** What every host takes, with the prefix that it adds. See the rule name-length. */
export const LONGEST_NAME = 46;
export const LONGEST_WITH_SERVER = 57;
const LONGEST_ARGUMENT = 60;

const FILLERS = new Set(["a", "an", "the", "for", "of", "to", "in", "on", "using"]);
const OF_ANY_TITLE =
  /^(apis?|rest|restful|web|http|openapi|swagger|oas|the|an?|and|for|of|with|official|spec|specification|reference|documentation|v?\d+)$/;

/** The Latin letters that Unicode does not take apart into a plain one and its accent. */
const RESPELLED: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
};

function withoutAccents(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^ -~]/g, (letter) => RESPELLED[letter] ?? RESPELLED[letter.toLowerCase()]?.toUpperCase() ?? letter);
}

function wordsOf(text: string): string[] {
  return withoutAccents(text).match(/[A-Za-z0-9]+/g) ?? [];
}

/** Whether a text has letters that no name can hold. */
export function hasOtherScript(text: string): boolean {
  return /(?![A-Za-z])\p{L}/u.test(withoutAccents(text));
}

/** `listHTTPLogs` and `list-http-logs` are `list_http_logs`, and `getIDs` is `get_ids`. */
export function snakeCase(text: string): string {
  const spaced = withoutAccents(text)
    .replaceAll("OAuth", "Oauth")
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z](?!s(?![a-z]))[a-z])/g, " ");
  return wordsOf(spaced).join("_").toLowerCase();
}

function withHash(name: string, identity: string, longest: number): string {
  const hash = sha256(identity).slice(0, 4);
  const room = longest - hash.length;
  const start = name.length < room ? name : name.slice(0, room).replace(/_[^_]*$|.$/, "");
  return `${start}_${hash}`;
}

/**
 * A long name loses its small and its repeated words, and then the ends of its longest ones. Its last word is kept, since
 * that is often all that tells it from the next: `…_for_org` and `…_for_user`.
 */
export function shortened(name: string, longest: number): string {
  if (name.length <= longest) return name;
  const words = [...new Set(name.split("_", longest))].filter((word, index) => index === 0 || !FILLERS.has(word));
  for (const letters of [6, 4]) {
    for (const word of words
      .slice(2)
      .filter((each) => each.length > letters + 1)
      .sort((a, b) => b.length - a.length)) {
      if (words.join("_").length > longest) words[words.indexOf(word)] = word.slice(0, letters);
    }
  }
  const terse = words.join("_");
  return terse.length <= longest ? terse : withHash(terse, name, longest);
}

/** Operations that would share a name each get a hash of their method and path, so no name depends on the order. */
export function toolNames(operations: readonly { id?: string; method: string; path: string }[]): string[] {
  const wanted = operations.map(({ id, method, path }) => ({
    name: shortened(id || snakeCase(`${method} ${path.replace(/\{/g, " by ")}`), LONGEST_NAME),
    identity: `${method} ${path}`,
  }));
  const byName = groupBy(wanted, ({ name }) => name);
  const names = new Names();
  return wanted.map(({ name, identity }) =>
    names.take(byName.get(name)?.length === 1 ? name : withHash(name, identity, LONGEST_NAME)),
  );
}

/** `GitHub v3 REST API` is `github`. */
export function apiNameOf(title: string): string {
  const words = wordsOf(title.toLowerCase().replace(/['’]s\b/g, ""));
  const named = words.slice(words.findIndex((word) => !OF_ANY_TITLE.test(word))).slice(0, 3);
  const end = named.findIndex((word) => OF_ANY_TITLE.test(word));
  return (end === -1 ? named : named.slice(0, end)).join("_").slice(0, 30) || "api";
}

export function variableName(...parts: string[]): string {
  return parts
    .flatMap(wordsOf)
    .join("_")
    .toUpperCase()
    .replace(/^(?=\d)/, "API_");
}

/** What hosts take as a property's name: `filter[name]` is `filter_name`, and `$top` is `top`. */
export function argumentName(name: string): string {
  const isPlain = /^[\w.-]+$/.test(name) && name !== "__proto__";
  return (isPlain ? name : wordsOf(name).join("_") || "value").slice(0, LONGEST_ARGUMENT);
}

/** Whether `argumentName` loses what a name means: letters, a comparison as in `date<`, or its end. */
export function isGarbledAsArgument(name: string): boolean {
  return hasOtherScript(name) || /[<>=!~+*%#]/.test(name) || name.length > LONGEST_ARGUMENT;
}

/** Hands out names, none of them twice. */
export class Names {
  readonly #uses = new Map<string, number>();

  /** The first of the candidates that is free, or else the last with a number. */
  take(...candidates: string[]): string {
    const stem = candidates.find((candidate) => !this.#uses.has(candidate)) ?? candidates.at(-1) ?? "";
    let [name, count] = [stem, this.#uses.get(stem) ?? 1];
    while (this.#uses.has(name)) name = `${stem}_${++count}`;
    this.#uses.set(name, 1).set(stem, count);
    return name;
  }
}
