import { groupBy } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { readable } from "./uri.ts";

/** A longer URI matches no template. Matching takes its length times the template's. */
export const LONGEST_URI = 16 * 1024;

/** Unlike in text and in depth, so that only a variable as wide fits both. A slash stays one where a variable allows it. */
const SAMPLES = ["a", "0/1/2/3/4/5/6/7"];

interface Operator {
  /** What stands before the first value, and between values. */
  first: string;
  between: string;
  /** Values are written `name=value`, so they may come in any order or not at all. */
  isNamed?: boolean;
  /** The characters that end the expression. */
  stops: string;
}

const OPERATORS: Record<string, Operator> = {
  "": { first: "", between: ",", stops: "/?#" },
  "+": { first: "", between: ",", stops: "" },
  "#": { first: "#", between: ",", stops: "" },
  ".": { first: ".", between: ".", stops: "/?#" },
  "/": { first: "/", between: "/", stops: "?#" },
  ";": { first: ";", between: ";", isNamed: true, stops: "/?#" },
  "?": { first: "?", between: "&", isNamed: true, stops: "#" },
  "&": { first: "&", between: "&", isNamed: true, stops: "#" },
};

interface Expression extends Operator {
  names: string[];
  /** The names that are written with a `*`. */
  exploded: string[];
}

const VARIABLE = /^((?:\w|%[\dA-Fa-f]{2})+(?:[.-](?:\w|%[\dA-Fa-f]{2})+)*)(\*|:[1-9]\d{0,3})?$/;

/** A variable is text, or a list where a URI repeats an exploded parameter, as `?tag=a&tag=b` does `{?tag*}`. */
export type Variables = Record<string, string | string[]>;

/** An RFC 6570 template. The RFC says how to fill one in; `match` undoes that. */
export class UriTemplate {
  readonly variables: readonly string[];
  readonly #parts: (string | Expression)[];
  /** Whether its own text can be spelled in two ways. A variable is decoded in any case. */
  readonly #isWide: boolean;

  static tryParse(template: string): UriTemplate | undefined {
    try {
      return new UriTemplate(template);
    } catch {
      return undefined;
    }
  }

