import { getOwn } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { Manifest } from "../file/manifest.ts";
import type { Registry } from "../file/registry.ts";
import { ALL } from "../model/selection.ts";

/** What docs are held to. */
export interface Surface {
  registry: Registry;
  manifest: Manifest;
  /** What the plugins give, by name. Absent where they were not run. */
  blocks?: ReadonlyMap<string, string>;
}

/** A stretch of a doc that states something about the tools. */
export interface Claim {
  kind: "marked" | "labelled" | "loose";
  /** What it counts or shows, as a marker would name it. */
  subject: string;
  start: number;
  end: number;
  verdict: "true" | "stale" | "not checkable";
  /** What belongs there, when it is stale and `gen` can tell. */
  correction?: string;
  /** Why it is not checkable. */
  reason?: string;
  /** What to warn of, when it seems wrong and `gen` cannot tell what belongs there. */
  doubt?: string;
}

export const NUMBER = String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\d+`;

export function parseCount(text: string): number {
  return new RegExp(`^\\s*(${NUMBER})\\s*$`).test(text) ? Number(text.replaceAll(",", "")) : Number.NaN;
}

export function unknownSetDoubt(name: string): string {
  return `${quote(name)} has a count here, but the file has no such profile or preset.`;
}

/** A profile or preset: they share one namespace. */
export function setNamed(
  { counts, profiles, presets }: Manifest,
  name: string,
): { count: number; tokens: number } | undefined {
  return name === ALL
    ? { count: counts.tools, tokens: counts.tokens }
    : (getOwn(profiles, name) ?? getOwn(presets, name));
}
