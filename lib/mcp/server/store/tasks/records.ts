import type { JsonObject } from "../../../../base/json.ts";
import { MAY_HAVE_RUN } from "../../../../toolset/errors.ts";
import { type Ending, KEEP_MS, type Task, type TaskHead } from "../../tasks/task.ts";
import { hashOf, type Link, senderOf } from "../link.ts";
import { READ } from "./scripts.ts";

/** How long a record may be without its job, which is added just after it. */
const PATIENCE_MS = 60_000;

export const LOST: Ending = {
  status: "failed",
  text: `The task was lost with the replica or the store that had it. ${MAY_HAVE_RUN}`,
};

export type TaskName = Pick<TaskHead, "id" | "owner">;

/** The state of each task, where every replica can read and change it. */
export class Records {
  readonly #link: Link;
  readonly #ledgers: string[];

  constructor(link: Link) {
    this.#link = link;
    this.#ledgers = ["expiries", "sizes", "usage"].map((name) => `${link.prefix}tasks:${name}`);
  }

  /** Another caller names another key, so they can neither read a task nor change it. */
  run<Reply>(script: string, { id, owner }: TaskName, args: JsonObject = {}, ...texts: string[]): Promise<Reply> {
    const key = this.#link.key("task", JSON.stringify([id, owner]));
    return this.#link.run(
      senderOf(owner),
      script,
      key,
      ...this.#ledgers,
      id,
      JSON.stringify({ ...args, keepMs: KEEP_MS }),
      ...texts,
    );
  }

  async read(name: TaskName, jobKey: string): Promise<Task | undefined> {
    const fields = hashOf(await this.run<string[]>(READ, name, { job: jobKey, patienceMs: PATIENCE_MS, lost: LOST }));
    const [head, progress, status, text = ""] = ["head", "progress", "status", "text"].map((key) => fields.get(key));
    if (head === undefined) return undefined;
    const questions = [...fields].flatMap(([field, json]) =>
      field.startsWith("q:") ? [[field.slice(2), JSON.parse(json)]] : [],
    );
    return {
      ...(JSON.parse(head) as TaskHead),
      owner: name.owner,
      updatedAt: Number(fields.get("updatedAt")),
      progress: progress && JSON.parse(progress),
      questions: Object.fromEntries(questions),
      ending: status === undefined ? undefined : { status: status as Ending["status"], text },
    };
  }
}
