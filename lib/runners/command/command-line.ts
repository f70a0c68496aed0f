import type { JsonObject } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import type { CommandDef } from "../../model/definition.ts";
import { parseTemplate, slotsIn, type TemplatePart } from "../../model/slots.ts";
import { programPath, resolvePath } from "../../system/paths.ts";
import { argumentOf, bindings, fill, fillTable, type ReadVariable, refusal } from "../arguments.ts";

interface CommandLine {
  argv: string[];
  env: Record<string, string>;
  cwd: string;
  stdin: string | undefined;
}

/** Where a project's tools run. */
export interface Folders {
  /** The folder of the `tools.toml`, which its paths are relative to. */
  base: string;
  root: string;
}

/** The exact process that a call starts. No shell is involved: each element is one argument. */
export function buildCommandLine(
  command: CommandDef,
  args: JsonObject,
  folders: Folders,
  readVariable: ReadVariable,
): CommandLine {
  const argv: string[] = [];
  let areOptionsOver = false;
  for (const entry of command.argv) {
    const group = [entry].flat().map((element) => parseTemplate(element));
    for (const bound of bindings(group.flat(), args)) {
      for (const parts of group) {
        if (parts.length > 0 && parts.every((part) => part.kind === "slot" && part.isSwitch)) continue;
        const element = fillElement(parts, bound, areOptionsOver);
        areOptionsOver ||= element === "--" && slotsIn(parts).every((slot) => slot.isSwitch);
        argv.push(element);
      }
    }
  }
  argv[0] = programPath(argv[0] ?? "", folders.base);
  return {
    argv,
    env: fillTable(command.env, args, { readVariable, encode: withoutNul }),
    cwd: command.cwd === undefined ? folders.root : resolvePath(folders.base, command.cwd),
    stdin: command.stdin === undefined ? undefined : fillInput(command.stdin, args),
  };
}

/** The input is one text, so an absent argument leaves a gap in it and does not drop the rest. */
function fillInput(template: string, args: JsonObject): string {
  return fill(
    parseTemplate(template).filter((part) => part.kind !== "slot" || argumentOf(args, part.name) !== undefined),
    args,
    {},
  );
}

function fillElement(parts: readonly TemplatePart[], args: JsonObject, areOptionsOver: boolean): string {
  return fill(parts, args, {
    encode(text, name, before) {
      if (before === "" && text.startsWith("-") && !areOptionsOver && typeof args[name] !== "number") {
        throw refusal(name, `must not begin with "-", or the program would read it as an option; got ${quote(text)}`);
      }
      return withoutNul(text, name);
    },
  });
}

function withoutNul(text: string, name: string): string {
  if (text.includes("\0")) throw refusal(name, "holds a NUL character, which cannot be passed to a program");
  return text;
}
