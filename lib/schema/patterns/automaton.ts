import type { Term } from "./syntax.ts";

/** Takes so many steps from a budget, and throws when none is left. */
type Spend = (steps: number) => void;

/** A node reads one character, or holds only where a condition does, or just leads on. */
interface Node {
  id: number;
  next: Node[];
  character?: RegExp;
  condition?: { bit: number; isNegated: boolean };
}

/** The nodes that the text so far has led to, and what follows from them under each set of conditions. */
interface State {
  nodes: Node[];
  moves: (Moves | undefined)[];
}

interface Moves {
  isMatch: boolean;
  readers: Node[];
  afterAscii: (State | undefined)[];
  afterOther?: Map<number, State>;
}

export const MOST_NODES = 20_000;
/** The conditions at one position are the bits of a 16-bit number, and the three below take one each. */
export const MOST_LOOKAROUNDS = 13;
const MOST_REMEMBERED = 200_000;
const [AT_START, AT_END, AT_WORD_EDGE] = [1, 2, 4];

export function fitsAutomaton(root: Term): boolean {
  let lookarounds = 0;
  const size = (term: Term): number => {
    if (term.kind === "look") lookarounds++;
    if ("terms" in term) return term.terms.reduce((sum, part) => sum + size(part), term.kind === "choice" ? 1 : 0);
    if (term.kind !== "repeat") return "body" in term ? size(term.body) + 1 : 1;
    return (size(term.body) + 1) * (Number.isFinite(term.most) ? term.most : term.least + 1);
  };
  return size(root) <= MOST_NODES && lookarounds <= MOST_LOOKAROUNDS;
}

/**
 * Matches in one pass over the text, by following every way through the pattern at once. Each lookaround takes one
 * more pass beforehand, which marks the positions where it holds; a lookahead's runs from the end of the text.
 */
export function automatonOf(root: Term, isUnicode: boolean): (text: string, spend: Spend) => boolean {
  const looks = new Map<Term, { bit: number; scanner: Scanner }>();
  const characters = new Map<string, RegExp>();
  let readsWordEdges = false;
  let count = 0;
  const node = (next: Node[], more?: Partial<Node>): Node => ({ id: count++, next, ...more });

  const link = (term: Term, next: Node, isBackward: boolean): Node => {
    switch (term.kind) {
      case "character": {
        // `RegExp` says what one character matches, so classes and escapes mean just what they do there.
        const character = characters.get(term.source) ?? new RegExp(term.source, isUnicode ? "u" : "");
        characters.set(term.source, character);
        return node([next], { character });
      }
      case "sequence":
        return (isBackward ? term.terms : term.terms.toReversed()).reduce(
          (rest, part) => link(part, rest, isBackward),
          next,
        );
      case "choice":
        return node(term.terms.map((part) => link(part, next, isBackward)));
      case "repeat": {
        let first = next;
        if (Number.isFinite(term.most)) {
          for (let round = term.least; round < term.most; round++)
            first = node([link(term.body, first, isBackward), next]);
        } else {
          first = node([next]);
          first.next.push(link(term.body, first, isBackward));
        }
        for (let round = 0; round < term.least; round++) first = link(term.body, first, isBackward);
        return first;
      }
      case "anchor": {
        const bit = term.source === "^" ? AT_START : term.source === "$" ? AT_END : AT_WORD_EDGE;
        readsWordEdges ||= bit === AT_WORD_EDGE;
        return node([next], { condition: { bit, isNegated: term.source === "\\B" } });
      }
      case "look": {
        // The body is linked first, so that the lookarounds inside it are marked before it.
        const look = looks.get(term) ?? { scanner: scannerOf(term.body, !term.isBehind), bit: 8 << looks.size };
        looks.set(term, look);
        return node([next], { condition: { bit: look.bit, isNegated: term.isNegated } });
      }
      default:
        throw new Error("an automaton cannot match a backreference");
    }
  };
  const scannerOf = (term: Term, isBackward: boolean): Scanner =>
    new Scanner(link(term, node([]), isBackward), isBackward, isUnicode);

  const main = scannerOf(root, false);
  return (text, spend) => {
    const marks = readsWordEdges || looks.size > 0 ? new Uint16Array(text.length + 1) : undefined;
    if (marks && readsWordEdges) for (const { index } of text.matchAll(/\b/g)) marks[index] = AT_WORD_EDGE;
    for (const { scanner, bit } of looks.values()) scanner.scan(text, spend, marks, bit);
    return main.scan(text, spend, marks);
  };
}

