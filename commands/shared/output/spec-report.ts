import { groupBy } from "../../../lib/base/json.ts";
import { formatCount, listSome, plural } from "../../../lib/base/wording.ts";
import type { SpecImported } from "../../../lib/edit/spec/append.ts";
import type { SettingDef } from "../../../lib/model/config.ts";
import { totalTokens } from "../../../lib/model/definition.ts";
import { snakeCase } from "../../../lib/openapi/names.ts";
import type { Spec } from "../../../lib/openapi/spec.ts";
import { displayPath } from "../../../lib/system/files.ts";
import { costLines } from "./import-report.ts";

const MOST_PARTS_SHOWN = 10;

function indented(heading: string, lines: readonly string[], most = lines.length): string[] {
  const more = lines.length > most ? [`and ${formatCount(lines.length - most)} more.`] : [];
  return lines.length === 0 ? [] : [heading, ...[...lines.slice(0, most), ...more].map((line) => `  ${line}`)];
}

function counted(verb: string, names: readonly string[], where = ""): string {
  return `${verb} ${plural(names.length, "tool")}${where}${names.length > 0 ? `: ${listSome(names)}` : ""}.`;
}

export function importReport(file: string, spec: Spec, result: SpecImported, isDryRun = false): string[] {
  const { api, added, kept, skipped, leftOut, settings, caveats } = result;
  const names = added.map((tool) => tool.name);
  const report = [
    ...(isDryRun
      ? [`Would import ${plural(names.length, "tool")} into ${displayPath(file)}.`, ...costLines(added)]
      : [counted("Imported", names, ` into ${displayPath(file)}`)]),
    ...(spec.operations.length === 0 ? [`${spec.label} has no operations.`] : []),
    ...(kept.length > 0
      ? [`${counted("Left", kept, " that the file already has")} --update follows their changes.`]
      : []),
    ...indented(`Skipped ${plural(skipped.length, "operation")}:`, skipped),
    ...indented(`Left out ${plural(leftOut.length, "part")}:`, leftOut, MOST_PARTS_SHOWN),
    ...caveats,
  ];
  if (added.length === 0) return report;

  const width = Math.max(...[...settings.keys()].map((name) => name.length));
  const variables = [...settings].map(([name, setting]) => `${name.padEnd(width)}  ${settingLine(name, setting)}`);
  const isAnonymous =
    Object.keys(spec.securitySchemes).length === 0 &&
    settings.size > 0 &&
    ![...settings.values()].some((each) => each.secret);
  return [
    ...report,
    `${added.length === 1 ? "It costs" : "They cost"} a model about ${plural(totalTokens(added), "token")} in every conversation.`,
    ...indented("Variables to set:", variables),
    ...(isAnonymous
      ? [
          `The spec names no credential. If the API wants one, add it to [apis.${api}], as in auth = { bearer = "\${TOKEN}" }.`,
        ]
      : []),
    ...(added.length > 1 ? [fewerLine(spec, isDryRun)] : []),
  ];
}

function settingLine(name: string, { description = "", default: fallback, required }: SettingDef): string {
  if (fallback !== undefined && fallback !== "") return `${description} Default: ${fallback}`;
  // The spec chose this name, so a value that was meant for something else would be sent too.
  const state = process.env[name] ? " It is set already, and will be sent to this API." : "";
  const need = fallback === "" ? " Optional." : required === false ? " Only some tools need it." : "";
  return `${description}${need}${state}`;
}

function fewerLine({ operations }: Spec, isDryRun: boolean): string {
  const tags = [
    ...groupBy(
      operations.flatMap((operation) => operation.tags),
      (tag) => snakeCase(tag) || tag,
    ),
  ]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([tag, uses]) => `${tag} (${uses.length})`);
  const byTag = tags.length > 1 ? ` or --tag NAME. Its tags: ${listSome(tags)}` : "";
  return `To take fewer, ${isDryRun ? "pass" : "undo this import and repeat it with"} --only GLOB${byTag ? "," : " or"} --exclude GLOB${byTag}.`;
}
