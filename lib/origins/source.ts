import { InputError } from "../base/errors.ts";
import { getOwn } from "../base/json.ts";
import { quote, suggest } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import { type Config, readConfig } from "../model/config.ts";
import type { SourceDef } from "../model/definition.ts";
import { sourceLabel } from "../runners/source/pool.ts";
import type { Origin } from "./origin.ts";
import { serverOrigin } from "./server.ts";

/** A server that the file has under `[sources]`. */
export function sourceOrigin(registry: Registry, name: string, canAsk = false, label = sourceLabel(name)): Origin {
  const { source, config } = sourceIn(registry, name);
  const asks = registry.tools.some((tool) => tool.source === name && tool.interactions?.length);
  return serverOrigin(label, source, registry.dir, canAsk || asks, config, name);
}

export function sourceIn({ sources, dir, settings }: Registry, name: string): { source: SourceDef; config: Config } {
  const source = getOwn(sources, name);
  if (!source)
    throw new InputError(`The file has no source named ${quote(name)}; ${suggest(name, Object.keys(sources))}`);
  // Only the settings that the source reads have to be there.
  const read = Object.entries(settings).filter(([setting]) => JSON.stringify(source).includes(`\${${setting}}`));
  return { source, config: readConfig(Object.fromEntries(read), { base: dir }) };
}
