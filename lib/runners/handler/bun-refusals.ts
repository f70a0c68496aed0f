import { messageOf } from "../../base/wording.ts";

/** A native addon that Bun cannot load, and a part of Node that it has not built. */
const REFUSALS = ["ERR_DLOPEN_FAILED", "ERR_NOT_IMPLEMENTED"];

/** An error's message. If only Bun would have thrown it, that goes on to name the way out. */
export function failureOf(error: unknown): string {
  const { code = "" } = (error ?? {}) as { code?: string };
  if (!process.versions.bun || !REFUSALS.includes(code)) return messageOf(error);
  const [refusal] = messageOf(error).split("\n");
  return `${refusal} This ran on Bun. To run handlers on Node, set runtime = "node" in [server].`;
}
