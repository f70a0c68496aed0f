import type { Path } from "../base/json.ts";

export type Severity = "error" | "warning";

/** Something wrong with a project. Findings are data: they get their lines when, and if, they are shown. */
export interface Finding {
  /** Stable, for scripts and for `allow`. */
  code: string;
  severity: Severity;
  /** A warning for every command but `check`, where it is an error. */
  failsCheck?: boolean;
  message: string;
  /** What goes wrong if it stays. */
  why?: string;
  fix?: string;
  /** The file that it is about, when that is not the `tools.toml`. */
  file?: string;
  /** Where in the `tools.toml`, by keys. */
  path?: Path;
  /** Where in the file, when the line is known already. Both count from 1. */
  position?: { line: number; column: number };
  /** A second place in the `tools.toml`, such as the first of two duplicates. */
  related?: { path: Path; message: string };
  /** Lines to show as they are: a diff, or code to paste. */
  detail?: string;
}

/** No lint rule, but a tool may name it in `allow`. */
export const STALE_PICK = "stale-pick";

export function errorAt(path: Path, code: string, message: string, fix?: string): Finding {
  return { code, severity: "error", message, fix, path };
}

export function warningAt(path: Path, code: string, message: string, fix?: string): Finding {
  return { code, severity: "warning", message, fix, path };
}

export function isError(finding: Finding): boolean {
  return finding.severity === "error";
}

/** For a fault that a stored file may have: the file opens with a warning, and `check` fails. */
export function onlyForCheck(finding: Finding): Finding {
  return { ...finding, severity: "warning", failsCheck: true };
}

export function asInCheck(finding: Finding): Finding {
  return finding.failsCheck ? { ...finding, severity: "error" } : finding;
}
