import type { Command } from "commander";
import type { Subcommand } from "./subcommand.ts";

interface Entry {
  /** Its heading in --help, where the commands stand in this table's order. */
  group: string;
  summary: string;
  example: string;
  load(): Promise<Subcommand>;
}

const EVERYDAY = "Everyday:";
const INSPECT = "Look at a server:";
const SHIP = "Ship it:";
const SET_UP = "Set up:";

export const COMMANDS: Record<string, Entry> = {
  init: {
    group: EVERYDAY,
    summary: "Start a small working project",
    example: "init my-server",
    load: () => import("../init.ts"),
  },
  dev: {
    group: EVERYDAY,
    summary: "Regenerate, check and reload on each save, and show each call",
    example: "dev --env-file .env",
    load: () => import("../dev.ts"),
  },
  call: {
    group: EVERYDAY,
    summary: "Call one tool",
    example: "call read_file relative_path=README.md end_line=5",
    load: () => import("../call.ts"),
  },
  test: {
    group: EVERYDAY,
    summary: "Run the tools' examples",
    example: "test --only 'read_*'",
    load: () => import("../test.ts"),
  },
  gen: {
    group: EVERYDAY,
    summary: "Generate typed code, the manifest and doc counts",
    example: "gen --write",
    load: () => import("../gen.ts"),
  },
  check: {
    group: EVERYDAY,
    summary: "The CI gate: validity, drift, handlers, docs, lint and budgets",
    example: "check --strict --against git:main",
    load: () => import("../check.ts"),
  },
  serve: {
    group: EVERYDAY,
    summary: "Serve the tools over MCP, on stdio or HTTP",
    example: "serve --profile minimal",
    load: () => import("../serve.ts"),
  },
  list: {
    group: INSPECT,
    summary: "List tools with their token costs, or show one",
    example: "list --profile minimal",
    load: () => import("../list.ts"),
  },
  prompt: {
    group: INSPECT,
    summary: "Get one prompt",
    example: "prompt review id=7",
    load: () => import("../prompt.ts"),
  },
  read: {
    group: INSPECT,
    summary: "Read one resource",
    example: "read notes://7",
    load: () => import("../read.ts"),
  },
  manifest: {
    group: INSPECT,
    summary: "Summarize the server, and each count in the docs",
    example: "manifest --format json",
    load: () => import("../manifest.ts"),
  },
  diff: {
    group: INSPECT,
    summary: "Classify changes as breaking, caution or safe",
    example: "diff git:main",
    load: () => import("../diff.ts"),
  },
  build: {
    group: SHIP,
    summary: "Make an npm package, an executable or a desktop bundle",
    example: "build --exe",
    load: () => import("../build.ts"),
  },
  install: {
    group: SHIP,
    summary: "Add the server to Claude, Cursor, VS Code, Codex or Gemini",
    example: "install claude-code --profile minimal --write",
    load: () => import("../install.ts"),
  },
  import: {
    group: SET_UP,
    summary: "Append a server's tools to tools.toml",
    example: "import --source files -- npx -y @modelcontextprotocol/server-filesystem .",
    load: () => import("../import.ts"),
  },
  login: {
    group: SET_UP,
    summary: "Sign in to a remote server through the browser",
    example: "login https://mcp.example.com/mcp",
    load: () => import("../login.ts"),
  },
  upgrade: {
    group: SET_UP,
    summary: "Convert a tools.toml to the newest format",
    example: "upgrade --write",
    load: () => import("../upgrade.ts"),
  },
  completion: {
    group: SET_UP,
    summary: "Print the completion script for bash, zsh or fish",
    example: "completion zsh",
    load: () => import("../completion.ts"),
  },
};

/** Gives a command its own flags and operands, after the one flag that all have. */
export function defineOn(command: Command, { define }: Subcommand): void {
  define(command.option("--file <path>", "the tools.toml (default: ./tools.toml)"));
}
