/** An item's place in a `Roster`. */
export interface Membership {
  /** Calling it again does nothing. */
  end(): void;
}

class Link<Item> implements Membership {
  previous: Link<Item> = this;
  next: Link<Item> = this;
  readonly item: Item;

  constructor(item: Item) {
    this.item = item;
  }

  end(): void {
    this.previous.next = this.next;
    this.next.previous = this.previous;
    this.previous = this.next = this;
  }
}

/**
 * Items that come and go with each call, oldest first. A `Set` or `Map` would do, but Bun's keep whatever they held
 * until a full collection, which nearly doubles the CPU time of a call.
 */
export class Roster<Item> {
  readonly #head = new Link(undefined as Item);

  get isEmpty(): boolean {
    return this.#head.next === this.#head;
  }

  add(item: Item): Membership {
    const link = new Link(item);
    link.previous = this.#head.previous;
    link.next = this.#head;
    link.previous.next = this.#head.previous = link;
    return link;
  }

  findLast(matches: (item: Item) => boolean): Item | undefined {
    for (let link = this.#head.previous; link !== this.#head; link = link.previous)
      if (matches(link.item)) return link.item;
    return undefined;
  }

  /** A copy, so that items may leave while it is read. */
  list(): Item[] {
    const items: Item[] = [];
    for (let link = this.#head.next; link !== this.#head; link = link.next) items.push(link.item);
    return items;
  }
}
