import type { Contract } from "../contract/contract.ts";
import type { Registry } from "../file/registry.ts";
import type { ServerDescription } from "../mcp/client/target.ts";
import type { SourceDef } from "../model/definition.ts";
import type { Spec } from "../openapi/spec.ts";

/** Where a list of tools comes from: a `FROM`, `OLD` or `NEW`. */
export interface Origin {
  read(options?: ReadOptions): Promise<Listing>;
  /** The file that is read, as it is on disk now. */
  path?: string;
  /** The server that is asked. */
  source?: SourceDef;
}

interface ReadOptions {
  /** Ask a server for no other list. */
  isToolsOnly?: boolean;
  /** Also ask it for the digests of its skills' files. */
  withSkills?: boolean;
  /** When another list fails, say so in `unread`, and go on. */
  isLenient?: boolean;
}

export interface Listing extends Contract {
  /** What a live server says of itself. */
  server?: ServerDescription;
  /** The `tools.toml` that was read. */
  registry?: Registry;
  /** The OpenAPI file that was read. */
  spec?: Spec;
  /** The lists that a server failed to give, and entries that were listed twice, each with the reason. */
  unread?: string[];
  /** What the user might not expect of the reading. */
  notes?: string[];
}

export interface OriginOptions {
  /** The project's `tools.toml`, as an absolute path. It need not exist. */
  file: string;
  /** Names of the variables that a command gets. */
  env?: string[];
  /** `Name: value`, sent to a URL. */
  headers?: string[];
  /** Connect as a client that can ask a person. */
  canAsk?: boolean;
}

/** Gives an origin when the word names one of its kind. */
export type OriginKind = (word: string, options: OriginOptions) => Origin | undefined;
