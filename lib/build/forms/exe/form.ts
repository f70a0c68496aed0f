import { readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { InputError } from "../../../base/errors.ts";
import type { Finding } from "../../../model/findings.ts";
import { isFile } from "../../../system/files.ts";
import { dependenciesOf, type Installed, installedPackage } from "../../addons.ts";
import type { Bundle } from "../../bundle.ts";
import { findingOfMessage } from "../../bundle-findings.ts";
import type { Bundler } from "../../bundler.ts";
import type { FormModule } from "../form.ts";
import { embeddedFolder, findingChunks, OPENING_ADDONS } from "./embedding.ts";
import { HOST_PLATFORM } from "./platforms.ts";

export const builderFor: FormModule["builderFor"] = ({ dir }, flags, bundler) => {
  const how = compilationFor(String(flags.target ?? HOST_PLATFORM), flags.aot === true, dir, bundler);
  return {
    style: { isForBun: true, publicPath: embeddedFolder(how.platform), plugins: [OPENING_ADDONS] },
    // Beside a whole Bun they weigh nothing.
    hasAllExtras: !how.aot,
    check: ({ bundle }) => addonFindings(bundle, how),
    async make({ data, bundle, scratch }) {
      const name = `${data.slug}-${how.platform}${how.platform.startsWith("windows") ? ".exe" : ""}`;
      const outfile = join(scratch, name);
      const findings = await compile(bundler, bundle, outfile, how);
      if (findings.length > 0) return { findings };
      return { product: { name, files: new Map([[name, { content: readFileSync(outfile), isExecutable: true }]]) } };
    },
  };
};

interface Compilation {
  platform: string;
  aot: boolean;
  /** The Bun of another platform, which the server is attached to. */
  bun?: string;
}

/** Bun's builds for other platforms are npm packages. Nothing is downloaded here, so a build needs no network. */
function compilationFor(platform: string, aot: boolean, dir: string, { version }: Bundler): Compilation {
  if (platform === HOST_PLATFORM) return { platform, aot };
  if (aot)
    throw new InputError(
      `--aot builds only for this platform, ${HOST_PLATFORM}. Leave it out to build for ${platform}.`,
    );
  const name = `@oven/bun-${platform.replace("arm64", "aarch64")}`;
  const installed = installedPackage(name, dir);
  const bun = installed && join(installed.dir, "bin", platform.startsWith("windows") ? "bun.exe" : "bun");
  if (bun && installed.version === version && isFile(bun)) return { platform, aot, bun };
  throw new InputError(
    `A build for ${platform} needs that platform's Bun ${version}. Install it in the project first:\n` +
      `  npm install --no-save --force ${name}@${version}`,
  );
}

/** An executable holds an addon's binary only where the bundler saw it required, and only this platform's is installed. */
function addonFindings({ addons, inputs }: Bundle, { platform }: Compilation): Finding[] {
  const binaries = inputs.filter((file) => file.endsWith(".node"));
  // The package for one platform stands or falls with the one that loads it.
  const isLoadedByAnother = ({ name }: Installed): boolean =>
    addons.some((other) => other.optionalDependencies?.[name]);
  return addons
    .filter((addon) => !isLoadedByAnother(addon))
    .flatMap((addon): Finding[] => {
      const isHeld = [addon, ...dependenciesOf(addon)].some(({ dir }) =>
        binaries.some((file) => file.startsWith(dir + sep)),
      );
      if (isHeld && platform === HOST_PLATFORM) return [];
      const [problem, fix] = isHeld
        ? [`is installed for ${HOST_PLATFORM}`, `Build on ${platform}.`]
        : [
            "looks for its binary on disk, so an executable cannot hold it",
            "Build without --exe, which keeps it as a dependency.",
          ];
      return [{ code: "native-addon", severity: "error", message: `The native addon ${addon.name} ${problem}.`, fix }];
    });
}

/** It is given the bundle and not the source, since Bun would check the types of TypeScript that it compiles ahead. */
async function compile(bundler: Bundler, { outputs }: Bundle, outfile: string, how: Compilation): Promise<Finding[]> {
  const pathsOf = (wanted: string): string[] => outputs.filter(({ kind }) => kind === wanted).map(({ path }) => path);
  const [entry = ""] = pathsOf("entry-point");
  const { logs } = await bundler.build({
    entrypoints: [entry],
    plugins: [findingChunks(embeddedFolder(how.platform), dirname(entry))],
    target: "bun",
    format: "esm",
    splitting: true,
    bytecode: !how.aot,
    minify: { whitespace: true },
    define: { "process.env.NODE_ENV": "process.env.NODE_ENV", "process.env.BUN_ENV": "process.env.BUN_ENV" },
    compile: {
      outfile,
      assets: pathsOf("asset"),
      autoloadDotenv: false,
      autoloadBunfig: false,
      ...(how.aot && { aot: true, trim: true }),
      ...(how.bun && { target: `bun-${how.platform}`, executablePath: how.bun }),
    },
    throw: false,
  });
  return logs.filter(({ level }) => level === "error").map((log) => findingOfMessage({ ...log, position: null }));
}
