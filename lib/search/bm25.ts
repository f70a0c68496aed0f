const K1 = 1.2;
const B = 0.75;

/** BM25 over texts that are already split into stems. A search costs as much as the texts that have its words. */
export class Bm25 {
  readonly #size: number;
  readonly #postings = new Map<string, { texts: number[]; weights: number[] }>();

  constructor(texts: readonly (readonly string[])[]) {
    this.#size = texts.length;
    const meanLength = texts.reduce((sum, stems) => sum + stems.length, 0) / texts.length;
    for (const [index, stems] of texts.entries()) {
      const counts = new Map<string, number>();
      for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
      for (const [stem, count] of counts) {
        const posting = this.#postings.get(stem) ?? { texts: [], weights: [] };
        posting.texts.push(index);
        posting.weights.push((count * (K1 + 1)) / (count + K1 * (1 - B + (B * stems.length) / meanLength)));
        this.#postings.set(stem, posting);
      }
    }
  }

  /** Each text's score. It is 0 for one that has no word of the query. */
  scores(query: readonly string[]): Float32Array {
    const scores = new Float32Array(this.#size);
    for (const stem of query) {
      const { texts = [], weights = [] } = this.#postings.get(stem) ?? {};
      const rarity = Math.log(1 + (this.#size - texts.length + 0.5) / (texts.length + 0.5));
      for (let at = 0; at < texts.length; at++) {
        const index = texts[at] ?? 0;
        scores[index] = (scores[index] ?? 0) + rarity * (weights[at] ?? 0);
      }
    }
    return scores;
  }
}
