import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parse as parseLeniently } from "jsonc-parser";
import { InputError } from "../base/errors.ts";
import { valueAt } from "../base/json.ts";
import { shellWord } from "../base/shell.ts";
import { editFiles, readIfPresent } from "../system/edit-files.ts";
import { displayPath, splitBom } from "../system/files.ts";
import { editJson } from "./edit-json.ts";
import { editToml, readToml } from "./edit-toml.ts";
import { configOf, type Host, type Launch } from "./hosts.ts";
import { objectionTo } from "./replacing.ts";

/** A host's project is the folder that it is opened in, which need not be that of the `tools.toml`. */
export function fileOf(host: Host): string {
  if (!host.isPerUser) return resolve(host.file);
  if (process.platform === "win32") return windowsFileOf(host, process.env);
  if (process.platform === "darwin") return join(homedir(), "Library/Application Support", host.file);
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), host.file);
}

/** An MSIX app makes its files in a folder of its own, and sees the usual file only while it has none there. */
export function windowsFileOf({ file, msixPackage }: Host, { APPDATA, LOCALAPPDATA }: NodeJS.ProcessEnv): string {
  const usual = join(APPDATA || join(homedir(), "AppData/Roaming"), file);
  const folder = msixPackage && join(LOCALAPPDATA || join(homedir(), "AppData/Local"), "Packages", msixPackage);
  if (!folder || !existsSync(folder)) return usual;
  const packaged = join(folder, "LocalCache/Roaming", file);
  return existsSync(packaged) || !existsSync(usual) ? packaged : usual;
}

export interface Written {
  isChanged: boolean;
  /** The command line that the entry had, if it has another now. */
  replaced?: string;
}

/** Puts the server in the host's file. Without `force`, an entry that is there may only stay as it is or narrow. */
export function writeEntry(
  host: Host,
  launch: Launch,
  { force, defaultProfile }: { force?: boolean; defaultProfile?: string },
): Promise<Written> {
  const path = fileOf(host);
  const wanted = [launch.command, ...launch.args];
  return editFiles(() => {
    const before = readIfPresent(path);
    const { after, present } = withEntry(host, launch, before);
    const [old, fresh] = [present, wanted].map((words) => words.map(shellWord).join(" "));
    const objection = present.length > 0 && old !== fresh && !force && objectionTo(present, wanted, defaultProfile);
    if (objection)
      throw new InputError(
        `The entry ${launch.name} in ${displayPath(path)} ${objection}, so nothing was changed.\n` +
          `  now: ${old}\n  new: ${fresh}\nPass --force to replace it, or --name to add a second entry.`,
      );
    // A project's file only names variables. A user's own is where they type the values.
    const edits = [{ path, before, after, mode: host.isPerUser ? 0o600 : undefined }];
    return { edits, isChanged: before !== after, replaced: present.length > 0 && old !== fresh ? old : undefined };
  });
}

/** The file's text with the entry, and the command line that the entry has before that. */
function withEntry(host: Host, launch: Launch, text = ""): { after: string; present: string[] } {
  const [bom, source] = splitBom(text);
  const wanted = configOf(host, launch);
  try {
    const [edited, config] =
      host.syntax === "toml"
        ? [editToml(source, wanted), readToml(source)]
        : [editJson(source, wanted, host.syntax === "jsonc"), parseLeniently(source)];
    const present = ["command", "args"].flatMap((key) => valueAt(config, [host.key, launch.name, key]) ?? []);
    return { after: bom + edited, present: present.map(String) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Cannot edit ${displayPath(fileOf(host))}: ${error.message}. Nothing was changed.`);
  }
}
