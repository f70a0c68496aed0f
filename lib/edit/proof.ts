import { InputError } from "../base/errors.ts";
import { wireDifferences } from "../contract/exact.ts";
import { DISK } from "../file/includes.ts";
import { InvalidFile, parseRegistry } from "../file/load.ts";
import type { Registry } from "../file/registry.ts";
import type { ToolInfo } from "../model/declaration.ts";
import type { Finding } from "../model/findings.ts";

/** Loads the text that an import is about to write. `findings` are its warnings. */
export async function proven(
  text: string,
  file: string,
  included?: ReadonlyMap<string, string>,
  advice = "--exclude leaves a tool out.",
): Promise<{ registry: Registry; findings: Finding[] }> {
  const loaded = await parseRegistry(text, file, { ...DISK, read: (path) => included?.get(path) ?? DISK.read(path) });
  if (loaded.registry) return { registry: loaded.registry, findings: loaded.findings };
  throw new InvalidFile(loaded, 1, `The import would give the errors above, so nothing was written. ${advice}`);
}

export function requireSame(read: readonly ToolInfo[], written: readonly ToolInfo[]): void {
  const [difference] = wireDifferences(read, written);
  if (!difference) return;
  throw new InputError(
    `${difference.tool} would not list as it was read: ${difference.path} ${difference.message}. Nothing was written.`,
  );
}
