import { ToolError } from "../base/errors.ts";
import { isObject, type JsonObject, withoutUndefined } from "../base/json.ts";
import { messageOf, quote } from "../base/wording.ts";
import {
  noArguments,
  TOOL_NAME,
  TOOL_NAME_RULE,
  type ToolAnnotations,
  type ToolInfo,
  type ToolPolicy,
  writes,
} from "../model/declaration.ts";
import { parseRate, RATE_RULE, SCOPE, SCOPE_RULE } from "../model/guards.ts";
import type { InferArguments, InferResult } from "../schema/infer.ts";
import type { Fault } from "../schema/issues.ts";
import { isStandardSchema, parseStandard, type StandardSchema } from "../schema/standard.ts";
import type { JsonSchema } from "../schema/structure.ts";
import { showStack } from "../system/debug.ts";
import { ExplicitResult, ToolContext } from "./context.ts";
import { invalidOutput } from "./errors.ts";
import { lostInJson } from "./lost-values.ts";
import { errorResult, quotedLength, type ToolResult, textResult } from "./result.ts";
import type { RequireRoom, RunnableTool } from "./runnable.ts";

type AnySchema = JsonSchema | StandardSchema;

/** What `tool()` takes: the fields that MCP lists, and the tool's policy. */
export interface ToolDeclaration<Input = AnySchema, Output = AnySchema> extends ToolPolicy {
  name: string;
  title?: string;
  description?: string;
  /** A JSON Schema or a Standard Schema. Without one, the tool takes no arguments. */
  inputSchema?: Input;
  outputSchema?: Output;
  annotations?: ToolAnnotations;
  icons?: readonly JsonObject[];
  _meta?: JsonObject;
}

export type ToolFunction<Args = JsonObject, Value = unknown> = (
  args: Args,
  ctx: ToolContext,
) => Value | ExplicitResult | Promise<Value | ExplicitResult>;

/** A declared tool with its function, ready for `Toolset.local`. */
export interface LocalTool {
  readonly info: ToolInfo;
  readonly policy: ToolPolicy;
  readonly standardInput?: StandardSchema;
  readonly standardOutput?: StandardSchema;
  readonly fn: ToolFunction;
}

/** Declares a tool. The types of its arguments and its result are inferred from its schemas. */
export function tool<
  const Input extends AnySchema = { type: "object" },
  const Output extends AnySchema | undefined = undefined,
>(
  declaration: ToolDeclaration<Input, Output>,
  fn: ToolFunction<InferArguments<Input>, NoInfer<InferResult<Output>>>,
): LocalTool {
  const {
    name,
    title,
    description,
    inputSchema = noArguments(),
    outputSchema,
    annotations,
    icons,
    _meta,
    ...policy
  } = declaration;
  const refuse = (problem: string): never => {
    throw new ToolError("invalid_configuration", `Tool ${quote(name)}: ${problem}.`);
  };
  const asJsonSchema = (schema: AnySchema, side: "input" | "output"): JsonSchema => {
    if (!isStandardSchema(schema)) return isObject(schema) ? schema : refuse(`its ${side} schema must be an object`);
    const { jsonSchema, vendor } = schema["~standard"];
    if (!jsonSchema)
      return refuse(`its ${vendor} schema has no JSON Schema to list; in Valibot, use toStandardJsonSchema()`);
    try {
      return jsonSchema[side]({ target: "draft-2020-12" });
    } catch (error) {
      return refuse(`its ${side} schema cannot be written as JSON Schema (${messageOf(error)})`);
    }
  };

  if (typeof name !== "string" || !TOOL_NAME.test(name)) refuse(`a name is ${TOOL_NAME_RULE}`);
  if (typeof fn !== "function") refuse("the second argument must be its function");
  for (const key of ["timeoutMs", "maxResponseTokens"] as const) {
    if (!((policy[key] ?? 1) > 0)) refuse(`${key} must be above 0; got ${quote(policy[key])}`);
  }
  if (policy.rateLimit !== undefined && !parseRate(policy.rateLimit))
    refuse(`rateLimit must be ${RATE_RULE}; got ${quote(policy.rateLimit)}`);
  if (!["refuse", "keep", "drop", undefined].includes(policy.unknownArguments))
    refuse(`unknownArguments must be refuse, keep or drop; got ${quote(policy.unknownArguments)}`);
  if (![true, false, "required", undefined].includes(policy.task))
    refuse(`task must be true, false or "required"; got ${quote(policy.task)}`);
  for (const key of ["scopes", "roles"] as const) {
    if (!Array.isArray(policy[key] ?? [])) refuse(`${key} must be a list; got ${quote(policy[key])}`);
  }
  const badScope = policy.scopes?.find((scope) => !SCOPE.test(scope));
  if (badScope !== undefined) refuse(`a scope is ${SCOPE_RULE}; got ${quote(badScope)}`);
  const schemas = {
    inputSchema: asJsonSchema(inputSchema, "input"),
    outputSchema: outputSchema && asJsonSchema(outputSchema, "output"),
  };
  if (schemas.inputSchema.type !== "object") refuse('its input schema must have type "object"');
  return {
    info: withoutUndefined({ name, title, description, ...schemas, annotations, icons, _meta }),
    policy: { ...policy, concurrencySafe: policy.concurrencySafe ?? (!writes(annotations) || Boolean(policy.task)) },
    standardInput: isStandardSchema(inputSchema) ? inputSchema : undefined,
    standardOutput: isStandardSchema(outputSchema) ? outputSchema : undefined,
    fn: fn as ToolFunction,
  };
}

