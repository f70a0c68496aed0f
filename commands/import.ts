import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { importTools } from "../lib/edit/import.ts";
import { readCurrent } from "../lib/edit/rewrite.ts";
import type { Spec } from "../lib/openapi/spec.ts";
import type { Origin } from "../lib/origins/origin.ts";
import { DEFAULT_FILE } from "../lib/project/load.ts";
import { addNameFilters, collect, genCommand } from "./shared/flags/flags.ts";
import { addServerFlags, addSpecFlags, originsOf, type ServerFlags, type SpecFlags } from "./shared/flags/origins.ts";
import { type Report, serverReport } from "./shared/output/import-report.ts";
import { print, printable } from "./shared/output/output.ts";
import { onSignals } from "./shared/running/lifetime.ts";

interface Flags extends ServerFlags, SpecFlags {
  source?: string;
  update?: boolean;
  mirror?: boolean;
  variant?: string[];
  ours?: boolean;
  theirs?: boolean;
  dryRun?: boolean;
  auth?: string;
  prefix?: string;
  setCategory?: string;
  setProfile?: string[];
  only?: string[];
  exclude?: string[];
}

const URL_OF_SPEC = /(\.json|\.ya?ml|\/api-docs)(\?|$)/i;

export function define(command: Command): void {
  command
    .usage("[options] [FROM]")
    .argument(
      "[from...]",
      "a saved tools/list or folder of tools, a tools.toml, an OpenAPI file, git:REF, a URL, or -- COMMAND last",
    )
    .option("--source <name>", "the name of the [sources] table; without FROM, a source that the file has")
    .addOption(
      new Option(
        "--update",
        "merge upstream changes from each source and spec, or from the one named, and keep your edits",
      ).conflicts(["prefix", "setCategory", "setProfile"]),
    )
    .addOption(new Option("--ours", "with --update, resolve conflicts with your values").conflicts("theirs"))
    .option("--theirs", "with --update, resolve conflicts with the upstream values")
    .option("--dry-run", "show what would be imported and its cost in tokens, and write nothing")
    .addOption(
      new Option("--mirror", "mirror your own server, whose tools stay defined in its code").conflicts([
        ...["update", "prefix", "setCategory", "setProfile", "only", "exclude"],
        ...["api", "tag", "outputs", "auth", "dryRun"],
      ]),
    )
    .option(
      "--variant <NAME:VAR=VALUE>",
      "with --mirror, make a profile of what the server lists with this variable, or with NAME:ARGUMENT (repeats)",
      collect,
    )
    .option("--prefix <text>", "put this before each name")
    .option("--set-category <name>", "give the tools this category")
    .option("--set-profile <name>", "put the tools in this profile (repeats)", collect);
  addSpecFlags(command, "the name of an OpenAPI file's [apis] table; default: from its title");
  command.option("--auth <scheme>", "the spec's security scheme to use; default: a bearer token, if it has one");
  addServerFlags(addNameFilters(command));
}

export async function run(flags: Flags, operands: string[], afterDashes: string[]): Promise<number> {
  onSignals();
  const [from, extra] = originsOf(operands, afterDashes, flags);
  if (extra)
    throw new InputError("import takes one FROM. Put -- before a command: toolkit import -- npx -y some-server");
  if ((flags.ours ?? flags.theirs) && !flags.update)
    throw new InputError("--ours and --theirs settle the conflicts of --update.");
  if (flags.variant && !flags.mirror)
    throw new InputError(
      "--variant needs --mirror. For a mirror that the file has, add variants to its [sources] table.",
    );
  const file = resolve(flags.file ?? DEFAULT_FILE);
  if (flags.mirror) return (await import("./shared/mirror.ts")).importMirror(file, from, flags);
  const origin = from ?? (flags.update || flags.api === undefined ? undefined : await specOf(file, flags.api));
  // A file is read here to learn whether it is a spec, and only once, since it may be a pipe.
  const listing = origin?.path === undefined ? undefined : await origin.read();
  if (listing?.spec && flags.source !== undefined)
    throw new InputError(`${listing.label} is an OpenAPI spec, so name its table with --api, not --source.`);
  if (origin && !listing?.spec && (flags.api ?? flags.tag ?? flags.outputs ?? flags.auth))
    throw new InputError(
      "--api, --tag, --outputs and --auth need an OpenAPI file as FROM. Download one that is at a URL first.",
    );
  const request = { ...flags, origin: listing ? { ...origin, read: async () => listing } : origin };
  if (flags.update) {
    const winner = flags.ours ? "ours" : flags.theirs ? "theirs" : undefined;
    return (await import("./shared/update.ts")).runUpdate(file, { ...request, winner });
  }
  const { lines, isChanged } = await append(file, request, listing?.spec);
  const next = isChanged ? [`Next: review the file, then run ${genCommand(flags)}`] : [];
  await print(
    [...lines, ...(flags.dryRun ? ["This was a dry run, so nothing was written."] : next)].map(printable).join("\n"),
  );
  return 0;
}

async function specOf(file: string, api: string): Promise<Origin> {
  return (await import("../lib/edit/update/follow-api.ts")).specOrigin((await readCurrent(file)).registry, api);
}

async function append(file: string, flags: Flags & { origin?: Origin }, spec: Spec | undefined): Promise<Report> {
  const request = { ...flags, category: flags.setCategory, profiles: flags.setProfile };
  if (spec) return (await import("./shared/spec.ts")).importFromSpec(file, spec, request);
  const result = await importTools(file, request).catch((error: unknown) => {
    if (error instanceof Error && URL_OF_SPEC.test(flags.origin?.source?.url ?? ""))
      error.message += "\nA URL is read as an MCP server. If it is an OpenAPI file, download it and import the file.";
    throw error;
  });
  return serverReport(file, result, flags.dryRun);
}
