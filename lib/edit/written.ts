import { type Path, valueAt } from "../base/json.ts";
import type { Registry } from "../file/registry.ts";
import { parseToml } from "../file/toml.ts";

export type Written = (path: Path) => unknown;

/** Reads a place of the project as its file has it, without what the registry puts in. */
export function writtenIn({ files }: Registry): Written {
  const documents = new Map([...files.texts].map(([file, text]) => [file, parseToml(text, [])]));
  return (place) => {
    const { file, path } = files.placeOf(place);
    return valueAt(documents.get(file), path);
  };
}
