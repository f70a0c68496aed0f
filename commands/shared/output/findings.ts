import { groupBy, type Path, withoutUndefined } from "../../../lib/base/json.ts";
import { plural } from "../../../lib/base/wording.ts";
import type { Loaded } from "../../../lib/file/load.ts";
import { Locator, type Position } from "../../../lib/file/locate.ts";
import { type Finding, isError } from "../../../lib/model/findings.ts";
import { displayPath, isFile, plainText, posixRelative, readText } from "../../../lib/system/files.ts";
import type { Format } from "../flags/flags.ts";
import { type Colours, coloursFor, print, printable, printError, printJson } from "./output.ts";

/** Up to this many of one kind are each shown in full. More fold into one entry, with a line for each. */
const MOST_IN_FULL = { error: 3, warning: 1 };
const MOST_FOLDED = { error: 100, warning: 4 };
const EXCERPT_WIDTH = 110;

type Location = { file: string } & Partial<Position>;

/** Gives findings their places and source lines, reading and parsing only what is asked for. */
class Locations {
  readonly #loaded: Loaded;
  readonly #lines = new Map<string, string[]>();
  readonly #locators = new Map<string, Locator>();

  constructor(loaded: Loaded) {
    this.#loaded = loaded;
  }

  of({ file, position, path }: { file?: string; position?: Position; path?: Path }): Location {
    if (position || !path) return { file: file ?? this.#loaded.file, ...position };
    const local =
      file === undefined ? (this.#loaded.files?.placeOf(path) ?? { file: this.#loaded.file, path }) : { file, path };
    const locator = this.#locators.get(local.file) ?? new Locator(this.#textOf(local.file));
    this.#locators.set(local.file, locator);
    return { file: local.file, ...locator.find(local.path) };
  }

  sourceLine({ file, line }: Location): string | undefined {
    if (line === undefined) return undefined;
    if (!this.#lines.has(file)) this.#lines.set(file, this.#textOf(file).split("\n"));
    return this.#lines.get(file)?.[line - 1];
  }

  #textOf(file: string): string {
    if (file === this.#loaded.file) return this.#loaded.text;
    return this.#loaded.files?.texts.get(file) ?? (isFile(file) ? plainText(readText(file)) : "");
  }
}

function label({ file, line, column }: Location): string {
  return printable(line === undefined ? displayPath(file) : `${displayPath(file)}:${line}:${column}`);
}

/** Its line holds the secret, and a report ends up in the logs of CI and of hosts. */
function isOfSecret({ code }: Finding): boolean {
  return code === "literal-secret" || code === "secret-default";
}

/** Its `detail` is the code that mends it, and so is never left out. */
function isToPaste({ fix }: Finding): boolean {
  return fix?.endsWith(":") === true;
}

function excerpt(place: Location, places: Locations, { dim }: Colours): string[] {
  const source = places.sourceLine(place);
  if (source === undefined) return [];
  const at = (place.column ?? 1) - 1;
  const from = at > EXCERPT_WIDTH - 30 ? at - 30 : 0;
  const shown = `${from > 0 ? "…" : ""}${source.slice(from, from + EXCERPT_WIDTH)}${source.length > from + EXCERPT_WIDTH ? "…" : ""}`;
  const gutter = `${place.line} | `;
  const caret = `${" ".repeat(gutter.length - 2)}| ${" ".repeat(printable(source.slice(from, at).padEnd(at - from)).length + (from > 0 ? 1 : 0))}^`;
  return [`  ${dim(gutter)}${printable(shown.replaceAll("\t", " "))}`, ...(at > 0 ? [`  ${dim(caret)}`] : [])];
}

function entry(
  [first, ...rest]: Finding[],
  places: Locations,
  colours: Colours,
  sharedFix: string | undefined,
): string {
  if (!first) return "";
  const { bold, dim, red, green, yellow, cyan } = colours;
  const { severity, code, message, why, fix, detail, related } = first;
  const place = places.of(first);
  const shown = isToPaste(first) ? [first, ...rest].map((each) => each.detail).join("\n\n") : detail;
  const details = (shown?.split("\n") ?? []).map((line) =>
    `    ${(line.startsWith("- ") ? red : line.startsWith("+ ") ? green : String)(printable(line))}`.trimEnd(),
  );
  const fixLine = fix !== undefined && fix !== sharedFix ? [`  ${cyan("fix:")} ${printable(fix)}`] : [];
  const isDiff = !isToPaste(first);
  const folded = rest
    .slice(0, isDiff ? MOST_FOLDED[severity] : undefined)
    .map((other) => `  ${dim("also")} ${label(places.of(other))}: ${printable(other.message)}`);
  const hidden = rest.length - folded.length;
  return [
    `${bold(label(place))}: ${(severity === "error" ? red : yellow)(`${severity}[${code}]`)}: ${printable(message)}`,
    ...(detail !== undefined && isDiff ? details : isOfSecret(first) ? [] : excerpt(place, places, colours)),
    ...(related
      ? [
          `  ${label(places.of(related))}: ${printable(related.message)}`,
          ...excerpt(places.of(related), places, colours),
        ]
      : []),
    ...(why ? [`  ${cyan("why:")} ${printable(why)}`] : []),
    ...(isDiff ? [...fixLine, ...folded] : [...folded, ...fixLine, ...details]),
    ...(hidden > 0 ? [`  ${dim(`and ${hidden} more; toolkit check --format json lists them all`)}`] : []),
  ].join("\n");
}

/** Warnings come first, so that errors end up nearest the prompt. `sharedFix` is left for the caller to say once. */
export function findingsAsText(
  loaded: Loaded,
  findings: readonly Finding[],
  colours: Colours,
  sharedFix?: string,
): string[] {
  const places = new Locations(loaded);
  const kinds = groupBy(
    [...findings.filter((finding) => !isError(finding)), ...findings.filter(isError)],
    (finding) => `${finding.severity} ${finding.code} ${isToPaste(finding) ? finding.fix : ""}`,
  );
  const entries = [...kinds.values()].flatMap((kind) =>
    kind.length <= MOST_IN_FULL[kind[0]?.severity ?? "error"] ? kind.map((finding) => [finding]) : [kind],
  );
  return entries.map((group) => entry(group, places, colours, sharedFix));
}

export function tally(findings: readonly Finding[]): string {
  const errors = findings.filter(isError).length;
  return `${plural(errors, "error")}, ${plural(findings.length - errors, "warning")}`;
}

function findingsAsData(loaded: Loaded, findings: readonly Finding[]): object[] {
  const places = new Locations(loaded);
  const shown = (place: Location): Location => ({ ...place, file: displayPath(place.file) });
  return findings.map((finding) => {
    const { code, severity, message, why, fix, detail, related } = finding;
    const place = places.of(finding);
    const source = isOfSecret(finding) ? undefined : places.sourceLine(place)?.slice(0, 500);
    const other = related && { message: related.message, ...shown(places.of(related)) };
    return withoutUndefined({ code, severity, ...shown(place), source, message, why, fix, detail, related: other });
  });
}

/** Workflow commands, which GitHub shows on the lines of a pull request. */
export function findingsAsAnnotations(loaded: Loaded, findings: readonly Finding[]): string[] {
  const places = new Locations(loaded);
  const text = (value: string): string => printable(value).replace(/[%\r\n]/g, encodeURIComponent);
  return findings.map((finding) => {
    const { file, line, column } = places.of(finding);
    // GitHub reads paths from the repository's root, wherever the step runs.
    const path = process.env.GITHUB_WORKSPACE ? posixRelative(process.env.GITHUB_WORKSPACE, file) : displayPath(file);
    const properties = Object.entries(withoutUndefined({ file: path, line, col: column, title: finding.code }));
    const head = properties
      .map(([key, value]) => `${key}=${text(String(value)).replace(/[:,]/g, encodeURIComponent)}`)
      .join(",");
    return `::${finding.severity} ${head}::${text([finding.message, finding.why, finding.fix, finding.detail].filter(Boolean).join("\n"))}`;
  });
}

export interface Report {
  loaded: Loaded;
  findings: readonly Finding[];
  isOk: boolean;
  /** The last lines of a text report. */
  closing: string[];
  sharedFix?: string;
  /** More fields for the JSON report. */
  data?: object;
}

export function printReport(
  format: Format,
  { loaded, findings, isOk, closing, sharedFix, data }: Report,
): Promise<void> {
  if (format === "json") {
    const errors = findings.filter(isError).length;
    return printJson({
      ok: isOk,
      errors,
      warnings: findings.length - errors,
      findings: findingsAsData(loaded, findings),
      ...data,
    });
  }
  if (format === "github") return print([...findingsAsAnnotations(loaded, findings), ...closing].join("\n"));
  return print(
    [...findingsAsText(loaded, findings, coloursFor(process.stdout), sharedFix), closing.join("\n")].join("\n\n"),
  );
}

export function reportToStderr(loaded: Loaded): Promise<void> {
  const errors = loaded.findings.filter(isError);
  return printError(
    [
      ...findingsAsText(loaded, errors, coloursFor(process.stderr)),
      `${displayPath(loaded.file)} has ${plural(errors.length, "error")}.`,
    ].join("\n\n"),
  );
}
