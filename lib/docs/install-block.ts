import { basename } from "node:path";
import { npmNameOf, slugOf } from "../file/package.ts";
import type { Registry } from "../file/registry.ts";
import { configText, type Host } from "../hosts/hosts.ts";
import { publishedVariablesOf } from "../hosts/variables.ts";
import { nameText } from "./markdown.ts";

/** What the users of the package that `build` writes put in each host's file. */
export function installBlock(registry: Registry, hosts: readonly Host[]): string {
  const variables = publishedVariablesOf(registry);
  const launch = { name: slugOf(registry), command: "npx", args: ["-y", npmNameOf(registry)], variables };
  const needed = variables.filter(({ required }) => required).map(({ name }) => nameText(name));
  const sections = hosts.flatMap((host) => [
    `For ${host.title}, add this to \`${host.isPerUser ? basename(host.file) : host.file}\`:`,
    // A description must not read as a marker.
    `\`\`\`${host.syntax === "toml" ? "toml" : "json"}\n${configText(host, launch).replaceAll("<!--", "\\u003c!--").replaceAll("{/*", "\\u007b/*")}\n\`\`\``,
    ...(host.advice && needed.length > 0 ? [`Set ${needed.join(", ")} ${host.advice}.`] : []),
  ]);
  return sections.join("\n\n");
}
