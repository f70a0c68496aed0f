import type { Path } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { errorAt } from "../model/findings.ts";
import type { WrittenPath } from "../runners/runner.ts";
import { pathsOfProgram, runnersOf } from "../runners/table.ts";
import type { LoadContext } from "./context.ts";
import { forEachLeaf } from "./leaves.ts";
import { BACKSLASH_FIX } from "./toml.ts";

const CONTROL = /\p{Cc}/u;
/** Where a value may be any text, only a drive letter shows that a path was meant. */
const MANGLED_DRIVE_PATH = /^[A-Za-z]:(\p{Cc}\w|\\.*\p{Cc})/u;

/** `"c:\temp"` is valid TOML for `c:`, a tab and `emp`. */
export function checkPaths({ tables, findings }: LoadContext): void {
  const check = (value: unknown, at: Path, pattern = CONTROL): void =>
    forEachLeaf(value, at, (leaf, path) => {
      if (typeof leaf !== "string" || !pattern.test(leaf)) return;
      findings.push(errorAt(path, "invalid-path", `The path ${quote(leaf)} holds a control character.`, BACKSLASH_FIX));
    });
  const checkAll = (paths: WrittenPath[] = [], table: Path): void => {
    for (const { at, value, mayBeText } of paths)
      check(value, [...table, ...at], mayBeText ? MANGLED_DRIVE_PATH : CONTROL);
  };
  check(tables.server?.handlers, ["server", "handlers"]);
  check(tables.generate, ["generate"]);
  check(tables.docs, ["docs"]);
  for (const kind of ["prompt", "resource"] as const) {
    for (const [index, { file }] of (tables[kind] ?? []).entries()) check(file, [kind, index, "file"]);
  }
  for (const [name, source] of Object.entries(tables.sources ?? {}))
    checkAll(pathsOfProgram(source), ["sources", name]);
  for (const [index, tool] of (tables.tool ?? []).entries())
    for (const runner of runnersOf(tool)) checkAll(runner.paths?.(tool), ["tool", index]);
}