  /** Throws an error whose message says what is wrong. */
  constructor(template: string) {
    this.#parts = template.split(/\{([^{}]*)\}/).flatMap((part, index): (string | Expression)[] => {
      if (index % 2 === 1) return [expressionOf(part)];
      if (/[{}]/.test(part)) throw new Error(`a ${part.includes("{") ? "{ is not closed" : "} closes nothing"}`);
      return part === "" ? [] : [readable(part)];
    });
    this.#isWide = this.#parts.some((part) => typeof part === "string" && /\P{ASCII}/u.test(part));
    // `{?a}{&b}` is one query, whose parameters may come in any order.
    for (let index = this.#parts.length - 1; index > 0; index--) {
      const [before, part] = [this.#parts[index - 1], this.#parts[index]];
      if (typeof before !== "object" || typeof part !== "object" || before.between !== "&" || part.first !== "&")
        continue;
      this.#parts.splice(index - 1, 2, {
        ...before,
        names: [...before.names, ...part.names],
        exploded: [...before.exploded, ...part.exploded],
      });
    }
    this.variables = this.#parts.flatMap((part) => (typeof part === "string" ? [] : part.names));
    const twice = this.variables.find((name, index) => this.variables.indexOf(name) !== index);
    if (twice !== undefined) throw new Error(`the variable ${twice} stands twice`);
  }

  /** The variables that a URI must give. Those after an operator such as `?` or `/` may be left out. */
  get required(): string[] {
    return this.#parts.flatMap((part) => (typeof part === "string" || part.first !== "" ? [] : part.names.slice(0, 1)));
  }

  /** The variables that a URI may give more than once. */
  get repeatable(): string[] {
    return this.#parts.flatMap((part) => (typeof part === "string" || !part.isNamed ? [] : part.exploded));
  }

  /** The pieces of text between its variables. */
  get texts(): string[] {
    return this.#parts.filter((part) => typeof part === "string");
  }

  /** Some of its URIs, with all its variables and with few. */
  get samples(): string[] {
    return [this.variables, this.required].flatMap((names) =>
      SAMPLES.map((value) =>
        this.#expand(Object.fromEntries(names.map((name) => [name, value])), value.split("/").length),
      ),
    );
  }

  expand(values: Readonly<Record<string, string>>): string {
    return this.#expand(values, 1);
  }

  /** Whether every URI of `other` is one of this template's, judged by samples. */
  covers(other: UriTemplate): boolean {
    return other.samples.every((uri) => this.match(uri));
  }

  /** An exploded variable, as in `{/part*}`, is written `times` times. */
  #expand(values: Readonly<Record<string, string>>, times: number): string {
    const fill = ({ names, first, between, isNamed, exploded, stops }: Expression): string => {
      const encode = stops === "" ? encodeURI : encodeURIComponent;
      const given = names.filter((name) => Object.hasOwn(values, name));
      const items = given.map((name) => `${isNamed ? `${name}=` : ""}${encode(values[name] ?? "")}`);
      const written = Array.from({ length: exploded.length > 0 && !isNamed ? times : 1 }, () => items).flat();
      return items.length === 0 ? "" : first + written.join(between);
    };
    const escaped = (text: string): string => text.toWellFormed().replace(/\P{ASCII}+/gu, encodeURIComponent);
    return this.#parts.map((part) => (typeof part === "string" ? escaped(part) : fill(part))).join("");
  }

  /** The decoded variables, or `undefined` when the URI is not one of this template's. */
  match(given: string): Variables | undefined {
    if (given.length > LONGEST_URI) return undefined;
    const uri = this.#isWide ? readable(given) : given;
    const [head] = this.#parts;
    if (typeof head === "string" && !uri.startsWith(head)) return undefined;
    const ends = this.#ends(uri);
    const entries: [string, string][] = [];
    let at = 0;
    for (const [index, part] of this.#parts.entries()) {
      const end = ends[index]?.[at] ?? -1;
      if (end === -1) return undefined;
      if (typeof part !== "string" && end > at) entries.push(...valuesOf(part, uri.slice(at + part.first.length, end)));
      at = end;
    }
    const byName = [...groupBy(entries, ([name]) => name)];
    // To keep one of two values would drop the other in silence.
    if (byName.some(([name, uses]) => uses.length > 1 && !this.repeatable.includes(name))) return undefined;
    try {
      return Object.fromEntries(
        byName.map(([name, uses]) => {
          const values = uses.map(([, value]) => decodeURIComponent(value));
          return [name, values.length > 1 ? values : values.join()];
        }),
      );
    } catch {
      return undefined;
    }
  }

  /**
   * For each part and each place where it might start, the place where it ends so that the rest matches, or -1.
   * Going backwards needs no backtracking: in `{name}.txt` on `a.b.txt`, `.txt` is known to fit only at 3.
   */
  #ends(uri: string): Int32Array[] {
    let restFits = (at: number): boolean => at === uri.length;
    const tables = this.#parts.toReversed().map((part, index, reversed) => {
      const next = reversed[index - 1];
      const ends = new Int32Array(uri.length + 1).fill(-1);
      if (typeof part === "string") {
        for (let at = 0; at <= uri.length; at++)
          if (uri.startsWith(part, at) && restFits(at + part.length)) ends[at] = at + part.length;
      } else {
        // An expression takes all it can, except what the one after it begins with.
        const follower = typeof next === "object" ? next.first : "";
        const isOneSegment = part.first === "/" && part.names.length === 1 && part.exploded.length === 0;
        const stops = part.stops + (isOneSegment ? "/" : "") + (follower === part.between ? "" : follower);
        for (let at = uri.length, furthest = -1; at >= 0; at--) {
          const furthestAfter = furthest;
          if (at < uri.length && stops.includes(uri.charAt(at))) furthest = -1;
          if (part.first === "") ends[at] = furthest;
          else
            ends[at] = uri.charAt(at) === part.first && furthestAfter !== -1 ? furthestAfter : restFits(at) ? at : -1;
          if (furthest === -1 && restFits(at)) furthest = at;
        }
      }
      restFits = (at) => (ends[at] ?? -1) !== -1;
      return ends;
    });
    return tables.reverse();
  }
}

function expressionOf(text: string): Expression {
  const operator = /^[+#./;?&]/.exec(text)?.[0] ?? "";
  const variables = text
    .slice(operator.length)
    .split(",")
    .map((variable) => VARIABLE.exec(variable));
  if (variables.includes(null)) throw new Error(`${quote(`{${text}}`)} does not hold variable names`);
  return {
    ...(OPERATORS[operator] as Operator),
    names: variables.map((variable) => variable?.[1] ?? ""),
    exploded: variables.flatMap((variable) => (variable?.[2] === "*" ? (variable[1] ?? []) : [])),
  };
}

function valuesOf({ names, between, isNamed }: Expression, text: string): [string, string][] {
  const items = text.split(between);
  if (isNamed) {
    const pairs = items.map((item): [string, string] => [item.split("=", 1)[0] ?? "", item.replace(/^[^=]*=?/, "")]);
    return pairs.filter(([name]) => names.includes(name));
  }
  // The last variable takes what is left, separators included.
  return names
    .slice(0, items.length)
    .map((name, index) => [name, items.slice(index, index < names.length - 1 ? index + 1 : undefined).join(between)]);
}
