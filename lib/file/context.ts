import type { Finding } from "../model/findings.ts";
import type { SharedSchemas } from "./shared-schemas.ts";
import type { FileTables } from "./tables.ts";

/** What loading one part of the file needs of the whole. */
export interface LoadContext {
  tables: FileTables;
  findings: Finding[];
  /** Set once `[schemas]` has been read. */
  shared?: SharedSchemas;
}
