import { groupBy } from "../base/json.ts";
import { canonicalUri, readable } from "./uri.ts";
import { LONGEST_URI, UriTemplate } from "./uri-template.ts";

export interface Templated<Entry> {
  entry: Entry;
  template: UriTemplate;
}

/** A node of a trie of texts. `templates` has the positions of those that are filed under the text which ends here. */
interface Node {
  templates: number[];
  next: Map<string, Node>;
}

const emptyNode = (): Node => ({ templates: [], next: new Map() });

/**
 * Finds the entries that a URI belongs to, in a time that does not grow with their number. Each template is filed under
 * the piece of its own text that the fewest others have, and is tried only on a URI that holds that piece.
 */
export class UriIndex<Entry> {
  readonly #uriOf: (entry: Entry) => string;
  readonly #exact: Map<string, Entry[]>;
  readonly #templates: Templated<Entry>[];
  readonly #root = emptyNode();

  constructor(entries: readonly Entry[], uriOf: (entry: Entry) => string) {
    const isTemplate = (entry: Entry): boolean => uriOf(entry).includes("{");
    this.#uriOf = uriOf;
    this.#exact = groupBy(
      entries.filter((entry) => !isTemplate(entry)),
      (entry) => canonicalUri(uriOf(entry)),
    );
    this.#templates = entries.filter(isTemplate).flatMap((entry) => {
      const template = UriTemplate.tryParse(uriOf(entry));
      return template ? { entry, template } : [];
    });
    const uses = groupBy(
      this.#templates.flatMap(({ template }) => template.texts),
      (text) => text,
    );
    const countOf = (text: string): number => uses.get(text)?.length ?? 0;
    for (const [position, { template }] of this.#templates.entries()) {
      const [rarest = ""] = template.texts.toSorted((a, b) => countOf(a) - countOf(b) || b.length - a.length);
      this.#nodeOf(rarest).templates.push(position);
    }
  }

  /** The entry that serves a URI: the one with exactly that, else the first template that it fits. */
  at(uri: string): Entry | undefined {
    const exact = this.exactlyAt(uri);
    return exact.find((entry) => this.#uriOf(entry) === uri) ?? exact[0] ?? this.templatesAt(uri)[0]?.entry;
  }

  /** The entries that have this URI, in any spelling. */
  exactlyAt(uri: string): readonly Entry[] {
    return this.#exact.get(canonicalUri(uri)) ?? [];
  }

  /** The templates that a URI fits, in their order. */
  templatesAt(uri: string): Templated<Entry>[] {
    if (uri.length > LONGEST_URI) return [];
    const found = new Set([this.#root]);
    const text = readable(uri);
    for (let start = 0; start < text.length; start++) {
      let node = this.#root.next.get(text.charAt(start));
      for (let at = start + 1; node; node = node.next.get(text.charAt(at++)))
        if (node.templates.length > 0) found.add(node);
    }
    return [...found]
      .flatMap((node) => node.templates)
      .sort((a, b) => a - b)
      .flatMap((position) => this.#templates[position] ?? [])
      .filter(({ template }) => template.match(uri));
  }

  #nodeOf(text: string): Node {
    let node = this.#root;
    for (const character of text.split("")) {
      if (!node.next.has(character)) node.next.set(character, emptyNode());
      node = node.next.get(character) as Node;
    }
    return node;
  }
}
