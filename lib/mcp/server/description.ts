import type { JsonObject } from "../../base/json.ts";
import { VERSION } from "../../base/version.ts";
import { withoutHidden } from "../../model/mentions.ts";
import type { Caller } from "../../toolset/call-context.ts";
import type { ToolProvider } from "../../toolset/catalog.ts";
import { hasFeature, type Implementation } from "../protocol/codec.ts";
import type { ServerOptions } from "./options.ts";

export interface ServerCapabilities {
  tools: { listChanged?: boolean };
  prompts?: { listChanged?: boolean };
  resources?: { subscribe: boolean; listChanged: boolean };
  completions?: JsonObject;
  logging?: JsonObject;
  /** That of skills. Only `server/discover` adds the one of tasks. */
  extensions?: JsonObject;
}

export interface DescribedOptions extends ServerOptions {
  /** It lasts for one request, so it offers no subscriptions. */
  sendsNoChanges?: boolean;
}

/** What a server says of itself. */
export class ServerDescription {
  readonly implementation: Implementation;
  readonly #options: DescribedOptions;
  readonly #provider: ToolProvider;
  readonly #capabilities: ServerCapabilities;

  constructor(options: DescribedOptions, provider: ToolProvider) {
    const { name = "toolkit", version = VERSION, listChanged, logging } = options;
    this.implementation = { name, version };
    this.#options = options;
    this.#provider = provider;
    this.#capabilities = { tools: listChanged ? { listChanged } : {}, logging: logging ? {} : undefined };
  }

  /** Whether the name is the server's own, and not the default. */
  get isNamed(): boolean {
    return Boolean(this.#options.name);
  }

  /** A reload may add one. None is taken back, since a client that was promised it will go on asking. */
  get capabilities(): ServerCapabilities {
    const { prompts, resources, completions, skills } = this.#provider.promptsAndResources?.capabilities() ?? {};
    if (prompts) this.#capabilities.prompts ??= { ...this.#capabilities.tools };
    const sendsChanges = !this.#options.sendsNoChanges;
    if (resources) this.#capabilities.resources ??= { subscribe: sendsChanges, listChanged: sendsChanges };
    if (completions) this.#capabilities.completions ??= {};
    if (skills) this.#capabilities.extensions ??= { "io.modelcontextprotocol/skills": { directoryRead: true } };
    return this.#capabilities;
  }

  /** A capability whose entries are all hidden from a caller would tell them that those exist. */
  capabilitiesFor(caller: Caller | undefined): ServerCapabilities {
    const { promptsAndResources: entries } = this.#provider;
    if (!caller || !entries) return this.capabilities;
    const [all, own] = [entries.capabilities(), entries.capabilities(caller)];
    const capabilities = { ...this.capabilities };
    for (const kind of ["prompts", "resources", "completions"] as const)
      if (all[kind] && !own[kind]) delete capabilities[kind];
    if (all.skills && !own.skills) delete capabilities.extensions;
    return capabilities;
  }

  instructionsFor(caller: Caller | undefined): string | undefined {
    const { instructions = "" } = this.#options;
    const shown = caller
      ? withoutHidden(instructions, (name) => this.#provider.hides?.(name, caller) === true)
      : instructions;
    return shown || undefined;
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
