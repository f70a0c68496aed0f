import type { Path } from "../../base/json.ts";
import type { Contract } from "../../contract/contract.ts";
import type { Finding } from "../../model/findings.ts";
import type { SpecRequest } from "../../openapi/selection.ts";
import type { Origin } from "../../origins/origin.ts";
import type { Current, Texts } from "../rewrite.ts";

/** The flags of an update. With no `source`, `api` or `origin`, it follows every origin of the file. */
export interface UpdateRequest extends SpecRequest {
  source?: string;
  /** Read in place of the source or of the API's `spec`. */
  origin?: Origin;
  /** Whose value settles a conflict. */
  winner?: Winner;
}

export type Winner = "ours" | "theirs";

/** A value that both the user and the origin changed. `undefined` stands for no value. */
export interface Clash {
  /** The keys inside the entry's table. None: the whole entry. */
  path: Path;
  /** Absent when the lock does not have the entry. */
  locked?: { value: unknown };
  ours: unknown;
  theirs: unknown;
  /** Why the two changes cannot both stand, where the values do not show it. */
  why?: string;
}

export interface Conflict extends Clash {
  /** A tool's name, `prompt NAME`, `resource URI`, `schema NAME` or `[apis] NAME`. */
  entry: string;
  /** The entry's table in the project. */
  at: Path;
}

/** What one origin makes of the project's text. */
export interface OriginUpdate extends Texts {
  kind: "source" | "api";
  name: string;
  /** What the origin gave last, and what it gives now. Their differences are what it changed. */
  before: Contract;
  after: Contract;
  /** The entries whose text changes. */
  updated: string[];
  /** Of a mirror, each way in which the file is not true to the server. */
  drift?: Finding[];
  /** Those of them that go, since the origin no longer has them. */
  removed?: string[];
  /** Entries whose request the spec has changed, which no list of tools shows. */
  redirected?: string[];
  /** Tools whose `pick` reads a field that the source has dropped. */
  stalePicks?: Finding[];
  /** Their entries are left as they are. */
  conflicts: Conflict[];
  /** Entries that the origin no longer has, and that stay in the file. */
  gone: string[];
  /** Entries of the origin that the file leaves out. */
  undeclared: string[];
  /** Those of them that the lock does not know. */
  unseen?: string[];
  notes: string[];
  faults: Finding[];
}

/** An origin that has been read. It writes nothing, and is called again if the file changes meanwhile. */
export type Follower = (current: Current) => Promise<OriginUpdate>;