/** Runs nodes over a text. It remembers each move, so that a character usually costs one look-up. */
class Scanner {
  readonly #first: Node;
  readonly #isBackward: boolean;
  readonly #isUnicode: boolean;
  readonly #states = new Map<string, State>();
  #remembered = 0;

  constructor(first: Node, isBackward: boolean, isUnicode: boolean) {
    this.#first = first;
    this.#isBackward = isBackward;
    this.#isUnicode = isUnicode;
  }

  /** Whether a match ends anywhere. Given a `bit`, it instead sets that in `marks` wherever one does. */
  scan(text: string, spend: Spend, marks?: Uint16Array, bit = 0): boolean {
    const isBackward = this.#isBackward;
    let state = this.#states.get("") ?? this.#stateOf([]);
    for (let at = isBackward ? text.length : 0; ; ) {
      const conditions = (marks?.[at] ?? 0) | (at === 0 ? AT_START : 0) | (at === text.length ? AT_END : 0);
      const moves = state.moves[conditions] ?? this.#movesOf(state, conditions, spend);
      if (moves.isMatch) {
        if (bit === 0 || !marks) return true;
        marks[at] = (marks[at] ?? 0) | bit;
      }
      if (at === (isBackward ? 0 : text.length)) return false;
      let code = text.charCodeAt(isBackward ? at - 1 : at);
      if (code >= 0xd800 && this.#isUnicode) {
        const pair = text.codePointAt(isBackward ? at - 2 : at) ?? 0;
        if (pair > 0xffff) code = pair;
      }
      at += (code > 0xffff ? 2 : 1) * (isBackward ? -1 : 1);
      state = (code < 128 ? moves.afterAscii[code] : moves.afterOther?.get(code)) ?? this.#after(moves, code, spend);
    }
  }

  #movesOf(state: State, conditions: number, spend: Spend): Moves {
    const moves: Moves = { isMatch: false, readers: [], afterAscii: [] };
    // A match may begin at any position.
    const reached = new Set(state.nodes).add(this.#first);
    for (const node of reached) {
      const { character, condition, next } = node;
      if (character) moves.readers.push(node);
      else if (next.length === 0) moves.isMatch = true;
      else if (!condition || ((conditions & condition.bit) === 0) === condition.isNegated) {
        for (const following of next) reached.add(following);
      }
    }
    spend(reached.size + 8);
    this.#remembered += reached.size + 128;
    state.moves[conditions] = moves;
    return moves;
  }

  #after(moves: Moves, code: number, spend: Spend): State {
    spend(moves.readers.length + 4);
    if (++this.#remembered > MOST_REMEMBERED) {
      this.#states.clear();
      this.#remembered = 0;
    }
    const read = String.fromCodePoint(code);
    const nodes = new Set<Node>();
    for (const { character, next } of moves.readers) if (next[0] && character?.test(read)) nodes.add(next[0]);
    const state = this.#stateOf([...nodes].sort((a, b) => a.id - b.id));
    if (code < 128) moves.afterAscii[code] = state;
    else {
      moves.afterOther ??= new Map();
      moves.afterOther.set(code, state);
    }
    return state;
  }

  #stateOf(nodes: Node[]): State {
    const key = nodes.map(({ id }) => id).join();
    const state = this.#states.get(key) ?? { nodes, moves: [] };
    this.#states.set(key, state);
    return state;
  }
}
