import { RUST_CRATES, TARGETS } from "../targets.ts";
import { AUTH } from "./auth.ts";
import { APIS, CREDENTIALS } from "./http.ts";
import {
  CWD,
  choice,
  count,
  ENV,
  flag,
  HEADERS,
  HINTS,
  ICONS,
  list,
  named,
  pathOrOff,
  type Shapes,
  table,
  text,
  word,
  words,
} from "./shapes.ts";

export const HOSTS = [
  "claude",
  "openai",
  "vscode",
  "cursor",
  "gemini",
  "bedrock",
  "claude-directory",
  "chatgpt-directory",
] as const;

const GROUP = table("A named set of tools: those that name it, and those that it names.", {
  description: text("What the set is for."),
  with: words('Profiles, presets, categories or tools that it holds. "all" is everything.'),
  without: words("Those that it leaves out, whatever else says so."),
  max_tokens: count("check fails when the set's tools cost a model more."),
});

const { typescript = {}, ...otherFolders }: Shapes = Object.fromEntries(
  TARGETS.map(([name, { language, defaultFolder = "none" }]) => [
    name,
    pathOrOff(`The folder for ${language}. Default: ${defaultFolder}.`),
  ]),
);

const SCALAR = ["string", "integer", "boolean"];

const SCALARS = { type: [...SCALAR, "array"], items: { type: SCALAR } };

const SETTING = table("One setting.", {
  description: text("What it is for."),
  type: choice("Default: string.", ["string", "path", "integer", "boolean"]),
  list: flag("It takes several values of its type."),
  argument: flag("The server's command line may give it, in the order of these tables."),
  default: { description: "Its value when the variable is not set. A path is relative to this file.", ...SCALARS },
  enum: list("The values that it may have.", { type: SCALAR }, { minItems: 1 }),
  required: flag("Nothing starts without it. Default: true, unless it has a default."),
  secret: flag("Its value is never shown or written down."),
  test: { description: "Its value under toolkit test, where ${TOOLKIT_TMP} is a fresh folder.", ...SCALARS },
});

const PACKAGE = table("How the built server is published.", {
  npm: {
    ...text("The npm package's name. Default: a slug of the server's name."),
    pattern: "^(@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*$",
    maxLength: 214,
  },
  registry: {
    ...text("Its name in the MCP registry, as in io.github.me/notes."),
    pattern: "^[a-zA-Z0-9.-]+/[a-zA-Z0-9._-]+$",
    maxLength: 200,
  },
  author: word("Who publishes it."),
  license: word("An SPDX expression, such as MIT."),
  repository: word("The URL of its source code."),
});

/** The keys at the top of the file, beside the lists of entries and `[categories]`. */
export const TOP_KEYS: Shapes = {
  schema_version: text('The format of this file: "v2".'),
  server: table("What the server says of itself, and where its handlers are.", {
    name: word("The server's name."),
    version: word("The server's version."),
    instructions: text("Guidance that hosts give the model."),
    default_profile: word("The profile or preset served without --profile. Default: all."),
    handlers: pathOrOff("The handlers' folder. Default: handlers. false: they are not looked up."),
    repair_arguments: flag("Mend stray nulls and JSON in strings in arguments that failed validation. Default: true."),
    title: text("A display name."),
    description: text("What the server is for."),
    website: word("The URL of its home page."),
    icons: ICONS,
    setup: word("A function that makes ctx.state when the server starts, named as a handler is."),
    teardown: word("A function that gets that state when the server ends."),
    unknown_arguments: choice("What becomes of a handler's arguments that its schema does not name. Default: refuse.", [
      "refuse",
      "keep",
      "drop",
    ]),
    logging: flag("Send ctx.log to the client. Default: false, and it goes to stderr."),
    task_wait_ms: count("How long a client without the Tasks extension waits for a task. Default: 45000."),
    skills: word("A folder of Agent Skills to serve, relative to this file."),
    runtime: choice("What runs handlers under dev, serve, call and test. Default: bun, which toolkit brings along.", [
      "bun",
      "node",
    ]),
    auth: AUTH,
    package: PACKAGE,
  }),
  generate: table("Where gen writes, relative to this file.", {
    typescript,
    import_extension: choice("How generated TypeScript names its imports. Default: js. Deno needs ts.", ["js", "ts"]),
    ...otherFolders,
    rust_with: list("The crates for which Rust also gets types, traits and dispatch. Default: none.", {
      enum: RUST_CRATES,
    }),
    server_json: pathOrOff("The MCP registry's entry, such as server.json. Default: none."),
    plugins: words("Modules with the project's own rules, files and blocks of docs."),
    manifest: pathOrOff("The surface manifest. Default: generated/surface-manifest.json."),
  }),
  docs: table("The docs whose counts are kept true.", {
    files: words("Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist."),
  }),
  lint: table("Which rules check runs.", {
    hosts: list("Default: claude, openai, vscode and cursor.", { enum: HOSTS }),
    find_top: count("How high a phrase of finds must rank its tool. Default: 5."),
    rules: named("A level for each rule id.", { enum: ["error", "warn", "off"] }),
  }),
  diff: table("How diff and check --against judge changes.", {
    accept: words("The ids of breaking changes that are intended. Globs work."),
  }),
  profiles: named("Profiles. Once this or [presets] exists, every name in use must be declared.", GROUP),
  presets: named("Presets: the same as profiles, under another name.", GROUP),
  schemas: named('Shared JSON Schemas. "external" names one that is kept in hand-written code.', {
    type: ["object", "string"],
  }),
  annotations: named(
    "Annotation sets, beside or in place of the built-in ones.",
    table("A set of hints.", { ...HINTS, tier: word("The tier of its tools.") }),
  ),
  fields: named("Custom keys, each with a JSON Schema.", { type: ["object", "string"] }),
  sources: named(
    "MCP servers that run tools for this one.",
    table("A program to start, or a URL.", {
      command: list("The program and its arguments.", { type: "string" }, { minItems: 1 }),
      env: ENV,
      cwd: CWD,
      url: word("A Streamable HTTP endpoint. ${VAR} reads the environment."),
      headers: HEADERS,
      auth: CREDENTIALS,
      interactions: list("What the source may ask of our client.", { enum: ["sampling", "roots"] }),
      mirror: flag("The server is your own. The file lists exactly what it lists, and clients connect to it."),
      variants: named(
        "Other ways to start a mirror. What each lists is the profile of its name.",
        table("One way to start it.", { env: ENV, args: list("Added to the command.", { type: "string" }) }),
      ),
    }),
  ),
  include: words("Globs of more files, which hold only tools, prompts, resources and [schemas]."),
  config: named("Settings, each read from the environment variable of its name.", SETTING),
  apis: APIS,
};
