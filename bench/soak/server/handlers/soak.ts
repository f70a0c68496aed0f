import { setTimeout as delay } from "node:timers/promises";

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

export const large = (): string => crypto.randomUUID().repeat(7_000_000 / 36);

const ROWS = Array.from({ length: 110_000 }, (_, id) => ({ id, name: "abcdef" }));

/** Its reply is 7 MB, since the rows go as text too. */
export const rows = (): object => ({ rows: ROWS });
/** Calls that began together end together. */
export const fetchedRows = (): Promise<object> => delay(200).then(rows);
export const count = (args: { rows?: unknown[] }): number => args.rows?.length ?? 0;

/** Reports about 5 MB of progress a second, until it is told to stop. */
export async function chatter(
  _args: unknown,
  ctx: { signal: AbortSignal; progress(done: number, total?: number, message?: string): void },
): Promise<void> {
  for (let done = 1; !ctx.signal.aborted; done++) {
    ctx.progress(done, undefined, crypto.randomUUID().repeat(300));
    if (done % 10 === 0) await delay(20);
  }
}
