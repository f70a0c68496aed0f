import { quote } from "../base/wording.ts";
import { type ConfigValue, readSetting } from "../model/config.ts";
import { warningAt } from "../model/findings.ts";
import type { LoadContext } from "./context.ts";
import { reporterAt } from "./ways-to-run.ts";

const TYPES = { string: "string", path: "string", integer: "number", boolean: "boolean" };

export function checkSettings(context: LoadContext): void {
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
    const check = (value: ConfigValue | undefined, ...path: (string | number)[]): void => {
      if (value === undefined) return;
      const fix = `Change it, or the type or enum of [config.${name}].`;
      const { problem } = readSetting(setting, value);
      if (typeof value !== TYPES[type])
        report(path, "invalid-value", `${path[0]} must be of the type ${type}; got ${quote(value)}.`, fix);
      else if (problem !== undefined) report(path, "invalid-value", `${path[0]} ${problem}.`, fix);
    };
    check(setting.default, "default");
    check(setting.test, "test");
    for (const [index, value] of (setting.enum ?? []).entries()) check(value, "enum", index);
    if (setting.secret && (setting.default ?? "") !== "") {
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
