import { basename } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";

const FLAGS = {
  file: { type: "string" },
  root: { type: "string" },
  profile: { type: "string" },
  features: { type: "string", multiple: true },
  only: { type: "string", multiple: true },
  exclude: { type: "string", multiple: true },
  "read-only": { type: "boolean" },
} as const;

function partsOf(words: readonly string[]) {
  const at = words.indexOf("serve");
  if (at < 1) return undefined;
  try {
    const { values, positionals } = parseArgs({ args: words.slice(at + 1), options: FLAGS, allowPositionals: true });
    return { program: words.slice(0, at), positionals, ...values };
  } catch {
    return undefined; // it has flags that install does not write
  }
}

/** Why the command line `wanted` may not take the place of `present` unasked, if there is a reason. */
export function objectionTo(
  present: readonly string[],
  wanted: readonly string[],
  defaultProfile: string | undefined,
): string | undefined {
  const [old, fresh] = [partsOf(present), partsOf(wanted)];
  const isToolkit = old?.program.length === 1 && /^toolkit(\.exe)?$/i.test(basename(old.program.join()));
  if (!old || !fresh || old.file !== fresh.file || !(isToolkit || isDeepStrictEqual(old.program, fresh.program)))
    return "is not one that install wrote for this file";
  if (old.positionals.length > 0 && !isDeepStrictEqual(old.positionals, fresh.positionals))
    return "has other arguments";
  const isWithin = (some: string[] = [], all: string[] = []): boolean => some.every((each) => all.includes(each));
  const featuresOf = ({ features = [] }: typeof old): string[] => features.flatMap((list) => list.split(","));
  const profile = old.profile ?? defaultProfile;
  const widened = Object.entries({
    "--read-only": old["read-only"] && !fresh["read-only"],
    "--profile": profile !== undefined && profile !== (fresh.profile ?? defaultProfile),
    "--features": !isWithin(featuresOf(fresh), featuresOf(old)),
    "--only": old.only && !(fresh.only && isWithin(fresh.only, old.only)),
    "--exclude": !isWithin(old.exclude, fresh.exclude),
    "--root": old.root !== fresh.root,
  }).flatMap(([flag, isWider]) => (isWider ? [flag] : []));
  return widened.length > 0 ? `could offer more than it does now, by ${widened.join(" and ")}` : undefined;
}
