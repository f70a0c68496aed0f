import type { Loaded } from "../file/load.ts";
import { refusingLongNumbers } from "../file/long-numbers.ts";
import { missingHandlers } from "../generate/missing-handlers.ts";
import { type Overrides, withOverrides } from "../generate/outputs.ts";
import { editOf, type Plan, planChanges } from "../generate/plan.ts";
import { type Finding, isError } from "../model/findings.ts";
import { editFiles, unchanged } from "../system/edit-files.ts";
import { loadProject } from "./load.ts";

interface Generation {
  loaded: Loaded;
  /** Absent for an invalid file. */
  plan: Plan | undefined;
  findings: Finding[];
}

/** Plans the generated files and docs. With `write`, and no error among the findings, it writes them too. */
export function generate(
  options: Overrides & { file?: string; write?: boolean; removed?: Plan["removed"] },
): Promise<Generation> {
  return editFiles(async () => {
    const loaded = await loadProject(options);
    const registry = loaded.registry && withOverrides(loaded.registry, options);
    const plan = registry && (await planChanges(registry, undefined, options.removed));
    const findings = [
      ...refusingLongNumbers(loaded.findings),
      ...(plan?.findings ?? []),
      ...(registry ? await missingHandlers(registry, "warning") : []),
    ];
    const changes = options.write && plan && !findings.some(isError) ? plan.changes : [];
    return { loaded, plan, findings, edits: [...unchanged(loaded.files?.texts), ...changes.map(editOf)] };
  });
}
