import type { PromptDef, PromptOrResourceDef, ResourceDef } from "../prompts-and-resources.ts";
import type { Key } from "./key.ts";
import { flag, list, named, type Shapes, table, text, word, words } from "./shapes.ts";
import { EXAMPLE, EXAMPLE_CALLER, TOOL_KEYS } from "./tool.ts";

type KeysOf<Definition> = Record<Exclude<keyof Definition, "metadata">, Key<Definition>> &
  Record<string, Key<Definition>>;

/** A tool's key, with its description reworded for a prompt or a resource. */
function asForTools(name: keyof typeof TOOL_KEYS, noun: string): Key<unknown> {
  const key = TOOL_KEYS[name] as Key<unknown>;
  const description = String(key.shape?.description).replace(/\btool(?=s?\b)/g, noun);
  return key.shape ? { ...key, shape: { ...key.shape, description } } : key;
}

const SHARED_WITH_TOOLS = [
  ...(["category", "icons", "meta", "extra", "presets", "profiles", "feature_gate", "deprecated"] as const),
  ...(["timeout_ms", "interactions", "handler", "source", "allow"] as const),
  ...(["scopes", "roles", "category_roles"] as const),
];

function sharedKeys(noun: string, example: Shapes): KeysOf<PromptOrResourceDef> {
  const shared = Object.fromEntries(SHARED_WITH_TOOLS.map((name) => [name, asForTools(name, noun)]));
  const { contains, is_error, answers, caller } = EXAMPLE;
  return {
    name: {
      group: "listed",
      shape: word(`Unique among ${noun}s.`),
      field: { kind: "text", isAlways: true },
      default: () => "",
      doc: "Required.",
    },
    title: { group: "listed", shape: text("A display name."), field: { kind: "text" } },
    description: { group: "listed", shape: text(`What the ${noun} is for.`), field: { kind: "text" } },
    ...(shared as Record<(typeof SHARED_WITH_TOOLS)[number], Key<unknown>>),
    text: {
      group: "running",
      runner: "text",
      shape: text(`The ${noun}'s text, with a {slot} for each argument.`),
      field: { kind: "text" },
    },
    file: {
      group: "running",
      runner: "file",
      shape: word(`A file that holds the ${noun}, relative to this file. Its path takes no slots.`),
      field: { kind: "text" },
    },
    arguments: {
      group: "listed",
      shape: named(
        "The arguments by name. Their values are always text.",
        table("One argument.", {
          title: text("A display name."),
          description: text("What the argument is for."),
          required: flag("Whether a prompt requires it. Default: false."),
          values: words("Values to suggest. Others are still accepted."),
          complete: word("A function that suggests values, as module::name."),
        }),
      ),
      field: {
        kind: "json",
        typescript:
          "{ name: string; title?: string; description?: string; required?: boolean; values?: string[]; complete?: string }[]",
      },
    },
    example: {
      group: "running",
      shape: list(
        "Requests that check validates and toolkit test runs.",
        table("One request and what to expect of it.", { ...example, contains, is_error, answers, caller }),
      ),
    },
    examples: {
      field: {
        kind: "json",
        typescript: `{ arguments?: JsonObject; uri?: string; contains?: string | string[]; is_error?: boolean; answers?: unknown[]; ${EXAMPLE_CALLER} }[]`,
      },
    },
  };
}

const ARGUMENTS = named("The arguments by name.", { type: "string" });

export const PROMPT_KEYS: KeysOf<PromptDef> = {
  ...sharedKeys("prompt", { arguments: ARGUMENTS }),
  remote_name: asForTools("remote_name", "prompt"),
};

export const RESOURCE_KEYS: KeysOf<ResourceDef> = {
  ...sharedKeys("resource", { arguments: ARGUMENTS, uri: word("The URI to read, in place of arguments.") }),
  uri: {
    group: "listed",
    shape: word("The resource's URI. With a {variable} it is a template (RFC 6570)."),
    field: { kind: "text", isAlways: true },
    default: () => "",
    doc: "Required.",
  },
  mime_type: { group: "listed", shape: word("The MIME type, such as text/markdown."), field: { kind: "text" } },
  list: {
    group: "running",
    shape: word("A function that lists a template's current resources, as module::name."),
    field: { kind: "text" },
  },
};
