import { resolve } from "node:path";
import { InputError } from "../../lib/base/errors.ts";
import { listSome } from "../../lib/base/wording.ts";
import { diffContracts } from "../../lib/contract/diff.ts";
import { readCurrent, rewrite } from "../../lib/edit/rewrite.ts";
import { importSpec, type SpecImportRequest } from "../../lib/edit/spec/append.ts";
import { planUpdate } from "../../lib/edit/spec/update.ts";
import type { Finding } from "../../lib/model/findings.ts";
import type { SpecRequest } from "../../lib/openapi/selection.ts";
import type { Spec } from "../../lib/openapi/spec.ts";
import { listingOfSpec } from "../../lib/origins/formats/openapi-listing.ts";
import type { Listing, Origin } from "../../lib/origins/origin.ts";
import type { Sides } from "../../lib/project/compare.ts";
import { DEFAULT_FILE } from "../../lib/project/load.ts";
import type { FileFlag } from "./flags/flags.ts";
import { diffAsText } from "./output/diff-report.ts";
import { printable } from "./output/output.ts";
import { importReport, updateReport } from "./output/spec-report.ts";

// What import and diff do with an OpenAPI file. It is loaded only for one.

export async function importFromSpec(
  file: string,
  spec: Spec,
  request: SpecImportRequest & { update?: boolean; source?: string },
): Promise<{ report: string[]; faults: Finding[]; changed: readonly unknown[] }> {
  if (request.source !== undefined)
    throw new InputError(`${spec.label} is an OpenAPI spec, so name its table with --api, not --source.`);
  if (!request.update) {
    const result = await importSpec(file, spec, request);
    return { report: importReport(file, spec, result).map(printable), faults: result.faults, changed: result.added };
  }
  const result = await rewrite(await readCurrent(file), (current) => planUpdate(current, spec, request));
  const report = [diffAsText(diffContracts(result.before, result.after)), ...updateReport(spec, result).map(printable)];
  return { report, faults: result.faults, changed: result.updated };
}

/** `diff --api NAME SPEC`: the API's tools as they are, and as `import --update` would leave them. */
export async function readApiSides([origin, extra]: Origin[], request: SpecRequest & FileFlag): Promise<Sides> {
  const spec = origin && !extra ? (await origin.read()).spec : undefined;
  if (!spec) throw new InputError("diff --api NAME takes one OpenAPI file. Try: toolkit diff --api shop openapi.yaml");
  const current = await readCurrent(resolve(request.file ?? DEFAULT_FILE));
  const { before, after, redirected, undeclared, notes } = await planUpdate(current, spec, request);
  if (redirected.length > 0) notes.push(`import --update would change the request of: ${listSome(redirected)}.`);
  return { before, after: { ...after, notes }, undeclared, target: { registry: current.registry } };
}

/** The sides of a `diff`, with `--tag` and `--outputs` applied to each one that is a spec. */
export function withSpecFlags(sides: Sides, { tag, outputs }: SpecRequest): Sides {
  if (!sides.before.spec && !sides.after.spec) throw new InputError("--tag and --outputs need an OpenAPI file.");
  const relisted = (side: Listing): Listing => (side.spec ? listingOfSpec(side.spec, { tag, outputs }) : side);
  return { ...sides, before: relisted(sides.before), after: relisted(sides.after) };
}
