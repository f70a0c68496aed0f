import { dirname, isAbsolute, resolve } from "node:path";
import { type ParseError, parse } from "jsonc-parser";
import { InputError } from "../base/errors.ts";
import { isObject, type JsonObject, pointerToPath, valueAt } from "../base/json.ts";
import { parseExactly } from "../base/numbers.ts";
import { messageOf, quote } from "../base/wording.ts";
import { decoded } from "../model/uri.ts";
import { isTooDeep } from "../schema/bounds.ts";
import { displayPath, isFile, plainText, readText } from "../system/files.ts";
import { reviveNumber, unquoteKeywords } from "./values.ts";
import { parseYaml } from "./yaml.ts";

const MOST_LEVELS = 200;
const MAY_NAME_A_FILE = /\$ref["']?\s*:\s*["']?[^#"'\s]/;

/** Why one operation, or one part of it, cannot be expressed. The rest of the spec is still imported. */
export class Inexpressible extends Error {}

/** What `make` gives, or the reason that it cannot. */
export function attempt<T>(make: () => T): T | Inexpressible {
  try {
    return make();
  } catch (error) {
    if (error instanceof Inexpressible) return error;
    throw error;
  }
}

export function parseData(label: string, text: string, path: string): unknown {
  const value =
    /\.ya?ml$/i.test(path) || (!/\.json$/i.test(path) && !/^\s*\{/.test(text))
      ? parseYaml(label, text)
      : parseJson(label, text);
  if (isTooDeep(value, MOST_LEVELS))
    throw new InputError(`${label} is nested deeper than the limit of ${MOST_LEVELS} levels.`);
  unquoteKeywords(value);
  return value;
}

function parseJson(label: string, text: string): unknown {
  try {
    return parseExactly(text, reviveNumber, (number) => String(Number(number)) !== number);
  } catch (error) {
    throw new InputError(`${label}${placeOfFault(text)} is not JSON: ${messageOf(error)}.`);
  }
}

/** `:LINE:COLUMN`, which `JSON.parse` does not give. */
function placeOfFault(json: string): string {
  const errors: ParseError[] = [];
  try {
    parse(json, errors, { disallowComments: true });
  } catch {
    // It recurses, so text that is nested without end has no place.
  }
  const lines = errors[0] && json.slice(0, errors[0].offset).split("\n");
  return lines ? `:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}` : "";
}

export function objectAt(value: unknown, ...path: string[]): JsonObject {
  const found = valueAt(value, path);
  return isObject(found) ? found : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value.toWellFormed() : undefined;
}

/** What a `$ref` leads to. */
export interface Target {
  value: unknown;
  /** The file, and then the keys inside it. */
  place: string[];
}

/** A spec and the local files that it names. */
export class Document {
  readonly root: JsonObject;
  /** The text of the spec, and then of each file that has been read for a reference, by absolute path. */
  readonly texts = new Map<string, string>();
  readonly #path: string;
  readonly #files = new Map<string, unknown>();
  /** The file that a reference stands in, unless that is the spec itself. */
  readonly #referrers = new WeakMap<object, string>();
  readonly #targets = new WeakMap<object, Target>();

  constructor(path: string, root: JsonObject, text: string) {
    this.root = root;
    this.#path = resolve(path);
    this.#files.set(this.#path, root);
    this.texts.set(this.#path, text);
  }

  /** The object that a value is or refers to. A description beside the reference replaces the target's. */
  object(value: unknown, what: string): JsonObject {
    const target = isReference(value) ? this.target(value).value : value;
    if (!isObject(target)) throw new Inexpressible(`${what} is ${quote(target, 40)}, not an object`);
    return isReference(value) && textOf(value.description) ? { ...target, description: value.description } : target;
  }

  /** The media types of a body, a reply or a parameter. Since 3.2 each may be a reference. */
  contentOf({ content }: JsonObject): [type: string, media: JsonObject][] {
    return Object.entries(objectAt(content)).map(([type, media]) => [
      type,
      isReference(media) ? this.object(media, `the media type ${type}`) : objectAt(media),
    ]);
  }

  /** Follows references to their end, or to one that `isEnd` accepts. */
  target(reference: Reference, isEnd?: (link: Reference) => boolean): Target {
    const passed = new Set<unknown>([reference]);
    for (let target = this.#step(reference); ; target = this.#step(target.value)) {
      if (!isReference(target.value) || isEnd?.(target.value)) return target;
      if (passed.has(target.value))
        throw new Inexpressible(`the $ref ${quote(reference.$ref)} leads in a circle, and to no definition`);
      passed.add(target.value);
    }
  }

  /** Reads the files that nothing has needed yet, such as those of replies, so that `texts` has them all. */
  readAllFiles(): void {
    for (const [file, text] of this.texts) {
      // A set, since a `properties` that has been resolved in place can make a cycle.
      const reached = new Set(MAY_NAME_A_FILE.test(text) ? [this.#files.get(file)] : []);
      for (const value of reached) {
        if (isReference(value)) attempt(() => this.#step(value));
        for (const inner of Object.values(value ?? {})) if (typeof inner === "object") reached.add(inner);
      }
    }
  }

  #step(reference: Reference): Target {
    const known = this.#targets.get(reference);
    if (known) return known;
    const fault = (problem: string): Error => new Inexpressible(`the $ref ${quote(reference.$ref)} ${problem}`);
    const [name = "", pointer = ""] = reference.$ref.split("#").map(decoded);
    if (/^([a-z][\w+.-]+:|[/\\]{2})/i.test(name))
      throw fault("is a URL, and nothing is fetched. Save it beside the spec");
    if (name !== "" && (isAbsolute(name) || !/\.(json|ya?ml)$/i.test(name)))
      throw fault("is not the relative path of a .json or .yaml file");
    const referrer = this.#referrers.get(reference) ?? this.#path;
    const file = name === "" ? referrer : resolve(dirname(referrer), name);
    if (!this.#files.has(file)) this.#files.set(file, this.#read(file));
    const content = this.#files.get(file);
    if (content instanceof InputError) throw fault(`cannot be followed. ${content.message.replace(/\.$/, "")}`);
    const keys = pointerToPath(pointer);
    const value = pointer === "" || pointer.startsWith("/") ? valueAt(content, keys) : undefined;
    if (value === undefined) throw fault("leads to nothing");
    const target = { value, place: [file, ...keys] };
    this.#targets.set(reference, target);
    return target;
  }

  /** The files that a reference names, and that are missing or are not text. */
  get unread(): string[] {
    return [...this.#files.keys()].filter((file) => !this.texts.has(file));
  }

  #read(file: string): unknown {
    // Reading a pipe or a device might never end.
    if (!isFile(file)) return new InputError(`There is no file ${displayPath(file)}.`);
    const mark = (value: unknown): void => {
      if (isReference(value)) this.#referrers.set(value, file);
      if (typeof value === "object" && value !== null) Object.values(value).forEach(mark);
    };
    try {
      const text = plainText(readText(file));
      this.texts.set(file, text);
      const content = parseData(displayPath(file), text, file);
      mark(content);
      return content;
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }
}

export type Reference = JsonObject & { $ref: string };

export function isReference(value: unknown): value is Reference {
  return isObject(value) && typeof value.$ref === "string";
}