export function localRunnable(
  { info, policy, standardInput, standardOutput, fn }: LocalTool,
  root: string,
): RunnableTool {
  const runnable: RunnableTool = {
    info,
    policy,
    standardInput,
    async run(args, call) {
      let value: unknown;
      try {
        value = await fn(args, new ToolContext(runnable, call, { folders: { root } }));
      } catch (error) {
        showStack(error);
        return errorResult(messageOf(error));
      }
      const requireRoom = await call.pace(value);
      if (standardOutput && !(value instanceof ExplicitResult)) {
        const parsed = await parseStandard(standardOutput, value);
        if (parsed.faults) throw invalidOutput({ info }, parsed.faults);
        value = parsed.value;
      }
      return toResult(info, value, requireRoom);
    },
  };
  return runnable;
}

/** What a function's return value means as a result. */
export function toResult(info: ToolInfo, value: unknown, requireRoom?: RequireRoom): ToolResult {
  if (value instanceof ExplicitResult) {
    const { content, structuredContent, isError, _meta } = value.parts;
    const fault = lostInJson({ content, _meta });
    if (fault) throw invalidOutput({ info }, [fault]);
    // The reply may be far smaller if it has a text of its own, or if `pick` is still to come.
    const isSentTwice = !content && info.outputSchema;
    const mirrored =
      structuredContent === undefined
        ? { content: [] }
        : structured(info, structuredContent, isSentTwice ? requireRoom : undefined);
    return withoutUndefined({ ...mirrored, content: content ?? mirrored.content, isError: isError === true, _meta });
  }
  if (value === undefined) return { content: [], isError: false };
  if (info.outputSchema) return structured(info, value, requireRoom);
  return textResult(typeof value === "string" ? value : jsonText(info, value));
}

/** Through JSON and back, so that what is validated is what is sent: a Date is a string, and `undefined` is gone. */
function structured(info: ToolInfo, value: unknown, requireRoom: RequireRoom | undefined): ToolResult {
  const text = jsonText(info, value);
  // The reply holds it twice. The parsed copy takes several times that, and would be made only to be dropped.
  requireRoom?.(text.length + quotedLength(text));
  return { content: [{ type: "text", text }], structuredContent: JSON.parse(text), isError: false };
}

function jsonText(info: ToolInfo, value: unknown): string {
  let fault: Fault | undefined;
  try {
    const text: string | undefined = JSON.stringify(value);
    if (text === undefined) throw new Error(`it is a ${typeof value}`);
    fault = lostInJson(value);
    if (!fault) return text;
  } catch (error) {
    fault = { path: [], message: `is not JSON: ${messageOf(error)}` };
  }
  throw invalidOutput({ info }, [fault]);
}
