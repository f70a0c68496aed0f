import { isObject } from "../base/json.ts";
import { formatCount, quote } from "../base/wording.ts";
import type { ToolDef } from "../model/definition.ts";
import { dialectOf, listOf, partsOf, propertiesOf, typesOf } from "../schema/structure.ts";
import { type Hit, hitAt, hitIf, partsAt, type Rule } from "./rule.ts";

function keywordHits(tool: ToolDef, keyword: string, isBad: (value: unknown) => boolean, problem: string): Hit[] {
  return partsAt(tool, "input_schema", keyword)
    .filter(({ schema }) => isBad(schema[keyword]))
    .map(({ path }) => hitAt([...path, keyword], problem));
}

/** Escapes and character classes are stepped over, since `\(?=` and `[(?=]` are no lookahead. */
export function usesRareSyntax(pattern: unknown): boolean {
  const tokens = String(pattern).match(/\\[pP]\{|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?[=!]/gs) ?? [];
  return tokens.some(
    (token) => /^\(|^\\[pP]\{/.test(token) || (token.startsWith("[") && usesRareSyntax(token.replace(/[[(]/g, ""))),
  );
}

const always = (): boolean => true;

/** What hosts reject in tools' schemas. */
export const HOST_SCHEMA_RULES: Rule[] = [
  {
    id: "root-combinator",
    hosts: ["claude", "openai", "vscode"],
    firesOn: "`oneOf`, `anyOf`, `allOf`, `enum` or `not` at the root of an input schema",
    why: "Claude or OpenAI refuse the request with a 400, and VS Code drops the keyword.",
    fix: "List all properties at the root and check the combination in the handler, or split the tool.",
    source: "github.com/makenotion/notion-mcp-server/issues/340",
    tool: ({ tool }) =>
      ["oneOf", "anyOf", "allOf", "enum", "not"]
        .filter((keyword) => keyword in tool.input_schema)
        .map((keyword) => hitAt(["input_schema", keyword], "stands at the root")),
  },
  {
    id: "array-items",
    hosts: ["openai", "vscode"],
    firesOn: "an input array without `items`",
    why: "OpenAI and VS Code fail the whole request.",
    fix: "Add items; items = {} allows anything.",
    source: "github.com/spacelift-io/spacectl/issues/402",
    tool: ({ tool }) =>
      partsAt(tool, "input_schema", "type")
        .filter(
          ({ schema, root }) =>
            typesOf(schema)?.includes("array") && !partsOf(root, schema, ["allOf"]).some((part) => "items" in part),
        )
        .map(({ path }) => hitAt(path, "is an array without items")),
  },
  {
    id: "root-properties",
    hosts: ["openai"],
    firesOn: "an input schema without `properties`",
    why: "OpenAI refuses the request with a 400.",
    fix: "Add properties = {}.",
    source: "github.com/openai/openai-agents-python/pull/454",
    tool: ({ tool }) =>
      hitIf(!isObject(tool.input_schema.properties), ["input_schema"], "input_schema has no properties"),
  },
  {
    id: "tuple",
    hosts: ["claude", "cursor"],
    firesOn: "`items` as a list, or `prefixItems`, in an input schema",
    why: "Claude refuses the first, and Cursor the second.",
    fix: "Use an object with named properties, or one items schema with minItems and maxItems.",
    source: "github.com/hyperdxio/hyperdx/pull/2925",
    tool: ({ tool, file: { hosts } }) => [
      ...(hosts.includes("claude") ? keywordHits(tool, "items", Array.isArray, "describes a tuple") : []),
      ...(hosts.includes("cursor") ? keywordHits(tool, "prefixItems", always, "describes a tuple") : []),
    ],
  },
  {
    id: "property-name",
    hosts: ["claude"],
    firesOn: "a top-level input property whose name is not 1 to 64 of `A-Za-z0-9_.-`",
    why: "Claude refuses the request with a 400.",
    fix: "Rename the property.",
    source: "github.com/twilio-labs/mcp/issues/56",
    tool: ({ tool }) =>
      Object.keys(propertiesOf(tool.input_schema))
        .filter((name) => !/^[\w.-]{1,64}$/.test(name))
        .map((name) => ({
          path: ["input_schema", "properties", name],
          message: `the property name ${quote(name)} is not 1 to 64 of A-Za-z0-9_.-`,
        })),
  },
  {
    id: "output-dialect",
    hosts: ["claude"],
    firesOn: "an output schema whose `$schema` is draft-07",
    why: "Claude Desktop refuses every call of the tool.",
    fix: "Remove $schema, which leaves 2020-12.",
    source: "github.com/anthropics/claude-code/issues/86142",
    tool: ({ tool: { output_schema } }) =>
      hitIf(
        output_schema && dialectOf(output_schema) === "draft-07",
        ["output_schema", "$schema"],
        "output_schema is draft-07",
      ),
  },
  {
    id: "input-ref",
    hosts: ["claude"],
    firesOn: "`$ref` in an input schema",
    why: "Claude Code has been seen to send such arguments as strings.",
    fix: "Write the definition in place of the $ref.",
    source: "github.com/anthropics/claude-code/issues/18260",
    tool: ({ tool }) => keywordHits(tool, "$ref", always, "is a reference").slice(0, 1),
  },
  {
    id: "pattern-syntax",
    hosts: ["openai"],
    firesOn: "lookaround or `\\p{..}` in an input schema's `pattern`",
    why: "OpenAI refuses the request with a 400.",
    fix: "Use a plainer pattern, and check the rest in the handler.",
    source: "github.com/cline/cline/pull/14019",
    tool: ({ tool }) => keywordHits(tool, "pattern", usesRareSyntax, "uses lookaround or \\p{..}"),
  },
  {
    id: "schema-size",
    hosts: ["openai"],
    firesOn: "an input schema over 5,000 bytes of JSON",
    why: "Codex shrinks it: first the descriptions go, then the structure.",
    fix: "Shorten its descriptions, or split the tool.",
    source: "github.com/openai/codex/issues/43902",
    tool({ tool }) {
      const bytes = Buffer.byteLength(JSON.stringify(tool.input_schema));
      return hitIf(
        bytes > 5000,
        ["input_schema"],
        `input_schema has ${formatCount(bytes)} bytes; 5,000 are kept whole`,
      );
    },
  },
  {
    id: "gemini-keywords",
    hosts: ["gemini"],
    firesOn: "a list of types, `const`, or an `enum` of other than strings, in an input schema",
    why: "Gemini refuses the request with a 400 when the schema goes through its `parameters` field.",
    fix: "Use one type, and enums of strings.",
    source: "github.com/taylorwilsdon/google_workspace_mcp/issues/1099",
    tool: ({ tool }) => [
      ...keywordHits(tool, "type", Array.isArray, "is a list"),
      ...keywordHits(tool, "const", always, "is not known to Gemini"),
      ...keywordHits(
        tool,
        "enum",
        (values) => listOf(values).some((value) => typeof value !== "string"),
        "holds other values than strings",
      ),
    ],
  },
];
