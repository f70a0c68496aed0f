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

const GROUP = table("A named set of tools. Tools can join it, or it can list them.", {
  description: text("What the set is for."),
  with: words('Profiles, presets, categories or tools to include. "all" is everything.'),
  without: words("Those to leave out. This overrides with, and a tool's own profiles."),
  max_tokens: count("A token budget for its tools. toolkit check fails above it."),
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
  type: choice("The kind of value. Default: string.", ["string", "path", "integer", "boolean"]),
  list: flag("Accept several values."),
  argument: flag("Also accept it as a command-line argument, in the order of these tables."),
  default: { description: "Its value when the variable is not set. A path is relative to this file.", ...SCALARS },
  enum: list("The allowed values.", { type: SCALAR }, { minItems: 1 }),
  required: flag("The server does not start without it. Default: true, unless it has a default."),
  secret: flag("Mask its value in all output, and never write it to a file."),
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
  server: table("The server's identity and its general options.", {
    name: word("The server's name."),
    version: word("The server's version."),
    instructions: text("Guidance that hosts give the model."),
    default_profile: word("The profile or preset served without --profile. Default: all."),
    handlers: pathOrOff(
      "The handlers' folder. Default: handlers. Set it to false if the handlers are not TypeScript or JavaScript.",
    ),
    repair_arguments: flag(
      "If arguments are invalid, try again without stray nulls, and with JSON strings parsed. Default: true.",
    ),
    title: text("A display name."),
    description: text("What the server is for."),
    website: word("The URL of its home page."),
    icons: ICONS,
    setup: word("A function that makes ctx.state when the server starts, as module::name."),
    teardown: word("A function that receives that state when the server stops."),
    unknown_arguments: choice("What to do with arguments that a handler's schema does not declare. Default: refuse.", [
      "refuse",
      "keep",
      "drop",
    ]),
    logging: flag("Send ctx.log to the client instead of stderr. Default: false."),
    task_wait_ms: count("How long a client without the Tasks extension waits for a task. Default: 45000."),
    skills: word("A folder of Agent Skills to serve, relative to this file."),
    runtime: choice(
      "The runtime for handlers under dev, serve, call and test. Default: bun, which is built into toolkit.",
      ["bun", "node"],
    ),
    auth: AUTH,
    package: PACKAGE,
  }),
  generate: table("What toolkit gen writes. Paths are relative to this file, and false turns one off.", {
    typescript,
    import_extension: choice("The file extension in the imports of generated TypeScript. Default: js. Deno needs ts.", [
      "js",
      "ts",
    ]),
    ...otherFolders,
    rust_with: list("Also generate Rust types, traits and dispatch for these crates. Default: none.", {
      enum: RUST_CRATES,
    }),
    server_json: pathOrOff("The MCP registry's entry, such as server.json. Default: none."),
    plugins: words("Modules that add your own lint rules, generated files and doc blocks."),
    manifest: pathOrOff("The surface manifest. Default: generated/surface-manifest.json."),
  }),
  docs: table("The docs whose tool counts are checked and updated.", {
    files: words("Files or globs. Default: whichever of README.md, architecture.md and docs/architecture.md exist."),
  }),
  lint: table("Which lint rules toolkit check runs.", {
    hosts: list("The hosts to lint for. Default: claude, openai, vscode and cursor.", { enum: HOSTS }),
    find_top: count("The lowest rank that a tool may have for each search in its finds. Default: 5."),
    rules: named("The level of each rule, by its id.", { enum: ["error", "warn", "off"] }),
  }),
  diff: table("Options for toolkit diff and check --against.", {
    accept: words("The ids of breaking changes that are intended. Globs work."),
  }),
  profiles: named(
    "Sets of tools to serve. Once the file has this or [presets], every profile that you use must be declared.",
    GROUP,
  ),
  presets: named("The same as profiles, under another name.", GROUP),
  schemas: named('Shared JSON Schemas. The value "external" stands for a schema that is in your own code.', {
    type: ["object", "string"],
  }),
  annotations: named(
    "Your own annotation sets. They can override the built-in ones.",
    table("A set of hints.", { ...HINTS, tier: word("The tier of its tools.") }),
  ),
  fields: named("Custom keys, each with a JSON Schema.", { type: ["object", "string"] }),
  sources: named(
    "MCP servers that run tools for this one.",
    table("A program to start, or a URL.", {
      command: list("The program and its arguments.", { type: "string" }, { minItems: 1 }),
      env: ENV,
      cwd: CWD,
      url: word("A Streamable HTTP endpoint. It takes ${VAR}."),
      headers: HEADERS,
      auth: CREDENTIALS,
      interactions: list("The requests that the source may send to your clients.", { enum: ["sampling", "roots"] }),
      mirror: flag("The source is your own server. The file mirrors its lists, and clients connect to it directly."),
      variants: named(
        "Other ways to start a mirror. The tools of each become a profile with its name.",
        table("One way to start it.", { env: ENV, args: list("Extra arguments for the command.", { type: "string" }) }),
      ),
    }),
  ),
  include: words("Globs of more files, which hold only tools, prompts, resources and [schemas]."),
  config: named("Settings. Each is read from the environment variable of the same name.", SETTING),
  apis: APIS,
};
