/** Waits for work that has begun. If that work can never end, it gives what `again` does. */
export type Follow<Value> = (again: () => Promise<Value>) => Promise<Value>;

/** What differs where no process stays. A Worker replaces these before its first request. */
export const platform = {
  /** Lets other requests wait for this one's work. */
  share: <Value>(work: Promise<Value>): Follow<Value> => {
    return () => work;
  },
  /** The bindings of the running request. */
  env: (): Readonly<Record<string, unknown>> | undefined => undefined,
};
