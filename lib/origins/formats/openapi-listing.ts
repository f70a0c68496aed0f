import { InputError } from "../../base/errors.ts";
import { isObject, withoutUndefined } from "../../base/json.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import { wireAnnotations } from "../../model/definition.ts";
import { type Converted, Converter } from "../../openapi/convert.ts";
import { Inexpressible, parseData } from "../../openapi/document.ts";
import { chosenOperations, type SpecRequest, titleOf } from "../../openapi/selection.ts";
import { isSpec, readSpec, type Spec } from "../../openapi/spec.ts";
import type { Listing } from "../origin.ts";

export function listingOf(label: string, text: string, path: string): Listing | undefined {
  const isJson = /^\s*[{[]/.test(text);
  const isYaml = /\.ya?ml$/i.test(path) && !isJson;
  // A saved list or a tools.toml may speak of OpenAPI too.
  if (!isYaml && !/^\s*\{/.test(text) && !/^["']?(openapi|swagger)["']? *:/m.test(text)) return undefined;
  const root = parseData(label, text, path);
  if (isSpec(root)) return listingOfSpec(readSpec(label, root, path, text), {});
  if (isYaml || (isObject(root) && "paths" in root))
    throw new InputError(`${label} is not an OpenAPI spec: it has no "openapi" or "swagger" key at its top.`);
  return undefined;
}

/** The tools that importing the spec would list. They are made when they are first asked for, which `import` never does. */
export function listingOfSpec(spec: Spec, request: SpecRequest): Listing {
  let made: Pick<Listing, "tools" | "notes"> | undefined;
  const make = (): Pick<Listing, "tools" | "notes"> => {
    const converter = new Converter(spec, "api");
    const notes: string[] = [];
    const tools = chosenOperations(spec, request).flatMap((operation) => {
      const tool = converter.convert(operation, { output: request.outputs });
      if (!(tool instanceof Inexpressible)) return { wire: wireOf(operation.name, tool) };
      notes.push(`${spec.label}: skipped ${titleOf(operation)}: ${tool.message}.`);
      return [];
    });
    return { tools, notes };
  };
  return {
    label: spec.label,
    spec,
    isUnordered: true,
    get tools() {
      made ??= make();
      return made.tools;
    },
    get notes() {
      made ??= make();
      return made.notes;
    },
  };
}

function wireOf(name: string, { description, input, output, annotations }: Converted): ToolInfo {
  return withoutUndefined({
    name,
    description,
    inputSchema: input.listed,
    outputSchema: output?.listed,
    annotations: wireAnnotations(annotations),
  });
}
