import { formatPath, getOwn } from "../base/json.ts";
import { messageOf } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import type { ExampleDef, ServerDef, ToolDef } from "../model/definition.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import type { PromptOrResourceDef } from "../model/prompts-and-resources.ts";
import { checkedAs } from "../runners/policy.ts";
import type { Fault } from "../schema/issues.ts";
import { type JsonSchema, mapSubschemas } from "../schema/structure.ts";
import { compileValidator, type Validator } from "../schema/validator.ts";
import { unnamedFinderOf } from "../toolset/checks.ts";

/** Holds each example to its tool's schemas, without running it. */
export function checkExamples({ tools, sources, server }: Registry): Finding[] {
  const findings: Finding[] = [];
  for (const [index, tool] of tools.entries()) {
    if (!tool.examples) continue;
    const faultsOf = exampleChecker(tool, server, mayAsk(tool, sources));
    for (const [number, example] of tool.examples.entries()) {
      for (const { path, message } of faultsOf(example)) {
        const text = `${tool.name}: in example ${number + 1}, ${formatPath(path)} ${message}.`;
        const fix = "Change the example or the schema. An example that should fail needs is_error = true.";
        findings.push(errorAt(["tool", index, "example", number, ...path], "invalid-example", text, fix));
      }
    }
  }
  return findings;
}

/** Whether an entry has a use for `answers`. Its source may ask for sampling or roots by the source's own table. */
export function mayAsk(entry: ToolDef | PromptOrResourceDef, sources: Registry["sources"]): boolean {
  const ofSource = entry.source === undefined ? undefined : getOwn(sources, entry.source)?.interactions;
  return [entry.interactions, ofSource].some((kinds) => kinds?.length);
}

function exampleChecker(tool: ToolDef, server: ServerDef, asks: boolean): (example: ExampleDef) => Fault[] {
  const isRemote = tool.source !== undefined;
  const checkArguments = checkerOf("arguments", tool.input_schema, isRemote);
  const checkOutput = tool.output_schema && checkerOf("output", forSubsets(tool.output_schema), isRemote);
  const findUnnamed = unnamedFinderOf(checkedAs(tool, server));
  return (example) => {
    const faults = example.is_error ? [] : checkArguments(example.arguments ?? {});
    if (!example.is_error && faults.length === 0)
      for (const { path, message } of findUnnamed?.(example.arguments ?? {}) ?? [])
        faults.push({ path: ["arguments", ...path], message });
    if (example.output !== undefined && checkOutput) faults.push(...checkOutput(example.output));
    if (example.answers?.length && !asks)
      faults.push({ path: ["answers"], message: "are given, but the tool declares no interactions" });
    return faults;
  };
}

/** The schema is compiled for the first example that needs it. */
function checkerOf(key: string, schema: JsonSchema, isRemote: boolean): (value: unknown) => Fault[] {
  let validator: Validator | undefined;
  return (value) => {
    try {
      validator ??= compileValidator(schema, { isRemote });
      return validator(value).map(({ path, message }) => ({ path: [key, ...path], message }));
    } catch (error) {
      return [{ path: [key], message: `cannot be checked: ${messageOf(error)}` }];
    }
  };
}

/** `output` shows part of a result, so nothing that asks for presence, or depends on it, can be held against it. */
function forSubsets(schema: JsonSchema): JsonSchema {
  return mapSubschemas(
    schema,
    ({ required, dependentRequired, minProperties, minItems, contains, not, if: _if, oneOf, ...rest }) =>
      oneOf ? { anyOf: oneOf, ...rest } : rest,
  );
}
