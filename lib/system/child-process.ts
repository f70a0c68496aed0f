import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { existsSync } from "node:fs";
import spawn from "cross-spawn";
import { within } from "../base/deadline.ts";
import { messageOf, quote } from "../base/wording.ts";
import { defaultEnvironment } from "./environment.ts";
import { findProgram } from "./paths.ts";
import { type Family, signalNow, signalSoon } from "./process-groups.ts";

export interface Program {
  command: string;
  args?: readonly string[];
  /** Added to a small default environment. */
  env?: Readonly<Record<string, string>>;
  cwd?: string;
}

/** How a child ended. With a `failure`, it never started. */
export interface Exit {
  code: number | null;
  signal: string | null;
  failure?: string;
}

const IS_WINDOWS = process.platform === "win32";
export const TERMINATION_GRACE_MS = 1000;
/** Keeps cmd.exe, which runs wrappers such as npx.cmd, from looking for programs in the working directory. */
const ONLY_FROM_PATH = IS_WINDOWS ? { NoDefaultCurrentDirectoryInExePath: "1" } : {};
const living = new Set<Family>();

function killAll(): void {
  signalNow(new Map([...living].map((family) => [family, "SIGKILL"])));
}

/** A child in a process group of its own, so that wrappers such as `npx` end with all that they started. */
export class ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  /** Resolves once the child has ended and its output has been read. What it left running is killed right after. */
  readonly ended: Promise<Exit>;
  /** Undefined when the child never started, and once all of it has ended. */
  #family?: Family;
  #cleared?: Promise<void>;

  constructor(program: Program) {
    const { command, args = [], env, cwd } = program;
    const options = {
      cwd,
      env: { ...defaultEnvironment(), ...ONLY_FROM_PATH, ...env },
      detached: !IS_WINDOWS,
      windowsHide: true,
    };
    const child = spawn(findProgram(command, options.env), args, options) as ChildProcessWithoutNullStreams;
    this.child = child;
    if (child.pid !== undefined) {
      this.#family = {
        leader: child.pid,
        groups: new Set(),
        hasLeaderEnded: () => (child.exitCode ?? child.signalCode) !== null,
      };
      if (living.size === 0) process.on("exit", killAll);
      living.add(this.#family);
    }
    // A child need not read its input; how it ends tells the rest.
    child.stdin?.on("error", () => {});
    const closed = new Promise((resolve) => child.once("close", resolve));
    this.ended = new Promise<Exit>((resolve) => {
      child.on("error", (error) => resolve({ code: null, signal: null, failure: startFailure(program, error) }));
      child.once("exit", (code, signal) => resolve({ code, signal }));
    }).then(async (exit) => {
      // What it left running may still be writing, or may hold the pipes open for ever.
      if (!exit.failure) await within(TERMINATION_GRACE_MS, closed);
      this.#cleared = this.#killLeftovers();
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy();
      return exit;
    });
  }

  /** Asks the tree to end, then makes it. */
  async stop(): Promise<void> {
    await this.kill("SIGTERM");
    await within(TERMINATION_GRACE_MS, this.ended);
    await (this.#cleared ?? this.kill("SIGKILL"));
    await this.ended;
  }

  async kill(signal: NodeJS.Signals): Promise<void> {
    if (this.#family) await signalSoon(this.#family, signal);
  }

  async #killLeftovers(): Promise<void> {
    const family = this.#family;
    if (!family) return;
    await this.kill("SIGKILL");
    this.#family = undefined;
    living.delete(family);
    if (living.size === 0) process.off("exit", killAll);
  }
}

export function startFailure({ command, cwd }: Program, error: unknown): string {
  const code = (error as NodeJS.ErrnoException).code;
  if (cwd !== undefined && !existsSync(cwd)) return `its working directory ${quote(cwd, 200)} does not exist`;
  if (code === "ENOENT") return `the program ${quote(command, 200)} was not found`;
  if (code === "EACCES") return `${quote(command, 200)} is not executable`;
  if (code === "E2BIG") return "its arguments are longer than the operating system allows";
  return messageOf(error);
}

export function describeExit({ code, signal, failure }: Exit): string {
  if (failure) return `could not start: ${failure}`;
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}

/** The end of a stream, kept while the rest is drained. */
export class Tail {
  static readonly BYTES = 4000;
  #bytes = Buffer.alloc(0);
  #isCut = false;

  readonly add = (chunk: Uint8Array): void => {
    const joined = Buffer.concat([this.#bytes, chunk.subarray(-Tail.BYTES - 1)]);
    this.#isCut ||= joined.length > Tail.BYTES;
    this.#bytes = joined.subarray(-Tail.BYTES);
  };

  /** A labelled section for a message; empty when nothing was written. */
  section(label: string, mask: (text: string, isCut: boolean) => string): string {
    const text = mask(this.#bytes.toString(), this.#isCut).trimEnd();
    return text === "" ? "" : `\n${label}:\n${this.#isCut ? "…" : ""}${text}`;
  }
}
