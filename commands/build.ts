import { type Command, Option } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { formatCount, plural, quote, suggest } from "../lib/base/wording.ts";
import { build, type Written } from "../lib/build/build.ts";
import type { Bundler } from "../lib/build/bundler.ts";
import type { Form, FormFlags } from "../lib/build/forms/form.ts";
import { DEFAULT_FORM, FORMS } from "../lib/build/forms/table.ts";
import { EXTRAS, type Extra } from "../lib/build/parts.ts";
import { isListed } from "../lib/model/calls.ts";
import { loadProject } from "../lib/project/load.ts";
import { displayPath } from "../lib/system/files.ts";
import { addSelection, genCommand, projectOptionsOf, type SelectionFlags, splitList } from "./shared/flags/flags.ts";
import { printReport, tally } from "./shared/output/findings.ts";

declare const Bun: Bundler | undefined;

type Flags = SelectionFlags & FormFlags & { out?: string; with?: string[] };

export function define(command: Command): void {
  addSelection(command).option("--out <dir>", "where to write (default: dist, beside the file)");
  for (const [name, { help, flags = {} }] of Object.entries(FORMS)) {
    const others = Object.keys(FORMS).filter((other) => other !== name);
    if (name !== DEFAULT_FORM) command.addOption(new Option(`--${name}`, help).conflicts(others));
    for (const [flag, { help, value, choices }] of Object.entries(flags)) {
      const option = new Option(value ? `--${flag} <${value}>` : `--${flag}`, `with --${name}: ${help}`);
      command.addOption(choices ? option.choices(choices) : option);
    }
  }
  command.option(
    "--with <parts>",
    `also include these optional parts: ${EXTRAS.join(", ")} (comma-separated)`,
    splitList,
  );
}

export async function run(flags: Flags): Promise<number> {
  if (typeof Bun === "undefined")
    throw new InputError("build needs Bun's bundler. Run it through the toolkit command.");
  const options = {
    bundler: Bun,
    form: formOf(flags),
    formFlags: flags,
    selection: projectOptionsOf(flags),
    extras: extrasOf(flags),
    out: flags.out,
    genCommand: genCommand({ file: flags.file }),
  };
  const loaded = await loadProject(flags);
  const { findings, written } = await build(loaded, options);
  const closing = written ? summaryOf(written) : [`build failed: ${tally(findings)}. Nothing was written.`];
  await printReport("text", { loaded, findings, isOk: written !== undefined, closing });
  return written ? 0 : 1;
}

function formOf(flags: Flags): Form {
  const chosen = Object.keys(FORMS).find((name) => flags[name]) ?? DEFAULT_FORM;
  for (const [name, form] of Object.entries(FORMS)) {
    const own = Object.keys(form.flags ?? {});
    if (name !== chosen && own.some((flag) => flags[flag] !== undefined))
      throw new InputError(
        `${own.map((flag) => `--${flag}`).join(" and ")} need${own.length === 1 ? "s" : ""} --${name}.`,
      );
  }
  return FORMS[chosen] as Form;
}

function extrasOf({ with: named = [] }: Flags): Extra[] {
  const unknown = named.find((name) => !EXTRAS.some((extra) => extra === name));
  if (unknown !== undefined) throw new InputError(`--with knows no ${quote(unknown)}; ${suggest(unknown, EXTRAS)}`);
  return EXTRAS.filter((extra) => named.includes(extra));
}

function summaryOf({ path, bytes, data: { tools, prompts, resources, skills }, notes }: Written): string[] {
  const size = bytes < 1e6 ? `${formatCount(Math.ceil(bytes / 1e3))} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
  const counts = [
    plural(tools.filter(isListed).length, "tool"),
    ...(prompts.length > 0 ? [plural(prompts.length, "prompt")] : []),
    ...(resources.length > 0 ? [plural(resources.length, "resource")] : []),
    ...(skills ? [plural(skills.length, "skill")] : []),
  ];
  return [`built ${displayPath(path)}: ${counts.join(", ")}, ${size}.`, ...notes];
}
