import type { Command } from "commander";
import { formatCount, listSome, plural } from "../lib/base/wording.ts";
import { type Doc, type PlacedClaim, readDocs } from "../lib/docs/doc.ts";
import { InvalidFile } from "../lib/file/load.ts";
import { refusingLongNumbers } from "../lib/file/long-numbers.ts";
import type { Members } from "../lib/file/manifest.ts";
import { jsonText } from "../lib/generate/generated-file.ts";
import { type Overrides, surfaceOf, withOverrides } from "../lib/generate/outputs.ts";
import { costliestFirst } from "../lib/lint/budgets.ts";
import { isListed } from "../lib/model/calls.ts";
import { isError } from "../lib/model/findings.ts";
import { loadProject, validRegistry } from "../lib/project/load.ts";
import { displayPath } from "../lib/system/files.ts";
import { addDocs, addFormat, type FileFlag, type Format, genCommand } from "./shared/flags/flags.ts";
import { type Colours, coloursFor, print, printable, printError } from "./shared/output/output.ts";
import { type CostRow, costliestTable, costTable } from "./shared/output/table.ts";

const TOOLS_SHOWN = 10;

export function define(command: Command): void {
  addFormat(addDocs(command));
}

export async function run(flags: FileFlag & Overrides & { format: Format }): Promise<number> {
  const loaded = await loadProject(flags);
  const findings = refusingLongNumbers(loaded.findings);
  if (flags.format === "json" && findings.some(isError)) throw new InvalidFile({ ...loaded, findings }, 1);
  const surface = await surfaceOf(withOverrides(validRegistry(loaded), flags), { isWhole: true });
  const { manifest, registry } = surface;
  const docs = await readDocs(surface, { listsClaims: true });
  const stale = docs.flatMap((doc) => doc.claims).filter((claim) => claim.correction !== undefined).length;
  const exitCode = stale > 0 || docs.some((doc) => doc.findings.some(isError)) ? 1 : 0;
  const mend = stale > 0 ? `${plural(stale, "count is", "counts are")} stale. Run: ${genCommand(flags)}` : "";
  if (flags.format === "json") {
    await print(jsonText(manifest).trimEnd());
    if (exitCode !== 0) await printError(mend || "A doc has a broken marker. Run: toolkit check");
    return exitCode;
  }

  const colours = coloursFor(process.stdout);
  const { counts, tools_without_output_schema: lacking } = manifest;
  const rows = (sets: Record<string, Members>): CostRow[] =>
    Object.entries(sets).map(([name, members]) => ({ name, ...members }));
  const sets = [...rows(manifest.profiles), ...rows(manifest.presets)];
  const costliest = costliestFirst(registry.tools.filter(isListed)).slice(0, TOOLS_SHOWN);
  const summary = [
    `Tools: ${counts.tools}${counts.deprecated > 0 ? ` (${counts.deprecated} deprecated)` : ""}`,
    `Output schemas: ${counts.output_schemas} / ${counts.tools}${lacking.length > 0 ? ` (none on ${listSome(lacking, 4)})` : ""}`,
    ...(counts.prompts ? [`Prompts: ${counts.prompts}`] : []),
    ...(counts.resources ? [`Resources: ${counts.resources}`] : []),
    ...(counts.skills ? [`Skills: ${counts.skills}`] : []),
    `Estimated tokens: ${formatCount(counts.tokens)}`,
    ...(counts.workspace_members === null ? [] : [`Workspace members: ${counts.workspace_members}`]),
  ];
  const sections = [
    summary.join("\n"),
    sets.length > 0 && costTable("PROFILE", sets, colours),
    costTable("CATEGORY", rows(manifest.categories), colours),
    costliestTable("COSTLIEST TOOL", costliest, colours),
    ...(docs.length > 0
      ? docs.map((doc) => docSection(doc, colours))
      : ["No docs were read. Name them with --doc or [docs] files."]),
    mend,
  ];
  await print(sections.filter(Boolean).join("\n\n"));
  return exitCode;
}

function docSection({ file, claims, findings }: Doc, { bold, green, red, yellow }: Colours): string {
  const line = (claim: PlacedClaim): string => {
    const paint = claim.verdict === "true" ? green : claim.correction === undefined ? yellow : red;
    return `  ${paint(claim.verdict.padEnd(13))}  line ${claim.position.line}: ${printable(describeClaim(claim))}`;
  };
  const broken = findings
    .filter(isError)
    .map(({ position, message }) => `  ${red("not checkable")}  line ${position?.line}: ${printable(message)}`);
  return [`${bold(displayPath(file))}: ${plural(claims.length, "count")}`, ...claims.map(line), ...broken].join("\n");
}

function describeClaim({ kind, subject, found, correction, reason, doubt }: PlacedClaim): string {
  if ((correction ?? found).includes("\n")) return `the ${subject} block${reason ? `: ${reason}` : ""}`;
  if (kind === "loose")
    return doubt ? `${doubt} This is only a warning.` : `"${found} ${subject.replace("_", " ")}" in prose`;
  return `${subject} = ${found.trim()} (${kind})${correction ? `, should be ${correction.trim()}` : ""}${reason ? `: ${reason}` : ""}`;
}
