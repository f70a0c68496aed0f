import { InputError } from "../base/errors.ts";
import { getOwn } from "../base/json.ts";
import { quote, suggest } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import { readConfig } from "../model/config.ts";
import type { SourceDef } from "../model/definition.ts";
import { sourceLabel } from "../runners/source/pool.ts";
import { variablesIn } from "../system/variables.ts";
import type { Origin } from "./origin.ts";
import type { SourceSettings } from "./secrets.ts";
import { serverOrigin } from "./server.ts";

/** A server that the file has under `[sources]`. */
export function sourceOrigin(registry: Registry, name: string, canAsk = false, label = sourceLabel(name)): Origin {
  const { source, ...settings } = sourceIn(registry, name);
  const asks = registry.tools.some((tool) => tool.source === name && tool.interactions?.length);
  return serverOrigin(label, source, registry.dir, canAsk || asks, settings, name);
}

export function declaredSource({ sources }: Registry, name: string): SourceDef {
  const source = getOwn(sources, name);
  if (source) return source;
  throw new InputError(`The file has no source named ${quote(name)}; ${suggest(name, Object.keys(sources))}`);
}

export function sourceIn(registry: Registry, name: string): SourceSettings & { source: SourceDef } {
  const [{ dir, settings }, source] = [registry, declaredSource(registry, name)];
  // Only the settings that the source reads have to be there.
  const named = variablesIn(source);
  const read = Object.fromEntries(Object.entries(settings).filter(([setting]) => named.includes(setting)));
  return { source, settings: read, config: readConfig(read, { base: dir }) };
}
