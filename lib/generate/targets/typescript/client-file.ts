import { hasOutputSchema, type ToolDef } from "../../../model/definition.ts";
import { body, literal, memberName, toolComment } from "./syntax.ts";

/** A tool with the names, in types.ts, of what a caller gives and gets. */
export interface Signature {
  tool: ToolDef;
  input: string;
  output?: string;
}

/** What a caller gets of a tool whose output has no type of its own. */
export function resultWithoutType(tool: ToolDef): string {
  return hasOutputSchema(tool) ? "unknown" : "string";
}

const TYPES = `/** A Toolset of any kind, or whatever else calls tools by name. */
export interface ToolCaller<Options> {
  call(name: string, args?: types.JsonObject, options?: Options): Promise<CallResult>;
}

export interface CallResult {
  content: types.Content[];
  structuredContent?: unknown;
  isError?: boolean;
}

export type Method<Input, Output, Options> = (
  ...parameters: {} extends Input ? [args?: Input, options?: Options] : [args: Input, options?: Options]
) => Promise<Output>;`;

const CLIENT_OF = `/**
 * A method for each tool. It gives the structured value of a tool that has an output schema, and the text of any
 * other. A failed call rejects with the tool's message, and the error's \`result\` is the whole result.
 */
export function clientOf<Options>(toolset: ToolCaller<Options>): Client<Options> {
  const method = (name: string, isStructured: boolean) => async (args?: types.JsonObject, options?: Options) => {
    const result = await toolset.call(name, args ?? {}, options);
    const text = result.content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\\n");
    const failure = (message: string) => Object.assign(new Error(message), { result });
    if (result.isError) throw failure(text || \`\${name} failed.\`);
    if (!isStructured) return text;
    if (result.structuredContent === undefined) throw failure(\`\${name} gave no structured result.\`);
    return result.structuredContent;
  };
  const methods = Object.entries(IS_STRUCTURED).map(([name, isStructured]) => [name, method(name, isStructured)]);
  return Object.fromEntries(methods);
}`;

/** The blocks of `client.ts`, but for its import of `types`. */
export function clientBlocks(signatures: readonly Signature[]): string[] {
  const methods = signatures.map(({ tool, input, output }) => {
    const gives = output ? `types.${output}` : resultWithoutType(tool);
    return `${toolComment(tool)}${memberName(tool.name)}: Method<types.${input}, ${gives}, Options>;`;
  });
  const isStructured = Object.fromEntries(signatures.map(({ tool }) => [tool.name, hasOutputSchema(tool)]));
  return [
    `export interface Client<Options = never> ${body(methods)}`,
    TYPES,
    `const IS_STRUCTURED: Record<string, boolean> = ${literal(isStructured)};`,
    CLIENT_OF,
  ];
}
