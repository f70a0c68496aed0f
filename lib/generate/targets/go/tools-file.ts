import { Identifiers } from "../../identifiers.ts";
import type { Method, Methods } from "../methods.ts";
import { block, comment, exportedName, imports, string } from "./syntax.ts";

/** `go vet` holds methods of these names to the standard library's signatures. */
const STANDARD_METHODS = /^(Gob(De|En)code|(M|Unm)arshal(JSON|XML)|(Read|Unread)(Byte|Rune)|WriteByte)$/;

/** A method's types in Go. Without `output`, it returns only a result. */
interface Signature {
  args: string;
  output?: string;
}

interface Category {
  name: string;
  description?: string;
  methods: Method[];
  interfaceName: string;
  registerName: string;
}

/** Gives each category its names in the package's `scope`. */
export function namedCategories({ categories }: Methods, scope: Identifiers): Category[] {
  const names = categories.map(({ name }) => name);
  const interfaceOf = scope.claimAll(names, (name) => `${exportedName(name)}Tools`);
  const registerOf = scope.claimAll(names, (name) => `Register${exportedName(name)}`);
  return categories.map((each) => ({
    ...each,
    interfaceName: interfaceOf(each.name),
    registerName: registerOf(each.name),
  }));
}

function registerFunction(name: string, tools: string, doc: string, categories: readonly Category[]): string {
  const lists = categories.map(({ interfaceName }) => `methodsOf${interfaceName}(tools)`);
  const call =
    lists.length > 1
      ? block(
          "return register(server, options,",
          lists.map((list) => `${list},`),
          ")",
        )
      : `return register(${["server", "options", ...lists].join(", ")})`;
  return comment(doc) + block(`func ${name}(server *mcp.Server, tools ${tools}, options *Options) error {`, [call]);
}

/** The body of `tools.go`: an interface and a way to register for each category, and for all of them. */
export function toolsFile(categories: readonly Category[], signatureOf: (method: Method) => Signature): string {
  const nameOf = new Identifiers().claimAll(
    categories.flatMap(({ methods }) => methods.map(({ tool }) => tool.name)),
    (name) => exportedName(name).replace(STANDARD_METHODS, "$&Tool"),
  );
  const declaration = (method: Method): string => {
    const { tool, wire } = method;
    const { args, output } = signatureOf(method);
    const name = nameOf(tool.name);
    const results = ["*mcp.CallToolResult", ...(output ? [output] : []), "error"].join(", ");
    const doc = comment(wire.description ? `${name}: ${wire.description}` : `${name} runs the tool ${tool.name}.`);
    return `${doc}${name}(ctx context.Context, req *mcp.CallToolRequest, args ${args}) (${results})`;
  };
  const binding = (method: Method): string => {
    const { name } = method.tool;
    return `${signatureOf(method).output ? "withOutput" : "withoutOutput"}(${string(name)}, tools.${nameOf(name)}),`;
  };

  const ofCategories = categories.flatMap((category) => {
    const { name, description, methods, interfaceName, registerName } = category;
    const subject = `the tools of the category ${string(name)}`;
    return [
      comment(`${interfaceName} has ${subject}.`, description) +
        block(`type ${interfaceName} interface {`, [methods.map(declaration).join("\n\n")]),
      registerFunction(registerName, interfaceName, `${registerName} is like [Register], for ${subject}.`, [category]),
      block(`func methodsOf${interfaceName}(tools ${interfaceName}) []method {`, [
        block("return []method{", methods.map(binding)),
      ]),
    ];
  });
  const embedded = categories.map(({ interfaceName }) => interfaceName);
  return [
    imports(...(categories.length > 0 ? ["context"] : []), "github.com/modelcontextprotocol/go-sdk/mcp"),
    comment(
      "Tools has a method for every tool.",
      "A method gets valid arguments, with their defaults filled in. It returns its typed output, a whole result, or " +
        "an error, which the caller gets as an error result. Methods are called concurrently.",
    ) + block("type Tools interface {", embedded),
    registerFunction(
      "Register",
      "Tools",
      "Register adds the tools that options select to server. The options may be nil. If it returns an error, as it " +
        "does for a name that the server already has, it has added nothing.",
      categories,
    ),
    ...ofCategories,
  ].join("\n\n");
}
