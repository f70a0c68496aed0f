// Servers echo what they were sent, in the spelling that they got it or in their own.

/** A long text is looked for in pieces, which keeps each pattern small and also finds an echo that was cut short. */
const PIECE_LENGTH = 48;
/** A shorter run of base64 would turn up in ordinary words. */
const SHORTEST_BASE64 = 6;
const CONTROL_LETTERS: Record<string, string> = { "\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t" };
/** JSON inside JSON doubles the backslashes. */
const BACKSLASHES = String.raw`\\{1,4}`;

/** A letter or digit that is escaped, which few encoders do. JSON around the text may have doubled the backslashes. */
const ESCAPED_LETTER =
  /(?:\\{1,8}(?:u00|x)|%(?:25)?)(?:3\d|[46][1-9a-f]|[57][\da])|&#x0{0,6}(?:3\d|[46][1-9a-f]|[57][\da]);|&#0{0,6}(?:4[89]|5[0-7]|6[5-9]|[78]\d|9[0789]|1[01]\d|12[0-2]);/iy;
const ANY_ESCAPED_LETTER = new RegExp(ESCAPED_LETTER.source, "i");
const [PERCENT, AMPERSAND, BACKSLASH] = Buffer.from("%&\\");

/** A text may hold millions of escapes, and `replace` would make several strings for each. */
export function withPlainLetters(text: string): string {
  const first = text.search(ANY_ESCAPED_LETTER);
  if (first === -1) return text;
  const units = new Uint16Array(text.length - first);
  let length = 0;
  for (let at = first; at < text.length; ) {
    const unit = text.charCodeAt(at);
    ESCAPED_LETTER.lastIndex = at;
    const isEscape = (unit === PERCENT || unit === AMPERSAND || unit === BACKSLASH) && ESCAPED_LETTER.test(text);
    const end = isEscape ? ESCAPED_LETTER.lastIndex : at + 1;
    units[length++] = isEscape ? codeOfEscape(text, at, end) : unit;
    at = end;
  }
  return text.slice(0, first) + Buffer.from(units.buffer, 0, 2 * length).toString("utf16le");
}

function codeOfEscape(text: string, start: number, end: number): number {
  const isEntity = text.charCodeAt(start) === AMPERSAND;
  if (isEntity && !"xX".includes(text.charAt(start + 2))) return Number(text.slice(start + 2, end - 1));
  const last = end - (isEntity ? 2 : 1);
  // In ASCII the low four bits of a digit are its value, and those of a to f are 1 to 6.
  const low = text.charCodeAt(last);
  return 16 * (text.charCodeAt(last - 1) & 15) + (low & 15) + (low > 64 ? 9 : 0);
}

/** Finds a text as it is, escaped for JSON, code, a URL or HTML in any mix, or in base64 or hex. */
export class Spellings {
  /** A pattern is slow on a long text, so it runs only where the longest run of its letters and digits stands. */
  readonly #pieces: { piece: string; run: string; pattern?: RegExp }[];

  constructor(text: string) {
    const hexadecimal = Buffer.from(text).toString("hex");
    const forms = [text, ...base64Forms(text), hexadecimal, hexadecimal.toUpperCase()];
    this.#pieces = [...new Set(forms.flatMap(piecesOf))].map((piece) => ({
      piece,
      run: piece.split(/[^A-Za-z\d]/).reduce((longest, run) => (run.length > longest.length ? run : longest)),
    }));
  }

  /** `plain` is the text `withPlainLetters`. */
  runsIn(text: string, plain: string): string[] {
    return this.#pieces.map(({ run }) => run).filter((run) => hasRun(text, plain, run));
  }

  matchesIn(text: string, plain: string): RegExpExecArray[] {
    return this.#pieces.flatMap((each) => {
      if (!hasRun(text, plain, each.run)) return [];
      each.pattern ??= new RegExp([...each.piece].map(spellingsOf).join(""), "g");
      return [...text.matchAll(each.pattern)];
    });
  }
}

export function hasRun(text: string, plain: string, run: string): boolean {
  return text.includes(run) || (plain.length !== text.length && plain.includes(run));
}

/** About the longest that a match of one of those patterns gets: six characters for each, as in `\u002f`. */
export function longestMatchOf(text: string): number {
  return 6 * Math.min(Buffer.byteLength(text), PIECE_LENGTH);
}

function piecesOf(text: string): string[] {
  const characters = [...text];
  const lastStart = Math.max(0, characters.length - PIECE_LENGTH);
  return Array.from({ length: Math.ceil(characters.length / PIECE_LENGTH) }, (_item, index) => {
    const start = Math.min(index * PIECE_LENGTH, lastStart);
    return characters.slice(start, start + PIECE_LENGTH).join("");
  });
}

/** Inside a longer text, such as `user:password`, the encoding depends on where in a group of three bytes it starts. */
function base64Forms(text: string): string[] {
  const bytes = Buffer.from(text);
  const whole = bytes.toString("base64");
  const embedded = [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    // The characters at either end also hold bits of the neighbours.
    return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
  });
  return [whole, whole.replaceAll("=", ""), ...embedded]
    .filter((form) => form.length >= SHORTEST_BASE64)
    .flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")]);
}

function spellingsOf(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  const units = character.split("").map((unit) => unit.charCodeAt(0));
  const literal = units.map((unit) => `\\u${unit.toString(16).padStart(4, "0")}`).join("");
  const spellings = [
    units.map((unit) => `${BACKSLASHES}u${hex(unit, 4)}`).join(""),
    [...Buffer.from(character)].map((byte) => `%(?:25)?${hex(byte, 2)}`).join(""),
    [...Buffer.from(character)].map((byte) => `${BACKSLASHES}x${hex(byte, 2)}`).join(""),
    `&#0{0,6}${point};`,
    `&#[xX]0{0,6}${hex(point, 1)};`,
  ];
  // Any entity's name will do, since the characters around it must match too.
  if (!/[A-Za-z0-9]/.test(character)) spellings.push("&[A-Za-z]{2,8};");
  if (character === "\\") spellings.push(String.raw`\\{4}`, String.raw`\\{2}`);
  else if (/[/"'\b\f\n\r\t]/.test(character)) spellings.push(BACKSLASHES + (CONTROL_LETTERS[character] ?? literal));
  if (character === " ") spellings.push("\\+");
  return `(?:${[...spellings, literal].join("|")})`;
}

function hex(value: number, digits: number): string {
  const text = value.toString(16).padStart(digits, "0");
  return text.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}
