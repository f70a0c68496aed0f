import { listSome, plural, quote } from "../../../lib/base/wording.ts";
import { indent } from "../../../lib/generate/generated-file.ts";
import type { ToolDef } from "../../../lib/model/definition.ts";
import type { GeneratedOutcome } from "../../../lib/project/generated-calls/run.ts";
import type { LoadFailure } from "../../../lib/project/load-handlers.ts";
import type { Outcome } from "../../../lib/project/test.ts";
import type { Format } from "../flags/flags.ts";
import { coloursFor, print, printable, printJson } from "./output.ts";

export interface TestReport {
  /** The selected tools. */
  tools: readonly ToolDef[];
  isLive: boolean;
  unloadable: LoadFailure[];
  examples: Outcome[];
  generated?: { seed: number; outcomes: GeneratedOutcome[]; startFailure?: string };
}

function describe(status: Outcome["status"], title: string, note: string, problems: readonly string[]): string {
  const { green, red, yellow, dim } = coloursFor(process.stdout);
  const mark = { passed: green("pass"), failed: red("FAIL"), skipped: yellow("skip") }[status];
  return [
    `${mark}  ${printable(title)}  ${dim(printable(note))}`,
    ...problems.map((problem) => indent(printable(problem), "      ")),
  ].join("\n");
}

export function describeFailure({ owner, role, reference, problem }: LoadFailure): string {
  return describe("failed", owner || role, reference, [problem]);
}

export function describeOutcome({ subject, example, number, status, problems, reason }: Outcome): string {
  const title = `${subject.kind === "tool" ? "" : `${subject.kind} `}${subject.entry.name} #${number}`;
  return describe(status, title, reason ?? example.uri ?? quote(example.arguments ?? {}), problems);
}

export function describeGenerated({ tool, status, calls, errors, reason, failure }: GeneratedOutcome): string {
  if (failure) {
    const note = `${failure.kind} in generated call ${calls}`;
    return describe(status, tool, note, [
      failure.problem,
      `To keep this case, paste it below ${tool}:`,
      failure.example,
    ]);
  }
  const made = `${plural(calls, "generated call")}${errors > 0 ? `, ${errors} answered with an error` : ""}`;
  return describe(status, tool, calls === 0 ? `not called: ${reason}` : reason ? `${made}, then: ${reason}` : made, []);
}

/** Prints the end of a run, and gives its exit code. */
export async function summarise(report: TestReport, format: Format): Promise<number> {
  const { tools, isLive, unloadable, examples, generated } = report;
  const outcomes = [...examples, ...(generated?.outcomes ?? [])];
  const countOf = (status: Outcome["status"]): number => outcomes.filter((each) => each.status === status).length;
  const [passed, skipped] = [countOf("passed"), countOf("skipped")];
  const failed = countOf("failed") + unloadable.length + (generated?.startFailure ? 1 : 0);
  const called = new Set([
    ...examples.flatMap(({ subject, status }) =>
      subject.kind === "tool" && status !== "skipped" ? subject.entry.name : [],
    ),
    ...(generated?.outcomes ?? []).flatMap(({ tool, calls }) => (calls > 0 ? tool : [])),
  ]);
  const names = new Set([...tools.map(({ name }) => name), ...(generated?.outcomes ?? []).map(({ tool }) => tool)]);
  const notCalled = [...names].filter((name) => !called.has(name));
  const ranNothing = isLive && passed + failed === 0;
  const ok = failed === 0 && !ranNothing;

  if (format === "json") {
    await printJson({ ok, passed, failed, skipped, not_called: notCalled, ...detailsOf(report) });
    return ok ? 0 : 1;
  }
  if (generated?.startFailure) await print(describe("failed", "the server", "did not start", [generated.startFailure]));
  const all = plural(names.size, "tool");
  if (passed + failed + skipped > 0) {
    const rest = notCalled.length > 0 ? `Not called: ${notCalled.length} of ${all} (${listSome(notCalled)})\n` : "";
    const seed = generated ? ` (--seed ${generated.seed})` : "";
    await print(`\n${rest}${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}${seed}`);
  } else await print(`No examples among ${all}. Add a [[tool.example]] table below a tool, or pass --generate.`);
  if (ranNothing) await print("Nothing ran against the live server, so the test fails.");
  return ok ? 0 : 1;
}

function detailsOf({ examples, unloadable, generated }: TestReport): object {
  const handlers = unloadable.map(({ owner, role, reference, problem }) => ({
    name: owner || role,
    handler: reference,
    problem,
  }));
  return {
    examples: examples.map(({ subject: { kind, entry }, number, status, problems }) => ({
      [kind]: entry.name,
      example: number,
      status,
      problems,
    })),
    failed_handlers: handlers.length > 0 ? handlers : undefined,
    seed: generated?.seed,
    generated: generated?.outcomes,
    failed_start: generated?.startFailure,
  };
}
