import type { JsonObject } from "../../base/json.ts";
import { VERSION } from "../../base/version.ts";
import type { PromptsAndResources } from "../../toolset/prompts-and-resources/provider.ts";
import { hasFeature, type Implementation } from "../protocol/codec.ts";
import type { ServerOptions } from "./options.ts";

export interface ServerCapabilities {
  tools: { listChanged?: boolean };
  prompts?: { listChanged?: boolean };
  resources?: { subscribe: boolean; listChanged: boolean };
  completions?: JsonObject;
  logging?: JsonObject;
}

/** What a server says of itself. */
export class ServerDescription {
  readonly implementation: Implementation;
  readonly instructions: string | undefined;
  readonly #options: ServerOptions;
  readonly #promptsAndResources: PromptsAndResources | undefined;
  readonly #capabilities: ServerCapabilities;

  constructor(options: ServerOptions, promptsAndResources: PromptsAndResources | undefined) {
    const { name = "toolkit", version = VERSION, instructions, listChanged, logging } = options;
    this.implementation = { name, version };
    this.instructions = instructions || undefined;
    this.#options = options;
    this.#promptsAndResources = promptsAndResources;
    this.#capabilities = { tools: listChanged ? { listChanged } : {}, logging: logging ? {} : undefined };
  }

  /** Whether the name is the server's own, and not the default. */
  get isNamed(): boolean {
    return Boolean(this.#options.name);
  }

  /** A reload may add one. None is taken back, since a client that was promised it will go on asking. */
  get capabilities(): ServerCapabilities {
    const { prompts, resources, completions } = this.#promptsAndResources?.capabilities() ?? {};
    if (prompts) this.#capabilities.prompts ??= { ...this.#capabilities.tools };
    if (resources) this.#capabilities.resources ??= { subscribe: true, listChanged: true };
    if (completions) this.#capabilities.completions ??= {};
    return this.#capabilities;
  }

  serverInfo(revision: string): JsonObject {
    const { title, description, websiteUrl, icons } = this.#options;
    return {
      ...this.implementation,
      ...(hasFeature(revision, "titles") && { title }),
      ...(hasFeature(revision, "icons") && { description, websiteUrl, icons }),
    };
  }
}
