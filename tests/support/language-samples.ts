import fc from "fast-check";
import { stringify } from "smol-toml";
import { unnamedKeysFinder } from "../../lib/schema/unnamed-keys.ts";
import { compileValidator } from "../../lib/schema/validator.ts";
import { awkwardName, awkwardText } from "./awkward.ts";
import { SEED } from "./cli.ts";
import { samples } from "./typed-schemas.ts";

// Files for the tests of Python, Go and Rust. None names a target, so a test gives its own as a flag.

const fileOf = (tables) => stringify({ schema_version: "v2", server: { handlers: false }, ...tables });

/** Values that the small world of the random schemas lacks. */
const EDGES = [
  [{ type: "integer" }, [0, -1, 2 ** 31, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER]],
  [{ type: "integer", minimum: 0, maximum: 255 }, [0, 255]],
  [{ type: "number" }, [0, 1, -0.1, 1e-7, 1.5e300]],
  [{ type: "string" }, ["", "null", "1", '"\\\n\u0000<>&', "日本語😀"]],
  [{ type: "string", format: "date-time" }, ["2026-01-31T12:00:00.120+02:00"]],
  [{ type: ["integer", "boolean", "string"] }, [0, 1, false, true, "1", "true"]],
  [{ enum: [0, false, "", "0", [], {}] }, [0, false, "", "0", [], {}]],
  [{ type: "object", properties: { a: { type: "string" } } }, [{}, { a: "" }, { A: 1 }, { a: "x", A: "y" }]],
].map(([v, values]) => ({
  schema: { type: "object", required: ["v"], properties: { v } },
  values: values.map((value) => ({ v: value })),
}));

/**
 * For "every valid value decodes, and encodes to the same JSON". The tool `tN` of `toml` takes and gives the `schema` of
 * `cases[N]`, which has no defaults, and all of its `values` are valid. `RUNS` sets how many schemas are drawn.
 */
export async function roundTripSamples(count = Number(process.env.RUNS ?? 60)) {
  const drawn = [...EDGES, ...samples(SEED, count), ...samples(SEED, Math.ceil(count / 2), { isExact: true })];
  const cases = [];
  for (const { schema, values } of drawn) {
    const validate = compileValidator(schema);
    const findUnnamed = unnamedKeysFinder(schema);
    const valid = values.filter((value) => validate(value).length + findUnnamed(value).length === 0);
    if (valid.length > 0) cases.push({ name: `t${cases.length}`, schema, values: valid });
  }
  const tool = cases.map(({ name, schema }) => ({
    name,
    description: "A tool.",
    input_schema: JSON.stringify(schema),
    output_schema: JSON.stringify(schema),
  }));
  return { toml: fileOf({ tool }), cases };
}

/** Each language's keywords, then names that its generated code or its libraries are likely to use. */
export const KEYWORDS = Object.fromEntries(
  Object.entries({
    python: `False None True and as assert async await break class continue def del elif else except finally for from
      global if import in is lambda nonlocal not or pass raise return try while with yield match case type
      self cls str int float bool list dict object Any Literal BaseModel Field Protocol model_config model_dump
      model_fields copy json schema validate register Tools __init__ _private`,
    go: `break case chan const continue default defer else fallthrough for func go goto if import interface map package
      range return select struct switch type var
      any bool error string int nil true len init main json context mcp Register Tools Options MarshalJSON
      UnmarshalJSON String Extra test linux _`,
    rust: `as async await break const continue crate dyn else enum extern false fn for gen if impl in let loop match mod
      move mut pub ref return self Self static struct super trait true type unsafe use where while abstract become box do
      final macro override priv try typeof unsized virtual yield union
      Option Some None Result Ok Err String Vec Box Value Default Clone Send serde std new clone from into dispatch Tools extra _`,
  }).map(([language, words]) => [language, words.split(/\s+/)]),
);

/**
 * A file with awkward text, and with each keyword of `language`, wherever a user can name or describe something.
 * Each of `samples` is a tool, which takes `{ [key]: text }` and gives the same.
 */
export function awkwardSamples(language, count = 60) {
  const record = { name: awkwardName, text: awkwardText, category: awkwardText, preset: awkwardText, key: awkwardText };
  const keywords = KEYWORDS[language].map((word) => ({
    name: word,
    text: word,
    category: word,
    preset: word,
    key: word,
  }));
  const drawn = [...fc.sample(fc.record(record), { seed: SEED, numRuns: count }), ...keywords];
  const samples = [...new Map(drawn.map((sample) => [sample.name, sample])).values()];
  const schemaOf = ({ key, text }) => ({
    type: "object",
    description: text,
    properties: {
      [key]: { enum: [text, `${text}_`], description: text },
      // This key differs from the first only in what an identifier drops.
      [`${key}-`]: { type: "string", default: text },
    },
  });
  const toml = fileOf({
    schemas: Object.fromEntries(samples.map((sample) => [sample.name, JSON.stringify(schemaOf(sample))])),
    tool: samples.map((sample) => ({
      name: sample.name,
      description: sample.text,
      category: sample.category,
      presets: [sample.preset],
      input_schema: JSON.stringify(schemaOf(sample)),
      output_schema: sample.name,
    })),
  });
  return { toml, samples };
}
