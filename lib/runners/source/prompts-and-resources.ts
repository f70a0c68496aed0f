import type { Upstream } from "../../mcp/client/upstream.ts";
import type { PromptDef, PromptOrResourceDef, ResourceDef } from "../../model/prompts-and-resources.ts";
import type { CompletionRef } from "../../toolset/backend.ts";
import type { PromptOrResourceRunner, Site } from "../runner.ts";
import { askingOf } from "./pool.ts";

// There is no `list`: what is listed is what the file declares, so listing never waits for a source.

export const getPrompt: PromptOrResourceRunner["getPrompt"] = (prompt, args, call, site) =>
  on(prompt, site, (upstream) => upstream.getPrompt(remoteNameOf(prompt), args, call, askingOf(prompt)));

export const readResource: PromptOrResourceRunner["readResource"] = (resource, uri, _variables, call, site) =>
  on(resource, site, (upstream) => upstream.readResource(uri, call, askingOf(resource)));

export const complete: PromptOrResourceRunner["complete"] = (entry, request, call, site) => {
  const ref: CompletionRef =
    "uri" in entry
      ? { type: "ref/resource", uri: (entry as ResourceDef).uri }
      : { type: "ref/prompt", name: remoteNameOf(entry) };
  return on(entry, site, (upstream) => upstream.complete(ref, request, call));
};

export const watch: PromptOrResourceRunner["watch"] = ({ source = "" }, uri, site) =>
  site.sources.watch(source, site, uri);

export const diagnose: PromptOrResourceRunner["diagnose"] = ({ source = "" }, site) => site.sources.diagnose(source);

function on<T>({ source = "" }: PromptOrResourceDef, site: Site, work: (upstream: Upstream) => Promise<T>): Promise<T> {
  return site.sources.use(source, site, work);
}

function remoteNameOf(prompt: PromptDef): string {
  return prompt.remote_name ?? prompt.name;
}
