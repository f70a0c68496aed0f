import { quote } from "../base/wording.ts";
import { argumentsOf, type ConfigItem, mustBeSet, readSetting } from "../model/config.ts";
import { warningAt } from "../model/findings.ts";
import type { LoadContext } from "./context.ts";
import { reporterAt } from "./ways-to-run.ts";

const TYPES = { string: "string", path: "string", integer: "number", boolean: "boolean" };

export function checkSettings(context: LoadContext): void {
  checkArguments(context);
  for (const [name, setting] of Object.entries(context.tables.config ?? {})) {
    const at = ["config", name];
    const report = reporterAt(at, name, context);
    const { type = "string" } = setting;
    if (!/^[A-Za-z_]\w*$/.test(name))
      report(
        [],
        "invalid-name",
        "this cannot be the name of an environment variable.",
        "Use letters, digits and _, and begin with a letter.",
      );
    const check = (value: ConfigItem, ...path: (string | number)[]): void => {
      const fix = `Change it, or the type or enum of [config.${name}].`;
      const { problem } = readSetting({ ...setting, list: false }, value);
      if (typeof value !== TYPES[type])
        report(path, "invalid-value", `${path[0]} must be of the type ${type}; got ${quote(value)}.`, fix);
      else if (problem !== undefined) report(path, "invalid-value", `${path[0]} ${problem}.`, fix);
    };
    for (const key of ["default", "test"] as const) {
      const value = setting[key];
      if (value === undefined) continue;
      if (Array.isArray(value) !== (setting.list ?? false)) {
        const [problem, fix] = setting.list ? ["be", "Put it in [ ]."] : ["not be", "Or add list = true."];
        report([key], "invalid-value", `${key} must ${problem} a list; got ${quote(value)}.`, fix);
      } else if (typeof value !== "object") check(value, key);
      else for (const [index, item] of value.entries()) check(item, key, index);
    }
    for (const [index, value] of (setting.enum ?? []).entries()) check(value, "enum", index);
    if (setting.secret && String(setting.default ?? "") !== "") {
      const message = `${name} is a secret, but its default is written into generated code.`;
      context.findings.push(
        warningAt(
          [...at, "default"],
          "secret-default",
          message,
          "Remove the default. For toolkit test, give a test value.",
        ),
      );
    }
    if (setting.secret && setting.enum) {
      const message = `${name} is a secret, but its enum is written into generated code.`;
      context.findings.push(warningAt([...at, "enum"], "literal-secret", message, "Remove the enum."));
    }
    if (String(setting.default).includes("${")) {
      const fix = "A default reads no variable, and only test has ${TOOLKIT_TMP}.";
      context.findings.push(
        warningAt([...at, "default"], "literal-variable", `${quote(setting.default)} is taken as it stands.`, fix),
      );
    }
  }
}

/** Each word of a command line must have one meaning, and may be seen by anyone on the machine. */
function checkArguments(context: LoadContext): void {
  const all = argumentsOf(context.tables.config ?? {});
  for (const [index, [name, setting]] of all.entries()) {
    const report = (problem: string, fix: string): void =>
      reporterAt(["config", name], name, context)(["argument"], "invalid-value", problem, fix);
    const [before, earlier] = all[index - 1] ?? [];
    if (setting.secret)
      report("a secret cannot be an argument, since other users can see a command line.", "Remove argument = true.");
    else if (earlier?.list)
      report(`no argument can follow ${before}, which takes all that are left.`, `Move [config.${before}] below it.`);
    else if (earlier && !mustBeSet(earlier) && mustBeSet(setting))
      report(`a required argument cannot follow ${before}, which is optional.`, `Move [config.${before}] below it.`);
  }
}
