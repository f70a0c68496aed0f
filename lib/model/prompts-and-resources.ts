import { type JsonObject, withoutUndefined } from "../base/json.ts";
import type { InteractionKind } from "./declaration.ts";
import { type Deprecation, type ExampleDef, listedDescription, withExtra } from "./definition.ts";
import type { GuardDef } from "./guards.ts";
import { UriIndex } from "./uri-index.ts";

// What a server has beside its tools: prompts and resources.

/** An argument of a prompt, or a variable of a resource template. */
export interface ArgumentDef {
  name: string;
  title?: string;
  description?: string;
  required?: boolean;
  /** Suggested, not enforced. */
  values?: string[];
  complete?: string;
}

export interface PromptOrResourceDef extends GuardDef {
  name: string;
  title?: string;
  description?: string;
  category: string;
  icons?: JsonObject[];
  meta?: JsonObject;
  extra?: JsonObject;
  presets: string[];
  profiles: string[];
  feature_gate?: string;
  deprecated?: Deprecation;
  timeout_ms: number;
  interactions?: InteractionKind[];
  handler?: string;
  source?: string;
  allow?: string[];
  text?: string;
  file?: string;
  arguments?: ArgumentDef[];
  examples?: (Omit<ExampleDef, "output"> & { uri?: string })[];
  /** Custom keys. */
  metadata?: object;
}

/** One `[[prompt]]` table with its defaults applied. */
export interface PromptDef extends PromptOrResourceDef {
  remote_name?: string;
}

/** One `[[resource]]` table with its defaults applied. */
export interface ResourceDef extends PromptOrResourceDef {
  uri: string;
  mime_type?: string;
  list?: string;
}

interface Listed {
  name: string;
  title?: string;
  description?: string;
  icons?: readonly JsonObject[];
  _meta?: JsonObject;
  [field: string]: unknown;
}

/** A prompt as `prompts/list` shows it. */
export interface PromptInfo extends Listed {
  arguments?: readonly { name: string; title?: string; description?: string; required?: boolean }[];
}

/** A resource as `resources/list` shows it. */
export interface ResourceInfo extends Listed {
  uri: string;
  mimeType?: string;
}

/** A template as `resources/templates/list` shows it. */
export interface ResourceTemplateInfo extends Listed {
  uriTemplate: string;
  mimeType?: string;
}

export function isTemplate({ uri }: Pick<ResourceDef, "uri">): boolean {
  return uri.includes("{");
}

const indexes = new WeakMap<readonly ResourceDef[], UriIndex<ResourceDef>>();

/** The list must not change afterwards. */
export function indexOfResources(resources: readonly ResourceDef[]): UriIndex<ResourceDef> {
  const index = indexes.get(resources) ?? new UriIndex(resources, ({ uri }) => uri);
  indexes.set(resources, index);
  return index;
}

export function resourceAt(resources: readonly ResourceDef[], uri: string): ResourceDef | undefined {
  return indexOfResources(resources).at(uri);
}

function listed(entry: PromptOrResourceDef, own: JsonObject): JsonObject {
  const { name, title, icons, meta, extra } = entry;
  const description = listedDescription(entry);
  return withExtra(withoutUndefined({ name, title, description, ...own, icons, _meta: meta }), extra);
}

export function promptToWire(prompt: PromptDef): PromptInfo {
  return listed(prompt, {
    arguments: prompt.arguments?.map(({ values, complete, ...argument }) => argument),
  }) as PromptInfo;
}

export function resourceToWire(resource: ResourceDef): ResourceInfo | ResourceTemplateInfo {
  const address = { [isTemplate(resource) ? "uriTemplate" : "uri"]: resource.uri };
  return listed(resource, { ...address, mimeType: resource.mime_type }) as ResourceInfo | ResourceTemplateInfo;
}
