import { describe, expect, test } from "bun:test";
import { toolTable } from "../support/cli.ts";
import { errorsOf, markedLines, v2 } from "../support/files.ts";

const prompt = (...lines) => `[[prompt]]\nname = "p"\ndescription = "A prompt."\n${lines.join("\n")}\n`;
const resource = (...lines) => `[[resource]]\nname = "r"\ndescription = "A resource."\n${lines.join("\n")}\n`;
const including = (text, main = "") => ({ "tools.toml": `include = ["more/*.toml"]\n${main}`, "more/a.toml": text });
const ref = (name) => `{ "$ref" = "#/schemas/${name}" }`;
const usingSchema = (name) => toolTable("t", `input_schema = { type = "object", properties.x = ${ref(name)} }`);

test.each([
  ["empty-include", 'include = ["none/*.toml"] #!'],
  ["duplicate-name", including('[[tool]]\nname = "t" #!\ndescription = "Again."', toolTable("t"))],
  ["duplicate-name", including('[schemas.s] #!\ntype = "object"', '[schemas.s]\ntype = "object"')],
  ["duplicate-name", resource('uri = "a://é"') + resource('uri = "a://%C3%A9" #!').replace('"r"', '"s"')],
  ["misplaced-key", including('[server] #!\nname = "x"')],
  ["toml-syntax", including("\n\n[[tool #!")],
  [
    "invalid-value",
    including(`${toolTable("b")}${prompt('timeout_ms = "soon" #!')}`, toolTable("a") + prompt().replace('"p"', '"q"')),
  ],
  ["misspelled-key", including(toolTable("b", "confrim = true #!"), toolTable("a"))],
  ["invalid-schema", including('[schemas.s]\ntype = "strng" #!', usingSchema("s"))],
  ["unknown-schema", toolTable("t", `input_schema = { type = "object", properties.x = ${ref("nope")} } #!`)],
  [
    "schema-cycle",
    `[schemas.s] #!\ntype = "object"\nrequired = ["next"]\nproperties.next = ${ref("s")}\n${usingSchema("s")}`,
  ],
  ["schema-cycle", `[schemas]\ns = ${ref("s")} #!`],
  ["unknown-key", toolTable("t", 'owner = "ada" #!')],
  ["unknown-key", prompt('text = "Hi"', "confirm = true #!")],
  ["unknown-category", `[categories.a]\n${toolTable("t", 'category = "b" #!')}`],
  ["invalid-uri", resource('uri = "notes://{id" #!', 'text = "x"')],
  ["invalid-uri", resource('uri = "notes://{a b}" #!', 'text = "x"')],
  ["invalid-uri", resource('uri = "no scheme" #!', 'text = "x"')],
  ["missing-key", '[[resource]] #!\nname = "r"\ndescription = "R."\ntext = "x"'],
  ["unknown-slot", prompt('text = "Review {id}." #!')],
  ["unknown-slot", resource('uri = "notes://{id}"', 'text = "{name}" #!')],
  ["unknown-slot", resource('uri = "notes://{id}"', 'text = "x"', 'arguments.name = { values = ["a"] } #!')],
  ["unsafe-slot", resource('uri = "notes://{id}"', 'file = "notes/{id}.md" #!')],
  ["conflicting-keys", prompt('text = "a"', 'file = "tools.toml" #!')],
  ["unknown-resource", toolTable("t", 'meta.ui.resourceUri = "ui://gone" #!')],
  [
    "unknown-resource",
    toolTable("t", 'profiles = ["a"]', 'meta.ui.resourceUri = "ui://x" #!') + resource('uri = "ui://x"', 'text = "x"'),
  ],
  ["invalid-value", '[config.PORT]\ntype = "integer"\ndefault = "80" #!'],
  ["invalid-value", '[config.MODE]\nenum = ["a"]\ntest = "b" #!'],
  ["missing-file", prompt('file = "gone.md" #!')],
  ["unknown-slot", { "tools.toml": prompt('file = "p.md" #!'), "p.md": "Review {id}." }],
  ["invalid-example", prompt('text = "{id}"', "arguments.id.required = true", "example = [{}] #!")],
  ["invalid-name", "[config.not-a-variable] #!"],
  ["unknown-key", toolTable("t", 'include = ["a.toml"] #!')],
  ["invalid-handler", '[server]\nsetup = "open" #!'],
])("%s is one finding, at its place (case %#)", async (code, files) => {
  const faulty = v2(files);
  expect(await errorsOf(faulty)).toEqual(markedLines(faulty).map((place) => `${code} ${place}`));
});

test.each([
  ["the top of the main file", toolTable("t", 'include = ["a.toml"]')],
  ["Remove it: the format is that of tools.toml", including('schema_version = "v2"')],
  ["takes a shared schema whole", `[schemas.s]\nproperties.a = {}\n${usingSchema("s/properties/a")}`],
  ["its enum is written into generated code", '[config.KEY]\nsecret = true\nenum = ["abcd"]'],
])("a finding says: %s", async (advice, files) => {
  expect((await v2(files).toolkit("check")).out).toContain(advice);
});

