import { type LooseUri, looseTemplate, looseUri } from "../../model/uri.ts";
import { UriIndex } from "../../model/uri-index.ts";
import { UriTemplate } from "../../model/uri-template.ts";
import { exists, isGuarded } from "../access.ts";
import type { CallContext } from "../call-context.ts";
import type { Reader } from "./provider.ts";

type Addressed = Reader & { uri: string };

/** A resource or a guarded template, by the form of its URI in which other spellings of it are found. */
interface Loose extends LooseUri {
  reader: Addressed;
  template: UriTemplate | undefined;
}

const known = new WeakMap<readonly Reader[], Readers>();

/** Says who serves a URI, and whose guards hold for it. */
export class Readers {
  readonly served: readonly Reader[];
  readonly backends: readonly Reader[];
  readonly #addressed: Addressed[];
  readonly #index: UriIndex<Addressed>;
  #looseIndex: UriIndex<Loose> | undefined;

  static of(list: readonly Reader[]): Readers {
    const readers = known.get(list) ?? new Readers(list);
    known.set(list, readers);
    return readers;
  }

  private constructor(list: readonly Reader[]) {
    this.served = list.filter(({ isLeftOut }) => !isLeftOut);
    this.backends = list.filter(({ uri }) => uri === undefined);
    this.#addressed = list.filter((reader): reader is Addressed => reader.uri !== undefined);
    this.#index = new UriIndex(
      this.#addressed.filter(({ isLeftOut }) => !isLeftOut),
      ({ uri }) => uri,
    );
  }

  /** The same for every caller and view, so that a wider template is no way round a resource's guards. */
  at(uri: string): Reader | undefined {
    return this.#index.at(uri);
  }

  hasOwnResource(uri: string): boolean {
    return this.#index.exactlyAt(uri).length > 0;
  }

  /** Those whose scopes a request needs for a URI, or nothing where one of them does not exist for it. */
  guardsAt(uri: string, context: CallContext): Reader[] | undefined {
    if (!context.caller && !context.view) return [];
    const own = this.at(uri);
    const others = own?.info ? [] : this.#lookalikes(uri);
    // A view chooses among templates freely, and knows nothing of what was left out.
    const isThere = (reader: Reader): boolean =>
      exists(reader.run, reader === own || reader.info ? context : { caller: context.caller });
    const all = own ? [own, ...others] : others;
    return all.every(isThere) ? all : undefined;
  }

  /** The resources and narrower templates whose contents a template or a backend might give for this URI. */
  #lookalikes(uri: string): Reader[] {
    this.#looseIndex ??= new UriIndex(this.#addressed.flatMap(looseOf), ({ path }) => path);
    const index = this.#looseIndex;
    const serving = this.#index.templatesAt(uri)[0]?.template;
    const variables = serving?.match(uri) ?? {};
    const required = serving?.required ?? [];
    // Beside `{id}`, a `{?format}` only picks a form of the same thing. Alone, a `{?query}` is what is asked for.
    const isOnlyQuery = required.length === 0 && Object.keys(variables).length > 0;
    const bare =
      required.length > 0 &&
      serving?.expand(Object.fromEntries(required.map((name) => [name, String(variables[name])])));
    const found = (bare ? [uri, bare] : [uri])
      .map(looseUri)
      .flatMap(({ path, parameters }) =>
        [...index.exactlyAt(path), ...index.templatesAt(path).map(({ entry }) => entry)].filter(
          (other) =>
            other.parameters.every((parameter) => parameters.includes(parameter)) &&
            (other.template
              ? !(serving && other.template.covers(serving))
              : !isOnlyQuery || other.parameters.length > 0 || parameters.length === 0),
        ),
      );
    return [...new Set(found.map(({ reader }) => reader))];
  }
}

function looseOf(reader: Addressed): Loose | [] {
  if (!reader.uri.includes("{")) return { ...looseUri(reader.uri), reader, template: undefined };
  return isGuarded(reader.run.policy)
    ? { ...looseTemplate(reader.uri), reader, template: UriTemplate.tryParse(reader.uri) }
    : [];
}
