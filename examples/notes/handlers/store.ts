import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import type { Note, SetupContext, Teardown } from "../generated/types.js";

/** What this returns is `ctx.state`, with this type. */
export function open({ config: { NOTES_DB } }: SetupContext): Store {
  mkdirSync(dirname(NOTES_DB), { recursive: true });
  return new Store(NOTES_DB);
}

export const close: Teardown = (store) => store.close();

export class Store {
  readonly #db: Database.Database;

  constructor(file: string) {
    // Each conversation starts a server of its own, so another may be writing.
    this.#db = new Database(file, { timeout: 2000 });
    this.#db.exec(
      "CREATE TABLE IF NOT EXISTS notes (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, text TEXT NOT NULL)",
    );
  }

  add(title: string, text: string): Note {
    return this.#query("INSERT INTO notes (title, text) VALUES (?, ?) RETURNING *", title, text)[0] as Note;
  }

  get(id: number): Note | undefined {
    return this.#query("SELECT * FROM notes WHERE id = ?", id)[0];
  }

  edit(id: number, title?: string, text?: string): Note | undefined {
    const sql = "UPDATE notes SET title = coalesce(?, title), text = coalesce(?, text) WHERE id = ? RETURNING *";
    return this.#query(sql, title ?? null, text ?? null, id)[0];
  }

  remove(id: number): Note | undefined {
    return this.#query("DELETE FROM notes WHERE id = ? RETURNING *", id)[0];
  }

  /** Newest first. */
  search(query: string, limit: number): Note[] {
    const sql = "SELECT * FROM notes WHERE instr(lower(title || char(10) || text), lower(?)) ORDER BY id DESC LIMIT ?";
    return this.#query(sql, query, limit);
  }

  withIdPrefix(prefix: string, limit: number): Note[] {
    return this.#query("SELECT * FROM notes WHERE instr(id, ?) = 1 ORDER BY id LIMIT ?", prefix, limit);
  }

  close(): void {
    this.#db.close();
  }

  #query(sql: string, ...values: (string | number | null)[]): Note[] {
    return this.#db.prepare(sql).all(...values) as Note[];
  }
}
