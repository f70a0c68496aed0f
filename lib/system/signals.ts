const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };

/** A terminal signals the whole group and a launcher passes it on, so one Ctrl-C can arrive twice. */
const SAME_SIGNAL_MS = 500;

const saving = new Set<Promise<unknown>>();

/** Holds up `exit`, and so a signal, for work whose loss nothing could make good. It must have a deadline of its own. */
export function saveBeforeExit<T>(work: Promise<T>): Promise<T> {
  const isUnhandled = Object.keys(SIGNALS).every((signal) => process.listenerCount(signal) === 0);
  const stopListening = isUnhandled ? onSignals() : undefined;
  saving.add(work);
  return work.finally(() => {
    saving.delete(work);
    stopListening?.();
  });
}

export async function allSaved(): Promise<void> {
  while (saving.size > 0) await Promise.allSettled(saving);
}

/** Ends the process, whatever timers a handler has left. */
export async function exit(code: number): Promise<never> {
  if (saving.size > 0) await allSaved();
  process.exit(code);
}

/**
 * The first signal calls `stop`, and a later one exits at once. Without `stop`, the first does. Either way the process
 * ends through `exit`, where child processes are ended too. Returns the way to stop listening.
 */
export function onSignals(stop?: () => void): () => void {
  let stoppedAt: number | undefined;
  const removers = Object.entries(SIGNALS).map(([signal, number]) => {
    const listener = (): void => {
      if (!stop || performance.now() - (stoppedAt ?? Number.POSITIVE_INFINITY) > SAME_SIGNAL_MS)
        void exit(128 + number);
      stoppedAt ??= performance.now();
      stop?.();
    };
    process.on(signal, listener);
    return () => process.off(signal, listener);
  });
  return () => {
    for (const remove of removers) remove();
  };
}
