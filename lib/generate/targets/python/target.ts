import { join } from "node:path";
import type { Registry } from "../../../file/registry.ts";
import { NominalTypes } from "../../../schema/types/nominal.ts";
import type { GeneratedFile } from "../../generated-file.ts";
import { type Method, methodsOf, signatureIn } from "../methods.ts";
import { definitionsFile } from "./definitions-file.ts";
import { initFile } from "./init-file.ts";
import { modelsFile, typeNames } from "./models-file.ts";
import { FASTMCP, MCP, SDK_TYPES } from "./runtime/adapters.ts";
import { CALLS, VALIDATION } from "./runtime/calls.ts";
import { CODEC } from "./runtime/codec.ts";
import { REGISTRATION } from "./runtime/registration.ts";
import { moduleText } from "./syntax.ts";

export function generate(registry: Registry, dir: string): GeneratedFile[] {
  const facts = methodsOf(registry);
  const types = new NominalTypes();
  const signatureOf = (method: Method) => signatureIn(types, method);
  const shared = facts.schemas.map((schema) => types.of(schema));
  const signatures = facts.methods.map(signatureOf);
  const roots = [...shared, ...signatures.flatMap(({ args, output }) => (output ? [args, output] : [args]))];
  const args = signatures.map((signature) => signature.args);
  const nameOf = typeNames(types.named);

  return Object.entries({
    __init__: initFile(facts, signatureOf, nameOf),
    models: modelsFile(roots, args, nameOf),
    definitions: definitionsFile(registry, facts),
    codec: CODEC,
    _registration: REGISTRATION,
    _calls: CALLS,
    _validation: VALIDATION,
    _sdk_types: SDK_TYPES,
    _mcp: MCP,
    _fastmcp: FASTMCP,
  }).map(([name, body]) => ({ path: join(dir, `${name}.py`), text: moduleText(body) }));
}
