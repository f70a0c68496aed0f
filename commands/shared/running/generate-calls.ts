import { withCalled } from "../../../lib/model/calls.ts";
import type { Config } from "../../../lib/model/config.ts";
import type { ToolDef } from "../../../lib/model/definition.ts";
import {
  type GeneratedOutcome,
  notCalled,
  objectionTo,
  runGenerated,
} from "../../../lib/project/generated-calls/run.ts";
import type { Project } from "../../../lib/project/open.ts";
import type { TestTarget } from "../../../lib/project/test.ts";
import { runnerOf, waysToRun } from "../../../lib/runners/table.ts";
import { describeGenerated, type TestReport } from "../output/test-report.ts";
import { TestProcess } from "./test-process.ts";

interface Options {
  count: number;
  seed: number;
  only?: readonly string[];
  exclude?: readonly string[];
  yes?: boolean;
  config: Config;
  marker: string;
  signal: AbortSignal;
  show(text: string): Promise<unknown>;
}

/** `test --generate`, once the examples have run on `target`. */
export async function generateCalls(
  project: Project,
  target: TestTarget,
  { tools, isLive, unloadable }: TestReport,
  options: Options,
): Promise<TestReport["generated"]> {
  const { seed, config, marker, signal, show } = options;
  const broken = new Set(unloadable.map(({ reference }) => reference));
  const whyNotRunnable = (tool: ToolDef): string | undefined => {
    const needed = isLive ? [] : withCalled([tool], project.declarations.tools);
    if (!needed.every(runnerOf)) return `it has no ${waysToRun()}`;
    const isBroken = needed.some(({ handler, http }) => broken.has(handler ?? http?.auth?.handler ?? ""));
    return isBroken ? "its handler cannot be loaded" : undefined;
  };
  const writers = await target.writersAmong(tools.filter((tool) => tool.annotations?.read_only || isLive));
  const reasons = new Map(
    tools.map((tool) => [tool, whyNotRunnable(tool) ?? objectionTo(tool, project, target, writers, options)]),
  );
  const callable = tools.filter((tool) => !reasons.get(tool)).map(({ name }) => name);
  const child = new TestProcess({ config, tools: callable }, marker, signal);
  const outcomes: GeneratedOutcome[] = [];
  try {
    for (const [tool, reason] of reasons) {
      const outcome = reason ? notCalled(tool, reason) : await runGenerated(tool, project, options, child.send);
      if (signal.aborted) break;
      outcomes.push(outcome);
      await show(describeGenerated(outcome));
    }
  } finally {
    await child.stop();
  }
  const isNarrowed = options.only?.length || options.exclude?.length;
  for (const name of isNarrowed || signal.aborted ? [] : (target.undeclared?.() ?? [])) {
    const outcome = notCalled({ name }, "the file does not have it");
    outcomes.push(outcome);
    await show(describeGenerated(outcome));
  }
  return { seed, outcomes, startFailure: child.startFailure };
}
