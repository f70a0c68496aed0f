import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import { editFiles, type FileEdit, readIfPresent } from "../system/edit-files.ts";
import { displayPath } from "../system/files.ts";
import { editJson } from "./edit-json.ts";
import { editToml } from "./edit-toml.ts";
import { configOf, type Host, type Launch } from "./hosts.ts";

/** A host's project is the folder that it is opened in, which need not be that of the `tools.toml`. */
export function fileOf({ file, isPerUser }: Host): string {
  return isPerUser ? join(applicationData(), file) : resolve(file);
}

function applicationData(): string {
  if (process.platform === "win32") return process.env.APPDATA || join(homedir(), "AppData/Roaming");
  if (process.platform === "darwin") return join(homedir(), "Library/Application Support");
  return process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
}

/** Puts the server in the host's file, and says whether that changed it. */
export async function writeEntry(host: Host, launch: Launch): Promise<boolean> {
  const { edits } = await editFiles(() => ({ edits: [entryEdit(host, launch)] }));
  return edits.some(({ before, after }) => before !== after);
}

function entryEdit(host: Host, launch: Launch): FileEdit {
  const path = fileOf(host);
  const saved = readIfPresent(path);
  const before = saved ?? "";
  const bom = before.startsWith("\uFEFF") ? "\uFEFF" : "";
  const [source, wanted] = [before.slice(bom.length), configOf(host, launch)];
  let text: string;
  try {
    text =
      bom + (host.syntax === "toml" ? editToml(source, wanted) : editJson(source, wanted, host.syntax === "jsonc"));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Cannot edit ${displayPath(path)}: ${error.message}. Nothing was changed.`);
  }
  return { path, before: saved, after: text };
}
