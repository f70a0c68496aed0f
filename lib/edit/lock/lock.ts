import { basename, dirname, join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { isObject, type JsonObject, tryParseJson } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import { displayPath, plainText } from "../../system/files.ts";

const VERSION = 1;

/** `tools.lock`: what each origin gave last. The user's edits do not change it. */
export interface Lock {
  version: number;
  sources: Record<string, LockedSource>;
  apis: Record<string, LockedApi>;
}

interface LockedOrigin {
  /** Entries that the file had before the lock, and that no update has settled yet. */
  unsettled?: string[];
  stalePicks?: StalePick[];
}

/** Fields that a `pick` read, and that a reply has lost. `check` fails for as long as a `pick` reads one. */
export interface StalePick {
  /** The source's tool, or the request. */
  of: string;
  fields: string[];
}

type Listed = JsonObject & { name: string };

/** A server's lists, as it sent them. */
export interface LockedSource extends LockedOrigin {
  tools?: Listed[];
  prompts?: Listed[];
  resources?: Listed[];
  resourceTemplates?: Listed[];
}

export interface LockedApi extends LockedOrigin {
  /** Of the spec. Absent until the file has taken all of it. */
  checksum?: string;
  /** The same for each file that its `$ref`s name, by the path from the spec. */
  files?: Record<string, string>;
  /** The scheme that `--auth` chose. */
  auth?: string;
  /** The address and credentials that the spec gives each `[apis]` table. */
  tables: Record<string, JsonObject>;
  operations: LockedOperation[];
  /** By their names in the file. `from` is the spec's name, where that was taken. */
  schemas: Record<string, { from?: string; schema: JsonSchema }>;
  /** The `operationId` of each operation that has no tool, by its method and path. */
  others: Record<string, string>;
}

export interface LockedOperation {
  /** Such as `GET /orders/{id}`. */
  request: string;
  operationId?: string;
  /** What `import` called the tool. */
  name: string;
  category?: string;
  outputs?: boolean;
  /** The keys of the tool's table that the spec decides. */
  keys: JsonObject;
}

/** `tools.lock` for `tools.toml`. */
export function lockPathOf(file: string): string {
  return join(dirname(file), `${basename(file, ".toml")}.lock`);
}

/** `text` is `undefined` where the project's `file` has no lock. */
export function parseLock(text: string | undefined, file: string): Lock {
  if (text === undefined) return { version: VERSION, sources: {}, apis: {} };
  const label = displayPath(lockPathOf(file));
  const lock = tryParseJson(plainText(text));
  if (isObject(lock) && typeof lock.version === "number" && lock.version > VERSION)
    throw new InputError(`${label} has version ${lock.version}, but this toolkit reads ${VERSION}. Upgrade toolkit.`);
  if (lock === undefined && /^(<{7}|={7}|>{7})/m.test(text))
    throw new InputError(
      `${label} has merge markers. Take either side of it whole, as with git checkout --ours, then run toolkit import --update.`,
    );
  const fault = lock === undefined ? "it is not JSON" : faultIn(lock, LOCK, "");
  if (fault === undefined) return lock as Lock;
  throw new InputError(
    `${label} is damaged: ${fault}. Restore it from version control, or delete it and run toolkit import --update.`,
  );
}

/** A type, a list or a map of one shape, or named keys. A key that ends in `?` may be absent. */
type Shape = "string" | "boolean" | "object" | number | [Shape] | { [key: string]: Shape };

const ANY_KEY = "*";
const LISTED: Shape = [{ name: "string" }];
const STALE_PICKS: Shape = [{ of: "string", fields: ["string"] }];
const LOCK: Shape = {
  version: VERSION,
  sources: {
    [ANY_KEY]: {
      "tools?": LISTED,
      "prompts?": LISTED,
      "resources?": [{ name: "string", uri: "string" }],
      "resourceTemplates?": [{ name: "string", uriTemplate: "string" }],
      "unsettled?": ["string"],
      "stalePicks?": STALE_PICKS,
    },
  },
  apis: {
    [ANY_KEY]: {
      "checksum?": "string",
      "files?": { [ANY_KEY]: "string" },
      "auth?": "string",
      tables: { [ANY_KEY]: "object" },
      operations: [
        {
          request: "string",
          "operationId?": "string",
          name: "string",
          "category?": "string",
          "outputs?": "boolean",
          keys: { http: { path: "string" }, input_schema: "object" },
        },
      ],
      schemas: { [ANY_KEY]: { "from?": "string", schema: "object" } },
      others: { [ANY_KEY]: "string" },
      "unsettled?": ["string"],
      "stalePicks?": STALE_PICKS,
    },
  },
};

/** Every `check` of a project with a spec runs this, and loading the validator would cost it more than all the rest. */
function faultIn(value: unknown, shape: Shape, place: string): string | undefined {
  const wrong = (): string =>
    `${place.slice(1) || "its content"} is ${value === undefined ? "missing" : quote(value, 40)}`;
  if (typeof shape === "number") return value === shape ? undefined : wrong();
  if (typeof shape === "string")
    return (shape === "object" ? isObject(value) : typeof value === shape) ? undefined : wrong();
  if (Array.isArray(shape) ? !Array.isArray(value) : !isObject(value)) return wrong();
  const members = value as JsonObject;
  const each = Array.isArray(shape) ? shape[0] : shape[ANY_KEY];
  for (const [written, inner] of each
    ? Object.keys(members).map((key) => [key, each] as const)
    : Object.entries(shape)) {
    const key = each ? written : written.replace("?", "");
    if (key !== written && members[key] === undefined) continue;
    const fault = faultIn(members[key], inner, `${place}.${key}`);
    if (fault) return fault;
  }
  return undefined;
}
