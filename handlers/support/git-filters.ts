// To compare a file, git runs its content filter. Any filter may load code that the write tools can edit, as a script's
// import or a formatter's config file, so a tool that only reads must not run one.
import { join } from "node:path";
import { listSome } from "../../lib/base/wording.ts";
import { isTopOfRepository, runGit } from "./git.ts";

/** Programs that load nothing from the working tree. Files that they manage would all look changed without them. */
const SELF_CONTAINED = /^"?([^\s"]*\/)?git[- ](lfs|crypt|annex)"? [\w %-]*$/;

/** The flags that turn the other filters off, and a note that says so. */
export async function withoutFilters(root: string, signal: AbortSignal): Promise<{ flags: string[]; note: string }> {
  const names = [...new Set(await filtersIn(root, signal))];
  const settings = names.flatMap((name) =>
    ["clean=", "process=", "required=false"].map((key) => `filter.${name}.${key}`),
  );
  return {
    flags: settings.flatMap((setting) => ["-c", setting]),
    note:
      names.length === 0
        ? ""
        : `[These git filters were not run, so their files may show as changed: ${listSome(names)}.]\n`,
  };
}

/** Git also looks inside each submodule, which has a configuration of its own. */
async function filtersIn(dir: string, signal: AbortSignal): Promise<string[]> {
  const [settings, index] = await Promise.all([
    runGit(dir, ["config", "-z", "--get-regexp", String.raw`^filter\..*\.(clean|process)$`], signal),
    runGit(dir, ["ls-files", "-z", "--stage"], signal),
  ]);
  const names = [...settings.matchAll(/filter\.([^\n\0]*)\.\w+\n([^\0]+)\0/g)].flatMap(([, name = "", command = ""]) =>
    SELF_CONTAINED.test(command) ? [] : name,
  );
  for (const [, path = ""] of index.matchAll(/(?:^|\0)160000 [^\t]*\t([^\0]+)/g))
    if (isTopOfRepository(join(dir, path))) names.push(...(await filtersIn(join(dir, path), signal)));
  return names;
}
