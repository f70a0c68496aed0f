/** Writes to the real stdout. `done` is called when the text has left the process, or with the reason it cannot. */
export type WriteOut = (text: string, done: (error?: Error | null) => void) => void;

interface StdoutClaim {
  write: WriteOut;
  release(): void;
}

export const PRINTERS = [
  "log",
  "info",
  "debug",
  "dir",
  "dirxml",
  "table",
  "trace",
  "group",
  "groupCollapsed",
  "groupEnd",
  "count",
] as const;

let shared: StdoutClaim | undefined;
let holders = 0;

/**
 * Sends whatever other code prints to stderr, and hands back the only way to stdout. One stray line breaks a host.
 * Claims may overlap, and stdout is as before when the last is released.
 */
export function claimStdout(): StdoutClaim {
  shared ??= redirect();
  holders++;
  return {
    write: shared.write,
    release() {
      if (--holders > 0) return;
      shared?.release();
      shared = undefined;
    },
  };
}

function redirect(): StdoutClaim {
  const { stdout } = process;
  const write = stdout.write;
  const originalConsole = Object.fromEntries([...PRINTERS, "write"].map((name) => [name, Reflect.get(console, name)]));
  const ignore = (): void => {};
  // A failed write reaches its callback too; unheard, the event would end the process.
  stdout.on("error", ignore);
  stdout.write = ((...args: Parameters<typeof stdout.write>) => process.stderr.write(...args)) as typeof stdout.write;
  // Bun's console writes to the file descriptor itself, past process.stdout.
  // The stand-in is made on first use: it loads modules that take milliseconds.
  let redirected: Console | undefined;
  for (const method of PRINTERS) {
    console[method] = (...args: unknown[]): void => {
      redirected ??= new console.Console(process.stderr);
      Reflect.apply(redirected[method], redirected, args);
    };
  }
  if ("write" in console) console.write = (...parts: unknown[]) => process.stderr.write(parts.join(""));
  return {
    write: (text, done) => void write.call(stdout, text, "utf8", done),
    release() {
      stdout.write = write;
      Object.assign(console, originalConsole);
    },
  };
}
