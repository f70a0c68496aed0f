import { InputError } from "../../base/errors.ts";
import { getOwn } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import { errorAt, type Finding } from "../../model/findings.ts";
import { displayPath, isFile, readText } from "../../system/files.ts";
import { resolvePath } from "../../system/paths.ts";
import { type Lock, lockPathOf, parseLock } from "./lock.ts";
import { stalePickFindings } from "./picks.ts";
import { changedFileOf, checksumOfFile, specsOf } from "./specs.ts";

/** A lock that cannot be read, each `spec` that is not the one in the lock, and each stale `pick`. No spec is parsed. */
export async function lockFindings(registry: Registry, updateCommand: string): Promise<Finding[]> {
  const file = lockPathOf(registry.file);
  let lock: Lock;
  try {
    lock = parseLock(isFile(file) ? readText(file) : undefined, registry.file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ code: "invalid-lock", severity: "error", message: error.message, file }];
  }
  const ofSpecs = [...specsOf(registry)].flatMap(([api, { table, path }]) => {
    const stale = (message: string, fix = `Run: ${updateCommand}`): Finding =>
      errorAt(["apis", table, "spec"], "stale-spec", message, fix);
    const spec = resolvePath(registry.dir, path);
    const [found, locked] = [checksumOfFile(spec), getOwn(lock.apis, api)];
    if (found === undefined)
      return stale(
        `There is no file ${displayPath(spec)}.`,
        "Correct the path. To stop following the spec, remove this key.",
      );
    if (!locked)
      return stale(`${displayPath(file)} does not hold ${displayPath(spec)}, so the tools may not match it.`);
    if (locked.checksum === undefined)
      return stale(
        `Some tools may not match ${displayPath(spec)}: a conflict is open, or only some were taken from it.`,
      );
    const changed = found === locked.checksum ? changedFileOf(spec, locked) : spec;
    return changed ? stale(`${displayPath(changed)} has changed since ${displayPath(file)} was written.`) : [];
  });
  return [...ofSpecs, ...(await stalePickFindings(registry.tools, lock))];
}
