import type { Command } from "commander";
import { InputError } from "../../../lib/base/errors.ts";
import { listSome, plural, quote } from "../../../lib/base/wording.ts";
import type { HttpOptions } from "../../../lib/mcp/server/options.ts";
import type { Trial } from "../../../lib/mcp/server/trial.ts";
import type { Project } from "../../../lib/project/open.ts";
import { type Serving, startServing } from "../../../lib/project/serve.ts";
import { printsGoToStdout } from "../../../lib/system/prints.ts";
import { readVariable } from "../../../lib/system/variables.ts";
import type { ToolProvider } from "../../../lib/toolset/catalog.ts";
import { collect } from "../flags/collect.ts";
import type { SelectionFlags } from "../flags/flags.ts";
import { printable, printError, protectStdout } from "../output/output.ts";
import { hideProtocolDescriptors } from "./descriptors.ts";
import { surviveStrayErrors } from "./lifetime.ts";
import { unsharedWarnings } from "./unshared.ts";

// All that `serve` and a built server share. It imports nothing that reads a tools.toml, and only types of
// commander: a built server that gets no flag never loads that, so no flag here may have a default of commander's.

export interface ServingFlags extends SelectionFlags {
  http?: string;
  allowHost?: string[];
  allowOrigin?: string[];
  store?: string;
  grace?: string;
  logCalls?: boolean;
  /** The operands. */
  arguments?: readonly string[];
}

export function addArguments(command: Command): Command {
  return command.argument("[arguments...]", "values for the settings with argument = true, in the file's order");
}

export function addServing(command: Command): Command {
  return command
    .option(
      "--http <[host:]port>",
      "serve Streamable HTTP, on loopback unless a host is given; port 0 takes a free one",
    )
    .option("--allow-host <name>", "accept this Host header too (repeats)", collect)
    .option("--allow-origin <origin>", "accept browsers from this origin too (repeats)", collect)
    .option("--store <url>", "share sessions, rate limits and confirmations through a Valkey or Redis (TOOLKIT_STORE)")
    .option("--grace <seconds>", "at shutdown, how long calls get to finish and questions to be answered (default: 5)")
    .option("--log-calls", "log each call on stderr, as --http always does");
}

export interface Running {
  provider: ToolProvider;
  trial?: Trial;
  /** For a provider whose lists can change. It is called once the server is up. */
  watch?(server: Serving): void;
}

/** Where the entries come from. `run` may load handlers, since stdout is protected by then. */
interface Served {
  open(): Project | Promise<Project>;
  run(project: Project): Running | Promise<Running>;
}

/** Resolves when the server has ended. */
export async function serve(flags: ServingFlags, { open, run }: Served): Promise<void> {
  const http = httpOptions(flags);
  const graceMs = graceMsOf(flags);
  const project = await open();
  const { declarations, selected } = project;
  surviveStrayErrors();
  if (http) printsGoToStdout();
  else {
    // For the life of the process: teardown runs after the transport has closed.
    protectStdout();
    hideProtocolDescriptors();
  }
  const { provider, trial, watch } = await run(project);
  const options = { http, graceMs, logCalls: flags.logCalls, isReloadable: watch !== undefined, trial };
  const server = await startServing(provider, declarations.server, options);
  watch?.(server);

  const notes = warningsOf(project);
  if (http?.store) notes.push(...unsharedWarnings(project));
  if (server.url || process.stdin.isTTY)
    notes.push(`serving ${plural(selected.length, "tool")} on ${server.url ?? "stdio; a host is meant to start this"}`);
  if (notes.length > 0) void printError(notes.map((note) => `toolkit: ${printable(note)}`).join("\n"));
  await server.done;
}

/** One line each and without places: finding a key's line would slow every start. */
function warningsOf({ warnings, selected, prompts, resources }: Project): string[] {
  const external = selected
    .filter((tool) => tool.output_schema_name !== undefined && !tool.output_schema)
    .map((tool) => tool.name);
  return [
    ...warnings.map((warning) => `warning[${warning.code}]: ${warning.message}`),
    ...(external.length > 0
      ? [`warning: the output schemas of ${listSome(external, 4)} are external, so they are neither sent nor checked.`]
      : []),
    ...(selected.length + prompts.length + resources.length === 0 ? ["warning: the selection holds no tool."] : []),
  ];
}

function graceMsOf({ grace }: ServingFlags): number | undefined {
  if (grace === undefined) return undefined;
  if (!/^\d+(\.\d+)?$/.test(grace))
    throw new InputError(`--grace takes a number of seconds, such as 30; got ${quote(grace)}.`);
  return Number(grace) * 1000;
}

function httpOptions({ http, allowHost, allowOrigin, store }: ServingFlags): HttpOptions | undefined {
  if (http === undefined) {
    if (allowHost || allowOrigin) throw new InputError("--allow-host and --allow-origin need --http.");
    if (store !== undefined) throw new InputError("--store needs --http.");
    return undefined;
  }
  const [, host, port] = /^(?:(.+):)?(\d{1,5})$/.exec(http) ?? [];
  if (port === undefined || Number(port) > 65535)
    throw new InputError(`--http takes PORT or HOST:PORT, such as 8080 or 0.0.0.0:8080; got ${quote(http)}.`);
  return {
    host,
    port: Number(port),
    allowHosts: allowHost,
    allowOrigins: allowOrigin,
    store: store ?? readVariable("TOOLKIT_STORE"),
  };
}
