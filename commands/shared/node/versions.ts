import { pathToFileURL } from "node:url";
import { messageOf } from "../../../lib/base/wording.ts";
import { setBundledHandlers } from "../../../lib/runners/handler/modules.ts";
import type { Ready, Reload } from "./messages.ts";

// How Node gets each version of the handlers.

export function useHandlers(bundle: string): void {
  setBundledHandlers(async (file) => (await import(pathToFileURL(bundle).href)).default[file]());
}

/** Tells toolkit, which watches the files, that the server is up. Then it calls `reload` after each save. */
export function onReloads(reload: () => Promise<void>): void {
  const ready = (error?: string): void => void process.send?.({ from: "toolkit", error } satisfies Ready, () => {});
  process.on("message", ({ handlers }: Reload) => {
    useHandlers(handlers);
    reload().then(
      () => ready(),
      (error: unknown) => ready(messageOf(error)),
    );
  });
  ready();
}
