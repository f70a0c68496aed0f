import type { Secrets } from "./secrets.ts";
import { PRINTERS } from "./stdout.ts";

/** After a reload, calls of the version before may still print. */
const MOST_VERSIONS = 4;
let watched: Secrets[] = [];
let isStdoutForPrints = false;
let formatter: ((...args: unknown[]) => string) | undefined;

/** For a server that leaves stdout to its handlers. Elsewhere their prints go to stderr, and stdout is the protocol's. */
export function printsGoToStdout(): void {
  isStdoutForPrints = true;
}

/** For a Worker, whose console is a log of its own. `format` makes a text of a call's arguments. */
export function printsHaveNoStream(format: (...args: unknown[]) => string): void {
  isStdoutForPrints = true;
  formatter = format;
}

/** From here on, what this process prints has these credentials masked. */
export function maskPrints({ secrets, hasCredentials }: { secrets: Secrets; hasCredentials: boolean }): void {
  if (!hasCredentials) return;
  if (watched.length === 0) {
    intercept(process.stderr, ["error", "warn", "assert"]);
    if (isStdoutForPrints) intercept(process.stdout, PRINTERS);
  }
  watched = [secrets, ...watched].slice(0, MOST_VERSIONS);
}

export function concealed(text: string): string {
  return watched.reduce((left, secrets) => secrets.conceal(left), text);
}

function intercept(stream: NodeJS.WriteStream, methods: readonly Exclude<keyof Console, "Console">[]): void {
  const { write } = stream;
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const text = typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
    const shown = concealed(text);
    return Reflect.apply(write, stream, [shown === text ? chunk : shown, ...rest]);
  };
  // Bun's console writes to the file descriptor itself, past the stream.
  let throughStream: Console | undefined;
  for (const method of methods) {
    const print = console[method];
    console[method] = (...args: unknown[]): void => {
      if (formatter) {
        const condition = method === "assert" ? args.splice(0, 1) : [];
        Reflect.apply(print, console, [...condition, concealed(formatter(...args))]);
        return;
      }
      throughStream ??= new console.Console(stream, process.stderr);
      Reflect.apply(throughStream[method], throughStream, args);
    };
  }
}
