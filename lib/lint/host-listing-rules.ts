import { formatCount, quote } from "../base/wording.ts";
import { isListed } from "../model/calls.ts";
import { type ToolDef, toWire } from "../model/definition.ts";
import { ALL } from "../model/selection.ts";
import { hitIf, plainName, type Rule } from "./rule.ts";

const MOST_TOOLS = 128;

/** What hosts reject in tools' names, descriptions and number. */
export const HOST_LISTING_RULES: Rule[] = [
  {
    id: "name-characters",
    hosts: ["claude", "openai"],
    firesOn: "a name with a character outside `A-Za-z0-9_-`",
    why: "Claude and OpenAI refuse the request with a 400, and Claude Desktop hides the whole server.",
    fix: "Use _ for the dot, and keep the old name in aliases.",
    source: "github.com/openai/codex/issues/8174",
    tool: ({ tool }) => hitIf(/[^\w-]/.test(tool.name), ["name"], "its name has a dot"),
  },
  {
    id: "name-length",
    hosts: ["claude", "openai", "vscode", "cursor", "gemini", "bedrock"],
    firesOn: "a name over 46 characters, or over 57 together with the server's name",
    why: "Hosts put a prefix before the name, and truncate or refuse anything over about 64 characters.",
    fix: "Shorten the name, and keep the old one in aliases.",
    source: "github.com/microsoft/vscode/issues/243602",
    tool({ tool: { name }, file }) {
      const together = name.length + (file.registry.server.name?.length ?? 0);
      if (name.length > 46) return [{ path: ["name"], message: `its name has ${name.length} characters; 46 are safe` }];
      return hitIf(together > 57, ["name"], `its name and the server's have ${together} characters; 57 are safe`);
    },
  },
  {
    id: "name-collision",
    hosts: ["openai"],
    firesOn: "two names that are equal once `-` and `.` become `_`",
    why: "Codex tells them apart by adding a hash to their names.",
    fix: "Rename one of them.",
    source: "github.com/openai/codex/pull/16944",
    tool({ tool, file }) {
      const first = file.toolsByPlainName.get(plainName(tool.name));
      if (first === tool) return [];
      return [{ path: ["name"], message: `its name differs from ${quote(first?.name)} only in - . and _` }];
    },
  },
  {
    id: "description-missing",
    firesOn: "a tool, prompt or resource without a description",
    why: "The model has to guess what the tool is for, and Bedrock refuses the request with a 400.",
    fix: "Say what the tool does and when to use it.",
    source: "github.com/Amazon-Q-Developer/language-servers/pull/1612",
    tool: ({ tool }) => hitIf(!tool.description?.trim(), ["description"], "it has no description"),
    ofPromptsAndResources: {
      why: "People and models pick it from a list, with only its name to go by.",
      fix: "Say what it is for.",
    },
    promptOrResource: ({ entry }) => hitIf(!entry.description?.trim(), ["description"], "it has no description"),
  },
  {
    id: "description-length",
    hosts: ["claude"],
    firesOn: "a description over 4,096 characters",
    why: "Claude Code drops the rest without saying so.",
    fix: "Shorten it, or move details into the properties' descriptions.",
    source: "code.claude.com/docs/en/mcp",
    tool({ tool }) {
      const text = (tool.deprecated ? toWire(tool) : tool).description ?? "";
      const length = text.length > 4096 ? [...text].length : 0;
      return hitIf(
        length > 4096,
        ["description"],
        `its description has ${formatCount(length)} characters; 4,096 are read`,
      );
    },
  },
  {
    id: "tool-count",
    hosts: ["vscode", "openai"],
    firesOn: "over 128 tools in the default selection, or in one profile",
    why: "VS Code and OpenAI take no more than 128 tools in a request.",
    fix: "Split the tools into smaller profiles, and name one as [server] default_profile.",
    source: "code.visualstudio.com/docs/agents/run/tools",
    file({ registry: { tools, groups, server } }) {
      const served = tools.filter((tool) => isListed(tool) && tool.feature_gate === undefined).length;
      const servesAll = (server.default_profile ?? ALL) === ALL;
      const large = groups.filter((group) => group.name !== ALL && group.tools.length > MOST_TOOLS);
      return [
        ...hitIf(
          servesAll && served > MOST_TOOLS,
          ["tool", MOST_TOOLS],
          `The default selection has ${formatCount(served)} tools`,
        ),
        ...large.map(({ name, kind, isDeclared, tools: members }) => ({
          path: isDeclared ? [`${kind}s`, name] : ["tool", tools.indexOf(members[MOST_TOOLS] as ToolDef)],
          message: `The ${kind} ${quote(name)} has ${formatCount(members.length)} tools`,
        })),
      ];
    },
  },
];
