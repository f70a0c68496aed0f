import { basename } from "node:path";
import { quote } from "../base/wording.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import type { Registry } from "./registry.ts";

/** Names what `build` writes, and the command that its package installs: "My Notes" is `my-notes`. */
export function slugOf({ server, package: published, dir }: Registry): string {
  const slug = (name = ""): string | undefined =>
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-");
  // A name in another script has no slug.
  return slug(server.name) ?? slug(published.npm?.split("/").at(-1)) ?? slug(basename(dir)) ?? "server";
}

export function npmNameOf(registry: Registry): string {
  return registry.package.npm ?? slugOf(registry);
}

const SEMVER = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[\da-zA-Z.-]+)?(\+[\da-zA-Z.-]+)?$/;

export function versionOf({ server }: Registry): string {
  return server.version ?? "0.0.0";
}

export function versionFindings(registry: Registry): Finding[] {
  if (SEMVER.test(versionOf(registry))) return [];
  const message = `A package's version has three numbers, such as 1.0.0; got ${quote(registry.server.version)}.`;
  return [errorAt(["server", "version"], "invalid-value", message)];
}
