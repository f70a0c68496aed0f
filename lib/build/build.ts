import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { referenceFinder } from "../file/handler-files.ts";
import { versionFindings } from "../file/package.ts";
import type { Registry } from "../file/registry.ts";
import { type Finding, isError } from "../model/findings.ts";
import { type Selection, select } from "../model/selection.ts";
import type { BuiltData } from "../project/built.ts";
import { DeclaredProvider } from "../runners/runnable.ts";
import { fileError } from "../system/files.ts";
import { type Bundle, bundle } from "./bundle.ts";
import type { Bundler } from "./bundler.ts";
import { builtDataOf } from "./data.ts";
import { entrySource } from "./entry.ts";
import { addonFindings, type Compilation, compile } from "./executable.ts";
import { mcpbFindings, mcpbOf } from "./mcpb.ts";
import { nodeNeededBy, packageFiles, writePackage } from "./package.ts";
import { type Extra, modulesLeftOut } from "./parts.ts";
import { projectFileFindings } from "./project-files.ts";
import { runtimeIn } from "./runtime.ts";
import { unnamedFeatures } from "./trim.ts";

export type Form = { kind: "package" } | { kind: "mcpb" } | ({ kind: "executable" } & Compilation);

export interface BuildOptions {
  bundler: Bundler;
  form: Form;
  selection: Selection;
  extras: readonly Extra[];
  out: string;
}

export interface Product {
  path: string;
  bytes: number;
  data: BuiltData;
  /** What its users must know, in whole sentences. */
  notes: string[];
}

/** With an error among the findings there is no product, and nothing in `out` has changed. */
export async function build(
  registry: Registry,
  options: BuildOptions,
): Promise<{ findings: Finding[]; product?: Product }> {
  const { bundler, form } = options;
  const selected = select({ ...registry, profileNames: registry.groups.map(({ name }) => name) }, options.selection);
  const data = builtDataOf(registry, selected);
  await requireThatItStarts(registry, data);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "toolkit-build-")));
  try {
    const runtime = runtimeIn(scratch);
    const entry = join(scratch, "entry.mjs");
    writeFileSync(entry, entrySource(registry, data, runtime));
    const outdir = join(scratch, "bundle");
    const leftOut = modulesLeftOut(data, options.extras);
    const bundled = await bundle({
      bundler,
      runtime,
      entry,
      outdir,
      leftOut,
      isForExecutable: form.kind === "executable",
    });
    const findings = [
      ...projectFileFindings(registry, selected),
      ...bundled.findings,
      ...(form.kind === "executable" ? addonFindings(bundled, form) : versionFindings(registry)),
      ...(form.kind === "mcpb" ? mcpbFindings(registry, selected) : []),
    ];
    const hasFailed = (): boolean => findings.some(isError);
    if (hasFailed()) return { findings };

    const path = join(options.out, nameOf(data.slug, form));
    const notes = form.kind === "executable" ? [] : notesOn(bundled, form);
    if (form.kind === "package") {
      const files = packageFiles(registry, bundled);
      writePackage(path, files);
      return { findings, product: { path, bytes: Buffer.byteLength([...files.values()].join("")), data, notes } };
    }
    const made = join(scratch, basename(path));
    if (form.kind === "mcpb") writeFileSync(made, mcpbOf(registry, data, bundled));
    else {
      const unneeded = form.aot ? unnamedFeatures(bundled.inputs, runtime) : [];
      findings.push(...(await compile(bundler, bundled, made, form, unneeded)));
    }
    if (hasFailed()) return { findings };
    replaceFile(path, made);
    return { findings, product: { path, bytes: statSync(path).size, data, notes } };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A provider refuses entries that have no way to run. Making one runs nothing, and config is for the server's users to set. */
async function requireThatItStarts(registry: Registry, data: BuiltData): Promise<void> {
  const find = referenceFinder(registry);
  const loaderOf = (reference: string) => (find(reference)?.exists ? async () => {} : undefined);
  await new DeclaredProvider(
    data,
    { ...data, settings: {}, loaderOf },
    { base: registry.dir, root: registry.dir },
  ).close();
}

function nameOf(slug: string, form: Form): string {
  if (form.kind !== "executable") return form.kind === "mcpb" ? `${slug}.mcpb` : slug;
  return `${slug}-${form.platform}${form.platform.startsWith("windows") ? ".exe" : ""}`;
}

function notesOn(bundled: Bundle, form: Form): string[] {
  const { version, because } = nodeNeededBy(bundled);
  const addons = bundled.addons
    .map(({ name }) => name)
    .sort()
    .join(", ");
  const ofAddons =
    form.kind === "mcpb"
      ? `It runs only on ${process.platform} for ${process.arch}, since it holds native addons: ${addons}.`
      : `Native addons stay dependencies: ${addons}.`;
  return [...(because ? [`It needs Node ${version} or Bun, for ${because}.`] : []), ...(addons ? [ofAddons] : [])];
}

/** The last build stays whole until the new one is, and a server that runs from it goes on. */
function replaceFile(path: string, made: string): void {
  const staged = join(dirname(path), `.${basename(path)}.toolkit-${process.pid}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      copyFileSync(made, staged);
      renameSync(staged, path);
    } finally {
      rmSync(staged, { force: true });
    }
  } catch (error) {
    throw fileError("write", path, error);
  }
}
