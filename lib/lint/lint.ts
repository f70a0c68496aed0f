import { getOwn, type Path } from "../base/json.ts";
import { quote, sentence, suggest } from "../base/wording.ts";
import { UNKNOWN_RESOURCE } from "../file/prompt-resource-checks.ts";
import { byNameOrAlias, type Registry } from "../file/registry.ts";
import type { Host } from "../file/tables.ts";
import { isListed } from "../model/calls.ts";
import type { ToolDef } from "../model/definition.ts";
import { ENTRY_KINDS } from "../model/file-schema.ts";
import { errorAt, type Finding, STALE_PICK } from "../model/findings.ts";
import { isCheckTask } from "../model/tasks.ts";
import { CLIENT_RULES } from "./client-rules.ts";
import { DECLARATION_RULES } from "./declaration-rules.ts";
import { DIRECTORY_RULES } from "./directory-rules.ts";
import { HOST_LISTING_RULES } from "./host-listing-rules.ts";
import { HOST_SCHEMA_RULES } from "./host-schema-rules.ts";
import { MODEL_RULES } from "./model-rules.ts";
import { PROMPT_AND_RESOURCE_RULES } from "./prompt-resource-rules.ts";
import { partsAt, plainName, type Rule, type WholeFile } from "./rule.ts";
import { SCHEMA_RULES } from "./schema-rules.ts";

export const RULES: readonly Rule[] = [
  ...HOST_LISTING_RULES,
  ...HOST_SCHEMA_RULES,
  ...DIRECTORY_RULES,
  ...CLIENT_RULES,
  ...SCHEMA_RULES,
  ...DECLARATION_RULES,
  ...MODEL_RULES,
  ...PROMPT_AND_RESOURCE_RULES,
];

export const DEFAULT_HOSTS: readonly Host[] = ["claude", "openai", "vscode", "cursor"];

/** No lint rule, but a finding of loading that `allow` may name: it lets a declaration keep a faulty schema. */
export const INVALID_SCHEMA = "invalid-schema";

export async function lint(registry: Registry, known = RULES): Promise<Finding[]> {
  const { tools, lint: settings } = registry;
  const file: WholeFile = {
    registry,
    hosts: settings.hosts ?? DEFAULT_HOSTS,
    toolsByName: byNameOrAlias(tools),
    toolsByPlainName: new Map(
      tools
        .filter(isListed)
        .toReversed()
        .map((tool) => [plainName(tool.name), tool]),
    ),
  };
  // A level in [lint.rules] turns a rule on, whatever the hosts.
  const levelOf = (rule: Rule): string =>
    getOwn(settings.rules, rule.id) ??
    (rule.hosts?.some((host) => file.hosts.includes(host)) === false ? "off" : (rule.level ?? "warn"));
  const rules = known.filter((rule) => levelOf(rule) !== "off");

  const findings = new Map<string, Finding>();
  const report = (rule: Rule, path: Path, prefix: string, problem: string): void => {
    // A shared schema is reported once, not once for each tool that uses it.
    const key = JSON.stringify([rule.id, path, problem]);
    if (findings.has(key)) return;
    const severity = levelOf(rule) === "error" ? "error" : "warning";
    const message = `${prefix}${problem}${problem.endsWith("?") ? "" : "."}`;
    findings.set(key, { code: rule.id, severity, message, why: rule.why, fix: rule.fix, path });
  };
  for (const [index, tool] of tools.entries()) {
    if (isCheckTask(tool)) continue;
    const subject = { tool, file, outputs: partsAt(tool, "output_schema") };
    for (const rule of rules) {
      if (rule.hosts && !isListed(tool)) continue;
      if (!rule.tool || tool.allow?.includes(rule.id)) continue;
      const hits = rule.tool(subject);
      for (const hit of Array.isArray(hits) ? hits : await hits)
        report(rule, pathInFile(tool, index, hit.path), `${tool.name}: `, hit.message);
    }
  }
  for (const kind of ["prompt", "resource"] as const) {
    for (const [index, entry] of registry[`${kind}s`].entries()) {
      for (const rule of rules.filter(({ id }) => !entry.allow?.includes(id)))
        for (const hit of rule.promptOrResource?.({ kind, entry, file }) ?? [])
          report(
            { ...rule, ...rule.ofPromptsAndResources },
            [kind, index, ...hit.path],
            `${entry.name}: `,
            hit.message,
          );
    }
  }
  for (const rule of rules)
    for (const hit of rule.file?.(file) ?? []) report({ ...rule, ...rule.ofFile }, hit.path, "", hit.message);
  return [...unknownRules(registry), ...findings.values()];
}

function pathInFile(tool: ToolDef, index: number, path: Path): Path {
  const [key, ...inside] = path;
  const shared = key === "input_schema" || key === "output_schema" ? tool[`${key}_name`] : undefined;
  return shared === undefined ? ["tool", index, ...path] : ["schemas", shared, ...inside];
}

function unknownRules(registry: Registry): Finding[] {
  const ids = RULES.map((rule) => rule.id);
  const uses = [
    ...Object.keys(registry.lint.rules ?? {}).map((id) => ({ id, path: ["lint", "rules", id] })),
    ...ENTRY_KINDS.flatMap((kind) =>
      registry[`${kind}s`].flatMap(({ allow = [] }, index) =>
        allow.flatMap((id, position) =>
          [INVALID_SCHEMA, UNKNOWN_RESOURCE, STALE_PICK].includes(id)
            ? []
            : { id, path: [kind, index, "allow", position] },
        ),
      ),
    ),
  ];
  return uses
    .filter(({ id }) => !ids.includes(id))
    .map(({ id, path }) =>
      errorAt(path, "unknown-rule", `There is no lint rule named ${quote(id)}.`, sentence(suggest(id, ids))),
    );
}
