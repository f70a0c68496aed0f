import { Console } from "node:console";

/** Writes to the real stdout. `done` is called when the text has left the process, or with the reason it cannot. */
export type WriteOut = (text: string, done: (error?: Error | null) => void) => void;

export interface StdoutClaim {
  write: WriteOut;
  release(): void;
}

/** Sends whatever other code prints to stderr, and hands back the only way to stdout. One stray line breaks a host. */
export function claimStdout(): StdoutClaim {
  const { stdout, stderr } = process;
  const write = stdout.write;
  const originalConsole = { ...console };
  const ignore = (): void => {};
  // A failed write reaches its callback too; unheard, the event would end the process.
  stdout.on("error", ignore);
  stdout.write = ((...args: Parameters<typeof stderr.write>) => stderr.write(...args)) as typeof stdout.write;
  // Bun's console writes to the file descriptor itself, past process.stdout.
  const redirected = new Console(stderr, stderr);
  const printers = [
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
  for (const method of printers) console[method] = redirected[method].bind(redirected);
  if ("write" in console) console.write = (...parts: unknown[]) => stderr.write(parts.join(""));
  return {
    write: (text, done) => void write.call(stdout, text, "utf8", done),
    release() {
      stdout.write = write;
      Object.assign(console, originalConsole);
    },
  };
}
