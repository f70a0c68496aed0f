import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { npmNameOf, slugOf, versionFindings, versionOf } from "../../../file/package.ts";
import type { Registry } from "../../../file/registry.ts";
import { isFile, readText } from "../../../system/files.ts";
import type { Installed } from "../../addons.ts";
import { type Bundle, SERVER_FILE } from "../../bundle.ts";
import { isInPackage } from "../../bundle-findings.ts";
import type { FormModule } from "../form.ts";

export const builderFor: FormModule["builderFor"] = (registry) => ({
  style: {},
  check: () => versionFindings(registry),
  make({ data: { slug }, bundle }) {
    const files = [...packageFiles(registry, bundle)].map(
      ([name, content]) => [`${slug}/${name}`, { content, isExecutable: name === SERVER_FILE }] as const,
    );
    return {
      product: { name: slug, files: new Map(files) },
      notes: notesOn(bundle, "Native addons stay dependencies"),
    };
  },
});

/** `ofAddons` is said before their names, if there are any. */
export function notesOn(bundle: Bundle, ofAddons: string): string[] {
  const { version, because } = nodeNeededBy(bundle);
  const addons = bundle.addons.map(({ name }) => name).sort();
  return [
    ...(because ? [`It needs Node ${version} or Bun, for ${because}.`] : []),
    ...(addons.length > 0 ? [`${ofAddons}: ${addons.join(", ")}.`] : []),
  ];
}

const OLDEST_NODE = "20";

/** The first version that has each of these modules without a flag. */
const NEWER_MODULES: Partial<Record<string, string>> = { "node:sqlite": "22.13" };

/** The oldest Node that runs the bundle, and the module that asks for more than usual. */
export function nodeNeededBy({ builtIns }: Bundle): { version: string; because?: string } {
  const certain = builtIns.filter(
    ({ kind, importer }) => kind === "import-statement" || (kind === "require-call" && !isInPackage(importer)),
  );
  const because = certain.find(({ path }) => NEWER_MODULES[path])?.path;
  return { version: NEWER_MODULES[because ?? ""] ?? OLDEST_NODE, because };
}

/** The files of the npm package, by name. */
export function packageFiles(registry: Registry, bundle: Bundle): Map<string, string> {
  const { server, package: published, dir } = registry;
  const manifest = {
    name: npmNameOf(registry),
    version: versionOf(registry),
    description: server.description,
    mcpName: published.registry,
    homepage: server.website,
    author: published.author,
    license: published.license,
    repository: published.repository && { type: "git", url: published.repository },
    type: "module",
    bin: { [slugOf(registry)]: SERVER_FILE },
    files: [SERVER_FILE],
    engines: { node: `>=${nodeNeededBy(bundle).version}` },
    dependencies: pinned(bundle.addons.filter(({ os, cpu }) => !os && !cpu)),
    // npm would refuse to install the server on any other platform.
    optionalDependencies: pinned(bundle.addons.filter(({ os, cpu }) => os || cpu)),
  };
  const docs = readdirSync(dir).filter((name) => isReadmeOrLicense(name) && isFile(join(dir, name)));
  return new Map([
    [SERVER_FILE, `#!/usr/bin/env node\n${readFileSync(bundle.outputs[0]?.path ?? "", "utf8")}`],
    ["package.json", `${JSON.stringify(manifest, null, 2)}\n`],
    ...docs.map((name) => [name, readText(join(dir, name))] as const),
  ]);
}

function pinned(addons: readonly Installed[]): Record<string, string> | undefined {
  return addons.length === 0
    ? undefined
    : Object.fromEntries(addons.map(({ name, version }) => [name, version]).sort());
}

/** npm shows and ships these, whatever `files` says. */
function isReadmeOrLicense(name: string): boolean {
  return /^(readme|licen[cs]e)(\.(md|txt))?$/i.test(name);
}
