import fc from "fast-check";
import { partsOf } from "../../../lib/schema/structure.ts";

const FORMATS = {
  byte: "aGVsbG8=",
  date: "2024-02-29",
  "date-time": "2024-02-29T10:00:00Z",
  "iso-time": "10:00:00Z",
  "iso-date-time": "2024-02-29T10:00:00Z",
  duration: "P1D",
  email: "a@example.com",
  "idn-email": "a@example.com",
  hostname: "example.com",
  ipv4: "192.0.2.1",
  ipv6: "2001:db8::1",
  uri: "https://example.com/a",
  url: "https://example.com/a",
  iri: "https://example.com/a",
  uuid: "3e4666bf-d5e5-4aa7-b8ce-cefe41c7568a",
  "json-pointer": "/a",
  "relative-json-pointer": "0/a",
};
const DEEPEST_OPTIONAL = 4;

/** Arguments made from nothing but a tool's listed schema: the required ones, or with `isFull` all of them. */
export function sampleOf(root, { isFull, seed }) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 97 });
  let drawn = 0;
  const draw = (count) => draws[drawn++ % draws.length] % count;
  const pick = (list) => list[draw(list.length)];

  function sample(schemas, depth) {
    const parts = [];
    const rivals = [];
    const add = (start) => {
      for (const part of partsOf(root, start, ["allOf"])) {
        parts.push(part);
        const branches = (part.anyOf ?? part.oneOf)?.filter((branch) => branch.type !== "null") ?? [];
        if (branches.length === 0) continue;
        const chosen = pick(branches);
        rivals.push(...branches.filter((branch) => branch !== chosen).flatMap((branch) => partsOf(root, branch)));
        add(chosen);
      }
    };
    schemas.forEach(add);
    const schema = Object.assign({}, ...parts);
    if ("const" in schema) return schema.const;
    if (schema.enum) return pick(schema.enum);
    const type = [schema.type ?? (schema.required ? "object" : "string")].flat()[0];
    if (type === "object") return objectOf(parts, rivals, depth);
    if (type === "array") {
      const length = Math.max(schema.minItems ?? 0, Math.min(schema.maxItems ?? 2, depth < DEEPEST_OPTIONAL ? 2 : 0));
      return Array.from({ length }, () => sample([schema.items], depth + 1));
    }
    if (type === "integer" || type === "number") return numberOf(schema, draw);
    return type === "boolean" ? draw(2) === 0 : type === "null" ? null : textOf(schema, draw);
  }

  function objectOf(parts, rivals, depth) {
    const required = parts.flatMap((part) => part.required ?? []);
    const declared = parts.flatMap((part) => Object.keys(part.properties ?? {}));
    const names = new Set([...required, ...(isFull && depth < DEEPEST_OPTIONAL ? declared : [])]);
    const propertyOf = (name) => parts.flatMap((part) => part.properties?.[name] ?? []);
    const entries = [...names].map((name) => [name, sample(propertyOf(name), depth + 1)]);
    const more = parts.find((part) => typeof part.additionalProperties === "object")?.additionalProperties;
    if (more && isFull && depth < DEEPEST_OPTIONAL) entries.push(["more", sample([more], depth + 1)]);
    // Prism wants a value to fit exactly one branch of a oneOf. A wrong value for a rival's property rules that one out.
    const spoilers = (seed % 2 === 1 ? rivals : [])
      .flatMap((rival) => Object.entries(rival.properties ?? {}))
      .filter(([name]) => !declared.includes(name))
      .map(([name, { type }]) => [name, type === "boolean" ? 0 : false]);
    return Object.fromEntries([...spoilers, ...entries]);
  }

  return sample([root], 0);
}

/** Reads "Give exactly one of: a and b; c." in a description as a model would, and takes the first. */
export function withRuleOf(description, schema) {
  const [first = [], ...others] =
    /one of: (.*)\.$/
      .exec(description)?.[1]
      .split("; ")
      .map((choice) => choice.split(" and ")) ?? [];
  const properties = Object.entries(schema.properties).filter(
    ([name]) => first.includes(name) || !others.flat().includes(name),
  );
  return { ...schema, properties: Object.fromEntries(properties), required: [...(schema.required ?? []), ...first] };
}

function numberOf({ minimum, exclusiveMinimum, maximum, exclusiveMaximum, multipleOf = 1 }, draw) {
  const high = maximum ?? (exclusiveMaximum ?? Number.POSITIVE_INFINITY) - 1;
  const low = minimum ?? (exclusiveMinimum ?? Math.min(0, high - 1)) + 1;
  return Math.ceil((low + draw(Math.floor(Math.min(high - low, 99)) + 1)) / multipleOf) * multipleOf;
}

function textOf({ contentEncoding, format, pattern, minLength = 0, maxLength = 99 }, draw) {
  if (contentEncoding) return FORMATS.byte;
  if (format in FORMATS) return FORMATS[format];
  if (pattern && pattern !== "^[^;]*$")
    return fc.sample(fc.stringMatching(new RegExp(pattern)), { seed: draw(1e6), numRuns: 1 })[0];
  return `text${draw(100)}`.padEnd(minLength, "x").slice(0, maxLength);
}
