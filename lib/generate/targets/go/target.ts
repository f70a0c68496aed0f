import { join, sep } from "node:path";
import type { Registry } from "../../../file/registry.ts";
import { type NamedType, NominalTypes } from "../../../schema/types/nominal.ts";
import { neededBy } from "../../../schema/types/reach.ts";
import type { GeneratedFile } from "../../generated-file.ts";
import { Identifiers } from "../../identifiers.ts";
import { type Method, methodsOf, signatureIn } from "../methods.ts";
import { definitionsFile } from "./definitions-file.ts";
import { API_NAMES, GoTypes } from "./go-types.ts";
import { patternsFile } from "./patterns-file.ts";
import { CALL } from "./runtime/call.ts";
import { DECODE } from "./runtime/decode.ts";
import { ENCODE } from "./runtime/encode.ts";
import { LAYOUT } from "./runtime/layout.ts";
import { REGISTER } from "./runtime/register.ts";
import { SDK } from "./runtime/sdk.ts";
import { VALIDATE } from "./runtime/validate.ts";
import { comment, fileText, packageName } from "./syntax.ts";
import { namedCategories, toolsFile } from "./tools-file.ts";
import { typeFiles } from "./types-file.ts";

export function generate(registry: Registry, dir: string): GeneratedFile[] {
  const facts = methodsOf(registry);
  const nominal = new NominalTypes();
  const typesOf = (method: Method) => signatureIn(nominal, method);
  for (const schema of facts.schemas) nominal.of(schema);
  const purposes = new Map<NamedType, string>();
  for (const method of facts.methods) {
    const { name } = method.tool;
    for (const [role, type] of Object.entries(typesOf(method))) {
      // A shared schema is named for itself, and may serve several tools.
      if (type?.kind === "named" && type.target.name.length === 2 && type.target.name[0] === name)
        purposes.set(type.target, `holds the ${role === "args" ? "arguments" : role} of the tool ${name}`);
    }
  }

  const scope = new Identifiers(API_NAMES);
  const categories = namedCategories(facts, scope);
  const types = new GoTypes(nominal.named, scope);
  const inArguments = neededBy(facts.methods.map((method) => typesOf(method).args));
  const bodies = {
    tools: toolsFile(categories, (method) => {
      const { args, output } = typesOf(method);
      return { args: types.of(args), output: output && types.of(output) };
    }),
    ...typeFiles(nominal.named, { types, scope, inArguments, purposes }),
    definitions: definitionsFile(registry, facts),
    patterns: patternsFile(facts.methods),
    register: REGISTER,
    sdk: SDK,
    call: CALL,
    validate: VALIDATE,
    layout: LAYOUT,
    decode: DECODE,
    encode: ENCODE,
  };

  // The project's own folder has another name in each checkout.
  const name = join(registry.dir, sep).startsWith(join(dir, sep)) ? "tools" : packageName(dir);
  const doc = comment(`Package ${name} has the tools of a tools.toml. Implement [Tools], and pass it to [Register].`);
  return Object.entries(bodies).map(([file, body]) => ({
    path: join(dir, `${file}.go`),
    text: fileText(`${file === "tools" ? doc : ""}package ${name}`, body),
  }));
}
