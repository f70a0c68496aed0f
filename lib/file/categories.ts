import { getOwn, type JsonObject } from "../base/json.ts";
import { quote, sentence, suggest } from "../base/wording.ts";
import { ENTRY_KEYS, ENTRY_KINDS } from "../model/file-schema.ts";
import { errorAt } from "../model/findings.ts";
import type { LoadContext } from "./context.ts";

/** Gives each entry's table the keys of its category that it lacks, and that an entry of its kind can have. */
export function applyCategories({ tables, findings }: LoadContext): void {
  const { categories } = tables;
  if (!categories) return;
  for (const kind of ENTRY_KINDS) {
    for (const [index, table] of ((tables[kind] ?? []) as JsonObject[]).entries()) {
      const name = table.category as string | undefined;
      const category = getOwn(categories, name ?? "general");
      if (!category && name !== undefined) {
        const fix = `${sentence(suggest(name, Object.keys(categories)))} Or declare [categories.${name}].`;
        findings.push(
          errorAt(
            [kind, index, "category"],
            "unknown-category",
            `${table.name}: the category ${quote(name)} is not declared.`,
            fix,
          ),
        );
      }
      const { description, preset_tags, ...defaults } = category ?? {};
      if (preset_tags) defaults.presets = [...(defaults.presets ?? []), ...preset_tags];
      if (table.preset_tags) delete defaults.presets;
      // An entry adds to its category's guards, and cannot lift them.
      if (defaults.scopes && table.scopes)
        table.scopes = [...new Set([...defaults.scopes, ...(table.scopes as string[])])];
      if (defaults.roles && table.roles) table.category_roles = defaults.roles;
      for (const [key, value] of Object.entries(defaults)) if (ENTRY_KEYS[kind][key]?.shape) table[key] ??= value;
    }
  }
}
