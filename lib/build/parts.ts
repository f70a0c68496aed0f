import { isPerCaller } from "../model/definition.ts";
import type { BuiltData } from "../project/built.ts";
import { RUNNERS, WAYS } from "../runners/table.ts";

/** What no entry asks for, but a flag or a variable at run time may. `--with` names them. */
export const EXTRAS = ["store", "telemetry"] as const;
export type Extra = (typeof EXTRAS)[number];

/** Modules that the runtime loads with `import()`. One that is in no part is in every built server. */
interface Part {
  modules: string[];
  isNeeded(data: BuiltData, extras: readonly Extra[]): boolean;
}

const promptsAndResourcesOf = ({ prompts, resources }: BuiltData) => [...prompts, ...resources];
const hasSource = (data: BuiltData): boolean => Object.keys(data.sources).length > 0;

/** A server with sign-in is one that a team deploys, and has every extra. */
function isAskedFor(extra: Extra): Part["isNeeded"] {
  return ({ server }, extras) => extras.includes(extra) || server.auth !== undefined;
}

function runnerPart(way: keyof typeof RUNNERS): Part {
  return { modules: [`lib/runners/${way}/runner`], isNeeded: ({ tools }) => tools.some((tool) => tool[way]) };
}

export const PARTS: Record<string, Part> = {
  checks: {
    modules: WAYS.filter((way) => "checks" in RUNNERS[way]).map((way) => `lib/runners/${way}/check`),
    isNeeded: () => false,
  },
  ...Object.fromEntries(WAYS.map((way) => [`${way} tools`, runnerPart(way)])),
  sources: {
    modules: ["lib/runners/source/prompts-and-resources", "lib/mcp/client/upstream", "lib/runners/http/auth"],
    isNeeded: hasSource,
  },
  "sign-in": { modules: ["lib/mcp/server/auth/oauth"], isNeeded: ({ server }) => server.auth !== undefined },
  "calls as the caller": {
    modules: ["lib/runners/http/as-caller/credentials"],
    isNeeded: ({ tools }) => tools.some(({ http }) => isPerCaller(http?.auth)),
  },
  "ctx.call": { modules: ["lib/toolset/inner-calls"], isNeeded: ({ tools }) => tools.some(({ calls }) => calls) },
  picks: { modules: ["lib/runners/pick/pick"], isNeeded: ({ tools }) => tools.some((tool) => tool.pick) },
  "prompts and resources": {
    modules: ["lib/runners/declared-prompts-and-resources", "lib/runners/handler/prompts-and-resources"],
    isNeeded: (data) => promptsAndResourcesOf(data).length > 0,
  },
  "schemas of a library": { modules: ["lib/schema/standard-input"], isNeeded: () => false },
  skills: { modules: ["lib/runners/skills", "lib/mcp/server/skills"], isNeeded: ({ skills }) => skills !== undefined },
  "a reader of skills": { modules: ["lib/skills/read"], isNeeded: () => false },
  store: { modules: ["lib/mcp/server/store/store"], isNeeded: isAskedFor("store") },
  tasks: {
    modules: ["lib/mcp/server/tasks/tasks", "lib/mcp/server/store/tasks/keeper"],
    isNeeded: ({ tools }) => tools.some(({ task }) => task),
  },
  telemetry: { modules: ["lib/mcp/server/telemetry/telemetry"], isNeeded: isAskedFor("telemetry") },
  texts: {
    modules: ["lib/runners/text/prompts-and-resources"],
    isNeeded: (data) => promptsAndResourcesOf(data).some(({ text, file }) => (text ?? file) !== undefined),
  },
};

/** The modules that this server can never load, each with what to say if it does try. */
export function modulesLeftOut(data: BuiltData, extras: readonly Extra[]): Map<string, string> {
  const unneeded = Object.entries(PARTS).filter(([, part]) => !part.isNeeded(data, extras));
  return new Map(unneeded.flatMap(([name, { modules }]) => modules.map((module) => [module, absenceOf(name)])));
}

function absenceOf(part: string): string {
  const remedy = EXTRAS.some((extra) => extra === part) ? ` Build it again with --with ${part}.` : "";
  return `This server was built without ${part}.${remedy}`;
}
