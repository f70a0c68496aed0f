import { Argument, type Command } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { getOwn } from "../lib/base/json.ts";
import { quote } from "../lib/base/wording.ts";
import { slugOf } from "../lib/file/package.ts";
import { asSelectable } from "../lib/file/views.ts";
import { configText, HOSTS, type HostName, type Launch } from "../lib/hosts/hosts.ts";
import { variablesOf } from "../lib/hosts/variables.ts";
import { fileOf, writeEntry } from "../lib/hosts/write.ts";
import {
  argumentsOf,
  type Config,
  itemsOfValue,
  readArguments,
  readConfig,
  type Settings,
} from "../lib/model/config.ts";
import { select } from "../lib/model/selection.ts";
import { loadProject, validRegistry } from "../lib/project/load.ts";
import type { ProjectOptions } from "../lib/project/open.ts";
import { checkedRoot } from "../lib/project/root.ts";
import { displayPath } from "../lib/system/files.ts";
import { addRoot, addSelection, projectOptionsOf, type SelectionFlags } from "./shared/flags/flags.ts";
import { print, printable, printData, printError } from "./shared/output/output.ts";
import { ownCommand } from "./shared/running/own-command.ts";
import { addArguments } from "./shared/running/serving.ts";

interface Flags extends SelectionFlags {
  write?: boolean;
  force?: boolean;
  name?: string;
}

export function define(command: Command): void {
  command
    .addArgument(new Argument("<host>", "the program that will start the server").choices(Object.keys(HOSTS)))
    .option("--write", "put the entry in the host's file; without it, only print it")
    .option("--force", "with --write, also replace another program's entry, or one that exposes fewer tools")
    .option("--name <name>", "the entry's name (default: a slug of the server's)");
  addRoot(addSelection(addArguments(command)));
}

export async function run(flags: Flags, [hostName, ...words]: string[]): Promise<number> {
  const host = HOSTS[hostName as HostName];
  if (flags.name !== undefined && !/^[A-Za-z\d][\w-]*$/.test(flags.name))
    throw new InputError(
      `--name takes letters, digits, - and _, with a letter or digit first; got ${quote(flags.name)}.`,
    );
  const options = projectOptionsOf(flags);
  const registry = validRegistry(await loadProject(options));
  const selected = select(asSelectable(registry), options);
  const given = readArguments(registry.settings, words);
  const operands = operandsOf(registry.settings, given);
  const [command, ...args] = [...ownCommand(), "serve", "--file", registry.file, ...serveFlags(options), ...operands];
  const launch: Launch = {
    name: flags.name ?? slugOf(registry),
    command,
    args,
    variables: variablesOf(registry, selected).filter(({ name }) => !Object.hasOwn(given, name)),
  };
  const changed = [command, ...args].find((word) => host.expands?.test(word));
  if (changed !== undefined)
    throw new InputError(`${host.title} would read a variable in ${quote(changed, 200)}. Rename it without the $.`);

  const file = displayPath(fileOf(host));
  const needed = launch.variables.filter(({ required }) => required).map(({ name }) => name);
  const advice = host.advice && needed.length > 0 ? [`Set ${needed.join(", ")} ${host.advice}.`] : [];
  if (flags.write) {
    const { force } = flags;
    const written = await writeEntry(host, launch, { force, defaultProfile: registry.server.default_profile });
    const done = written.isChanged ? `wrote ${launch.name} to ${file}` : `${file} is up to date.`;
    const replaced = written.replaced === undefined ? [] : [`It replaces: ${printable(written.replaced)}`];
    await print([done, ...replaced, ...advice].join("\n"));
  } else {
    await printData(configText(host, launch));
    await printError([`This goes in ${file}, where --write puts it.`, ...advice].join("\n"));
  }
  return 0;
}

/** They are checked now, and paths are made absolute: a host has another working directory. */
function operandsOf(settings: Settings, given: Config): string[] {
  const last = argumentsOf(settings).findLastIndex(([name]) => Object.hasOwn(given, name));
  const wanted = argumentsOf(settings).slice(0, last + 1);
  const filled = wanted.filter(([name]) => Object.hasOwn(given, name));
  const config = readConfig(Object.fromEntries(filled), { base: ".", given });
  // An empty word keeps the place of a setting that was skipped.
  const words = wanted.flatMap(([name]) => itemsOfValue(getOwn(config, name) ?? "").map(String));
  return words.some((word) => word.startsWith("-")) ? ["--", ...words] : words;
}

function serveFlags({ profile, features = [], only = [], exclude = [], readOnly, root }: ProjectOptions): string[] {
  return [
    ...(profile === undefined ? [] : ["--profile", profile]),
    ...(features.length === 0 ? [] : ["--features", features.join(",")]),
    ...only.flatMap((glob) => ["--only", glob]),
    ...exclude.flatMap((glob) => ["--exclude", glob]),
    ...(readOnly ? ["--read-only"] : []),
    ...(root === undefined ? [] : ["--root", checkedRoot(root)]),
  ];
}
