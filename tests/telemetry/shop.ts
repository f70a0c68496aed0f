import { project, toolTable } from "../support/cli.ts";
import { session } from "../support/servers.ts";
import { OPEN_INPUT } from "../support/upstreams.ts";

export const TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";
export const CALLER_SPAN = "00f067aa0ba902b7";
export const traceparent = `00-${TRACE_ID}-${CALLER_SPAN}-01`;

const HANDLERS = `
export const id = (_args, ctx) => ctx.callId;
export const fail = (args) => { throw new Error(\`No \${args.word}.\`); };
export const hang = () => { console.error("hanging"); return new Promise(() => {}); };
`;

export function shop(...tables) {
  const tools = ["id", "fail", "hang"].map((name) => toolTable(name, OPEN_INPUT, `handler = "h::${name}"`));
  const sure = toolTable("sure", OPEN_INPUT, 'handler = "h::id"', "confirm = true");
  const toml = ['schema_version = "v2"\n[server]\nname = "shop"', ...tools, sure, ...tables].join("\n");
  return project({ "tools.toml": toml, "handlers/h.ts": HANDLERS });
}

export function sessionWith(env, { dir } = shop(), options = {}) {
  return session(dir, [], { env: { ...process.env, ...env }, ...options });
}
