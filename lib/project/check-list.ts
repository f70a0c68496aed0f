import { appendServer } from "../edit/append-server.ts";
import { fittedTools } from "../edit/fit.ts";
import { proven } from "../edit/proof.ts";
import { blankProject } from "../edit/rewrite.ts";
import type { Registry } from "../file/registry.ts";
import { lint } from "../lint/lint.ts";
import type { Finding } from "../model/findings.ts";
import { requireEntries } from "../origins/checked-list.ts";
import type { Listing, Origin } from "../origins/origin.ts";

interface CheckedList {
  listing: Listing;
  /** The list as a file would hold it. */
  registry: Registry;
  /** They name their entries, and have no place in any file. */
  findings: Finding[];
}

/** Lints what an origin lists, as the file that an import would make of it. No project is read or written. */
export async function checkList(origin: Origin, file: string): Promise<CheckedList> {
  const listing = requireEntries(await origin.read({ isLenient: true }), origin);
  const { fitted, faults } = fittedTools(listing.tools.map(({ wire }) => wire));
  const appended = await appendServer(
    await blankProject(file),
    { ...listing, tools: fitted.map(({ wire }) => ({ wire })), registry: undefined, server: undefined },
    { source: { name: "listed", table: { command: ["server"] } } },
  );
  const loaded = await proven(appended.text, file);
  const { name } = listing.server?.serverInfo ?? {};
  const registry = { ...loaded.registry, server: { name, instructions: listing.server?.instructions } };
  const unchecked = appended.leftBehind.map(
    (reason): Finding => ({ code: "not-checked", severity: "warning", message: `Not checked: ${reason}.` }),
  );
  const findings = [
    ...faults,
    // A file bears with another server's faulty schema. Here that server is what is checked.
    ...loaded.findings.map((each): Finding => (each.code === "invalid-schema" ? { ...each, severity: "error" } : each)),
    ...(await lint(registry)),
    ...unchecked,
  ];
  return { listing, registry, findings: findings.map(({ path, related, position, ...finding }) => finding) };
}
