import { join } from "node:path";
import type { Handler } from "../generated/types.ts";
import { listSome } from "../lib/base/wording.ts";
import { runGit } from "./support/git.ts";
import { withoutFilters } from "./support/git-filters.ts";
import { holdsPrivateKey, privateKindOf, SIGNS_OF_KEYS } from "./support/private-files.ts";
import { resolveInside } from "./support/root.ts";
import { smallText } from "./support/text-files.ts";

/** Windows takes 32,767 characters in a command line. */
const PATHS_AT_ONCE = 100;
// Outside a repository git would compare two words as paths, wherever they lie, but there it refuses --no-notes.
const DIFF = ["diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-notes", "--relative", "--submodule=short"];

type Git = (...args: string[]) => Promise<string>;

export const git_status: Handler<"git_status"> = async (_args, { root, signal }) => {
  const { flags, note } = await withoutFilters(root, signal);
  return note + (await runGit(root, [...flags, "status", "--short", "--branch", "--", "."], signal));
};

export const git_diff: Handler<"git_diff"> = async ({ staged, stat, revision, relative_path }, ctx) => {
  const { root } = await resolveInside(ctx.root, relative_path ?? ".");
  const { flags, note } = await withoutFilters(root, ctx.signal);
  const git: Git = (...args) => runGit(root, [...flags, ...args], ctx.signal);
  // ^{commit} keeps a revision from being read as a file.
  const commit = revision === undefined ? undefined : `${revision}^{commit}`;
  const compared = [
    ...(staged ? ["--cached"] : []),
    ...(commit ? [commit] : []),
    "--",
    `:(literal)${relative_path ?? "."}`,
  ];
  const changed = namesIn(await git(...DIFF, "--name-only", "--no-renames", "-z", ...compared));

  const hidden = new Set(changed.filter((name) => privateKindOf(name)));
  const hasHead = commit !== undefined || (await git("rev-parse", "--verify", "--quiet", "HEAD")) !== "";
  // A hunk from the middle of a key has no header, so each version that the patch may quote is looked at whole.
  for (const version of [undefined, "", ...(hasHead ? [commit ?? "HEAD"] : [])])
    for (const name of await withKeys(changed, version, root, git)) hidden.add(name);

  const without = [...hidden].map((name) => `:(exclude,literal)${name}`);
  const patch = note + (await git(...DIFF, ...(stat ? ["--stat"] : []), ...compared, ...without));
  return hidden.size === 0 ? patch : `${patch}[Left out, as they may hold secrets: ${listSome([...hidden])}.]`;
};

function namesIn(listed: string): string[] {
  return listed.split("\0").filter(Boolean);
}

/** Those of the files that hold a private key in a commit, in the index (`""`), or on disk (`undefined`). */
async function withKeys(names: string[], version: string | undefined, root: string, git: Git): Promise<string[]> {
  const search = ["grep", "--no-color", "--no-full-name", "-lzF", ...SIGNS_OF_KEYS.flatMap((sign) => ["-e", sign])];
  const where = version === undefined ? [] : [version || "--cached"];
  const found: string[] = [];
  for (let start = 0; start < names.length; start += PATHS_AT_ONCE) {
    const paths = names.slice(start, start + PATHS_AT_ONCE).map((name) => `:(literal)${name}`);
    for (const match of namesIn(await git(...search, ...where, "--", ...paths))) {
      const name = version ? match.slice(version.length + 1) : match;
      const text =
        version === undefined ? smallText(join(root, name)) : git("cat-file", "blob", `${version}:./${name}`);
      // What cannot be read is in doubt.
      const whole = await text.catch(() => "");
      if (whole === "" || holdsPrivateKey(whole)) found.push(name);
    }
  }
  return found;
}
