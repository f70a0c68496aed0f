let stillHanging = 0;

export const echo = ({ n }: { n: number }): string => `n is ${n}`;
export const hanging = (): number => stillHanging;

export function fail({ n }: { n: number }): never {
  throw new Error(`${n} failed`);
}

export function hang(_args: unknown, { signal }: { signal: AbortSignal }): Promise<never> {
  stillHanging++;
  signal.addEventListener("abort", () => stillHanging--);
  return new Promise(() => {});
}
