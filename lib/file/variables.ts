import { getOwn, isObject, type Path } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { ApiDef, CredentialsDef } from "../model/definition.ts";
import { warningAt } from "../model/findings.ts";
import { runnersOf } from "../runners/table.ts";
import { variablesIn } from "../system/variables.ts";
import type { LoadContext } from "./context.ts";
import { secretsInAuth, secretsInRequest } from "./literal-secrets.ts";

/** `$TOKEN` and `${TOKEN:-default}`, as a shell would read them. */
const SHELL_SPELLING = /\$([A-Z][A-Z\d_]{2,})\b|\$\{(\w+):[^}]*\}/;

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
  for (const [name, api] of Object.entries(tables.apis ?? {})) {
    check(api, ["apis", name]);
    checkAuth(api.auth, ["apis", name]);
    findings.push(...secretsInRequest(api, ["apis", name]));
  }
  for (const [index, table] of (tables.tool ?? []).entries()) {
    for (const runner of runnersOf(table)) {
      const written = runner.sendsAsWritten?.(table);
      if (!written) continue;
      const { sent, at } = written;
      const path = ["tool", index, ...at];
      check(sent, path);
      checkAuth(sent.auth, path);
      if (sent.api !== undefined) findings.push(...secretsInRequest(sent as Partial<ApiDef>, path));
    }
  }
}
