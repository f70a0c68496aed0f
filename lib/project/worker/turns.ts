import { Semaphore } from "../../base/semaphore.ts";
import { CallPool, type Gates } from "../../toolset/call-pool.ts";
import { Heartbeat, POLL_MS, Watcher } from "./waiting.ts";

const LONGEST_PAUSE_MS = 100;

/** The writes of this isolate, in order: everyone's under `undefined`, and each signed-in caller's under their id. */
const lines = new Map<string | undefined, Heartbeat[]>();

/** Lets one write through at a time, over all requests. */
class WriteQueue extends Semaphore {
  readonly #key: string | undefined;

  constructor(key?: string) {
    super(1);
    this.#key = key;
  }

  override acquire(): ReturnType<Semaphore["acquire"]> {
    const line = lines.get(this.#key) ?? [];
    const own = new Heartbeat();
    lines.set(this.#key, line);
    line.push(own);
    const release = (): void => {
      own.stop();
      if (!line.includes(own)) return;
      line.splice(line.indexOf(own), 1);
      if (line.length === 0) lines.delete(this.#key);
    };
    if (line.length === 1) return { release };
    return { release, granted: new Promise((grant) => void waitIn(line, own, grant)) };
  }
}

async function waitIn(line: Heartbeat[], own: Heartbeat, grant: () => void): Promise<void> {
  const watcher = new Watcher();
  for (let ahead = line.indexOf(own); ahead > 0; ahead = line.indexOf(own)) {
    if (watcher.isLost(line[ahead - 1] as Heartbeat)) line.splice(ahead - 1, 1);
    else await watcher.pause(Math.min(ahead * POLL_MS, LONGEST_PAUSE_MS));
  }
  if (line[0] === own) grant();
}

/** The calls of one request, whose writes take turns with those of the others. */
export class RequestPool extends CallPool {
  override readonly turn: Semaphore = new WriteQueue();
  readonly #own = new Map<string | undefined, Gates>();

  override gatesOf(caller: string | undefined): Gates | undefined {
    const gates = super.gatesOf(caller);
    if (gates && !this.#own.has(caller))
      this.#own.set(caller, { running: gates.running, turn: new WriteQueue(caller) });
    return this.#own.get(caller);
  }
}
