/** `callId` is absent for what runs outside a call, as `setup` does. */
type ThrowListener = (error: unknown, callId?: string) => void;

let onThrow: ThrowListener | undefined;

/** Tells of what functions throw, which a result does not show, until the function that this gives is called. */
export function watchThrows(listener: ThrowListener): () => void {
  onThrow = listener;
  return () => {
    if (onThrow === listener) onThrow = undefined;
  };
}

/** A function's error reaches its caller as a message. `TOOLKIT_DEBUG=1` also puts its stack on stderr. */
export function showStack(error: unknown, secrets?: { mask(text: string): string }, callId?: string): void {
  onThrow?.(error, callId);
  if (!process.env.TOOLKIT_DEBUG || !(error instanceof Error)) return;
  const stack = String(error.stack);
  process.stderr.write(`${secrets?.mask(stack) ?? stack}\n`);
}
