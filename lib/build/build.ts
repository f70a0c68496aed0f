import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { referenceFinder } from "../file/handler-files.ts";
import type { Loaded } from "../file/load.ts";
import type { Registry } from "../file/registry.ts";
import { asSelectable } from "../file/views.ts";
import { withCalled } from "../model/calls.ts";
import { asInCheck, type Finding, isError } from "../model/findings.ts";
import { type Selection, select } from "../model/selection.ts";
import type { BuiltData } from "../project/built.ts";
import { projectFindings } from "../project/check.ts";
import { validRegistry } from "../project/load.ts";
import { DeclaredProvider } from "../runners/runnable.ts";
import { bundle } from "./bundle.ts";
import type { Bundler } from "./bundler.ts";
import { builtDataOf } from "./data.ts";
import { entrySource } from "./entry.ts";
import type { Form, FormFlags } from "./forms/form.ts";
import { writeProduct } from "./output.ts";
import { EXTRAS, type Extra, modulesLeftOut } from "./parts.ts";
import { projectFileFindings } from "./project-files.ts";
import { RUNTIME_MAIN, runtimeIn } from "./runtime.ts";

interface BuildOptions {
  bundler: Bundler;
  form: Form;
  formFlags: FormFlags;
  selection: Selection;
  extras: readonly Extra[];
  /** Default: `dist`, beside the file. */
  out?: string;
  /** The line that mends drift. */
  genCommand: string;
}

export interface Written {
  path: string;
  bytes: number;
  data: BuiltData;
  notes: string[];
}

/** With an error among the findings, nothing is written. */
export async function build(
  loaded: Loaded,
  options: BuildOptions,
): Promise<{ findings: Finding[]; written?: Written }> {
  const { bundler, form } = options;
  const registry = validRegistry(loaded);
  const builder = (await form.load()).builderFor(registry, options.formFlags, bundler);
  // The warnings of check are for check to show.
  const failures = [...loaded.findings, ...(await projectFindings(registry, options.genCommand))]
    .map(asInCheck)
    .filter(isError);
  if (failures.length > 0) return { findings: failures };

  const listed = select(asSelectable(registry), options.selection);
  const selected = { ...listed, tools: withCalled(listed.tools, registry.tools) };
  const data = builtDataOf(registry, selected);
  await requireThatItStarts(registry, data);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "toolkit-build-")));
  try {
    const runtime = runtimeIn(scratch);
    const entry = join(scratch, "entry.mjs");
    writeFileSync(entry, entrySource(registry, data, runtime.fileOf(form.main ?? RUNTIME_MAIN), builder.mainOptions));
    const leftOut = modulesLeftOut(data, builder.hasAllExtras ? EXTRAS : options.extras);
    for (const module of builder.neverLoads ?? []) leftOut.set(module, `This form of server has no ${module}.`);
    const job = { bundler, runtime, entry, outdir: join(scratch, "bundle"), leftOut, style: builder.style };
    const bundled = { selected, data, bundle: await bundle(job), scratch };
    const findings = [
      ...projectFileFindings(registry, selected),
      ...bundled.bundle.findings,
      ...builder.check(bundled),
    ];
    if (findings.some(isError)) return { findings };

    const { product, notes = [], findings: more = [] } = await builder.make(bundled);
    findings.push(...more);
    if (!product) return { findings };
    const out = resolve(options.out ?? join(registry.dir, "dist"));
    await writeProduct(out, product);
    const bytes = [...product.files.values()].reduce((sum, { content }) => sum + Buffer.byteLength(content), 0);
    return { findings, written: { path: join(out, product.name), bytes, data, notes } };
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
