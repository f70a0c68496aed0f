import type { Command } from "commander";
import { InputError } from "../../../lib/base/errors.ts";
import { tryParseJson } from "../../../lib/base/json.ts";
import { quote } from "../../../lib/base/wording.ts";
import { namedCaller } from "../../../lib/model/callers.ts";
import type { ServerDef } from "../../../lib/model/definition.ts";
import { SCOPE, SCOPE_RULE } from "../../../lib/model/guards.ts";
import { readVariable } from "../../../lib/system/variables.ts";
import type { Caller } from "../../../lib/toolset/call-context.ts";
import { withToken } from "../../../lib/toolset/caller-token.ts";
import { collect } from "./collect.ts";
import { addEnvFile } from "./env-file.ts";
import { addFormat, addRoot, addSelection } from "./flags.ts";

export interface CallerFlags {
  as?: string;
  role?: string[];
  scope?: string[];
  claim?: string[];
}

/** For commands that try a file out. A server learns who is calling only from a token. */
export function addCaller(command: Command): Command {
  return command
    .option("--as <id>", "act as this caller, to whom roles and scopes then apply")
    .option("--role <role>", "give that caller this role (repeats)", collect)
    .option("--scope <scope>", "give that caller this scope (repeats)", collect)
    .option("--claim <name=value>", "give that caller this claim; a list is JSON (repeats)", collect);
}

/** `undefined` without `--as`. Their token, which only `as_caller` needs, is `TOOLKIT_CALLER_TOKEN`. */
export function callerOf({ as: id, role, scope, claim }: CallerFlags, { auth }: ServerDef): Caller | undefined {
  if (id === undefined) {
    if (role ?? scope ?? claim) throw new InputError("--role, --scope and --claim need --as.");
    return undefined;
  }
  if (id === "") throw new InputError("--as takes a caller's id, such as ada.");
  const wrong = scope?.find((each) => !SCOPE.test(each));
  if (wrong !== undefined) throw new InputError(`--scope takes one scope, in ${SCOPE_RULE}; got ${quote(wrong)}.`);
  const claims = Object.fromEntries((claim ?? []).map(claimIn));
  return withToken(namedCaller({ id, roles: role, scopes: scope, claims }, auth), readVariable("TOOLKIT_CALLER_TOKEN"));
}

function claimIn(text: string): [string, unknown] {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InputError(`--claim takes NAME=VALUE; got ${quote(text)}.`);
  return [name, (/^[[{]/.test(value) && tryParseJson(value)) || value];
}

/** The flags of each command that runs some entries and ends. */
export function addRunFlags(command: Command): Command {
  return addFormat(addEnvFile(addRoot(addSelection(addCaller(command)))));
}
