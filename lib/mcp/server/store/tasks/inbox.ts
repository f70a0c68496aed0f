import type { JsonObject } from "../../../../base/json.ts";
import { parseExactly } from "../../../../base/numbers.ts";
import type { TaskRun } from "../../tasks/run.ts";
import type { Link } from "../link.ts";

const POLL_MS = 100;
const MOST_AT_ONCE = "64";

type Entry = [position: string, fields: [string, run: string, kind: string, value: string]];

/** Answers and cancellations for the tasks that run here. Unlike a published message, they wait out a lost connection. */
export class Inbox {
  readonly key: string;
  /** By a task's id and attempt, so that a late message cannot reach a later run. */
  readonly runs = new Map<string, TaskRun>();
  readonly #link: Link;
  readonly #timer = setInterval(() => void this.#read(), POLL_MS).unref();
  #position = "0-0";
  #isReading = false;

  constructor(link: Link) {
    this.#link = link;
    this.key = link.key("inbox", crypto.randomUUID());
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #read(): Promise<void> {
    if (this.#isReading || this.runs.size === 0) return;
    this.#isReading = true;
    try {
      for (let entries = await this.#next(); entries.length > 0; entries = await this.#next()) {
        for (const [position, [, run, kind, value]] of entries) {
          this.#position = position;
          if (kind === "cancel") this.runs.get(run)?.cancelByCaller();
          else this.runs.get(run)?.take(parseExactly(value) as JsonObject);
        }
        await this.#link.send("XDEL", this.key, ...entries.map(([position]) => position));
      }
    } catch {
      // The link has said that the store is away. What was not read is still there when it is back.
    } finally {
      this.#isReading = false;
    }
  }

  #next(): Promise<Entry[]> {
    return this.#link.send("XRANGE", this.key, `(${this.#position}`, "+", "COUNT", MOST_AT_ONCE);
  }
}
