import { Alternatives, isBareObject, jsonTypesOf } from "../../../schema/types/alternatives.ts";
import type { ArrayType, Declaration, Field, ObjectType, Type } from "../../../schema/types/model.ts";
import { indent } from "../../generated-file.ts";
import { type Identifiers, pascalCase } from "../../identifiers.ts";
import { docComment, literal, memberName } from "./syntax.ts";

/** A type, and its outermost operator, which says where it needs parentheses. */
interface Printed {
  code: string;
  operator?: "|" | "&";
}

const UNKNOWN: Printed = { code: "unknown" };
const NEVER: Printed = { code: "never" };
/** Any value but `undefined`. Where a key is optional in one member and required in another, `unknown` would keep that. */
const PRESENT = "NonNullable<unknown> | null";

/** Prints the type model as TypeScript. */
export class SchemaTypes {
  readonly declarations: string[] = [];
  readonly #identifiers: Identifiers;
  readonly #names = new Map<Declaration, string>();
  readonly #pending: Declaration[] = [];
  readonly #alternatives = new Alternatives();
  /** How many intersections stand around what is being printed. */
  #intersections = 0;

  constructor(identifiers: Identifiers) {
    this.#identifiers = identifiers;
  }

  /** Prints a declaration and those that it uses, unless they are printed already, and returns its name. */
  declare(root: Declaration): string {
    const name = this.#nameOf(root);
    for (const each of this.#pending) {
      const { code } = this.#print(each.type);
      this.declarations.push(`${docComment(each.description)}export type ${this.#nameOf(each)} = ${code};`);
    }
    this.#pending.length = 0;
    return name;
  }

  #nameOf(declaration: Declaration): string {
    const known = this.#names.get(declaration);
    if (known !== undefined) return known;
    const name = this.#identifiers.claim(declaration.name.map(pascalCase).join(""));
    this.#names.set(declaration, name);
    this.#pending.push(declaration);
    return name;
  }

  #print(type: Type): Printed {
    switch (type.kind) {
      case "any":
        return UNKNOWN;
      case "integer":
        return { code: "number" };
      case "enum":
        return join(
          "|",
          type.values.map((value) => ({ code: literal(value) })),
        );
      case "array":
        return { code: this.#array(type) };
      case "object":
        return { code: this.#object(type) };
      case "reference":
        return { code: this.#nameOf(type.target) };
      case "union":
        return this.#join("|", type.members);
      case "intersection":
        return this.#intersection(this.#withoutBareObject(type.members));
      default:
        return { code: type.kind };
    }
  }

  #intersection(members: readonly Type[]): Printed {
    // A named type is printed elsewhere, and knows nothing of its neighbours here.
    const demands = members.flatMap((member): Type[] => {
      const [only, other] = member.kind === "reference" && members.length > 1 ? this.#alternatives.of(member) : [];
      if (only?.kind !== "object" || other) return [];
      const fields = only.fields.filter(
        ({ type, isOptional, isImplied }) => type.kind === "any" && !isOptional && !isImplied,
      );
      return fields.length === 0 ? [] : [{ ...only, fields }];
    });
    const step = members.length > 1 ? 1 : 0;
    this.#intersections += step;
    const printed = this.#join("&", [...members, ...demands]);
    this.#intersections -= step;
    return printed;
  }

  #join(operator: "|" | "&", members: readonly Type[]): Printed {
    return join(
      operator,
      members.map((member) => this.#print(member)),
    );
  }

  /** The `type = "object"` beside a combinator mostly adds nothing, and its index signature would let typos pass. */
  #withoutBareObject(members: readonly Type[]): readonly Type[] {
    const bare = members.find((member) => (member.kind === "union" ? member.members : [member]).some(isBareObject));
    if (!bare) return members;
    const others = members.filter((member) => member !== bare);
    const allowed = this.#alternatives.of(bare);
    const left = this.#alternatives.of({ kind: "intersection", members: others }).flatMap(jsonTypesOf);
    const addsNothing = left.every((type) =>
      allowed.some((each) => jsonTypesOf(each).includes(type) && (type !== "object" || isBareObject(each))),
    );
    return addsNothing ? this.#withoutBareObject(others) : members;
  }

  #array(tuple: ArrayType): string {
    const { leading, minItems, rest } = tuple;
    const item = (type: Type): string => {
      const { code, operator } = this.#print(type);
      return operator ? `(${code})` : code;
    };
    if (leading.length === 0) return `${item(rest)}[]`;
    // tsc calls `type A = [A[]?] | null` circular, unless the name of an alias makes it put the tuple off.
    const loose = (type: Type): string => (nestsOwnTuple(type, tuple) ? `Record<0, ${item(type)}>[0]` : item(type));
    const fixed = leading.map((each, index) => (index < minItems ? item(each) : `${loose(each)}?`));
    return `[${[...fixed, ...(rest.kind === "never" ? [] : [`...${loose(rest)}[]`])].join(", ")}]`;
  }

  /** Named properties get no index signature unless the schema asks for more, so that a typo in a handler is an error. */
  #object({ fields, others }: ObjectType): string {
    const members = fields.map((field) => this.#member(field));
    if (fields.length === 0) members.push(`[key: string]: ${this.#print(others.type).code};`);
    else if (others.areDeclared) members.push("[key: string]: unknown;");
    const body = members.join("\n");
    const isOneLine = !body.includes("\n") && fields.every((field) => field.isImplied);
    return isOneLine ? `{ ${body.slice(0, -1)} }` : `{\n${indent(body)}\n}`;
  }

  #member({ key, type, isOptional, isImplied, default: fallback, description, isDeprecated }: Field): string {
    const tags = fallback === undefined ? [] : [`@default ${literal(fallback).replace(/\n\s*/g, " ")}`];
    if (isDeprecated) tags.push("@deprecated");
    const isOnlyPresent = type.kind === "any" && !isOptional && (isImplied || this.#intersections > 0);
    const code = isOnlyPresent ? PRESENT : this.#print(type).code;
    return `${docComment(description, tags)}${memberName(key)}${isOptional ? "?" : ""}: ${code};`;
  }
}

/** Whether an item of `tuple` is an array that leads back to it with no object in between. */
function nestsOwnTuple(item: Type, tuple: ArrayType): boolean {
  const reached = new Set<Type>(item.kind === "reference" ? [] : [item]);
  for (const each of reached) {
    if (each.kind === "reference") reached.add(each.target.type);
    const inner = each.kind === "array" ? [...each.leading, each.rest] : "members" in each ? each.members : [];
    for (const next of inner) reached.add(next);
  }
  return reached.has(tuple);
}

function join(operator: "|" | "&", types: readonly Printed[]): Printed {
  if (types.length === 1 && types[0]) return types[0];
  const [neutral, absorbing] = operator === "|" ? [NEVER, UNKNOWN] : [UNKNOWN, NEVER];
  const distinct = new Map(types.map((type) => [type.code, type]));
  if (distinct.has(absorbing.code)) return absorbing;
  distinct.delete(neutral.code);
  const members = [...distinct.values()];
  if (members.length <= 1) return members[0] ?? neutral;
  const codes = members.map((type) => (operator === "&" && type.operator === "|" ? `(${type.code})` : type.code));
  return { code: codes.join(` ${operator} `), operator };
}
