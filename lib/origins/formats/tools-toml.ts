import { contractOfRegistry } from "../../contract/contract.ts";
import type { FileSource } from "../../file/includes.ts";
import { InvalidFile, parseRegistry } from "../../file/load.ts";
import type { Listing } from "../origin.ts";

export async function readToolsToml(
  label: string,
  text: string,
  path: string,
  included?: FileSource,
): Promise<Listing> {
  const loaded = await parseRegistry(text, path, included);
  const { registry } = loaded;
  if (!registry) throw new InvalidFile(loaded, 2);
  return { ...contractOfRegistry(label, registry), registry };
}
