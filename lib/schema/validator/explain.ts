import { distinct, eitherOf, type Fault, MOST_FAULTS } from "../issues.ts";
import { type Evaluated, keywordsFor, type Node, type Run } from "./run.ts";

/** How many refused pairs of a schema and a value are looked into, and how many further ones are checked. */
const MOST_EXPLAINED = 10_000;
const MOST_EXTRA_STEPS = 2_000_000;

/** Finds the causes of a refusal, within a budget. When that is spent, it gives those that it has. */
export class Explainer {
  readonly run: Run;
  readonly #lastStep: number;
  readonly #known = new Map<Node, Map<unknown, Fault[]>>();
  #explained = 0;

  constructor(run: Run) {
    this.run = run;
    this.#lastStep = run.steps * 4 + MOST_EXTRA_STEPS;
    run.isExplaining = true;
  }

  /** None if the value is valid, and else at least one. */
  faults(node: Node, value: unknown, evaluated?: Evaluated): Fault[] {
    if (this.run.holds(node, value, evaluated)) return [];
    let faults = this.#known.get(node)?.get(value);
    if (faults) return faults;
    // Past twice the budget even the first cause is given up.
    if (++this.#explained > 2 * MOST_EXPLAINED) return [UNEXPLAINED];
    const own: Evaluated | undefined = node.readsEvaluated ? new Set() : undefined;
    faults = this.gather(keywordsFor(node, value), (keyword) =>
      keyword.test(value, this.run, own) ? [] : keyword.explain(value, this, own),
    );
    faults = faults.length > 0 ? faults : [UNEXPLAINED];
    if (node.inPlace.length > 0) faults = distinct(withoutEchoes(faults));
    this.#known.set(node, (this.#known.get(node) ?? new Map()).set(value, faults));
    return faults;
  }

  /** The faults of a property or an item, as seen from its holder. */
  faultsAt(key: string | number, node: Node, value: unknown): Fault[] {
    return this.faults(node, value).map((fault) => ({ ...fault, path: [key, ...fault.path] }));
  }

  gather<T>(items: Iterable<T>, faultsOf: (item: T) => Fault[]): Fault[] {
    const faults: Fault[] = [];
    for (const item of items) {
      faults.push(...faultsOf(item));
      if (faults.length >= MOST_FAULTS) return faults.slice(0, MOST_FAULTS);
      if (faults.length > 0 && (this.#explained > MOST_EXPLAINED || this.run.steps > this.#lastStep)) break;
    }
    return faults;
  }

  /** Why no branch of a union holds: the faults of the branch that the value was most likely meant for. */
  nearestBranch(branches: readonly Node[], value: unknown): Fault[] {
    const all = branches.map((branch) => this.faults(branch, value));
    const ofRightType = all.filter((faults) => !faults.some(isWrongType));
    if (ofRightType.length === 0) return [eitherOf(all.flat().filter(isWrongType), [], value)];
    const ofRightTag = ofRightType.filter((faults) => !faults.some(isWrongTag));
    const near = ofRightTag.length > 0 ? ofRightTag : ofRightType;
    const [first = []] = near;
    if (near.length === 1) return first;

    // Every branch refuses the same property, such as the tag that tells them apart.
    for (const { path, got } of first.filter(isWrongTag)) {
      const options = near.map((faults) => faults.find((fault) => isWrongTag(fault) && fault.path[0] === path[0]));
      if (options.every((option) => option !== undefined)) return [eitherOf(options, path, got)];
    }
    const isShallow = (fault: Fault): boolean => isHere(fault) || (fault.path.length === 1 && !("got" in fault));
    if (near.every((faults) => faults.every(isShallow))) {
      const fewest = Math.min(...near.map((faults) => faults.length));
      const nearest = near.filter((faults) => faults.length === fewest);
      return nearest.length === 1 || fewest > 1 ? (nearest[0] ?? first) : [eitherOf(nearest.flat(), [], value)];
    }
    // The branch that lacks or refuses the fewest keys, and then the one that got furthest.
    const distance = (faults: Fault[]): number =>
      faults.filter(isShallow).length * 1e6 - depthOf(faults) * 1e3 + faults.length;
    return near.reduce((best, faults) => (distance(faults) < distance(best) ? faults : best));
  }
}

export const UNEXPLAINED: Fault = { path: [], expected: "must fit its schema", message: "must fit its schema" };

function isHere({ path }: Fault): boolean {
  return path.length === 0;
}

/** A part that fails evaluates nothing, so `unevaluatedProperties` would call the keys that it declares unknown. */
function withoutEchoes(faults: Fault[]): Fault[] {
  const causes = faults.filter(({ keyword, path }) => keyword !== "unevaluatedProperties" || path.length > 1);
  return causes.length > 0 ? causes : faults;
}

function isWrongType(fault: Fault): boolean {
  return fault.keyword === "type" && isHere(fault);
}

function isWrongTag({ keyword, path }: Fault): boolean {
  return path.length === 1 && (keyword === "const" || keyword === "enum");
}

function depthOf(faults: readonly Fault[]): number {
  return Math.max(...faults.map(({ path }) => path.length));
}
