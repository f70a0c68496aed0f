import { getOwn } from "../../base/json.ts";
import { type JsonSchema, propertiesOf, requiredOf } from "../../schema/structure.ts";

/** Keywords that say nothing of a named property's value. */
const APART = ["$schema", "$defs", "type", "title", "description", "properties", "required", "additionalProperties"];
/** A reference that may lead into a property. */
const INWARD_REFERENCE = /Ref":|"\$ref":(?!"#\/\$defs\/)/;

/** Two schemas without the properties that both spell alike. Those hold no change, and are most of a tool that has one. */
export function withoutUnchanged(before: JsonSchema, after: JsonSchema): [JsonSchema, JsonSchema] {
  const isPlain = (schema: JsonSchema): boolean =>
    Object.keys(schema).every((keyword) => APART.includes(keyword)) &&
    Array.isArray(schema.required ?? []) &&
    !INWARD_REFERENCE.test(JSON.stringify(schema));
  if (!isPlain(before) || !isPlain(after)) return [before, after];
  const isUnchanged = ([name, schema]: [string, unknown]): boolean => {
    const text = JSON.stringify(schema);
    if (text.includes('"$ref":') || text !== JSON.stringify(getOwn(propertiesOf(after), name))) return false;
    return requiredOf(before).includes(name) === requiredOf(after).includes(name);
  };
  const unchanged = new Set(
    Object.entries(propertiesOf(before))
      .filter(isUnchanged)
      .map(([name]) => name),
  );
  if (unchanged.size === 0) return [before, after];
  const without = (schema: JsonSchema): JsonSchema => ({
    ...schema,
    properties: Object.fromEntries(Object.entries(propertiesOf(schema)).filter(([name]) => !unchanged.has(name))),
    required: requiredOf(schema).filter((name) => !unchanged.has(name)),
  });
  return [without(before), without(after)];
}
