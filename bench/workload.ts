import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printTool, wireKeysOf } from "../lib/edit/toml/wire-keys.ts";
import type { JsonSchema } from "../lib/schema/structure.ts";
import { OPTIONAL, PATH, type Parameter } from "./parameters.ts";

const VERBS = ["find", "read", "list", "check", "trace"];
const NOUNS = ["symbols", "files", "references", "issues", "commits", "tests", "imports", "types", "notes", "builds"];

/** The call that the throughput measures repeat. It uses every kind of parameter. */
export const CALL = {
  name: "find_symbols_0",
  arguments: { path: "src/main.ts", limit: 5, mode: "brief", tags: ["a", "b"], range: { start: 1, end: 9 } },
};

/** Each breaks one rule of that tool's schema. */
export const INVALID_ARGUMENTS = [
  {},
  { path: "" },
  { path: "a", limit: 0 },
  { path: "a", mode: "other" },
  { path: "a", tags: [{}] },
  { path: "a", range: { end: 9 } },
];

export interface Tool {
  name: string;
  category: string;
  description: string;
  parameters: Parameter[];
}

/** Tools of three to five parameters, about 725 bytes each on the wire. */
export function toolsOf(count: number): Tool[] {
  return Array.from({ length: count }, (_, index) => {
    const [verb, noun = ""] = [VERBS[index % VERBS.length], NOUNS[Math.floor(index / VERBS.length) % NOUNS.length]];
    const first = index % 3;
    return {
      name: `${verb}_${noun}_${index}`,
      category: noun,
      description: `Use this to ${verb} the ${noun} of area ${index}. It returns the matches in order of relevance, with their locations.`,
      parameters: [PATH, ...OPTIONAL.slice(first, first + 4 - (index % 5 === 4 ? 2 : index % 2))],
    };
  });
}

export function inputSchemaOf(parameters: readonly Parameter[], limit = 500): JsonSchema {
  const properties = parameters.map((each) => [
    each.name,
    { ...each.schema, ...(each.name === "limit" && { maximum: limit }), description: each.description },
  ]);
  return { type: "object", required: ["path"], properties: Object.fromEntries(properties) };
}

export function toolsToml(count: number, limit = 500): string {
  const tables = toolsOf(count).map(({ name, category, description, parameters }, index) => {
    const inputSchema = inputSchemaOf(parameters, limit);
    const local = { category, handler: "echo::echo", annotations: "ro", presets: index < 20 ? ["minimal"] : undefined };
    return printTool(name, wireKeysOf({ name, description, inputSchema }), local);
  });
  return `schema_version = "v2"\n\n[server]\nname = "bench"\n\n${tables.join("\n\n")}\n`;
}

/** A README of the usual kind, about 7 KB for 100 tools, with a count of each sort for `check` to read. */
function readme(count: number): string {
  const tools = toolsOf(Math.min(count, 100));
  return [
    "# bench",
    `A server that exposes ${count} tools for finding your way around **a code base**.`,
    '## Install\n\n```json\n{ "mcpServers": { "bench": { "command": "toolkit", "args": ["serve"] } } }\n```',
    `## At a glance\n\n- Tools: ${count}\n- Presets: minimal (20)`,
    `All <!-- toolkit:tools -->${count}<!-- /toolkit --> of them only read. See the [guide](docs/guide.md).`,
    "## Tools",
    ["| Tool | Use |", "| --- | --- |"]
      .concat(tools.map(({ name, description }) => `| \`${name}\` | ${description.split(". ")[0]}. |`))
      .join("\n"),
    "## Licence\n\nMIT\n",
  ].join("\n\n");
}

/** The same tools with echo handlers: as a toolkit project, as Zod schemas, and as a Toolbox config. */
export function writeWorkload(dir: string, count: number): void {
  const tools = toolsOf(count);
  mkdirSync(join(dir, "handlers"), { recursive: true });
  writeFileSync(join(dir, "tools.toml"), toolsToml(count));
  writeFileSync(join(dir, "README.md"), readme(count));
  writeFileSync(join(dir, "handlers/echo.ts"), "export const echo = (args: object): object => args;\n");

  const zodTools = tools.map(({ name, description, parameters }) => {
    const shape = parameters.map((each) => `${each.name}: ${each.zod}.describe(${JSON.stringify(each.description)})`);
    return `  { name: "${name}", description: ${JSON.stringify(description)}, schema: z.object({ ${shape.join(", ")} }) },`;
  });
  writeFileSync(join(dir, "zod-tools.mjs"), `export default (z) => [\n${zodTools.join("\n")}\n];\n`);

  // Listing sends no request, so nothing needs to listen on the source's port.
  const source = {
    kind: "source",
    name: "api",
    type: "http",
    baseUrl: "http://127.0.0.1:9",
    allowPrivateNetworks: true,
  };
  const httpTools = tools.map(({ name, description, parameters }) => ({
    ...{ kind: "tool", name, type: "http", source: "api", method: "GET", path: "/echo", description },
    queryParams: parameters.map((each) => ({
      name: each.name,
      description: each.description,
      required: each === PATH,
      ...each.toolbox,
    })),
  }));
  writeFileSync(
    join(dir, "toolbox.yaml"),
    [source, ...httpTools].map((document) => JSON.stringify(document)).join("\n---\n"),
  );
}
