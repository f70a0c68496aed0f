import { ToolError } from "../base/errors.ts";
import { mapValues } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { ToolDef } from "../model/definition.ts";
import { CALLER_ID } from "../model/guards.ts";
import type { Call } from "../toolset/runnable.ts";

// To the runners, `${caller.id}` is one more variable, whose value each call brings.

const VARIABLE = "TOOLKIT_CALLER_ID";

type Table = Record<string, string> | undefined;

function namesCaller(table: Table): boolean {
  return Object.values(table ?? {}).some((text) => text.includes(CALLER_ID));
}

export function callerAsVariable(table: Table): Table {
  return mapValues(table ?? {}, (text) => text.replaceAll(CALLER_ID, () => `\${${VARIABLE}}`));
}

/** The tool as its runner takes it: the same object, unless it names the caller. */
export function withCallerVariable(tool: ToolDef): ToolDef {
  const { command, http } = tool;
  if (command && namesCaller(command.env))
    return { ...tool, command: { ...command, env: callerAsVariable(command.env) } };
  if (!http || !(namesCaller(http.headers) || namesCaller(http.fallbacks?.headers))) return tool;
  const fallbacks = http.fallbacks && { ...http.fallbacks, headers: callerAsVariable(http.fallbacks.headers) };
  return { ...tool, http: { ...http, headers: callerAsVariable(http.headers), fallbacks } };
}

/** The call with that variable set. An id that would not arrive as it is could pass for another, so it is refused. */
export function withCallerId(call: Call, { name, http }: ToolDef): Call {
  const id = call.context.caller?.id;
  if (id === undefined) {
    const message = `${name} sends ${CALLER_ID}, but no caller is signed in. Serve it over HTTP with [server.auth].`;
    throw new ToolError("invalid_configuration", message);
  }
  if (http ? !/^[!-~]([ -~]*[!-~])?$/.test(id) : id.includes("\0") || !id.isWellFormed()) {
    const place = http ? "a header, which takes printable ASCII on one line" : "an environment variable";
    throw new ToolError("invalid_configuration", `${name} cannot put the caller's id ${quote(id)} into ${place}.`);
  }
  return { ...call, config: { ...call.config, [VARIABLE]: id } };
}
