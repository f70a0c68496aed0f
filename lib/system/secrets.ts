import { ToolError } from "../base/errors.ts";
import { tryParseJson } from "../base/json.ts";
import { Masks, maskedValue } from "./masks.ts";
import { readVariable, VARIABLE, variablesIn } from "./variables.ts";

const KEY_LIKE =
  /(key|token|secret|passw(or)?d|passphrase|credentials?|auth|authorization|cookie|signature)$|(^|[-_])(sig|pat|pwd|pass|dsn)$|(^|[-_])secret[-_]key/i;
const PASSWORD_IN_URL = /^[a-z][a-z\d+.-]*:\/\/[^/?#:@]*:([^/?#]+)@/i;
/** No user, no query, and no step long enough to be a key, as a webhook's is. */
const PLAIN_ADDRESS = /^https?:\/\/[^/?#@]+(\/[^/?#]{0,15})*$/i;

/** A shorter value, such as `1`, is no secret, and masking it would garble every message. */
export const SHORTEST_IN_ERRORS = 4;
/** Results are data, in which a short value turns up by chance. */
export const SHORTEST_IN_RESULTS = 8;

/** Tokens are renewed for as long as a server runs, and only the last few can still be echoed. */
const MOST_HIDDEN_OF_A_NAME = 16;

/** The value of a variable, if it has one. */
type Lookup = (name: string) => string | undefined;

/**
 * A setting is `secret`, and masked everywhere, or `public`, and masked nowhere. Another variable may be a `credential`
 * by its place, and is otherwise masked in errors. Neither of those two is masked if it is a plain address.
 */
type Secrecy = "secret" | "public" | "credential" | "unknown";

export function isKeyLike(name: string): boolean {
  return KEY_LIKE.test(name);
}

/** Reads `${VARIABLES}`, and remembers their values to keep them out of what is shown. */
export class Secrets {
  readonly #all = new Masks();
  readonly #credentials = { error: new Masks(), result: new Masks() };
  readonly #public = new Set<string>();
  /** The values that `hide` was given, by name, oldest first. */
  readonly #hidden = new Map<string, string[]>();
  readonly #lookup: Lookup;
  readonly #secrecyOf: (name: string) => Secrecy;
  #parent?: Secrets;

  constructor(lookup: Lookup = readVariable, secrecyOf: (name: string) => Secrecy = () => "unknown") {
    this.#lookup = lookup;
    this.#secrecyOf = secrecyOf;
  }

  get hasCredentials(): boolean {
    return !this.#credentials.error.isEmpty;
  }

  /** For one call or connection, whose errors mask what it has read. This one learns of its credentials. */
  child(lookup = this.#lookup): Secrets {
    const child = new Secrets(lookup, this.#secrecyOf);
    child.#parent = this;
    return child;
  }

  /** A child that has read the variables which a part of the file names, as far as they are set. */
  namedIn(definition: object): Secrets {
    const child = this.child();
    for (const name of variablesIn(definition)) if (this.#lookup(name) !== undefined) child.read(name);
    return child;
  }

  readonly read = (name: string): string => {
    const value = this.#lookup(name);
    if (value === undefined) {
      throw new ToolError("invalid_configuration", `The environment variable ${name} is not set.`);
    }
    const secrecy = this.#secrecyOf(name);
    if (secrecy === "public" || (secrecy !== "secret" && PLAIN_ADDRESS.test(value))) {
      this.#public.add(value);
      return value;
    }
    // A value that is JSON, such as a key file, is also echoed field by field.
    const fields = fieldsIn(/^\s*[[{]/.test(value) ? tryParseJson(value) : undefined);
    const keys = fields.filter(([key]) => isKeyLike(key)).map(([, text]) => text);
    for (const text of [value, value.trim(), ...fields.map(([, text]) => text)]) this.#remember(name, text);
    const whole = secrecy === "unknown" ? [] : [value, value.trim(), ...keys];
    for (const text of [...whole, PASSWORD_IN_URL.exec(value)?.[1] ?? ""]) this.#rememberCredential(name, text);
    return value;
  };

  /** Keeps a credential that is no variable's, such as a fetched token, out of what is shown too. Returns it. */
  hide(name: string, value: string): string {
    if (this.#public.has(value)) return value;
    this.#parent?.hide(name, value);
    if (value.length < SHORTEST_IN_ERRORS || this.#credentials.error.has(value)) return value;
    this.#remember(name, value);
    this.#addCredential(name, value);
    const values = [...(this.#hidden.get(name) ?? []), value];
    for (const old of values.splice(0, values.length - MOST_HIDDEN_OF_A_NAME))
      for (const masks of [this.#all, ...Object.values(this.#credentials)]) masks.delete(old);
    this.#hidden.set(name, values);
    return value;
  }

  /** As `hide`, for what is one caller's alone, so no other call learns it. What is no credential is masked only in errors. */
  hideHere(name: string, value: string, isCredential = true): void {
    this.#remember(name, value);
    if (isCredential) this.#addCredential(name, value);
  }

  expand(text: string): string {
    return text.replace(VARIABLE, (_match, name: string) => this.read(name));
  }

  /** For an error: hides every value read so far. With `isCut`, the text may also begin in the middle of one. */
  readonly mask = (text: string, isCut = false): string => this.#all.mask(text, isCut);

  /** The start of such a text, at a cost that does not grow with the rest. */
  excerpt(text: string, maxLength: number): string {
    return this.#all.excerpt(text, maxLength);
  }

  /** As `mask`, for each text in a JSON value. */
  maskValue<Value>(value: Value): Value {
    return maskedValue(value, this.#all);
  }

  /** Hides the credentials, and nothing else, in a text or a JSON value. */
  conceal<Value>(value: Value, place: "result" | "error" = "result"): Value {
    const masks = this.#credentials[place];
    return masks.isEmpty ? value : maskedValue(value, masks);
  }

  #remember(name: string, text: string): void {
    if (text.length >= SHORTEST_IN_ERRORS) this.#all.add(name, text);
  }

  #rememberCredential(name: string, text: string): void {
    this.#remember(name, text);
    for (let each: Secrets | undefined = this; each; each = each.#parent) each.#addCredential(name, text);
  }

  #addCredential(name: string, text: string): void {
    if (text.length >= SHORTEST_IN_ERRORS) this.#credentials.error.add(name, text);
    if (text.length >= SHORTEST_IN_RESULTS) this.#credentials.result.add(name, text);
  }
}

/** Each text in a JSON value, with the key that it stands under. */
function fieldsIn(value: unknown, key = ""): [key: string, text: string][] {
  if (typeof value === "string") return [[key, value]];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([own, member]) => fieldsIn(member, Array.isArray(value) ? key : own));
}
