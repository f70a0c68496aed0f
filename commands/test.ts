import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { LONG_NUMBER } from "../lib/file/long-numbers.ts";
import type { Config } from "../lib/model/config.ts";
import { isCheckTask } from "../lib/model/tasks.ts";
import type { Origin } from "../lib/origins/origin.ts";
import { DEFAULT_FILE } from "../lib/project/load.ts";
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
import type { Subject } from "../lib/runners/examples.ts";
import { addRunFlags, type CallerFlags, callerOf } from "./shared/flags/caller.ts";
import { collect, type Format, projectOptionsOf, type SelectionFlags, wholeNumber } from "./shared/flags/flags.ts";
import { isForNode, runOnNode } from "./shared/node/runtime.ts";
import { print } from "./shared/output/output.ts";
import { describeFailure, describeOutcome, summarise, type TestReport } from "./shared/output/test-report.ts";
import { INTERRUPTED, withToolset } from "./shared/running/toolset.ts";

interface Flags extends SelectionFlags, CallerFlags {
  yes?: boolean;
  env?: string[];
  header?: string[];
  generate?: number | true;
  seed?: number;
  format: Format;
}

type LiveServer = Origin & Required<Pick<Origin, "source">>;

const DEFAULT_CALLS = 25;
const MOST_CALLS = 100_000;
const DEFAULT_SEED = 1;
/** Set for the process in which generated calls run. */
const ANSWERS_CALLS = "TOOLKIT_ANSWERS_CALLS";

/** A handler that calls `process.exit(0)` would otherwise pass the test, with its other examples not run. */
function failEarlyExit(code: number): void {
  if (code !== 0) return;
  process.stderr.write("error: A handler ended the process before the test was over.\n");
  process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .usage("[options] [URL | -- COMMAND]")
    .argument("[server...]", "run the examples against this live server, and not on the file's own handlers")
    .option(
      "--generate [calls]",
      `also call each read-only tool with arguments made from its schema (default: ${DEFAULT_CALLS} calls)`,
      wholeNumber(1, MOST_CALLS, " A server's URL goes before --generate."),
    )
    .option("--seed <number>", `which calls --generate makes (default: ${DEFAULT_SEED})`, wholeNumber(0, 2 ** 32 - 1))
    .option("--yes", "also run high-risk and confirm tools, and generate calls for a writing tool named by --only")
    .option("--env <VAR>", "pass this environment variable to a command (repeats)", collect)
    .option("--header <'K: ${VAR}'>", "send this header to a URL (repeats)", collect);
  addRunFlags(command);
}

async function liveServerOf(flags: Flags, operands: string[], afterDashes: string[]): Promise<LiveServer> {
  const [origin, extra] = (await import("./shared/flags/origins.ts")).originsOf(operands, afterDashes, flags);
  if (origin?.source && !extra) return { ...origin, source: origin.source };
  throw new InputError("A live server is one URL, or a command after --, as in: toolkit test -- python server.py");
}

/** Generated calls need only schemas, which a live server lists itself. */
async function projectToTest(flags: Flags, server: LiveServer | undefined): Promise<Project> {
  const options = projectOptionsOf(flags);
  if (!server || !flags.generate || flags.file !== undefined || existsSync(DEFAULT_FILE)) return openProject(options);
  return (await import("../lib/project/from-server.ts")).projectOfServer(server, options);
}

export async function run(flags: Flags, operands: string[], afterDashes: string[]): Promise<number> {
  if (flags.seed !== undefined && !flags.generate) throw new InputError("--seed is for --generate, so pass that too.");
  const isLive = operands.length > 0 || Boolean(flags.env ?? flags.header);
  const server = isLive ? await liveServerOf(flags, operands, afterDashes) : undefined;
  const project = await projectToTest(flags, server);
  const rounded = project.warnings.find(({ code, path }) => code === LONG_NUMBER && path?.[2] === "example");
  if (rounded) throw new InputError(`In an example, ${rounded.message} ${rounded.fix}`);
  const subjects = subjectsOf(project);
  const allowed = subjects.filter((subject) => flags.yes || !needsConsent(subject, project));
  const caller = callerOf(flags, project.declarations.server);
  if (!isLive && isForNode(project)) return runOnNode("test", project, [flags, [], []]);
  const targetOf = async (config: Config, entries: readonly Subject[]): Promise<TestTarget> => {
    if (!server) return localTarget(project, entries, flags, config, caller);
    if (caller)
      throw new InputError(
        "A live server learns who is calling from a token, so send one with --header, and not --as.",
      );
    return (await import("../lib/project/live.ts")).liveTarget(project, entries, server.source, config);
  };
  if (process.env[ANSWERS_CALLS] && process.send) {
    delete process.env[ANSWERS_CALLS];
    return (await import("./shared/running/test-process.ts")).answerCalls(project, targetOf);
  }

  const tools = project.selected.filter((tool) => !isCheckTask(tool));
  const show = async (text: string): Promise<unknown> => flags.format === "text" && print(text);
  return withTestConfig(project.declarations.settings, foldersOf(project, flags).base, async (config) => {
    const target = await targetOf(config, allowed);
    process.on("exit", failEarlyExit);
    const { signal, ...ran } = await withToolset(target.provider, async (toolset, signal) => {
      const unloadable = await Promise.race([target.prepare(), once(signal, "abort").then(() => [])]);
      for (const failure of unloadable) await show(describeFailure(failure));
      const broken = new Set(unloadable.map(({ reference }) => reference));
      const loadable = signal.aborted ? [] : subjects.filter(({ entry: { handler = "" } }) => !broken.has(handler));
      const obstacleOf: TestTarget["obstacleOf"] = (subject) =>
        allowed.includes(subject)
          ? target.obstacleOf?.(subject)
          : { status: "skipped", problems: [], reason: "runs only with --yes" };
      const examples: Outcome[] = [];
      for await (const outcome of runExamples(toolset, loadable, { ...target, obstacleOf }, signal)) {
        examples.push(outcome);
        await show(describeOutcome(outcome));
      }
      return { signal, unloadable, examples };
    }).finally(() => process.off("exit", failEarlyExit));

    const report: TestReport = { tools, isLive, ...ran };
    if (flags.generate && !signal.aborted) {
      const { generateCalls } = await import("./shared/running/generate-calls.ts");
      const count = flags.generate === true ? DEFAULT_CALLS : flags.generate;
      const options = {
        ...flags,
        count,
        seed: flags.seed ?? DEFAULT_SEED,
        config,
        marker: ANSWERS_CALLS,
        signal,
        show,
      };
      report.generated = await generateCalls(project, target, report, options);
    }
    return signal.aborted ? INTERRUPTED : summarise(report, flags.format);
  });
}
