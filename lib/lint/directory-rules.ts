import { isObject, type JsonObject } from "../base/json.ts";
import { type ToolDef, toWire } from "../model/definition.ts";
import { listOf } from "../schema/structure.ts";
import { hitAt, hitIf, partsAt, type Rule } from "./rule.ts";

const CLAUDE_CRITERIA = "claude.com/docs/connectors/building/review-criteria";
const READING_METHODS = ["GET", "HEAD", "OPTIONS"];
const WRITING_METHODS = ["POST", "PUT", "PATCH", "DELETE"];
const CHATGPT_HINTS = { readOnlyHint: "read_only", destructiveHint: "destructive", openWorldHint: "open_world" };

/** Reviewers see the listed tool, in which a hint that is left to its default is absent. */
function listedHints(tool: ToolDef): JsonObject {
  const { annotations } = toWire(tool);
  return isObject(annotations) ? annotations : {};
}

/** What the vendors' directories ask of a server before they list it. */
export const DIRECTORY_RULES: Rule[] = [
  {
    id: "directory-title",
    hosts: ["claude-directory"],
    firesOn: "a tool that is listed without a title",
    why: "Claude's directory asks for a title on every tool.",
    fix: "Give it a title.",
    source: CLAUDE_CRITERIA,
    tool: ({ tool }) => {
      const title = toWire(tool).title ?? listedHints(tool).title;
      return hitIf(typeof title !== "string" || title.trim() === "", ["title"], "it has no title");
    },
  },
  {
    id: "directory-access-hint",
    hosts: ["claude-directory"],
    firesOn: "a tool that is not read-only, and does not say whether it is destructive",
    why: "Claude's directory asks every tool for the hint that applies, and uses it to decide when to ask a person.",
    fix: "Set read_only = true in its annotations, or destructive = true if it changes or deletes data.",
    source: CLAUDE_CRITERIA,
    tool: ({ tool }) => {
      const { readOnlyHint, destructiveHint } = listedHints(tool);
      const isSaid = readOnlyHint === true || typeof destructiveHint === "boolean";
      return hitIf(!isSaid, ["annotations"], "it is listed with neither readOnlyHint nor destructiveHint");
    },
  },
  {
    id: "directory-mixed-methods",
    hosts: ["claude-directory"],
    firesOn: "an argument `method` that takes both reading and writing HTTP methods",
    why: "Claude's directory rejects a tool that both reads and writes, whatever its description says.",
    fix: "Split it into a tool that reads and tools that write.",
    source: CLAUDE_CRITERIA,
    tool: ({ tool }) =>
      partsAt(tool, "input_schema").flatMap(({ schema, path }) => {
        const isArgument = path.length === 3 && /^(?:http_?)?(?:method|verb)$/i.test(String(path[2]));
        const values = isArgument ? listOf(schema.enum).map((value) => String(value).toUpperCase()) : [];
        const isMixed = [READING_METHODS, WRITING_METHODS].every((some) => some.some((each) => values.includes(each)));
        return isMixed ? hitAt(path, "takes methods that read and methods that write") : [];
      }),
  },
  {
    id: "directory-name-length",
    hosts: ["claude-directory"],
    firesOn: "a name over 64 characters",
    why: "Claude's directory takes no longer name.",
    fix: "Shorten the name, and keep the old one in aliases.",
    source: CLAUDE_CRITERIA,
    tool: ({ tool: { name } }) => hitIf(name.length > 64, ["name"], `its name has ${name.length} characters`),
  },
  {
    id: "directory-all-hints",
    hosts: ["chatgpt-directory"],
    firesOn: "a tool that leaves `read_only`, `destructive` or `open_world` unset",
    why: "A submission to ChatGPT's directory needs each of the three to be true or false, on every tool.",
    fix: "Set all three in its annotations.",
    source: "github.com/openai/plugins",
    tool: ({ tool }) => {
      const hints = listedHints(tool);
      const unset = Object.entries(CHATGPT_HINTS).flatMap(([hint, key]) =>
        typeof hints[hint] === "boolean" ? [] : key,
      );
      return hitIf(unset.length > 0, ["annotations"], `its annotations leave ${unset.join(", ")} unset`);
    },
  },
];
