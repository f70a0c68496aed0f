import { getOwn, isObject, type Path } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { ApiDef, CredentialsDef } from "../model/definition.ts";
import { type Finding, onlyForCheck, warningAt } from "../model/findings.ts";
import { CALLER_VALUE } from "../model/guards.ts";
import type { Runner } from "../runners/runner.ts";
import { RUNNERS, WAYS } from "../runners/table.ts";
import { variablesIn } from "../system/variables.ts";
import type { LoadContext } from "./context.ts";
import { forEachLeaf } from "./leaves.ts";
import { secretsInAuth, secretsInRequest } from "./literal-secrets.ts";

/** `$TOKEN` and `${TOKEN:-default}`, as a shell would read them. */
const SHELL_SPELLING = /\$([A-Z][A-Z\d_]{2,})\b|\$\{(?!arg:caller\.)(\w+):[^}]*\}/;

/** Only `${VAR}` is read from the environment. Any other spelling would be sent as it stands. */
export function checkVariables({ tables, findings }: LoadContext): void {
  const check = (value: unknown, path: Path): void => {
    if (isObject(value)) for (const [key, item] of Object.entries(value)) check(item, [...path, key]);
    const match = typeof value === "string" ? SHELL_SPELLING.exec(value) : null;
    if (!match) return;
    const fix = `To read the environment, write \${${match[1] ?? match[2]}}.`;
    findings.push(warningAt(path, "literal-variable", `${quote(match[0])} is sent as it stands.`, fix));
  };
  const checkAuth = (auth: CredentialsDef | undefined, path: Path): void => {
    findings.push(...secretsInAuth(auth, path));
    for (const name of variablesIn([auth?.bearer, auth?.password, auth?.client_secret])) {
      const setting = getOwn(tables.config, name);
      if (!setting || setting.secret !== undefined) continue;
      const message = `${name} is sent as a credential, but its setting is not secret, so it is never masked.`;
      findings.push(
        warningAt([...path, "auth"], "unmasked-credential", message, `Add secret = true to [config.${name}].`),
      );
    }
  };
  for (const [name, { env, url, headers, auth, variants }] of Object.entries(tables.sources ?? {})) {
    check({ env, url, headers, auth, variants }, ["sources", name]);
    checkAuth(auth, ["sources", name]);
  }
  forEachLeaf(tables.sources, ["sources"], (leaf, path) => findings.push(...callerPartsIn(leaf, path)));
  for (const [name, api] of Object.entries(tables.apis ?? {})) {
    check(api, ["apis", name]);
    checkAuth(api.auth, ["apis", name]);
    findings.push(...secretsInRequest(api, ["apis", name]));
  }
  for (const [index, table] of (tables.tool ?? []).entries()) {
    for (const way of WAYS) {
      const written = table[way] && (RUNNERS[way] as Runner).sendsAsWritten?.(table);
      if (!written) continue;
      const { sent, at } = written;
      const path = ["tool", index, ...at];
      check(sent, path);
      checkAuth(sent.auth, path);
      if (sent.api !== undefined) findings.push(...secretsInRequest(sent as Partial<ApiDef>, path));
    }
  }
}

/** `checkGuards` refuses the caller's id and claims in a source. Any other part of the caller would be sent as text. */
function callerPartsIn(value: unknown, path: Path): Finding[] {
  const [use] = typeof value === "string" ? (/\$\{caller\.[^{}]*\}/.exec(value.replace(CALLER_VALUE, "")) ?? []) : [];
  if (use === undefined) return [];
  const message = `${use} is sent as it stands: all callers share one connection to a source.`;
  const fix = "To call a service as the caller, declare it in [apis], and set as_caller in its auth.";
  return [onlyForCheck(warningAt(path, "literal-variable", message, fix))];
}
