import { readFileSync, statSync } from "node:fs";
import { type Zippable, zipSync } from "fflate";
import { mapValues } from "../../../base/json.ts";
import { listSome } from "../../../base/wording.ts";
import { versionFindings, versionOf } from "../../../file/package.ts";
import type { Registry } from "../../../file/registry.ts";
import { descriptionAsText, shownDefaultOf, variablesOf } from "../../../hosts/variables.ts";
import { isListed } from "../../../model/calls.ts";
import { argumentsOf, mustBeSet, type SettingDef, type Settings, spellingOf } from "../../../model/config.ts";
import { type Finding, warningAt } from "../../../model/findings.ts";
import type { Selected } from "../../../model/selection.ts";
import { type BuiltData, ROOT_VARIABLE } from "../../../project/built.ts";
import { filesOfAddons } from "../../addons.ts";
import { type Bundle, SERVER_FILE } from "../../bundle.ts";
import type { FormModule } from "../form.ts";
import { nodeNeededBy, notesOn, packageFiles } from "../package/form.ts";

const UNIX = 3;
/** The first day that a zip can state, in any time zone. The same project then gives the same bytes. */
const NO_DATE = new Date(1980, 0, 2);
const SETTING_TYPES = { string: "string", path: "string", integer: "number", boolean: "boolean" };
/** A host may start a bundle in `/`, where it has no root of its own. */
const ROOT_SETTING = {
  type: "directory",
  title: "Working folder",
  description: "The folder that the tools work in, if they need one.",
  required: false,
  default: "",
};

export const builderFor: FormModule["builderFor"] = (registry) => ({
  style: {},
  check: ({ selected }) => [...versionFindings(registry), ...mcpbFindings(registry, selected)],
  make({ data, bundle }) {
    const name = `${data.slug}.mcpb`;
    return {
      product: { name, files: new Map([[name, { content: mcpbOf(registry, data, bundle) }]]) },
      notes: notesOn(bundle, `It runs only on ${process.platform} for ${process.arch}, since it holds native addons`),
    };
  },
});

/** The desktop bundle: a zip of the package, its addons and a manifest. */
function mcpbOf(registry: Registry, data: BuiltData, bundle: Bundle): Uint8Array {
  const texts = packageFiles(registry, bundle);
  texts.set("manifest.json", `${JSON.stringify(manifestOf(registry, data, bundle), null, 2)}\n`);
  const entry = (bytes: Uint8Array, mode: number): Zippable[string] => [bytes, { os: UNIX, attrs: (mode << 16) >>> 0 }];
  const entries = [
    ...[...texts].map(([name, text]) => [name, entry(Buffer.from(text), 0o100644)]),
    ...[...filesOfAddons(bundle.addons)].map(([name, file]) => [name, entry(readFileSync(file), statSync(file).mode)]),
  ];
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: NO_DATE });
}

function manifestOf(registry: Registry, data: BuiltData, bundle: Bundle): object {
  const { server, slug, settings, tools, prompts } = data;
  const { author, license, repository } = registry.package;
  const name = server.title ?? server.name ?? slug;
  const picked = pickedFoldersOf(settings);
  const fields = mapValues(settings, (setting, name) =>
    (name === picked ? folderPicker : userSettingOf)(setting, name),
  );
  const userConfig = { ...fields, [ROOT_VARIABLE]: ROOT_SETTING };
  const referenceTo = (name: string): string => `\${user_config.${name}}`;
  const variables = Object.keys(userConfig).filter((name) => name !== picked);
  const asUrl = (text = ""): string | undefined => (URL.canParse(text) ? text : undefined);
  return {
    manifest_version: "0.3",
    name: slug,
    display_name: name,
    version: versionOf(registry),
    description: server.description ?? name,
    // npm's form is "Name <email> (url)".
    author: { name: author?.replace(/\s*[<(].*/, "") || name },
    license,
    homepage: asUrl(server.website),
    repository: asUrl(repository) && { type: "git", url: repository },
    server: {
      type: "node",
      entry_point: SERVER_FILE,
      mcp_config: {
        command: "node",
        args: [`\${__dirname}/${SERVER_FILE}`, ...(picked ? [referenceTo(picked)] : [])],
        env: Object.fromEntries(variables.map((name) => [name, referenceTo(name)])),
      },
    },
    tools: tools.filter(isListed).map(({ name, description }) => ({ name, description })),
    // The manifest wants each prompt's text, which a handler gives only when it runs.
    prompts_generated: prompts.length > 0 || undefined,
    compatibility: {
      platforms: bundle.addons.length > 0 ? [process.platform] : undefined,
      runtimes: { node: `>=${nodeNeededBy(bundle).version}` },
    },
    user_config: userConfig,
  };
}

/**
 * A host spreads several values only over a command line, and puts two words there for an empty one. So only a list of
 * paths that is the sole argument goes there, and every other setting is a variable.
 */
function pickedFoldersOf(settings: Settings): string | undefined {
  const [first, second] = argumentsOf(settings);
  return !second && first?.[1].list && first[1].type === "path" ? first[0] : undefined;
}

function folderPicker(setting: SettingDef, title: string): object {
  const required = mustBeSet(setting);
  const field = { type: "directory", title, description: setting.description ?? title, multiple: true, required };
  return { ...field, default: required ? undefined : (shownDefaultOf(setting) ?? []) };
}

function userSettingOf(setting: SettingDef, variable: string): object {
  const { type = "string", list, secret } = setting;
  const required = mustBeSet(setting);
  const shown = list ? spellingOf(shownDefaultOf(setting)) : shownDefaultOf(setting);
  return {
    type: list ? "string" : SETTING_TYPES[type],
    title: variable,
    description: descriptionAsText(setting) || variable,
    required,
    // Without a default, a host leaves the placeholder in the variable. An empty one counts as not set.
    default: required ? undefined : (shown ?? ""),
    sensitive: secret,
  };
}

function mcpbFindings(registry: Registry, selected: Selected): Finding[] {
  const unset = variablesOf(registry, selected)
    .map(({ name }) => name)
    .filter((name) => !Object.hasOwn(registry.settings, name));
  if (unset.length === 0) return [];
  const message = `The bundle's users have no way to set ${listSome(unset)}.`;
  return [
    warningAt(["config"], "undeclared-setting", message, "Declare each in [config], which the host asks them for."),
  ];
}
