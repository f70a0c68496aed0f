import { dirname, isAbsolute, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import { withoutUndefined } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { importPath } from "../file/handler-files.ts";
import { posixRelative } from "../system/files.ts";
import type { Origin, OriginOptions } from "./origin.ts";
import { serverOrigin } from "./server.ts";

/** A stdio server. The command is typed in the working directory, and must mean the same from the file's folder. */
export function commandOrigin([program = "", ...args]: string[], { file, env, canAsk }: OriginOptions): Origin {
  const base = dirname(file);
  const isRelativePath = /[/\\]/.test(program) && !isAbsolute(program);
  const source = withoutUndefined({
    command: [isRelativePath ? importPath(base, resolve(program)) : program, ...args],
    env: env && Object.fromEntries(env.map(parseVariable)),
    cwd: posixRelative(base, process.cwd()) || undefined,
  });
  return serverOrigin(`The server ${quote(program, 200)}`, source, base, canAsk);
}

function parseVariable(name: string): [string, string] {
  if (/^[A-Za-z_]\w*$/.test(name)) return [name, `\${${name}}`];
  throw new InputError(
    "--env takes only a variable's name, as in --env API_KEY, so that its value is never written down.",
  );
}
