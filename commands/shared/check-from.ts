import { resolve } from "node:path";
import { InputError } from "../../lib/base/errors.ts";
import { formatCount } from "../../lib/base/wording.ts";
import { countEntries } from "../../lib/contract/prompts-and-resources.ts";
import { costliestFirst } from "../../lib/lint/budgets.ts";
import { totalTokens } from "../../lib/model/definition.ts";
import { checkList } from "../../lib/project/check-list.ts";
import { DEFAULT_FILE } from "../../lib/project/load.ts";
import type { Flags } from "../check.ts";
import { originsOf } from "./flags/origins.ts";
import { printReport } from "./output/findings.ts";
import { coloursFor, printable } from "./output/output.ts";
import { costliestTable } from "./output/table.ts";
import { verdictOf } from "./output/verdict.ts";
import { onSignals } from "./running/lifetime.ts";

const COSTLIEST_SHOWN = 5;

/** `check FROM`: lint and token costs, with no project. */
export async function checkFrom(flags: Flags, operands: string[], afterDashes: string[]): Promise<number> {
  onSignals();
  const [origin, extra] = originsOf(operands, afterDashes, flags);
  if (!origin || extra)
    throw new InputError("check takes one FROM. Put -- before a command: toolkit check -- npx -y some-server");
  if (flags.live || flags.against !== undefined)
    throw new InputError("--live and --against check a tools.toml, so they take no FROM. diff compares two lists.");
  const { listing, registry, findings } = await checkList(origin, resolve(flags.file ?? DEFAULT_FILE));

  const costliest = costliestFirst(registry.tools);
  const costs = costliest.map(({ name, estimated_tokens: tokens }) => ({ name, tokens }));
  const tokens = totalTokens(registry.tools);
  const counted = countEntries(costs.length, listing.promptsAndResources ?? []);
  const { isOk, verdict } = verdictOf(findings, flags.strict, counted);
  const closing = [
    ...(costs.length > 0
      ? [costliestTable("COSTLIEST", costliest.slice(0, COSTLIEST_SHOWN), coloursFor(process.stdout)), ""]
      : []),
    ...(listing.notes ?? []).map(printable),
    `The tools cost about ${formatCount(tokens)} tokens.`,
    verdict,
  ];
  const loaded = { file: origin.source ? "server" : listing.label, text: "", findings: [] };
  await printReport(flags.format, { loaded, findings, isOk, closing, data: { tokens, tools: costs } });
  return isOk ? 0 : 1;
}
