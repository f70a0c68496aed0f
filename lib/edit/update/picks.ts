import { getOwn, isObject, type JsonObject } from "../../base/json.ts";
import { listOf, propertiesOf, typesOf } from "../../schema/structure.ts";
import { readingsOf, type Step } from "./pick-readings.ts";

const ANYTHING = { additionalProperties: true };

/**
 * What a `pick` needs and no schema of the reply gives. `follow` gives what a `$ref` names. `isOpen` marks a field of an
 * object that says that it may have more than it declares.
 */
export function unmetReadings(
  pick: string,
  replies: unknown[],
  follow: (reference: JsonObject) => unknown,
): { name: string; isOpen?: boolean }[] {
  const partsOf = (schemas: unknown[]): JsonObject[] => {
    const parts = new Set(schemas.filter(isObject));
    for (const part of parts) {
      const branches = [part.allOf, part.anyOf, part.oneOf].flatMap(listOf);
      for (const each of ["$ref" in part && follow(part), ...branches, part.then, part.else])
        if (isObject(each)) parts.add(each);
    }
    return [...parts];
  };
  const choicesIn = (parts: JsonObject[]): unknown[] =>
    parts.flatMap((part) => [part.anyOf, part.oneOf].flatMap(listOf));
  const step = (schemas: unknown[], next: Step): unknown[] => {
    if (next === "flattened") return [...schemas, ...step(schemas, "item")];
    const parts = partsOf(schemas);
    if (next === "item") return parts.flatMap((part) => [part.items ?? [], part.prefixItems ?? []].flat());
    if (next === "value") return parts.flatMap((part) => [...Object.values(propertiesOf(part)), ...undeclaredIn(part)]);
    const declared = parts.flatMap((part) => getOwn(propertiesOf(part), next.name) ?? []);
    return declared.length > 0 ? declared : parts.flatMap(undeclaredIn);
  };
  const mayHave = (types: readonly string[], path: Step[]): boolean => {
    const schemas = path.reduce(step, replies);
    const parts = partsOf(schemas);
    const known = parts.flatMap(typesImpliedBy);
    const isUntyped = (schema: unknown): boolean => partsOf([schema]).flatMap(typesImpliedBy).length === 0;
    const choices = [...schemas, ...choicesIn(parts)];
    return known.length === 0 || choices.some(isUntyped) || known.some((type) => types.includes(type));
  };
  const isAnyObject = (schema: unknown): boolean => {
    const parts = partsOf([schema]);
    return parts.flatMap(typesImpliedBy).includes("object") && !parts.some(listsFields);
  };
  return [...readingsOf(pick)].flatMap(([name, reading]) => {
    if ("types" in reading) return reading.paths.some((path) => mayHave(reading.types, path)) ? [] : { name };
    const holders = partsOf(reading.holder.reduce(step, replies));
    const isDeclared = holders.some((part) => Object.hasOwn(propertiesOf(part), reading.field));
    if (isDeclared || !holders.some(listsFields)) return [];
    return { name, isOpen: holders.some(isOpen) || choicesIn(holders).some(isAnyObject) };
  });
}

function typesImpliedBy(part: JsonObject): string[] {
  return typesOf(part) ?? [...("items" in part ? ["array"] : []), ...("properties" in part ? ["object"] : [])];
}

function listsFields(part: JsonObject): boolean {
  return Object.keys(propertiesOf(part)).length > 0 || part.additionalProperties === false;
}

/** The schemas of the fields that an object says that it has, beside those that it names. */
function undeclaredIn({ additionalProperties, unevaluatedProperties, patternProperties }: JsonObject): unknown[] {
  return [additionalProperties, unevaluatedProperties, ...Object.values(patternProperties ?? {})]
    .filter(Boolean)
    .map((schema) => (isObject(schema) && Object.keys(schema).length > 0 ? schema : ANYTHING));
}

/** A discriminator that lists no choices leads to kinds that are declared elsewhere. */
function isOpen(part: JsonObject): boolean {
  return undeclaredIn(part).length > 0 || ("discriminator" in part && !part.oneOf && !part.anyOf);
}
