import { withoutUndefined } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { JsonSchema } from "../schema/structure.ts";
import { textOf } from "./document.ts";
import { argumentName, isGarbledAsArgument, Names } from "./names.ts";
import { joined } from "./prose.ts";

/** A tool's arguments, as they are gathered from the parts of its request. */
export class Arguments {
  readonly #names = new Names();
  readonly #properties = new Map<string, JsonSchema>();
  readonly #required: string[] = [];

  /** Gives the argument's slot. Where its name is taken, its place is put before it, as in `body_id`. */
  add(place: string, wanted: string, schema: JsonSchema, isRequired: boolean): string {
    const name = this.#names.take(argumentName(wanted), argumentName(`${place}_${argumentName(wanted)}`));
    const description = joined(textOf(schema.description), `The API calls it ${quote(wanted, 200)}.`);
    this.#properties.set(name, isGarbledAsArgument(wanted) ? { ...schema, description } : schema);
    if (isRequired) this.#required.push(name);
    return `{${name}}`;
  }

  toSchema(): JsonSchema {
    const required = this.#required.length > 0 ? this.#required : undefined;
    return withoutUndefined({ type: "object", required, properties: Object.fromEntries(this.#properties) });
  }
}

/** A spec's text inside a template, where it reads no variable and fills no slot. */
export function literal(text: string): string {
  return text.replace(/\{([^{}]*)(\})?/g, (_all, inside, end) => `{{${inside}${end ? "}}" : ""}`);
}
