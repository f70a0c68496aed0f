import { setTimeout } from "node:timers/promises";

const EVENTS = ["uncaughtException", "unhandledRejection"] as const;

/** Gives what `work` gives, and a line for each error that a handler left unhandled meanwhile. */
export async function unhandledDuring<T>(work: () => Promise<T>): Promise<[T, string[]]> {
  const problems: string[] = [];
  const note = (error: unknown): void => {
    // Its message is on stderr, where credentials are masked.
    if ((error as NodeJS.ErrnoException | undefined)?.code !== "EPIPE")
      problems.push("The handler left an error unhandled, which is shown on stderr.");
  };
  for (const event of EVENTS) process.on(event, note);
  try {
    const value = await work();
    // A rejection is reported only on a later turn of the event loop.
    await setTimeout(0);
    return [value, problems];
  } finally {
    for (const event of EVENTS) process.off(event, note);
  }
}
