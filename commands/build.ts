import { join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { formatCount, plural, quote, suggest } from "../lib/base/wording.ts";
import { build, type Form, type Product } from "../lib/build/build.ts";
import type { Bundler } from "../lib/build/bundler.ts";
import { compilationFor } from "../lib/build/executable.ts";
import { EXTRAS, type Extra } from "../lib/build/parts.ts";
import { HOST_PLATFORM, PLATFORMS } from "../lib/build/platforms.ts";
import { isError } from "../lib/model/findings.ts";
import { projectFindings } from "../lib/project/check.ts";
import { loadProject, validRegistry } from "../lib/project/load.ts";
import { displayPath } from "../lib/system/files.ts";
import { addSelection, collect, genCommand, projectOptionsOf, type SelectionFlags } from "./shared/flags/flags.ts";
import { printReport, tally } from "./shared/output/findings.ts";

declare const Bun: Bundler | undefined;

interface Flags extends SelectionFlags {
  out?: string;
  exe?: boolean;
  target?: string;
  aot?: boolean;
  mcpb?: boolean;
  with?: string[];
}

export function define(command: Command): void {
  addSelection(command)
    .option("--out <dir>", "where to write (default: dist, beside the file)")
    .option("--exe", "write one executable, in place of an npm package")
    .addOption(new Option("--target <platform>", "with --exe: build for another platform").choices(PLATFORMS))
    .option("--aot", "with --exe: compile ahead, for a smaller file that starts sooner")
    .addOption(new Option("--mcpb", "write a desktop bundle, in place of an npm package").conflicts("exe"))
    .option(
      "--with <parts>",
      `also hold what only a flag can ask for: ${EXTRAS.join(", ")} (comma-separated)`,
      collect,
    );
}

export async function run(flags: Flags): Promise<number> {
  if (typeof Bun === "undefined")
    throw new InputError("build needs Bun's bundler. Run it through the toolkit command.");
  if (!flags.exe && (flags.target || flags.aot)) throw new InputError("--target and --aot need --exe.");
  const extras = extrasOf(flags);
  const loaded = await loadProject(flags);
  const registry = validRegistry(loaded);
  const form: Form = flags.exe
    ? { kind: "executable", ...compilationFor(flags.target ?? HOST_PLATFORM, flags.aot === true, registry.dir, Bun) }
    : { kind: flags.mcpb ? "mcpb" : "package" };
  const out = resolve(flags.out ?? join(registry.dir, "dist"));

  // The warnings of check are for check to show.
  const mend = genCommand({ file: flags.file });
  const failures = [...loaded.findings, ...(await projectFindings(registry, mend))]
    .filter((finding) => isError(finding) || finding.failsCheck)
    .map((finding) => ({ ...finding, severity: "error" as const }));
  const { findings, product } =
    failures.length > 0
      ? { findings: failures, product: undefined }
      : await build(registry, { bundler: Bun, form, selection: projectOptionsOf(flags), extras, out });
  const closing = product ? summaryOf(product) : [`build failed: ${tally(findings)}. Nothing was written.`];
  await printReport("text", { loaded, findings, isOk: product !== undefined, closing });
  return product ? 0 : 1;
}

function extrasOf(flags: Flags): Extra[] {
  const named = (flags.with ?? []).flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  const unknown = named.find((name) => !EXTRAS.some((extra) => extra === name));
  if (unknown !== undefined) throw new InputError(`--with knows no ${quote(unknown)}; ${suggest(unknown, EXTRAS)}`);
  // Beside a whole Bun they weigh nothing.
  return EXTRAS.filter((extra) => named.includes(extra) || (flags.exe && !flags.aot));
}

function summaryOf({ path, bytes, data: { tools, prompts, resources }, notes }: Product): string[] {
  const size = bytes < 1e6 ? `${formatCount(Math.ceil(bytes / 1e3))} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
  const counts = [
    plural(tools.length, "tool"),
    ...(prompts.length > 0 ? [plural(prompts.length, "prompt")] : []),
    ...(resources.length > 0 ? [plural(resources.length, "resource")] : []),
  ];
  return [`built ${displayPath(path)}: ${counts.join(", ")}, ${size}.`, ...notes];
}
