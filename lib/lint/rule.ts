import { formatPath, type Path } from "../base/json.ts";
import type { Registry } from "../file/registry.ts";
import type { Host } from "../file/tables.ts";
import type { ToolDef } from "../model/definition.ts";
import type { PromptDef, ResourceDef } from "../model/prompts-and-resources.ts";
import type { JsonSchema, Subschema } from "../schema/structure.ts";

/** One place where a rule fires. For a rule about one entry, `path` starts inside that entry's table. */
export interface Hit {
  path: Path;
  message: string;
}

/** A subschema whose `path` starts inside the tool's table. */
export interface Part extends Subschema {
  root: JsonSchema;
}

/** A tool, with its schemas walked once for all rules. */
export interface Subject {
  tool: ToolDef;
  inputs: Part[];
  outputs: Part[];
  /** The inputs and then the outputs, by each keyword that they have. */
  byKeyword: Map<string, Part[]>;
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

export function partsWith({ byKeyword }: Subject, keyword: string): Part[] {
  return byKeyword.get(keyword) ?? [];
}

export function inputsWith(subject: Subject, keyword: string): Part[] {
  return partsWith(subject, keyword).filter(({ path }) => path[0] === "input_schema");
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
