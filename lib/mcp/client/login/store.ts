import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { AuthorizationServerMetadata, OAuthClientInformationMixed } from "@modelcontextprotocol/client";
import { sha256 } from "../../../base/hash.ts";
import { tryParseJson, valueAt } from "../../../base/json.ts";
import { TOKEN_TIMEOUT_MS } from "../../../base/limits.ts";
import { fileError } from "../../../system/files.ts";
import { readVariable } from "../../../system/variables.ts";
import { isRunning } from "../../../system/write-files.ts";

/** One sign-in to one server. Its client and tokens are the issuer's, and go to no other. */
export interface Login {
  issuer: string;
  metadata?: AuthorizationServerMetadata;
  /** The audience that its tokens are asked for. */
  resource?: string;
  client: OAuthClientInformationMixed;
  /** What the user said of the client, for the next sign-in. */
  choice: ClientChoice;
  /** Those that were asked for. */
  scopes: string[];
  /** Absent once the issuer has refused to renew them. */
  tokens?: Tokens;
}

export interface ClientChoice {
  id?: string;
  secret?: string;
  metadataUrl?: string;
  port?: number;
  /** Of the redirect URL. Default: 127.0.0.1. */
  host?: string;
}

export interface Tokens {
  access: string;
  refresh?: string;
  /** In milliseconds since 1970. Absent if the issuer gave no lifetime. */
  renewAt?: number;
  expiresAt?: number;
}

const LOCK_POLL_MS = 50;
/** A holder makes one request, so an older lock was left by a process whose id is in use again. */
const LOCK_STALE_MS = TOKEN_TIMEOUT_MS + 5000;

export function loginsFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const configs = (process.platform === "win32" ? APPDATA : XDG_CONFIG_HOME) || join(homedir(), ".config");
  return join(readVariable("TOOLKIT_CONFIG_DIR") ?? join(configs, "toolkit"), "logins");
}

/** The file of one server's sign-in, in the folder of its issuer. Every process of the user shares it. */
export class LoginFile {
  readonly #folder = loginsFolder();
  readonly #name: string;

  constructor(server: URL) {
    this.#name = nameOf(server);
  }

  read(): Login | undefined {
    for (const path of this.#paths()) {
      const login = tryParseJson(this.#attempt("read", path, () => readFileSync(path, "utf8")));
      // A damaged file is no sign-in, and the next one replaces it.
      if (isLogin(login)) return login;
    }
    return undefined;
  }

  /** Replaces what is kept for the server, also under another issuer. */
  write(login: Login): void {
    const path = join(this.#folder, nameOf(new URL(login.issuer)), `${this.#name}.json`);
    this.#attempt("write", path, () => {
      this.#makeFolder(dirname(path));
      writeFileSync(`${path}.tmp`, `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600, flush: true });
      renameSync(`${path}.tmp`, path);
      for (const other of this.#paths()) if (other !== path) rmSync(other);
    });
  }

  /** Says whether there was anything to remove. */
  async remove(): Promise<boolean> {
    if (this.#paths().length === 0) return false;
    await this.locked(() => {
      for (const path of this.#paths()) this.#attempt("remove", path, () => rmSync(path));
    });
    return true;
  }

  /** Every change goes through here. Many issuers end a sign-in whose refresh token is used twice. */
  async locked<T>(change: () => T | Promise<T>): Promise<T> {
    const lock = join(this.#folder, `${this.#name}.lock`);
    this.#attempt("write", this.#folder, () => this.#makeFolder(this.#folder));
    while (!this.#attempt("write", lock, () => tryLock(lock))) await delay(LOCK_POLL_MS);
    try {
      return await change();
    } finally {
      rmSync(lock, { force: true });
    }
  }

  #paths(): string[] {
    if (!existsSync(this.#folder)) return [];
    const issuers = this.#attempt("read", this.#folder, () => readdirSync(this.#folder));
    return issuers.map((issuer) => join(this.#folder, issuer, `${this.#name}.json`)).filter((path) => existsSync(path));
  }

  #makeFolder(path: string): void {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    chmodSync(path, 0o700);
  }

  #attempt<T>(verb: string, path: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw fileError(verb, path, error);
    }
  }
}

/** The host is for a person who looks into the folder. The rest of a URL may hold a key, so it is hashed. */
function nameOf({ host, origin, pathname, search }: URL): string {
  const hash = sha256(origin + pathname.replace(/\/$/, "") + search);
  return `${host.replace(/[^\w.-]/g, "_").slice(0, 100)}-${hash.slice(0, 32)}`;
}

function isLogin(value: unknown): value is Login {
  const isText = (...path: string[]): boolean => typeof valueAt(value, path) === "string";
  const hasSoundTokens = valueAt(value, ["tokens"]) === undefined || isText("tokens", "access");
  return (
    isText("issuer") && isText("client", "client_id") && Array.isArray(valueAt(value, ["scopes"])) && hasSoundTokens
  );
}

function tryLock(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if (valueAt(error, ["code"]) !== "EEXIST") throw error;
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    return false;
  }
}

function isAbandoned(lock: string): boolean {
  try {
    const holder = Number(readFileSync(lock, "utf8"));
    return (holder > 0 && !isRunning(holder)) || Math.abs(Date.now() - statSync(lock).mtimeMs) > LOCK_STALE_MS;
  } catch (error) {
    if (valueAt(error, ["code"]) === "ENOENT") return false;
    throw error;
  }
}
