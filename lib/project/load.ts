import { existsSync } from "node:fs";
import { InputError } from "../base/errors.ts";
import { InvalidFile, type Loaded, loadRegistry } from "../file/load.ts";
import type { Registry } from "../file/registry.ts";

export const DEFAULT_FILE = "tools.toml";

export function loadProject({ file }: { file?: string }): Promise<Loaded> {
  if (file === undefined && !existsSync(DEFAULT_FILE)) {
    throw new InputError(
      "There is no tools.toml in this folder. Name one with --file, or start one with toolkit init.",
    );
  }
  return loadRegistry(file ?? DEFAULT_FILE);
}

export function validRegistry(loaded: Loaded): Registry {
  if (!loaded.registry) throw new InvalidFile(loaded, 1);
  return loaded.registry;
}
