import { LONGEST_TIMER_MS } from "../../base/limits.ts";
import { readUpToLimit } from "../../system/network.ts";
import type { Reply } from "./reply.ts";

const STREAM_TYPE = /^text\/event-stream|[/+-](nd-?json|jsonl(ines)?|json-seq)\b|stream\+json|;\s*stream=/i;
/** What is kept of the call's time to make a result of what came. */
const SPARE_MS = 250;

/** Whether the reply is a series of events, of which any number make sense. */
export function isStream({ headers }: Response): boolean {
  return STREAM_TYPE.test(headers.get("content-type") ?? "");
}

/** Reads a body that may never end. Just before the call would time out, it stops and keeps what came. */
export async function readReply(response: Response, timeLeftMs: number): Promise<Reply> {
  const { body, headers } = response;
  if (!body || headers.has("content-length")) return { response, ...(await readUpToLimit(body)) };
  const reader = body.getReader();
  let stop: Reply["stop"];
  const timer = setTimeout(
    () => {
      stop = "timeout";
      reader.cancel().catch(() => {});
    },
    Math.min(timeLeftMs - Math.min(SPARE_MS, timeLeftMs / 5), LONGEST_TIMER_MS),
  );
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let hasBegun = false;
    try {
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        hasBegun = true;
        yield read.value;
      }
    } catch (error) {
      if (!hasBegun || !isStream(response)) throw error;
      stop = "broken";
    } finally {
      clearTimeout(timer);
      reader.cancel().catch(() => {});
    }
  }
  return { response, ...(await readUpToLimit(chunks())), stop };
}
