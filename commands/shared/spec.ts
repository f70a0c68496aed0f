import { InputError } from "../../lib/base/errors.ts";
import { importSpec, type SpecImportRequest } from "../../lib/edit/spec/append.ts";
import type { SpecRequest } from "../../lib/openapi/selection.ts";
import type { Spec } from "../../lib/openapi/spec.ts";
import { listingOfSpec } from "../../lib/origins/formats/openapi-listing.ts";
import type { Listing } from "../../lib/origins/origin.ts";
import type { Sides } from "../../lib/project/compare.ts";
import { faultLines, type Report } from "./output/import-report.ts";
import { importReport } from "./output/spec-report.ts";

// What import and diff do with an OpenAPI file. It is loaded only for one.

export async function importFromSpec(file: string, spec: Spec, request: SpecImportRequest): Promise<Report> {
  const result = await importSpec(file, spec, request);
  const lines = [...importReport(file, spec, result, request.dryRun), ...faultLines(result.faults)];
  return { lines, isChanged: result.added.length > 0 };
}

/** The sides of a `diff`, with `--tag` and `--outputs` applied to each one that is a spec. */
export function withSpecFlags(sides: Sides, { tag, outputs }: SpecRequest): Sides {
  if (!sides.before.spec && !sides.after.spec) throw new InputError("--tag and --outputs need an OpenAPI file.");
  const relisted = (side: Listing): Listing => (side.spec ? listingOfSpec(side.spec, { tag, outputs }) : side);
  return { ...sides, before: relisted(sides.before), after: relisted(sides.after) };
}
