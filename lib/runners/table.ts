import type { Path } from "../base/json.ts";
import { BODY_KEYS, type CredentialsDef, type ToolDef } from "../model/definition.ts";
import type { PromptOrResourceDef } from "../model/prompts-and-resources.ts";
import { type Slot, slotsWithin } from "../model/slots.ts";
import { isCheckTask } from "../model/tasks.ts";
import type { OperationRunner, Runner, Sender, WrittenPath, WrittenProgram } from "./runner.ts";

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
      at: ["env"],
      fits: (text) => !text.includes("\0") && text.isWellFormed(),
      map: ({ command, ...tool }, change) => ({
        ...tool,
        command: command && { ...command, env: change(command.env) },
      }),
    },
    paths: pathsOfProgram,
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
      at: ["http", "headers"],
      fits: (text) => /^[!-~]([ -~]*[!-~])?$/.test(text),
      map({ http, ...tool }, change) {
        const fallbacks = http?.fallbacks && { ...http.fallbacks, headers: change(http.fallbacks.headers) };
        return { ...tool, http: http && { ...http, headers: change(http.headers), fallbacks } };
      },
    },
    credentials: ({ http }) => http?.auth,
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

/** A source's program is written as a tool's is. */
export function pathsOfProgram({ command = [], cwd, env }: WrittenProgram): WrittenPath[] {
  return [
    { at: ["cwd"], value: cwd },
    ...command.map((value, index) => ({ at: ["command", index], value, mayBeText: index > 0 })),
    { at: ["env"], value: env, mayBeText: true },
  ];
}

function withoutBody(request: object = {}): Sender {
  return Object.fromEntries(Object.entries(request).filter(([key]) => !BODY_KEYS.some((body) => body === key)));
}

/** The same for prompts and resources. */
export const OPERATION_RUNNERS: {
  [Key in keyof PromptOrResourceDef]?: () => Promise<OperationRunner>;
} = {
  handler: () => import("./handler/prompts-and-resources.ts"),
  text: () => import("./text/prompts-and-resources.ts"),
  file: () => import("./text/prompts-and-resources.ts"),
  source: () => import("./source/prompts-and-resources.ts"),
};

export const WAYS = Object.keys(RUNNERS) as (keyof typeof RUNNERS)[];
export const PROMPT_AND_RESOURCE_WAYS = Object.keys(OPERATION_RUNNERS) as (keyof PromptOrResourceDef)[];

/** `undefined` for a tool that is only declared. */
export function runnerOf(tool: ToolDef): Runner | undefined {
  const way = WAYS.find((key) => tool[key] !== undefined);
  return way && RUNNERS[way];
}

/** The runners that a definition or a `[[tool]]` table asks for. More than one is a fault. */
export function runnersOf(tool: Partial<Record<(typeof WAYS)[number], unknown>>): Runner[] {
  return WAYS.filter((way) => tool[way] !== undefined).map((way) => RUNNERS[way]);
}

export function slotsOfTool(tool: ToolDef): (Slot & { path: Path })[] {
  return runnersOf(tool).flatMap((runner) => runner.slots?.(tool) ?? []);
}

export function credentialsOf(tool: ToolDef): CredentialsDef | undefined {
  return runnerOf(tool)?.credentials?.(tool);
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
