import type { JsonObject } from "../../base/json.ts";
import type { ToolPolicy } from "../../model/declaration.ts";
import type { PromptInfo, ResourceInfo, ResourceTemplateInfo } from "../../model/prompts-and-resources.ts";
import type { SkillInfo } from "../../model/skills.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import type { Caller } from "../call-context.ts";
import type { CallPool } from "../call-pool.ts";
import type { Call, RunnableTool } from "../runnable.ts";

/**
 * Getting a prompt, reading a resource, listing a template's members or completing an argument. Each is run as a tool
 * is, so it has the same queue, timeout, questions and shutdown. Its answer is the result's `structuredContent`.
 */
export type Operation = RunnableTool;

export interface Served {
  /** Gets a prompt from its arguments, or reads a resource from `{ uri }`. A view judges the entry by this. */
  run: Operation;
  /** The Toolsets that it was merged in from, outermost first. */
  via?: readonly CallPool[];
}

export interface Completable<Info> extends Served {
  info: Info;
  /** Takes a `CompletionRequest`. */
  complete?: Operation;
}

export type CompletionRequest = { argument: string; value: string; others: Record<string, string> };

export type Unsubscribe = () => void;

export interface Reader extends Served {
  /** Absent for a template, and for a backend that lists its own. */
  info?: ResourceInfo;
  /** Set for a skill's `SKILL.md`. */
  skill?: SkillInfo;
  /** Its URI or template. A backend has none, and may have any URI. */
  uri?: string;
  /** The selection has left it out. It is here for its guards alone. */
  isLeftOut?: boolean;
  /** Decides between several backends. */
  lists?(uri: string): Promise<boolean>;
  /** Gives more resources to list. */
  list?: Operation;
  /** Asks another server to tell of changes. */
  watch?(uri: string): Promise<Unsubscribe>;
}

/** Gets a resource's URI when that has changed, and nothing when the list of resources has. */
export type ChangeListener = (uri?: string) => void;

export interface Capabilities {
  prompts: boolean;
  resources: boolean;
  completions: boolean;
  skills?: boolean;
}

/** The prompts and resources of a provider. */
export interface PromptsAndResources {
  /** With a caller, only what their roles let them see counts. */
  capabilities(caller?: Caller): Capabilities;
  prompts(): Promise<readonly Completable<PromptInfo>[]>;
  templates(): Promise<readonly Completable<ResourceTemplateInfo>[]>;
  /** The same list for as long as they stay the same, so that it is indexed once. */
  readers(): Promise<readonly Reader[]>;
  listen(listener: ChangeListener): Unsubscribe;
}

export function operation(
  name: string,
  traits: { policy?: ToolPolicy; inputSchema?: JsonSchema } & Pick<
    RunnableTool,
    "profiles" | "config" | "diagnose" | "descriptionFor" | "mentions"
  >,
  answer: (args: JsonObject, call: Call) => unknown,
): Operation {
  const { policy = {}, inputSchema = { type: "object" }, ...rest } = traits;
  return {
    ...rest,
    info: { name, inputSchema, annotations: { readOnlyHint: true } },
    policy,
    run: async (args, call) => ({ content: [], structuredContent: await answer(args, call), isError: false }),
  };
}

/** MCP's prompt arguments are all text. */
export function argumentsSchema({ arguments: declared = [] }: PromptInfo): JsonSchema {
  return {
    type: "object",
    properties: Object.fromEntries(declared.map(({ name }) => [name, { type: "string" }])),
    required: declared.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: { type: "string" },
  };
}

/** The prompts and resources of several providers as one. */
export function mergedPromptsAndResources(
  members: readonly { promptsAndResources?: PromptsAndResources; pool?: CallPool }[],
): PromptsAndResources {
  const merged = <Entry extends Served>(
    of: (member: PromptsAndResources) => Promise<readonly Entry[]>,
  ): (() => Promise<readonly Entry[]>) => {
    let last: { lists: (readonly Entry[] | undefined)[]; all: Entry[] } | undefined;
    return async () => {
      const lists = await Promise.all(members.map(({ promptsAndResources: member }) => member && of(member)));
      if (last?.lists.every((list, index) => list === lists[index])) return last.all;
      const all = members.flatMap(({ pool }, index) =>
        (lists[index] ?? []).map((entry) => (pool ? { ...entry, via: [pool, ...(entry.via ?? [])] } : entry)),
      );
      last = { lists, all };
      return all;
    };
  };
  return {
    capabilities(caller) {
      const each = members.map(({ promptsAndResources }) => promptsAndResources?.capabilities(caller));
      const any = (kind: keyof Capabilities): boolean => each.some((capabilities) => capabilities?.[kind]);
      return {
        prompts: any("prompts"),
        resources: any("resources"),
        completions: any("completions"),
        skills: any("skills"),
      };
    },
    prompts: merged((member) => member.prompts()),
    templates: merged((member) => member.templates()),
    readers: merged((member) => member.readers()),
    listen(listener) {
      const stops = members.map(({ promptsAndResources }) => promptsAndResources?.listen(listener));
      return () => {
        for (const stop of stops) stop?.();
      };
    },
  };
}
