import { basename } from "node:path";
import { npmNameOf, slugOf } from "../file/package.ts";
import type { Registry } from "../file/registry.ts";
import { configText, type Host } from "../hosts/hosts.ts";
import { publishedVariablesOf } from "../hosts/variables.ts";
import { nameText } from "./markdown.ts";

/** What the users of the package that `build` writes put in each host's file. */
export function installBlock(registry: Registry, hosts: readonly Host[]): string {
  const published = publishedVariablesOf(registry);
  const operands = published.filter(({ argument, required }) => argument && required);
  const variables = published.filter((variable) => !operands.includes(variable));
  const args = ["-y", npmNameOf(registry), ...operands.map(({ name }) => `<${name}>`)];
  const launch = { name: slugOf(registry), command: "npx", args, variables };
  const needed = variables.filter(({ required }) => required).map(({ name }) => nameText(name));
  const sections = hosts.flatMap((host) => [
    `For ${host.title}, add this to \`${host.isPerUser ? basename(host.file) : host.file}\`:`,
    // A description must not read as a marker.
    `\`\`\`${host.syntax === "toml" ? "toml" : "json"}\n${configText(host, launch).replaceAll("<!--", "\\u003c!--").replaceAll("{/*", "\\u007b/*")}\n\`\`\``,
    ...(host.advice && needed.length > 0 ? [`Set ${needed.join(", ")} ${host.advice}.`] : []),
  ]);
  const replacing = operands.map(
    ({ name, list, type }) =>
      `Replace \`<${name}>\` with ${list ? "one or more" : "your"} ${type === "path" ? "absolute path" : "value"}${list ? "s, each as its own argument" : ""}.`,
  );
  return [...sections, ...replacing].join("\n\n");
}
