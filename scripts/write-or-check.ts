import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** Writes a committed file that a script makes. With `--check`, fails instead when the file is stale. */
export function writeOrCheck(file: string, text: string): void {
  if (!process.argv.includes("--check")) writeFileSync(file, text);
  else if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
    console.error(`${file} is stale. Run: make gen`);
    process.exitCode = 1;
  }
}
