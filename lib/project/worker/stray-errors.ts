import timers from "node:timers";
import { messageOf } from "../../base/wording.ts";

type StrayEvent = Event & { error?: unknown; reason?: unknown };

/** The platform would log what a handler leaves unhandled past the console, which is where credentials are masked. */
export function logStrayErrors(): void {
  const scope = globalThis as Partial<EventTarget>;
  for (const type of ["error", "unhandledrejection"]) {
    scope.addEventListener?.(type, (event: StrayEvent) => {
      event.preventDefault();
      report(event.error ?? event.reason);
    });
  }
  // No event tells of a throw from a timer.
  for (const name of ["setTimeout", "setInterval", "setImmediate"] as const) {
    const guarded = new Proxy(timers[name], {
      apply: (start, _this, [callback, ...rest]) => Reflect.apply(start, undefined, [reporting(callback), ...rest]),
    });
    for (const holder of [globalThis, timers]) Reflect.set(holder, name, guarded);
  }
}

function reporting(callback: unknown): unknown {
  if (typeof callback !== "function") return callback;
  return function (this: unknown, ...args: unknown[]): void {
    try {
      callback.apply(this, args);
    } catch (error) {
      report(error);
    }
  };
}

function report(error: unknown): void {
  console.error(
    `toolkit: a handler left an error unhandled: ${(error instanceof Error && error.stack) || messageOf(error)}`,
  );
}
