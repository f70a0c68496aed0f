import { formatPath, type Path } from "../base/json.ts";
import type { Registry } from "../file/registry.ts";
import type { Host } from "../file/tables.ts";
import type { ToolDef } from "../model/definition.ts";
import type { PromptDef, ResourceDef } from "../model/prompts-and-resources.ts";
import { type JsonSchema, type Subschema, subschemas, subschemasWith } from "../schema/structure.ts";

/** One place where a rule fires. For a rule about one entry, `path` starts inside that entry's table. */
export interface Hit {
  path: Path;
  message: string;
}

/** A subschema whose `path` starts inside the tool's table. */
export interface Part extends Subschema {
  root: JsonSchema;
}

export interface Subject {
  tool: ToolDef;
  /** The subschemas of its output schema, which several rules read. */
  outputs: Part[];
  file: WholeFile;
}

export interface PromptOrResourceSubject {
  kind: "prompt" | "resource";
  entry: PromptDef | ResourceDef;
  file: WholeFile;
}

export interface WholeFile {
  registry: Registry;
  hosts: readonly Host[];
  toolsByName: Map<string, ToolDef>;
  /** The first tool with each name, once `-` and `.` are `_`. */
  toolsByPlainName: Map<string, ToolDef>;
}

export interface Rule {
  id: string;
  /** Default: warn. */
  level?: "error";
  /** The hosts that it concerns. Without them, it runs for any host. */
  hosts?: readonly Host[];
  firesOn: string;
  why: string;
  fix: string;
  /** Where the host's behaviour was reported. */
  source?: string;
  /** Said in place of `why` and `fix` of a prompt or a resource. */
  ofPromptsAndResources?: { why: string; fix?: string };
  /** The same for what `file` finds. */
  ofFile?: { why: string; fix?: string };
  tool?(subject: Subject): Hit[] | Promise<Hit[]>;
  promptOrResource?(subject: PromptOrResourceSubject): Hit[];
  file?(file: WholeFile): Hit[];
}

/** The subschemas of one of a tool's schemas: all, or those with a keyword. */
export function partsAt(tool: ToolDef, key: "input_schema" | "output_schema", keyword?: string): Part[] {
  const root = tool[key];
  if (!root) return [];
  const found = keyword === undefined ? subschemas(root) : subschemasWith(root, keyword);
  return found.map(({ schema, path }) => ({ root, schema, path: [key, ...path] }));
}

export function partsWith(tool: ToolDef, keyword: string): Part[] {
  return partsAt(tool, "input_schema", keyword).concat(partsAt(tool, "output_schema", keyword));
}

export function hitIf(condition: unknown, path: Path, message: string): Hit[] {
  return condition ? [{ path, message }] : [];
}

/** A hit that says where in the schema it is. */
export function hitAt(path: Path, problem: string): Hit {
  return { path, message: `${formatPath(path)} ${problem}` };
}

export function plainName(name: string): string {
  return name.replace(/[-.]/g, "_");
}
