import { pathToFileURL } from "node:url";
import { messageOf } from "../../../lib/base/wording.ts";
import { setBundledHandlers } from "../../../lib/runners/handler/modules.ts";
import { concealed } from "../../../lib/system/prints.ts";
import type { Loop, Watch } from "../running/watching.ts";
import type { Ready, Reload } from "./messages.ts";

// How Node gets each version of the handlers.

export function useHandlers(bundle: string): void {
  setBundledHandlers(async (file) => (await import(pathToFileURL(bundle).href)).default[file]());
}

/** Toolkit watches the files, and sends a bundle after each save. */
export function watchedByToolkit(loop: Loop): Watch {
  const ready = (error?: string): void => void process.send?.({ from: "toolkit", error } satisfies Ready, () => {});
  const refuse = (error: unknown): void => ready(concealed(messageOf(error)));
  return {
    started(replace) {
      process.on("message", ({ handlers }: Reload) => {
        useHandlers(handlers);
        loop
          .open(0)
          .then(replace)
          .then(() => ready(), refuse);
      });
      ready();
    },
    // Toolkit ends this process. An exit of its own could overtake the message.
    failedToStart: (error) => new Promise(() => refuse(error)),
  };
}
