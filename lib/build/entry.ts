import { referenceFinder } from "../file/handler-files.ts";
import type { Registry } from "../file/registry.ts";
import { splitHandler } from "../model/definition.ts";
import { referencesOf } from "../model/references.ts";
import type { BuiltData } from "../project/built.ts";
import type { JsonSchema } from "../schema/structure.ts";
import { ACCEPTOR_PRELUDE, acceptorSource } from "./acceptors.ts";

const literal = JSON.stringify;

/** The source of a built server's entry point. A handler's module is in the bundle, and still runs only on first use. */
export function entrySource(registry: Registry, data: BuiltData, mainFile: string, options: object = {}): string {
  const find = referenceFinder(registry);
  const files = new Map(
    referencesOf(data.server, data).map(({ reference }) => [splitHandler(reference).module, find(reference)?.file]),
  );
  const modules = [...files].map(([name, file]) => `[${literal(name)}]: () => import(${literal(file)})`);
  // Tools with the same schema share one function.
  const names = new Map<string, string>();
  const nameOf = (schema?: JsonSchema): string => {
    const source = schema && acceptorSource(schema);
    if (source === undefined) return "undefined";
    if (!names.has(source)) names.set(source, `accepts${names.size}`);
    return String(names.get(source));
  };
  const acceptors = data.tools.map((tool) => `[${nameOf(tool.input_schema)}, ${nameOf(tool.output_schema)}]`);
  // Engines read JSON faster than the same data as code, and a key named __proto__ stays a key.
  return `import { main } from ${literal(mainFile)};
${ACCEPTOR_PRELUDE}
${[...names].map(([source, name]) => `const ${name} = ${source};`).join("\n")}
export default main({
  data: JSON.parse(${literal(literal(data))}),
  modules: { ${modules.join(", ")} },
  acceptors: [${acceptors.join(", ")}],
}, ${literal(options)});
`;
}
