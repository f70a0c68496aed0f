import { Identifiers, snakeCase } from "../../../identifiers.ts";
import type { Method, Methods } from "../../methods.ts";
import { docComment, STEP } from "../syntax.ts";
import { block, kept, LINE_WIDTH, laidOut } from "./layout.ts";
import { memberNames, typeNamer } from "./names.ts";
import type { RustTypes } from "./rust-types.ts";

const HEAD = `//! A trait for each category, with a method for each tool, and the way to register them.

// The names and texts are those of tools.toml.
#![allow(clippy::doc_lazy_continuation)]
#![allow(clippy::new_ret_no_self)]
#![allow(clippy::wrong_self_convention)]

use std::future::Future;

use serde_json::Value;

use super::call::{self, ToolResult};
use super::definitions;
use super::dispatcher::{Dispatcher, RegisterError};
use super::types;`;

function signature(name: string, { args, output }: Method, types: RustTypes): string {
  const path = (type: string): string => type.replace(/\w+(?=>?$)/, "types::$&");
  const parameters = ["&self", `args: ${path(types.root(args))}`, "ctx: &C"];
  const value =
    output.kind === "none" ? "String" : output.kind === "external" ? "Value" : path(types.root(output.type));
  const result = `-> impl Future<Output = ToolResult<${value}>> + Send;`;
  const line = `fn ${name}(${parameters.join(", ")}) ${result}`;
  if (STEP.length + line.length <= LINE_WIDTH) return line;
  return `fn ${name}(\n${parameters.map((parameter) => `${STEP}${parameter},\n`).join("")}) ${result}`;
}

function register(doc: string, name: string, bound: string, body: readonly string[]): string {
  const head = `pub fn ${name}(${body.length > 1 ? "mut " : ""}self) -> Result<Self, RegisterError>`;
  return `/// ${doc}\n${block(`${head}\nwhere\n${STEP}S: ${bound}<C>,\n`, body).replace("\n {", "\n{")}`;
}

/** The blocks of `tools.rs`. */
export function toolBlocks(
  { methods, categories }: Methods,
  types: RustTypes,
  constantOf: (tool: string) => string,
): string[] {
  const methodNames = memberNames(methods.map(({ tool }) => tool.name));
  const [claimTrait, functionNames] = [typeNamer(["Tools", "RmcpTools"]), new Identifiers()];
  const traits = categories.map((category) => ({
    ...category,
    trait: claimTrait(category.name, "Tools"),
    registerName: functionNames.claim(`register_${snakeCase(category.name)}`),
  }));

  const declarations = traits.map(({ name, description, methods, trait }) => {
    const items = methods.map((method) => {
      const { name, description } = method.wire;
      return docComment(description) + signature(methodNames.of(name), method, types);
    });
    const doc = docComment(description ?? `The tools of the category ${name}.`);
    return laidOut(doc + block(`pub trait ${trait}<C>`, [items.join("\n\n")]));
  });

  const registrations = traits.map(({ methods, trait, registerName }) => {
    const statements = methods.map(({ tool }) => {
      const call = `call::run(args, |args| ${trait}::${methodNames.of(tool.name)}(server, args, ctx))`;
      return `${block(`self.add(&definitions::${constantOf(tool.name)}, |server, args, ctx|`, [call])})?;`;
    });
    const doc = `Adds the tools of [\`${trait}\`] that the options select.`;
    return register(doc, registerName, trait, [...statements, "Ok(self)"]);
  });

  const chain = traits.map(({ registerName }) => `.${registerName}()`).join(`?\n${STEP}`);
  const all = register("Adds every tool that the options select.", "register", "Tools", [
    chain ? `self${chain}` : "Ok(self)",
  ]);
  const bounds = traits.length > 0 ? `: ${traits.map(({ trait }) => `${trait}<C>`).join(" + ")}` : "";
  return [
    HEAD,
    ...declarations,
    laidOut(`/// Every category. It is implemented for you.\npub trait Tools<C>${bounds} {}`),
    laidOut(`impl<C, S${bounds}> Tools<C> for S {}`),
    kept(block("impl<S: Sync, C: Sync> Dispatcher<S, C>", [[all, ...registrations].join("\n\n")])),
  ];
}
