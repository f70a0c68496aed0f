import { automatonOf, fitsAutomaton } from "./automaton.ts";
import { worstSteps } from "./backtracking.ts";
import { parsePattern, type Syntax } from "./syntax.ts";

/** What all the patterns may spend on one value, beyond their passes over its text. It is a fraction of a second. */
const MOST_STEPS = 2_000_000;
/** A step of `RegExp` is this much quicker than one of building an automaton. */
const NATIVE_STEPS_A_STEP = 25;
const LONGEST_TEXT = 2 ** 24;
const MOST_CACHED = 256;

/** Thrown in place of a verdict that would take too long. */
export class PatternTooCostly extends Error {
  readonly source: string;
  readonly text: string;

  constructor(source: string, text: string) {
    super("a text is too long to be checked against its pattern");
    this.source = source;
    this.text = text;
  }
}

/** Shared by all the texts in one value, so that many of them cost no more than one. */
export interface Budget {
  patternSteps: number;
}

/** A JavaScript regular expression that no text can stall. */
export class Pattern {
  readonly #source: string;
  readonly #native: RegExp;
  #syntax?: Syntax;
  #isLinear?: boolean;
  #longestQuick?: number;
  #automaton?: ReturnType<typeof automatonOf>;

  /** Unicode mode, as the spec asks, unless the pattern is only valid without it, as `\-` and `\_` are. */
  constructor(source: string) {
    this.#source = source;
    try {
      this.#native = new RegExp(source, "u");
    } catch {
      this.#native = new RegExp(source);
    }
  }

  get isUnicode(): boolean {
    return this.#native.unicode;
  }

  get syntax(): Syntax {
    this.#syntax ??= parsePattern(this.#source, this.isUnicode);
    return this.#syntax;
  }

  /** For a pattern that needs backtracking, the length up to which a text is sure to get a verdict. */
  get longestText(): number | undefined {
    if (this.#fitsAutomaton()) return undefined;
    const longest = this.#longestWithin(() => MOST_STEPS * NATIVE_STEPS_A_STEP);
    return longest < LONGEST_TEXT ? longest : undefined;
  }

  /** Whether `RegExp` is sure to take a fraction of a second on a text of this length. */
  isQuickFor(length: number): boolean {
    return worstSteps(this.syntax, length) <= Math.max(MOST_STEPS * NATIVE_STEPS_A_STEP, 32 * length);
  }

  /** `RegExp` is the quicker, and is used wherever its worst case is a few steps for each character. */
  test(text: string, budget: Budget = { patternSteps: 0 }): boolean {
    this.#longestQuick ??= this.#longestWithin((length) => 32 * (length + 8));
    if (text.length > 0 && text.length <= this.#longestQuick) return this.#native.test(text);
    const spend = (steps: number): void => {
      budget.patternSteps += steps;
      if (!(budget.patternSteps <= MOST_STEPS)) throw new PatternTooCostly(this.#source, text);
    };
    if (!this.#fitsAutomaton()) {
      spend(worstSteps(this.syntax, text.length) / NATIVE_STEPS_A_STEP);
      return this.#native.test(text);
    }
    this.#automaton ??= automatonOf(this.syntax.root, this.isUnicode);
    return this.#automaton(text, spend);
  }

  #fitsAutomaton(): boolean {
    this.#isLinear ??= this.syntax.isRegular && fitsAutomaton(this.syntax.root);
    return this.#isLinear;
  }

  #longestWithin(allowed: (length: number) => number): number {
    let length = 1;
    // On a longer text an engine may run out of stack, and then answers wrongly or throws.
    const most = this.#fitsAutomaton() ? 2 ** 14 : LONGEST_TEXT;
    while (length <= most && worstSteps(this.syntax, length) <= allowed(length)) length *= 2;
    return Math.floor(length / 2);
  }
}

const cached = new Map<string, Pattern | Error>();

export function patternOrError(source: string): Pattern | Error {
  let pattern = cached.get(source);
  if (pattern) return pattern;
  try {
    pattern = new Pattern(String(source));
  } catch (error) {
    pattern = error as Error;
  }
  if (cached.size >= MOST_CACHED) cached.clear();
  cached.set(source, pattern);
  return pattern;
}

/** Throws a `SyntaxError` unless JavaScript can read the pattern. */
export function compilePattern(source: string): Pattern {
  const pattern = patternOrError(source);
  if (pattern instanceof Error) throw pattern;
  return pattern;
}

/** `undefined` when the pattern cannot be read, or cannot be checked against this text. */
export function matchesPattern(source: string, text: string, budget?: Budget): boolean | undefined {
  const pattern = patternOrError(source);
  if (pattern instanceof Error || (budget && !(budget.patternSteps <= MOST_STEPS))) return undefined;
  try {
    return pattern.test(text, budget);
  } catch (error) {
    if (error instanceof PatternTooCostly) return undefined;
    throw error;
  }
}

/** The first piece of a pattern that means one thing in PCRE, Python, Ruby, Java or Go, and another in JavaScript. */
export function foreignSyntax(pattern: Pattern): string | undefined {
  // Unicode mode refuses all of these but a class within a class.
  const { tokens } = pattern.syntax;
  for (const [at, token] of tokens.entries()) {
    const isClass = token.startsWith("[");
    const nested = isClass ? /\[:\^?[a-z]+:\]|&&\[/.exec(token.slice(1))?.[0] : undefined;
    if (nested) return nested;
    if (pattern.isUnicode) continue;
    // Elsewhere `[]a]` is a class that holds a bracket. Here it is an empty class, and then two characters.
    if (/^\[\^?\]$/.test(token) && tokens.includes("]", at)) return token;
    const escapes = isClass ? (token.match(/\\(?:[ux][\da-fA-F]{2}|.)/gs) ?? []) : [token];
    const letter = escapes.find((piece) => /^\\[^bBcdDfknrsStvwW\W\d_]$/.test(piece));
    if (letter) return letter;
    const openRange = token === "{" ? /^\{,\d+\}/.exec(tokens.slice(at, at + 12).join(""))?.[0] : undefined;
    if (openRange) return openRange;
  }
  return undefined;
}
