import { beforeAll, expect, test } from "bun:test";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { stringify } from "smol-toml";
import { awkwardName, awkwardText } from "../support/awkward.ts";
import { project, run, SEED, typeCheck } from "../support/cli.ts";
import { hasRust, rustc, rustfmt } from "../support/rust.ts";

// Compilers are slow to start, so all the samples go through them in one file.
const sampled = fc.sample(
  fc.record({ name: awkwardName, text: awkwardText, category: awkwardText, preset: awkwardText, key: awkwardText }),
  { seed: SEED, numRuns: 200 },
);
const samples = [...new Map(sampled.map((sample) => [sample.name, sample])).values()];
const schemaOf = ({ key, text }) => ({ type: "object", properties: { [key]: { enum: [text], description: text } } });

const p = project({
  "tools.toml": stringify({
    generate: { rust: "defs" },
    schemas: Object.fromEntries(samples.map((sample) => [`s${sample.key}`, schemaOf(sample)])),
    tool: samples.map((sample) => ({
      name: sample.name,
      description: sample.text,
      category: sample.category,
      presets: [sample.preset],
      input_schema: schemaOf(sample),
      output_schema: `s${sample.key}`,
      [`x_${sample.name}`]: sample.text,
      example: [{ arguments: { [sample.key]: sample.text }, contains: sample.text }],
    })),
  }),
  "README.md": "<!-- toolkit:table --><!-- /toolkit -->\n\n<!-- toolkit:reference --><!-- /toolkit -->\n",
  "main.rs": `mod defs;

const EXPECTED_SCHEMA_VERSION: u32 = 1;

fn main() {
    for tool in defs::all_tools() {
        assert!(defs::members_of(tool.presets[0]).is_some());
        println!("{}", tool.to_json());
        println!("{:?}", tool.category.as_bytes());
    }
}
`,
});

beforeAll(async () => {
  expect(samples.length).toBeGreaterThan(100);
  expect(await p.toolkit("gen", "--write")).toMatchObject({ code: 0 });
});

test("what was written has no drift, and no claim of its own (slow)", async () => {
  expect(await p.json("gen", "--check")).toMatchObject({ ok: true, findings: [] });
});

test("TypeScript compiles, and holds the same text", async () => {
  expect(await typeCheck(p.dir, "generated/handlers.ts")).toMatchObject({ code: 0, out: "" });
  const { allTools, PRESETS } = await import(p.path("generated/handlers.ts"));
  for (const [index, tool] of allTools().entries()) {
    const sample = samples[index];
    expect([tool.name, tool.description, tool.category]).toEqual([sample.name, sample.text, sample.category]);
    expect(JSON.stringify(tool.input_schema)).toBe(JSON.stringify(schemaOf(sample)));
    expect(PRESETS[sample.preset]).toContain(sample.name);
  }
  expect(allTools()).toHaveLength(samples.length);
});

test.if(hasRust)("Rust compiles, and holds the same text (slow)", async () => {
  const built = await rustc(p.path("main.rs"), p.path("main"));
  expect(built).toMatchObject({ code: 0, err: "" });
  expect(await rustfmt(p.path("main.rs"))).toMatchObject({ code: 0, all: "" });
  const printed = (await run([built.program])).out.trimEnd().split("\n");
  const { tools } = await p.json("list");
  expect(printed.map((line) => JSON.parse(line))).toEqual(
    tools.flatMap((tool, index) => [tool, [...Buffer.from(samples[index].category)]]),
  );
});

test("prompts, resources and config stay text in both languages (slow)", async () => {
  const some = samples.slice(0, 60);
  const shared = ({ name, text, category }) => ({
    name,
    description: text,
    category,
    handler: "a::f",
    [`x_${name}`]: text,
  });
  const v2 = project({
    "tools.toml": stringify({
      schema_version: "v2",
      generate: { rust: "defs" },
      config: Object.fromEntries(
        some.map(({ text }, index) => [`V${index}`, { description: text, enum: [text], default: text }]),
      ),
      tool: some.map(({ name, text }) => ({ name, description: text })),
      prompt: some.map((sample) => ({
        ...shared(sample),
        arguments: { [sample.name]: { description: sample.text, values: [sample.text] } },
      })),
      resource: some.map((sample, index) => ({ ...shared(sample), uri: `a://${index}/{b.c}`, mime_type: sample.key })),
    }),
    "handlers/a.ts": 'export const f = () => "";\n',
    "main.rs": `mod defs;

const EXPECTED_SCHEMA_VERSION: u32 = 2;

fn show(text: Option<&str>) {
    println!("{:?}", text.unwrap().as_bytes());
}

fn main() {
    for index in 0..defs::all_prompts().len() {
        show(defs::all_prompts()[index].description);
        show(defs::all_resources()[index].mime_type);
        show(defs::all_settings()[index].default);
    }
}
`,
  });
  expect(await v2.toolkit("gen", "--write")).toMatchObject({ code: 0 });
  expect(await typeCheck(v2.dir, "generated/handlers.ts", "generated/client.ts")).toMatchObject({ code: 0, out: "" });
  const { allPrompts, allResources, CONFIG } = await import(v2.path("generated/handlers.ts"));
  const expected = some.flatMap(({ text, key }) => [text, key, text]);
  const texts = allPrompts().flatMap((prompt, index) => [
    prompt.arguments[0].values[0],
    allResources()[index].mime_type,
    CONFIG[`V${index}`].default,
  ]);
  expect(texts).toEqual(expected);
  if (!hasRust) return;
  expect(await rustc(v2.path("main.rs"), v2.path("main"))).toMatchObject({ code: 0, err: "" });
  expect(await rustfmt(v2.path("main.rs"))).toMatchObject({ code: 0, all: "" });
  const printed = (await run([v2.path("main")])).out.trimEnd().split("\n");
  expect(printed.map((line) => JSON.parse(line))).toEqual(expected.map((text) => [...Buffer.from(text)]));
});

test("Markdown renders the same text, and no markup", () => {
  const tokens = new MarkdownIt({ html: true }).parse(p.read("README.md"), {});
  const textOf = ({ children }) =>
    children
      .map(({ type, content }) => {
        if (type === "text" || type === "code_inline") return content;
        return content === "<br/>" ? "\n" : `«${type}»`;
      })
      .join("");
  const shown = (opener) => tokens.filter((_, at) => tokens[at - 1]?.type === opener).map(textOf);
  // A page cannot tell kinds of line end apart, nor show a control character.
  const visible = (text) => text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");

  const cells = shown("td_open");
  for (const [index, { name, text, preset }] of samples.entries()) {
    const [shownName, opening, shownPreset] = cells.slice(index * 3, index * 3 + 3);
    expect([shownName, shownPreset]).toEqual([name, preset].map(visible));
    expect(visible(text.replace(/\s+/g, " ").trim())).toStartWith(opening);
  }
  expect(shown("heading_open")).toEqual(samples.map(({ name }) => name));
  const descriptions = tokens.filter((_, at) => tokens[at - 2]?.type === "heading_close");
  expect(descriptions.map(textOf)).toEqual(samples.map(({ text }) => visible(text)));
  expect(tokens.filter(({ type }) => type === "fence").map(({ content }) => JSON.parse(content))).toEqual(
    samples.map(({ key, text }) => ({ [key]: text })),
  );
});
