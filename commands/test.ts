import { once } from "node:events";
import type { Command } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { plural, quote } from "../lib/base/wording.ts";
import { indent } from "../lib/generate/generated-file.ts";
import type { Config } from "../lib/model/config.ts";
import type { LoadFailure } from "../lib/project/load-handlers.ts";
import { foldersOf, openProject, type Project } from "../lib/project/open.ts";
import {
  localTarget,
  needsConsent,
  type Outcome,
  runExamples,
  subjectsOf,
  type TestTarget,
} from "../lib/project/test.ts";
import { withTestConfig } from "../lib/project/test-config.ts";
import { addCaller, type CallerFlags, callerOf } from "./shared/flags/caller.ts";
import {
  addFormat,
  addRoot,
  addSelection,
  collect,
  type Format,
  projectOptionsOf,
  type SelectionFlags,
} from "./shared/flags/flags.ts";
import { coloursFor, print, printable, printJson } from "./shared/output/output.ts";
import { withToolset } from "./shared/running/toolset.ts";

interface Flags extends SelectionFlags, CallerFlags {
  yes?: boolean;
  env?: string[];
  header?: string[];
  format: Format;
}

const INTERRUPTED = 130;

export function define(command: Command): void {
  command
    .usage("[options] [URL | -- COMMAND]")
    .argument("[server...]", "run the examples against this live server, and not on the file's own handlers")
    .option("--yes", "also run the examples of high-risk and confirm tools")
    .option("--env <VAR>", "pass this environment variable to a command (repeats)", collect)
    .option("--header <'K: ${VAR}'>", "send this header to a URL (repeats)", collect);
  addFormat(addRoot(addSelection(addCaller(command))));
}

export async function run(flags: Flags, operands: string[], afterDashes: string[]): Promise<number> {
  const project = await openProject(projectOptionsOf(flags));
  const subjects = subjectsOf(project);
  const allowed = subjects.filter((subject) => flags.yes || !needsConsent(subject, project));
  const caller = callerOf(flags, project.declarations.server);
  const targetOf = async (config: Config): Promise<TestTarget> => {
    if (operands.length === 0 && !flags.env && !flags.header)
      return localTarget(project, allowed, flags, config, caller);
    if (caller)
      throw new InputError(
        "A live server learns who is calling from a token, so send one with --header, and not --as.",
      );
    const [origin, extra] = (await import("./shared/flags/origins.ts")).originsOf(operands, afterDashes, flags);
    if (!origin?.source || extra)
      throw new InputError("A live server is one URL, or a command after --, as in: toolkit test -- python server.py");
    return (await import("../lib/project/live.ts")).liveTarget(project, allowed, origin.source, config);
  };

  return withTestConfig(project.declarations.settings, foldersOf(project, flags).base, async (config) => {
    const target = await targetOf(config);
    return withToolset(target.provider, async (toolset, signal) => {
      const unloadable = await Promise.race([target.prepare(), once(signal, "abort").then(() => [])]);
      for (const failure of flags.format === "text" ? unloadable : []) await print(describeFailure(failure));
      const broken = new Set(unloadable.map(({ reference }) => reference));
      const loadable = signal.aborted ? [] : subjects.filter(({ entry: { handler = "" } }) => !broken.has(handler));
      const obstacleOf: TestTarget["obstacleOf"] = (subject) =>
        allowed.includes(subject)
          ? target.obstacleOf?.(subject)
          : { status: "skipped", problems: [], reason: "runs only with --yes" };
      const outcomes: Outcome[] = [];
      for await (const outcome of runExamples(toolset, loadable, { ...target, obstacleOf }, signal)) {
        outcomes.push(outcome);
        if (flags.format === "text") await print(describeOutcome(outcome));
      }
      return signal.aborted ? INTERRUPTED : summarise(outcomes, unloadable, project, flags.format);
    });
  });
}

function describe(status: Outcome["status"], title: string, note: string, problems: readonly string[]): string {
  const { green, red, yellow, dim } = coloursFor(process.stdout);
  const mark = { passed: green("pass"), failed: red("FAIL"), skipped: yellow("skip") }[status];
  return [
    `${mark}  ${printable(title)}  ${dim(printable(note))}`,
    ...problems.map((problem) => indent(printable(problem), "      ")),
  ].join("\n");
}

function describeFailure({ owner, role, reference, problem }: LoadFailure): string {
  return describe("failed", owner || role, reference, [problem]);
}

function describeOutcome({ subject: { kind, entry }, example, number, status, problems, reason }: Outcome): string {
  const title = `${kind === "tool" ? "" : `${kind} `}${entry.name} #${number}`;
  return describe(status, title, reason ?? example.uri ?? quote(example.arguments ?? {}), problems);
}

async function summarise(
  outcomes: Outcome[],
  unloadable: LoadFailure[],
  project: Project,
  format: Format,
): Promise<number> {
  const countOf = (status: Outcome["status"]): number => outcomes.filter((each) => each.status === status).length;
  const [passed, failed, skipped] = [countOf("passed"), countOf("failed") + unloadable.length, countOf("skipped")];
  if (format === "json") {
    const examples = outcomes.map(({ subject: { kind, entry }, number, status, problems }) => ({
      [kind]: entry.name,
      example: number,
      status,
      problems,
    }));
    const handlers = unloadable.map(({ owner, role, reference, problem }) => ({
      name: owner || role,
      handler: reference,
      problem,
    }));
    await printJson({
      ok: failed === 0,
      passed,
      failed,
      skipped,
      examples,
      failed_handlers: handlers.length > 0 ? handlers : undefined,
    });
  } else if (passed + failed + skipped > 0)
    await print(`\n${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`);
  else
    await print(
      `No examples among ${plural(project.selected.length, "tool")}. Add a [[tool.example]] table below a tool.`,
    );
  return failed === 0 ? 0 : 1;
}
