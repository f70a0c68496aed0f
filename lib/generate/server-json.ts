import type { JsonObject } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { npmNameOf, versionFindings, versionOf } from "../file/package.ts";
import type { Registry } from "../file/registry.ts";
import { descriptionAsText, publishedVariablesOf, shownDefaultOf, type Variable } from "../hosts/variables.ts";
import { spellingOf } from "../model/config.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import { listOf } from "../schema/structure.ts";

const SCHEMA = "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json";
const LONGEST_TEXT = 100;
const LONGEST_ICON_URL = 255;
const LONGEST_NAME = 200;
const LONGEST_VERSION = 255;
const NAME = /^[a-z\d][a-z\d.-]*[a-z\d]\/[a-z\d][\w.-]*[a-z\d]$/i;
const FORMATS = { string: "string", path: "filepath", integer: "number", boolean: "boolean" };
const ICON_TYPES = ["image/png", "image/jpeg", "image/jpg", "image/svg+xml", "image/webp"];

/** The MCP registry's entry for the npm package that `build` writes. */
export function serverJson(registry: Registry): JsonObject {
  const { server, package: published } = registry;
  const version = versionOf(registry);
  const icons = (server.icons ?? []).flatMap(iconOf);
  const settings = publishedVariablesOf(registry);
  const variables = settings.filter(({ argument }) => !argument).map(variableInput);
  const operands = settings.filter(({ argument }) => argument).map(argumentInput);
  return {
    $schema: SCHEMA,
    name: published.registry,
    title: server.title?.trim() ? server.title : undefined,
    description: server.description,
    version,
    websiteUrl: webUrl(server.website),
    repository: repositoryOf(published.repository),
    icons: icons.length > 0 ? icons : undefined,
    packages: [
      {
        registryType: "npm",
        identifier: npmNameOf(registry),
        version,
        transport: { type: "stdio" },
        packageArguments: operands.length > 0 ? operands : undefined,
        environmentVariables: variables.length > 0 ? variables : undefined,
      },
    ],
  };
}

function webUrl(text = ""): string | undefined {
  if (!/^https:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  // A browser's URL may hold these, and the registry's may not.
  return new URL(text).href.replace(/[|^`{}\\"']/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The registry takes only these two forges, and the address of a repository's page. */
function repositoryOf(url = ""): JsonObject | undefined {
  const [, source, path] =
    /(?:^|[/@])(?:www\.)?(github|gitlab)\.com[/:]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url) ?? [];
  return source ? { url: `https://${source}.com/${path}`, source } : undefined;
}

/** MCP allows more than the registry does, such as a `data:` URL. */
function iconOf({ src, mimeType, sizes, theme }: JsonObject): JsonObject[] {
  const url = webUrl(String(src));
  if (!url || url.length > LONGEST_ICON_URL) return [];
  const known = listOf(sizes).filter((size) => typeof size === "string" && /^(\d+x\d+|any)$/.test(size));
  return [
    {
      src: url,
      mimeType: ICON_TYPES.find((type) => type === mimeType),
      sizes: known.length > 0 ? known : undefined,
      theme: ["light", "dark"].find((each) => each === theme),
    },
  ];
}

/** A list is one text here, so a client must not hold it to an item's format or choices. */
function variableInput(variable: Variable): JsonObject {
  const asText = { format: "string", description: descriptionAsText(variable), choices: undefined };
  return { name: variable.name, ...inputOf(variable), ...(variable.list && asText) };
}

/** A repeated argument has no way to state several defaults. Left out, it gets them from the server. */
function argumentInput(variable: Variable): JsonObject {
  const repeated = { isRepeated: true, default: undefined };
  return { type: "positional", valueHint: variable.name, ...inputOf(variable), ...(variable.list && repeated) };
}

function inputOf(variable: Variable): JsonObject {
  const { description, type = "string", required, secret = false } = variable;
  return {
    description,
    format: FORMATS[type],
    isRequired: required,
    isSecret: secret,
    default: spellingOf(shownDefaultOf(variable)),
    choices: variable.enum?.map(String),
  };
}

/** What the registry would refuse. */
export function serverJsonFindings(registry: Registry): Finding[] {
  const { server, package: published, targets } = registry;
  const findings = versionFindings(registry);
  const report = (path: string[], message: string, fix: string): void =>
    void findings.push(errorAt(path, "registry-entry", message, fix));
  const key = ["generate", "server_json"];
  if (targets.serverJson === targets.manifest) report(key, "server_json names the manifest's file.", "Name another.");
  if (published.registry === undefined)
    report(
      key,
      "server_json needs the server's name in the registry.",
      'In [server.package], set registry, as in "io.github.me/notes".',
    );
  else if (!NAME.test(published.registry) || published.registry.length > LONGEST_NAME)
    report(
      ["server", "package", "registry"],
      `The registry refuses the name ${quote(published.registry)}.`,
      `Give each half two characters or more, with a letter or a digit at both ends, and the whole at most ${LONGEST_NAME}.`,
    );
  const version = versionOf(registry);
  // It looks for a wildcard anywhere in a version that has no build metadata.
  if (/^[^+]*x[^+]*$/i.test(version) || version.length > LONGEST_VERSION)
    report(
      ["server", "version"],
      `The registry refuses the version ${quote(version)}.`,
      `It takes one with an x for a range, so write "-beta.1" for "-next.1". The longest has ${LONGEST_VERSION} characters.`,
    );
  if (!server.description) report(key, "server_json needs a description.", "In [server], set description.");
  for (const field of ["title", "description"] as const) {
    const { length } = [...(server[field] ?? "")];
    if (length > LONGEST_TEXT)
      report(
        ["server", field],
        `The ${field} has ${length} characters; the registry takes ${LONGEST_TEXT}.`,
        "Shorten it. Guidance for the model goes in instructions.",
      );
  }
  if (server.website !== undefined && !webUrl(server.website))
    report(
      ["server", "website"],
      `The registry needs an https URL as the website; got ${quote(server.website)}.`,
      "Begin it with https://.",
    );
  return findings;
}
