import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { project, REPO, run, TOOLKIT, toolTable } from "../support/cli.ts";
import { hasRust, rustc, rustfmt } from "../support/rust.ts";

const EXAMPLE = join(REPO, "examples/rust");

describe.if(hasRust)("examples/rust", () => {
  test.each([
    ["off", [], 2],
    ["on", ["semantic"], 4],
  ])("prints what toolkit lists, with the gate %s", async (_gate, features, count) => {
    const built = await rustc(join(EXAMPLE, "src/main.rs"), project().path("notes"), ...features);
    expect(built).toMatchObject({ code: 0, err: "" });
    const listed = async (...flags) => {
      const args = ["list", "--format=json", `--features=${features}`, ...flags];
      return JSON.parse((await run([TOOLKIT, ...args], { cwd: EXAMPLE })).out);
    };
    const printed = async (...args) => JSON.parse((await run([built.program, ...args])).out);
    expect((await printed()).tools).toHaveLength(count);
    expect(await printed()).toEqual(await listed());
    expect((await run([built.program, "routes"])).out).toContain("read_note: GET /notes/{id}, 10 s");
    expect(await printed("minimal")).toEqual(await listed("--preset=minimal"));
  });

  test("is as rustfmt would leave it", async () => {
    expect(await rustfmt(join(EXAMPLE, "src/main.rs"))).toMatchObject({ code: 0, all: "" });
  });
});

test.if(hasRust)("the adapter in docs/guides/rust.md compiles, and joins a hand-written schema", async () => {
  const blocks = readFileSync(join(REPO, "docs/guides/rust.md"), "utf8").match(/(?<=```rust\n)[^`]*/g);
  const main = 'fn main() { println!("{:?}", tools()[0].output_schema); }';
  const p = project({
    "tools.toml": `schema_version = "v2"\n${toolTable("t", 'output_schema = "report"')}`,
    "main.rs": [...blocks, main].join("\n"),
  });
  await p.toolkit("gen", "--write", "--rust", "generated", "--no-typescript");
  expect(await rustc(p.path("main.rs"), p.path("main"))).toMatchObject({ code: 0, err: "" });
  expect((await run([p.path("main")])).out).toContain("object");
});

describe.if(hasRust)("a file with no [generate] table", () => {
  async function crate(version, body, head = 'x_release = "1.0"\n') {
    const p = project({
      "tools.toml":
        head +
        toolTable("a", 'category = "type"\naliases = ["old"]\noutput_schema = "by_hand"\nphase = 2\nx_tags = ["t"]') +
        toolTable("b", 'category = "vectors"\nfeature_gate = "semantic"\nprofiles = ["p"]'),
      "main.rs": `mod defs;\nconst EXPECTED_SCHEMA_VERSION: u32 = ${version};\nfn main() {\n${body}\n}\n`,
    });
    await p.toolkit("gen", "--write", "--rust", "defs", "--no-typescript");
    return { p, built: await rustc(p.path("main.rs"), p.path("main")) };
  }

  test("gives lookup, typed custom keys and a lifted gate (slow)", async () => {
    const { p, built } = await crate(
      1,
      `let tool = defs::find_tool("old").unwrap();
      println!("{} {:?} {:?} {:?}", tool.name, tool.output_schema_name, tool.phase, tool.x_tags);
      println!("{:?} {:?} {}", defs::find_tool("b"), defs::members_of("p"), defs::X_RELEASE);`,
    );
    expect(built).toMatchObject({ code: 0, err: "" });
    expect((await run([built.program])).out).toBe('a Some("by_hand") Some(2) Some(["t"])\nNone Some([]) 1.0\n');
    expect(p.read("defs/build_generated.rs")).toMatch(/#\[cfg\(feature = "semantic"\)\]\n.*\npub fn vectors_tools/);
    expect(Object.keys(p.snapshot()).filter((name) => name.endsWith(".ts"))).toEqual([]);
  });

  test("gives a constant for a top-level key that [fields] declares (slow)", async () => {
    const head = 'owner = "docs"\nphase = 7\n[fields]\nowner = { type = "string" }\nphase = { type = "integer" }\n';
    const { built } = await crate(
      1,
      'println!("{} {} {:?}", defs::OWNER, defs::PHASE, defs::all_tools()[0].phase);',
      head,
    );
    expect(built).toMatchObject({ code: 0, err: "" });
    expect((await run([built.program])).out).toBe("docs 7 Some(2)\n");
  });

  test("does not compile under a wrong EXPECTED_SCHEMA_VERSION (slow)", async () => {
    expect((await crate(2, "")).built).toMatchObject({
      code: 1,
      err: expect.stringContaining("another schema version"),
    });
  });
});

test.if(hasRust)("a v2 file gives prompts, resources and settings, behind their gates (slow)", async () => {
  const p = project({
    "tools.toml": `schema_version = "v2"
[fields]
team_size = { type = "integer" }
[config.PORT]
type = "integer"
enum = [80, 443]
default = 80
[config.TOKEN]
secret = true
${toolTable("t", "team_size = 3")}
[[prompt]]
name = "review"
text = "Review {id}."
arguments.id = { required = true }
deprecated = "Gone soon"
x_owner = "me"
[[resource]]
name = "note"
uri = "notes://{id}"
text = "{id}"
feature_gate = "notes"
`,
    "main.rs": `mod defs;

const EXPECTED_SCHEMA_VERSION: u32 = 2;

fn main() {
    let prompt = defs::all_prompts()[0];
    println!("{} {}", prompt.listed, prompt.metadata);
    for resource in defs::all_resources() {
        println!("{}", resource.uri);
    }
    for each in defs::all_settings() {
        println!("{:?}", (each.name, each.kind, each.default));
        println!("{:?}", (each.values, each.required, each.secret));
    }
    println!("{:?}", defs::all_tools()[0].team_size);
}
`,
  });
  expect(await p.toolkit("gen", "--write", "--rust", "defs", "--no-typescript")).toMatchObject({ code: 0 });
  expect(await rustfmt(p.path("main.rs"))).toMatchObject({ code: 0, all: "" });
  const printed = async (...features) => {
    const built = await rustc(p.path("main.rs"), p.path("main"), ...features);
    expect(built).toMatchObject({ code: 0, err: "" });
    return (await run([built.program])).out.trimEnd().split("\n");
  };
  const lines = [
    '{"name":"review","description":"Deprecated: Gone soon.","arguments":[{"name":"id","required":true}]} {"x_owner":"me"}',
    '("PORT", "integer", Some("80"))',
    '(["80", "443"], false, false)',
    '("TOKEN", "string", None)',
    "([], true, true)",
    "Some(3)",
  ];
  expect(await printed()).toEqual(lines);
  expect(await printed("notes")).toEqual(lines.toSpliced(1, 0, "notes://{id}"));
});
