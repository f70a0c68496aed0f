import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { listSome, plural } from "../lib/base/wording.ts";
import { countEntries, labelOf } from "../lib/contract/prompts-and-resources.ts";
import { type Imported, importTools, type Updated, updateSource } from "../lib/edit/import.ts";
import type { Finding } from "../lib/model/findings.ts";
import { DEFAULT_FILE } from "../lib/project/load.ts";
import { displayPath } from "../lib/system/files.ts";
import { addNameFilters, collect, genCommand } from "./shared/flags/flags.ts";
import { addServerFlags, addSpecFlags, originsOf, type ServerFlags, type SpecFlags } from "./shared/flags/origins.ts";
import { diffAsText } from "./shared/output/diff-report.ts";
import { print, printable } from "./shared/output/output.ts";
import { onSignals } from "./shared/running/lifetime.ts";

interface Flags extends ServerFlags, SpecFlags {
  source?: string;
  update?: boolean;
  mirror?: boolean;
  prefix?: string;
  setCategory?: string;
  setProfile?: string[];
  only?: string[];
  exclude?: string[];
}

const MOST_FAULTS_SHOWN = 10;
const URL_OF_SPEC = /(\.json|\.ya?ml|\/api-docs)(\?|$)/i;

export function define(command: Command): void {
  command
    .usage("[options] FROM")
    .argument(
      "[from...]",
      "a saved tools/list or folder of tools, a tools.toml, an OpenAPI file, git:REF, a URL, or -- COMMAND last",
    )
    .option("--source <name>", "the name of the [sources] table; without FROM, a source that the file has")
    .addOption(
      new Option(
        "--update",
        "rewrite the wire fields of the source's or API's tools, keeping local keys and comments",
      ).conflicts(["prefix", "setCategory", "setProfile"]),
    )
    .addOption(
      new Option("--mirror", "follow a server of your own, whose tools stay in its code").conflicts([
        ...["update", "prefix", "setCategory", "setProfile", "only", "exclude", "api", "tag", "outputs"],
      ]),
    )
    .option("--prefix <text>", "put this before each name")
    .option("--set-category <name>", "give the tools this category")
    .option("--set-profile <name>", "put the tools in this profile (repeats)", collect);
  addSpecFlags(command, "the name of an OpenAPI file's [apis] table; default: from its title");
  addServerFlags(addNameFilters(command));
}

export async function run(flags: Flags, operands: string[], afterDashes: string[]): Promise<number> {
  onSignals();
  const [from, extra] = originsOf(operands, afterDashes, flags);
  if (extra)
    throw new InputError("import takes one FROM. Put -- before a command: toolkit import -- npx -y some-server");
  const file = resolve(flags.file ?? DEFAULT_FILE);
  if (flags.mirror) return (await import("./shared/mirror.ts")).importMirror(file, from, flags);
  // A file is read here to learn whether it is a spec, and only once, since it may be a pipe.
  const listing = from?.path === undefined ? undefined : await from.read();
  const origin = listing ? { ...from, read: async () => listing } : from;
  const request = { ...flags, origin, category: flags.setCategory, profiles: flags.setProfile };
  const next = (...changed: (readonly unknown[])[]): string[] =>
    changed.flat().length > 0 ? [`Next: review the file, then run ${genCommand(flags)}`] : [];
  if (listing?.spec) {
    const { importFromSpec } = await import("./shared/spec.ts");
    const { report, faults, changed } = await importFromSpec(file, listing.spec, request);
    await print([...report, ...[...faultLines(faults), ...next(changed)].map(printable)].join("\n"));
  } else if (flags.api ?? flags.tag ?? flags.outputs) {
    throw new InputError(
      "--api, --tag and --outputs need an OpenAPI file as FROM. Download one that is at a URL first.",
    );
  } else if (flags.update) {
    const result = await updateSource(file, request);
    await print(
      [
        diffAsText(result.diff),
        ...[...updateReport(result), ...next(result.updated, result.updatedPromptsAndResources)].map(printable),
      ].join("\n"),
    );
  } else {
    const result = await importTools(file, request).catch((error: unknown) => {
      if (error instanceof Error && URL_OF_SPEC.test(from?.source?.url ?? ""))
        error.message += "\nA URL is read as an MCP server. If it is an OpenAPI file, download it and import the file.";
      throw error;
    });
    await print(
      [
        ...importReport(file, result),
        ...leftBehindLines(result),
        ...next(result.added, result.promptsAndResources.added, Object.keys(result.identity)),
      ]
        .map(printable)
        .join("\n"),
    );
  }
  return 0;
}

function importReport(
  file: string,
  { added: tools, skipped, promptsAndResources, identity, source, adjustments, caveats, faults, notes }: Imported,
): string[] {
  const added = [...tools, ...promptsAndResources.added.map(labelOf)];
  const had = [...skipped, ...promptsAndResources.skipped.map(labelOf)];
  const taken = Object.keys(identity);
  const report = [
    `Imported ${countEntries(tools.length, promptsAndResources.added)} into ${displayPath(file)}${added.length > 0 ? `: ${listSome(added)}` : ""}.`,
    ...(taken.length > 0 ? [`[server] took the server's ${taken.join(", ")}.`] : []),
    ...notes,
  ];
  if (had.length > 0)
    report.push(
      `Left ${countEntries(skipped.length, promptsAndResources.skipped)} that the file already has, identical: ${listSome(had)}. To apply flags to one, remove its table first.`,
    );
  if (added.length === 0) return report;
  const running =
    source === undefined
      ? `They are declarations: give each a handler, command, http${promptsAndResources.added.length > 0 ? ", text, file" : ""} or source to serve it.`
      : `They run on [sources.${source}].`;
  const listing = `${adjustments.length > 0 ? "Otherwise they" : "They"} list exactly as they were read.`;
  return [...report, ...adjustments, `${listing} ${running}`, ...caveats, ...faultLines(faults)];
}

function leftBehindLines({ leftBehind }: Imported): string[] {
  if (leftBehind.length === 0) return ["Nothing was left behind."];
  return ["Left behind:", ...leftBehind.map((each) => `  ${each}.`)];
}

function updateReport({
  source,
  updated,
  updatedPromptsAndResources,
  gone,
  undeclared,
  faults,
  notes,
}: Updated): string[] {
  const report = [
    `Updated ${plural(updated.length, "tool")}${updated.length > 0 ? `: ${listSome(updated)}` : ""}.`,
    ...(updatedPromptsAndResources.length > 0 ? [`Also updated: ${listSome(updatedPromptsAndResources)}.`] : []),
    ...notes,
  ];
  if (gone.length > 0)
    report.push(
      `The server no longer has ${listSome(gone)}. Calls will fail until you remove the table or set remote_name.`,
    );
  if (undeclared.length > 0)
    report.push(`Not imported: ${listSome(undeclared)}. Add one with --source ${source} --only NAME.`);
  return [...report, ...faultLines(faults)];
}

function faultLines(faults: readonly Finding[]): string[] {
  if (faults.length === 0) return [];
  const shown = faults.slice(0, MOST_FAULTS_SHOWN);
  return [
    `They came with ${plural(faults.length, "fault")} to mend, which toolkit check shows too${shown.length < faults.length ? `. The first ${shown.length}` : ""}:`,
    ...shown.flatMap(({ message, fix }) => [`  ${message}`, ...(fix ? [`    fix: ${fix}`] : [])]),
  ];
}
