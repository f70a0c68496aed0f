import { InputError } from "../../base/errors.ts";
import { getOwn } from "../../base/json.ts";
import { messageOf } from "../../base/wording.ts";
import type { Registry } from "../../file/registry.ts";
import { errorAt, type Finding } from "../../model/findings.ts";
import { displayPath, fileError, isFile, readText } from "../../system/files.ts";
import { resolvePath } from "../../system/paths.ts";
import { changedFileOf, digestOfFile, specsOf } from "./digests.ts";
import { type Lock, lockPathOf, parseLock } from "./lock.ts";

/** A lock that cannot be read, and each `spec` that is not the one in the lock. No spec is parsed. */
export async function lockFindings(registry: Registry, updateCommand: string): Promise<Finding[]> {
  const file = lockPathOf(registry.file);
  const specs = [...specsOf(registry)].map(([api, { table, path }]) => {
    const spec = resolvePath(registry.dir, path);
    return { api, table, spec, digest: digestOfFile(spec).catch((error: unknown) => fileError("read", spec, error)) };
  });
  let lock: Lock;
  try {
    lock = parseLock(isFile(file) ? readText(file) : undefined, registry.file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ code: "invalid-lock", severity: "error", message: messageOf(error), file }];
  }
  const findings: Finding[] = [];
  for (const { api, table, spec, digest } of specs) {
    const report = (message: string, fix = `Run: ${updateCommand}`): number =>
      findings.push(errorAt(["apis", table, "spec"], "stale-spec", message, fix));
    const [found, locked] = [await digest, getOwn(lock.apis, api)];
    if (typeof found !== "string") {
      const fix = "Correct the path. To stop following the spec, remove this key.";
      report(found?.message ?? `There is no file ${displayPath(spec)}.`, fix);
    } else if (locked?.sha256 === undefined) {
      report(`${displayPath(file)} does not hold ${displayPath(spec)}, so the tools may not match it.`);
    } else {
      const changed = found === locked.sha256 ? await changedFileOf(spec, locked) : spec;
      if (changed) report(`${displayPath(changed)} has changed since ${displayPath(file)} was written.`);
    }
  }
  return findings;
}
