import type { Path } from "../base/json.ts";
import { BODY_KEYS, type ToolDef } from "../model/definition.ts";
import type { PromptOrResourceDef } from "../model/prompts-and-resources.ts";
import { type Slot, slotsWithin } from "../model/slots.ts";
import { isCheckTask } from "../model/tasks.ts";
import type { PromptOrResourceRunner, Runner, Sender } from "./runner.ts";

/** Each way for a tool to run, by the key that asks for it. Its code is in the folder of that name. */
export const RUNNERS = {
  handler: { load: () => import("./handler/runner.ts") },
  command: {
    load: () => import("./command/runner.ts"),
    checks: () => import("./command/check.ts"),
    sends: ({ command }) => ({ env: command?.env }),
    sendsAsWritten: ({ env }) => ({ at: [], sent: { env } }),
    callerPlace: {
      name: "an environment variable",
      fits: (text) => !text.includes("\0") && text.isWellFormed(),
      map: ({ command, ...tool }, change) => ({
        ...tool,
        command: command && { ...command, env: change(command.env) },
      }),
    },
    starts: ({ command }) => command && { ...command, argv: command.argv.flat() },
    slots: ({ command }) => [
      ...slotsWithin(command?.argv, ["command"], false),
      ...slotsWithin(command?.stdin, ["stdin"], false),
      ...slotsWithin(command?.env, ["env"], true),
    ],
  },
  http: {
    load: () => import("./http/runner.ts"),
    checks: () => import("./http/check.ts"),
    sends: ({ http }) => withoutBody(http),
    sendsAsWritten: ({ http }) => ({ at: ["http"], sent: withoutBody(http) }),
    callerPlace: {
      name: "a header, which takes printable ASCII on one line",
      fits: (text) => /^[!-~]([ -~]*[!-~])?$/.test(text),
      map({ http, ...tool }, change) {
        const fallbacks = http?.fallbacks && { ...http.fallbacks, headers: change(http.fallbacks.headers) };
        return { ...tool, http: http && { ...http, headers: change(http.headers), fallbacks } };
      },
    },
    picksItself: true,
    isConcurrent: true,
    slots: ({ http }) => [
      ...(http?.api === undefined
        ? slotsWithin(http?.url, ["http", "url"], true)
        : slotsWithin(http.path, ["http", "path"], true)),
      ...(["query", "headers"] as const).flatMap((key) => slotsWithin(http?.[key], ["http", key], true)),
      ...BODY_KEYS.flatMap((key) => slotsWithin(http?.[key], ["http", key], false)),
    ],
  },
  source: { load: () => import("./source/runner.ts"), isRemote: true, isConcurrent: true },
} satisfies { [Key in keyof ToolDef]?: Runner };

function withoutBody(request: object = {}): Sender {
  return Object.fromEntries(Object.entries(request).filter(([key]) => !BODY_KEYS.some((body) => body === key)));
}

/** The same for prompts and resources. */
export const PROMPT_AND_RESOURCE_RUNNERS: {
  [Key in keyof PromptOrResourceDef]?: () => Promise<PromptOrResourceRunner>;
} = {
  handler: () => import("./handler/prompts-and-resources.ts"),
  text: () => import("./text/prompts-and-resources.ts"),
  file: () => import("./text/prompts-and-resources.ts"),
  source: () => import("./source/prompts-and-resources.ts"),
};

export const WAYS = Object.keys(RUNNERS) as (keyof typeof RUNNERS)[];
export const PROMPT_AND_RESOURCE_WAYS = Object.keys(PROMPT_AND_RESOURCE_RUNNERS) as (keyof PromptOrResourceDef)[];

/** `undefined` for a tool that is only declared. */
export function runnerOf(tool: ToolDef): Runner | undefined {
  const way = WAYS.find((key) => tool[key] !== undefined);
  return way && RUNNERS[way];
}

export function slotsOfTool(tool: ToolDef): (Slot & { path: Path })[] {
  return WAYS.flatMap((way) => (tool[way] === undefined ? [] : ((RUNNERS[way] as Runner).slots?.(tool) ?? [])));
}

export function sentBy(tool: ToolDef): Sender {
  return runnerOf(tool)?.sends?.(tool) ?? {};
}

/** Whether a server of the user's own must have a function for it. */
export function needsCode(
  tool: Partial<Record<(typeof WAYS)[number] | "name" | "namespace" | "listed", unknown>>,
): boolean {
  return (
    !isCheckTask(tool) && tool.listed !== false && WAYS.every((way) => way === "handler" || tool[way] === undefined)
  );
}

/** For a message: "handler, command, http or source", and any `more`. */
export function waysToRun(more: readonly string[] = []): string {
  const ways = [...WAYS.slice(0, -1), ...more.filter((way) => !(way in RUNNERS))];
  return `${ways.join(", ")} or ${WAYS.at(-1)}`;
}
