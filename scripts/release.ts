// Cross-compiles the executable. The arguments are the Makefile's compile command.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { sha256 } from "../lib/base/hash.ts";

const TARGETS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "windows-x64"];
const OUT = "dist/release";

/** Bun's builds for other systems are npm packages, so no other download is needed. */
function bunFor(target: string): string {
  const name = `bun-${target.replace("arm64", "aarch64")}`;
  const dir = `dist/runtimes/${name}-${process.versions.bun}`;
  const binary = `${dir}/package/bin/${target.startsWith("windows") ? "bun.exe" : "bun"}`;
  if (existsSync(binary)) return binary;
  mkdirSync(dir, { recursive: true });
  const tarball = execFileSync("npm", ["pack", `@oven/${name}@${process.versions.bun}`, "--loglevel=error"], {
    cwd: dir,
    encoding: "utf8",
  });
  execFileSync("tar", ["-xzf", tarball.trim()], { cwd: dir });
  return binary;
}

const [bun = "", ...compile] = process.argv.slice(2);
const sums = TARGETS.map((target) => {
  const name = `toolkit-${target}${target.startsWith("windows") ? ".exe" : ""}`;
  const flags = [`--target=bun-${target}`, `--compile-executable-path=${bunFor(target)}`, `--outfile=${OUT}/${name}`];
  execFileSync(bun, [...compile, ...flags], { stdio: "inherit" });
  return `${sha256(readFileSync(`${OUT}/${name}`))}  ${name}\n`;
});
writeFileSync(`${OUT}/SHA256SUMS`, sums.join(""));
