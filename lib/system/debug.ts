/** A function's error reaches its caller as a message. `TOOLKIT_DEBUG=1` also puts its stack on stderr. */
export function showStack(error: unknown, secrets?: { mask(text: string): string }): void {
  if (!process.env.TOOLKIT_DEBUG || !(error instanceof Error)) return;
  const stack = String(error.stack);
  process.stderr.write(`${secrets?.mask(stack) ?? stack}\n`);
}
