import type { Registry } from "../../../../file/registry.ts";
import { constantCase, Identifiers } from "../../../identifiers.ts";
import { methodsOf } from "../../methods.ts";
import { KEEP_LAYOUT } from "../syntax.ts";
import { definitionBlocks, TAKEN_CONSTANTS } from "./definitions-file.ts";
import { CALL, VALIDATION } from "./runtime/call.ts";
import { CODEC } from "./runtime/codec.ts";
import { DISPATCHER } from "./runtime/dispatcher.ts";
import { RMCP_TOOLS } from "./runtime/rmcp-tools.ts";
import { RustTypes } from "./rust-types.ts";
import { toolBlocks } from "./tools-file.ts";
import { typeBlocks } from "./types-file.ts";

interface Module {
  name: string;
  blocks: string[];
  /** Users name a public one. Of the others, `mod.rs` re-exports what is public. */
  access: "public" | "re-exported" | "private";
}

/** What `rust_with` adds: the blocks of each file, and those that declare them in `mod.rs`. */
export function typedModules(registry: Registry): { files: Record<string, string[]>; declarations: string[] } {
  const facts = methodsOf(registry);
  const names = facts.methods.map(({ tool }) => tool.name);
  const constantOf = new Identifiers(TAKEN_CONSTANTS).claimAll(names, constantCase);
  const types = new RustTypes();
  for (const schema of facts.schemas) types.root(schema);
  // This mentions the tools' types, so it comes before they are declared.
  const tools = toolBlocks(facts, types, constantOf);
  const args = facts.methods.map((method) => types.nominal.of(method.args));

  const modules: Module[] = [
    { name: "call", blocks: [CALL.trim()], access: "re-exported" },
    { name: "codec", blocks: [CODEC.trim()], access: "public" },
    { name: "definitions", blocks: definitionBlocks(facts, constantOf), access: "private" },
    { name: "dispatcher", blocks: [DISPATCHER.trim()], access: "re-exported" },
    { name: "tools", blocks: tools, access: "re-exported" },
    { name: "types", blocks: typeBlocks(types, args), access: "public" },
    { name: "validation", blocks: [VALIDATION.trim()], access: "private" },
  ];
  if (registry.targets.rustWith.includes("rmcp"))
    modules.push({ name: "rmcp_tools", blocks: [RMCP_TOOLS.trim()], access: "re-exported" });

  const declarations = modules.map(({ name, access }) => {
    const item = `${KEEP_LAYOUT}#[warn(clippy::all)]\n${access === "public" ? "pub " : ""}mod ${name};`;
    return access === "re-exported" ? `${item}\npub use self::${name}::*;` : item;
  });
  return {
    files: Object.fromEntries(modules.map(({ name, blocks }) => [`${name}.rs`, blocks])),
    declarations: [
      "// These need crates, and are code, which clippy does judge. A rustfmt.toml must not change them.",
      ...declarations,
    ],
  };
}
