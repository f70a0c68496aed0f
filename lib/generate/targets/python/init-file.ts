import type { NamedType } from "../../../schema/types/nominal.ts";
import { Identifiers, pascalCase, snakeCase } from "../../identifiers.ts";
import type { Method, Methods, Signature } from "../methods.ts";
import { Annotations } from "./annotations.ts";
import {
  block,
  brackets,
  type Code,
  call,
  docstring,
  fits,
  flat,
  INDENT,
  importLine,
  itemLines,
  labelled,
  lines,
  memberName,
  statement,
  string,
  subscript,
  union,
} from "./syntax.ts";

/** What the annotations of later methods would no longer find. */
const TAKEN_METHOD_NAMES = new Set(["models", "str"]);

const CONTEXT = "ContextT_contra";

function head(used: ReadonlySet<string>): string {
  const sdkNames = ["FastContext", "FastServer", "McpContext", "McpServer", ...(used.has("Result") ? ["Result"] : [])];
  return [
    '"""Implement `Tools`, or one category\'s protocol, and register it with a server."""',
    "from __future__ import annotations",
    "from typing import TYPE_CHECKING, Any, Protocol, TypeVar, Unpack, overload",
    ...importLine("pydantic", ["JsonValue"], used),
    [
      ...importLine(".", ["models"], used),
      ...importLine(
        "._registration",
        ["Method", "Options", "add_methods"],
        new Set([...used, "Options", "add_methods"]),
      ),
      ...importLine(".definitions", ["TOOLS"], used),
    ].join("\n"),
    `if TYPE_CHECKING:\n${INDENT}from ._sdk_types import ${sdkNames.join(", ")}`,
    `${CONTEXT} = TypeVar("${CONTEXT}", contravariant=True)\n"""The \`Context\` of your SDK."""`,
  ].join("\n\n");
}

/** A function's head, up to its colon. */
function signature(name: string, parameters: Code[], returns: Code, after: string, depth: number): string {
  const whole = brackets(`${name}(`, parameters, ")");
  const line = `${flat(whole)} -> ${flat(returns)}${after}`;
  if (fits(line, depth)) return line;
  return itemLines("", whole, "", depth).slice(0, -1) + statement(") -> ", returns, after, depth);
}

/** The overloads tie the methods' context to the server's SDK. */
function registerFunction(name: string, protocol: string, doc: string, methods: Code): string {
  const headFor = (server: string, context: string, after: string): string => {
    const tools = labelled("tools: ", subscript(protocol, context));
    return signature(`def ${name}`, [`server: ${server}`, tools, "**options: Unpack[Options]"], "None", after, 0);
  };
  const body = [docstring(doc, 1), lines("", call("add_methods", "server", methods, "options"), "", 1)];
  return [
    `@overload\n${headFor("McpServer", "McpContext", ": ...")}`,
    `@overload\n${headFor("FastServer", "FastContext", ": ...")}`,
    block(headFor("object", "Any", ":"), [body.join("\n")]),
  ].join("\n");
}

/** `__init__.py`: a protocol and a `register` function for each category, and for all of them. */
export function initFile(
  { methods, categories }: Methods,
  signatureOf: (method: Method) => Signature,
  typeName: (type: NamedType) => string,
): string {
  const annotations: Annotations = new Annotations((type) => `${annotations.use("models")}.${typeName(type)}`);
  const methodName = new Identifiers().claimAll(
    methods.map(({ tool }) => tool.name),
    (name) => memberName(name, TAKEN_METHOD_NAMES),
  );
  const names = categories.map(({ name }) => name);
  const stemOf = new Identifiers().claimAll(names, snakeCase);
  const protocolOf = new Identifiers().claimAll(names, (name) => `${pascalCase(name)}Tools`);

  const stub = (method: Method): string => {
    const { args, output } = signatureOf(method);
    const parameters = ["self", labelled("args: ", annotations.of(args)), `ctx: ${CONTEXT}`, "/"];
    const returns = union(output ? annotations.of(output) : "str", annotations.use("Result"));
    const { name } = method.tool;
    const doc = docstring(method.wire.description, 2) || docstring(`Run \`${name}\`.`, 2);
    return block(signature(`async def ${methodName(name)}`, parameters, returns, ":", 1), [`${doc}\n...`]);
  };
  const binding = (method: Method): Code => {
    const { name } = method.tool;
    const definition = subscript(annotations.use("TOOLS"), string(name));
    return call(
      annotations.use("Method"),
      definition,
      annotations.of(signatureOf(method).args),
      `tools.${methodName(name)}`,
    );
  };

  const blocks = categories.flatMap(({ name, description, methods }) => {
    const [protocol, stem] = [protocolOf(name), stemOf(name)];
    const tools = labelled("tools: ", subscript(protocol, "Any"));
    return [
      block(statement("class ", call(protocol, `Protocol[${CONTEXT}]`), ":", 0), [
        docstring(description, 1),
        ...methods.map(stub),
      ]),
      block(signature(`def _${stem}_methods`, [tools], subscript("list", "Method"), ":", 0), [
        itemLines("return ", brackets("[", methods.map(binding), "]"), "", 1),
      ]),
      registerFunction(
        `register_${stem}`,
        protocol,
        `Add the tools of the category \`${name}\` to a server.`,
        call(`_${stem}_methods`, "tools"),
      ),
    ];
  });

  const bases = [...names.map((name) => subscript(protocolOf(name), CONTEXT)), `Protocol[${CONTEXT}]`];
  const unusedVariable = names.length === 0 ? "  # type: ignore[misc]" : "";
  const everyMethod = names.map((name) => call(`*_${stemOf(name)}_methods`, "tools"));
  blocks.push(
    block(statement("class ", call("Tools", ...bases), ":", 0) + unusedVariable, ['"""Every tool."""']),
    registerFunction("register", "Tools", "Add every tool to a server.", brackets("[", everyMethod, "]")),
  );
  return [head(annotations.used), ...blocks].join("\n\n\n");
}