test("included files follow the file's own entries, glob by glob and each sorted, however they were saved", async () => {
  const { json } = v2({
    "tools.toml": `include = ['z\\*.toml', "a/*.toml", "a/1.toml"]\n${toolTable("own")}`,
    "a/2.toml": `\uFEFF${toolTable("a2")}`.replaceAll("\n", "\r\n"),
    "a/1.toml": toolTable("a1", 'input_schema = "shared"'),
    "z/1.toml": `${toolTable("z1")}[schemas.shared]\ntype = "object"`,
  });
  expect((await json("list")).tools.map((tool) => tool.name)).toEqual(["own", "z1", "a1", "a2"]);
});

describe("a shared schema", () => {
  const listed = async (toml) => (await v2(toml).json("list")).tools[0].inputSchema;
  const note = { type: "object", properties: { text: { type: "string" } } };
  const NOTE = '[schemas.note]\ntype = "object"\nproperties.text = { type = "string" }\n';

  test("is put in place, and a description beside it wins", async () => {
    const described = '{ "$ref" = "#/schemas/note", description = "Mine." }';
    const narrowed = '{ "$ref" = "#/schemas/note", required = ["text"] }';
    const input = `input_schema = { type = "object", properties = { a = ${ref("note")}, b = ${described}, c = ${narrowed} } }`;
    expect((await listed(NOTE + toolTable("t", input))).properties).toEqual({
      a: note,
      b: { ...note, description: "Mine." },
      c: { required: ["text"], allOf: [note] },
    });
    expect(await listed(NOTE + toolTable("t", `input_schema = ${ref("note")}`))).toEqual(note);
  });

  test("goes under $defs where it is recursive, and is enforced there", async () => {
    const toml = `${NOTE}[schemas.tree]\ntype = "object"\nproperties = { note = ${ref("note")}, kids = { type = "array", items = ${ref("tree")} } }\n`;
    const tree = { type: "object", properties: { note, kids: { type: "array", items: { $ref: "#/$defs/tree" } } } };
    expect(await listed(toml + usingSchema("tree"))).toEqual({
      type: "object",
      properties: { x: { $ref: "#/$defs/tree" } },
      $defs: { tree },
    });
    expect(await listed(toml + toolTable("t", 'input_schema = "tree"'))).toEqual({ ...tree, $defs: { tree } });
    const { err } = await v2(toml + usingSchema("tree")).toolkit(
      "call",
      "t",
      'x={"kids":[{"note":{"text":1}}]}',
      "--dry-run",
    );
    expect(err).toContain("x.kids[0].note.text: must be a string");
  });

  test("keeps its own pointers working", async () => {
    const toml =
      '[schemas.s]\ntype = "object"\nproperties = { a = { type = "integer" }, b = { "$ref" = "#/properties/a" } }\n';
    expect((await listed(toml + usingSchema("s"))).$defs.s.properties.b).toEqual({ $ref: "#/$defs/s/properties/a" });
  });

  test("that doubles forty times is refused at once (slow)", async () => {
    const levels = Array.from(
      { length: 40 },
      (_, n) => `s${n} = { type = "object", properties = { a = ${ref(`s${n + 1}`)}, b = ${ref(`s${n + 1}`)} } }`,
    );
    const errors = await errorsOf(
      v2(`[schemas]\n${levels.join("\n")}\ns40 = { type = "string" }\n${usingSchema("s0")}`),
    );
    expect(new Set(errors.map((error) => error.split(" ")[0]))).toEqual(new Set(["limit"]));
  });
});

test("a category gives its entries the keys that they lack", async () => {
  const category = '[categories.c]\ntimeout_ms = 5\nconfirm = true\nprofiles = ["few"]\nx_team = "a"\n';
  const { json } = v2(
    category +
      toolTable("a", 'category = "c"') +
      toolTable("b", 'category = "c"', "timeout_ms = 9", 'x_team = "b"') +
      toolTable("other") +
      prompt('category = "c"', 'text = "Hi"'),
  );
  expect((await json("manifest")).tools).toMatchObject([
    { timeout_ms: 5, confirm: true, metadata: { x_team: "a" } },
    { timeout_ms: 9, confirm: true, metadata: { x_team: "b" } },
    { timeout_ms: 60000 },
  ]);
  expect(await json("list", "--profile", "few")).toMatchObject({
    tools: [{ name: "a" }, { name: "b" }],
    prompts: [{ name: "p" }],
  });
});

test("a declared field hides a key of the format", async () => {
  const { json } = v2(`prompt = "mine"\n[fields.prompt]\ntype = "string"\n${toolTable("t")}`);
  expect((await json("manifest")).metadata).toEqual({ prompt: "mine" });
});

test("selection covers prompts and resources, and brings a tool's UI along", async () => {
  const { json, toolkit } = v2(
    toolTable("t", 'meta.ui.resourceUri = "ui://x"') +
      prompt('feature_gate = "g"', 'text = "Hi"') +
      resource('uri = "ui://x"', 'text = "x"'),
  );
  expect(Object.keys(await json("list"))).toEqual(["tools", "resources"]);
  expect(Object.keys(await json("list", "--features", "g"))).toEqual(["tools", "prompts", "resources"]);
  expect(Object.keys(await json("list", "--features", "g", "--only", "t"))).toEqual(["tools", "resources"]);
  expect((await toolkit("list", "--exclude", "r")).err).toContain("Exclude both");
  expect((await toolkit("prompt", "p")).err).toContain("needs --features g");
});
