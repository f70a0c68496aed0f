import { ToolError } from "../base/errors.ts";
import { formatPath, isObject, type JsonObject } from "../base/json.ts";
import { mapLongNumbers } from "../base/numbers.ts";
import { messageOf } from "../base/wording.ts";
import { keepsLongInteger, unfaithfulValues } from "../schema/bounds.ts";
import { defaultsFiller } from "../schema/fill-defaults.ts";
import { type Fault, MOST_FAULTS, wrongValue } from "../schema/issues.ts";
import { repairArguments } from "../schema/repair.ts";
import type { JsonSchema } from "../schema/structure.ts";
import { unnamedKeysDropper, unnamedKeysFinder } from "../schema/unnamed-keys.ts";
import { compileValidator, type Validator } from "../schema/validator.ts";
import { invalidOutput, schemaError } from "./errors.ts";
import { contentFaults, limitResult, type ToolResult } from "./result.ts";
import type { RunnableTool } from "./runnable.ts";

type Pause = () => Promise<void>;

/** What is enforced on the way into a tool and on the way out. */
export interface Checks {
  /** Repairs and validates, and returns the arguments that the tool gets. It awaits `pause` between its passes. */
  input(args: unknown, pause?: Pause): Promise<JsonObject>;
  /** Validates. The size limit spares a model, so it does not cut what another tool is given. */
  output(result: ToolResult, isForModel?: boolean): ToolResult;
}

const compiled = new WeakMap<RunnableTool, Promise<Checks>>();

/** Compiled on a tool's first call: most tools of a server are never called in one conversation. */
export function checksOf(tool: RunnableTool): Promise<Checks> {
  let checks = compiled.get(tool);
  if (!checks) {
    checks = compile(tool);
    compiled.set(tool, checks);
  }
  return checks;
}

/** Another server judges its own arguments. */
export function unnamedFinderOf({
  info,
  policy,
  isRemote,
  usesOnlyNamed,
}: Pick<RunnableTool, "info" | "policy" | "isRemote" | "usesOnlyNamed">): ((args: JsonObject) => Fault[]) | undefined {
  const refuses = !isRemote && (policy.unknownArguments ?? "refuse") === "refuse";
  return refuses ? unnamedKeysFinder(info.inputSchema, usesOnlyNamed) : undefined;
}

async function compile(tool: RunnableTool): Promise<Checks> {
  if (tool.fault !== undefined) throw new ToolError("invalid_configuration", tool.fault);
  const { name, inputSchema, outputSchema } = tool.info;
  const { repairArguments: mayRepair = true, maxResponseTokens } = tool.policy;
  const validatorOf = (schema: JsonSchema, side: string): Validator => {
    try {
      return compileValidator(schema, { isRemote: tool.isRemote });
    } catch (error) {
      throw new ToolError("invalid_configuration", `The ${side} schema of ${name} is unusable: ${messageOf(error)}`);
    }
  };
  const validateOutput = isObject(outputSchema) ? validatorOf(outputSchema, "output") : undefined;
  const { standardInput } = tool;
  const parseByLibrary =
    standardInput && (await import("../schema/standard-input.ts")).standardParser(standardInput, inputSchema);
  const validateInput = standardInput ? undefined : validatorOf(inputSchema, "input");
  const fillDefaults = tool.isRemote ? undefined : defaultsFiller(inputSchema);
  const findUnnamed = unnamedFinderOf(tool);
  const dropUnnamed = tool.policy.unknownArguments === "drop" ? unnamedKeysDropper(inputSchema) : undefined;

  // A tool with slots only writes its arguments out. A long integer is judged as the nearest double, and sent as it came.
  const keepsLong = tool.usesOnlyNamed ? keepsLongInteger : undefined;

  const heading = `Invalid arguments for ${name}`;
  const input = async (args: unknown, pause?: Pause, mayRetry = mayRepair): Promise<JsonObject> => {
    if (!isObject(args))
      throw schemaError("invalid_arguments", heading, [wrongValue([], "type", "must be an object", args)]);
    if (pause) await pause();
    const unfaithful = unfaithfulValues(inputSchema, args, keepsLong);
    if (unfaithful.length > 0) throw schemaError("invalid_arguments", heading, unfaithful);
    const unnamed = findUnnamed?.(args) ?? [];
    const kept = dropUnnamed?.(args) ?? args;

    if (pause) await pause();
    const parsed = parseByLibrary && unnamed.length === 0 ? await parseByLibrary(kept) : undefined;
    const judged = keepsLong ? mapLongNumbers(args, Number) : args;
    const faults = parsed?.faults ?? joined(validateInput?.(judged) ?? [], unnamed);

    if (pause) await pause();
    if (faults.length === 0)
      return parsed && !parsed.faults
        ? (parsed.value as JsonObject)
        : (fillDefaults?.(kept, kept === args ? judged : kept) ?? kept);
    const repaired = mayRetry ? repairArguments(inputSchema, args) : args;
    if (repaired === args) throw schemaError("invalid_arguments", heading, faults);
    return input(repaired, pause, false);
  };

  return {
    input,
    output(given, isForModel = true) {
      const faults = contentFaults(given.content);
      let result = given;
      if (validateOutput && given.isError) {
        // 1.x clients hold an error's structured content to the schema, and would show that failure instead.
        const { structuredContent, ...textOnly } = given;
        result = textOnly;
      } else if (validateOutput && given.structuredContent === undefined) {
        faults.push({ path: [], message: "is missing; a tool with an output schema must give a structured result" });
      } else if (validateOutput) faults.push(...validateOutput(given.structuredContent));
      if (faults.length > 0) throw invalidOutput(tool, faults);
      return maxResponseTokens === undefined || !isForModel ? result : limitResult(result, maxResponseTokens);
    },
  };
}

/** A key that the validator has refused already is named once. */
function joined(faults: Fault[], unnamed: Fault[]): Fault[] {
  if (unnamed.length === 0) return faults;
  const refused = new Set(faults.map(({ path }) => formatPath(path)));
  return [...faults, ...unnamed.filter(({ path }) => !refused.has(formatPath(path)))].slice(0, MOST_FAULTS);
}
