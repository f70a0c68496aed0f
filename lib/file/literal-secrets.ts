import type { Path } from "../base/json.ts";
import type { ApiDef, CredentialsDef } from "../model/definition.ts";
import { errorAt, type Finding, warningAt } from "../model/findings.ts";

// Generated code and builds hold a definition as it is written, so a credential must come from a variable.

const SECRET_KEYS = ["bearer", "password", "client_secret"] as const;
const NAME_OF_A_KEY = /(api[-_]?key|(api|access|auth|private)[-_]?token|secret|password)$/i;
const PASSWORD_IN_URL = /^https?:\/\/[^/?#:@]*:([^/?#]*)@/i;
/** A variable or a slot. */
const FILLED = /\{[^{}\s"]+\}/;
const FIX = "Write ${VAR}, and set that variable.";

/** Where a key is the user's name, the password is a filler such as "x". */
function isWritten(value: unknown): boolean {
  return typeof value === "string" && value.length >= 4 && !FILLED.test(value);
}

function refusal(path: Path, what: string): Finding {
  return errorAt(path, "literal-secret", `${what} is a secret, and would be written into generated code.`, FIX);
}

export function secretsInAuth(auth: CredentialsDef | undefined, path: Path): Finding[] {
  return SECRET_KEYS.filter((key) => isWritten(auth?.[key])).map((key) => refusal([...path, "auth", key], key));
}

/** A name only suggests a key, and some keys are public, so that is a warning. */
export function secretsInRequest(request: Partial<ApiDef>, path: Path): Finding[] {
  const inUrl = isWritten(PASSWORD_IN_URL.exec(request.url ?? "")?.[1]);
  const inEntries = (["headers", "query"] as const).flatMap((table) =>
    Object.entries(request[table] ?? {}).flatMap(([name, value]) => {
      const at = [...path, table, name];
      if (!isWritten(value)) return [];
      if (/^(proxy-)?authorization$/i.test(name)) return refusal(at, name);
      const message = `${name} looks like a secret, and is written into generated code.`;
      return NAME_OF_A_KEY.test(name) ? warningAt(at, "literal-secret", message, FIX) : [];
    }),
  );
  return inUrl ? [refusal([...path, "url"], "The URL's password"), ...inEntries] : inEntries;
}
