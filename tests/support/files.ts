import { parseTOML } from "toml-eslint-parser";
import { project } from "./cli.ts";

export const V2 = 'schema_version = "v2"\n';

/** A v2 project. `files` is the rest of its tools.toml, or all of its files. */
export function v2(files) {
  const { "tools.toml": toml, ...others } = typeof files === "string" ? { "tools.toml": files } : files;
  return project({ "tools.toml": V2 + toml, ...others });
}

/** The errors of `check`, beside drift, each as `code file:line`. */
export async function errorsOf(aProject) {
  const { findings } = await aProject.json("check");
  const errors = findings.filter(({ severity, code }) => severity === "error" && code !== "drift");
  return errors.map(({ code, file, line }) => `${code} ${file}:${line}`);
}

/** Where a project's files have `#!`, which marks the line of each expected finding. */
export function markedLines(aProject) {
  return Object.entries(aProject.snapshot()).flatMap(([file, text]) =>
    text.split("\n").flatMap((line, index) => (line.endsWith("#!") ? `${file}:${index + 1}` : [])),
  );
}

/** Throws at whatever TOML 1.0 lacks. toolkit reads 1.1, but many editors do not. */
export function requireToml10(text) {
  parseTOML(text.replace(/^\uFEFF/, ""), { tomlVersion: "1.0" });
}
