import { quote } from "../base/wording.ts";
import { indexOfResources, isTemplate, type ResourceDef } from "../model/prompts-and-resources.ts";
import { isInProfile, profilesOf } from "../model/selection.ts";
import { UriTemplate } from "../model/uri-template.ts";
import { type Hit, hitIf, type PromptOrResourceSubject, type Rule } from "./rule.ts";

const MIME_TYPE = /^[\w!#$&^.+-]+\/[\w!#$&^.+-]+\s*(?:;.*)?$/;

function isServedWith(resource: ResourceDef, other: ResourceDef): boolean {
  const hasSameGate = (resource.feature_gate ?? other.feature_gate) === other.feature_gate;
  return hasSameGate && profilesOf(other).every((name) => isInProfile(resource, name));
}

function shadowings({ entry, file }: PromptOrResourceSubject): Hit[] {
  const template = "uri" in entry && isTemplate(entry) ? UriTemplate.tryParse(entry.uri) : undefined;
  if (!template || !("uri" in entry)) return [];
  const [sample = ""] = template.samples;
  const first = indexOfResources(file.registry.resources)
    .templatesAt(sample)
    .find(
      (other) => other.entry === entry || (isServedWith(other.entry, entry) && other.template.covers(template)),
    )?.entry;
  return hitIf(first && first !== entry, ["uri"], `its URIs also fit ${first?.uri}, which comes first`);
}

/** Rules that only prompts and resources can break. */
export const PROMPT_AND_RESOURCE_RULES: Rule[] = [
  {
    id: "template-shadowed",
    firesOn: "a resource template whose URIs all fit an earlier one",
    why: "A read goes to the first template that fits, so this one is listed and never read.",
    fix: "Move the narrower template up, or give them different URIs.",
    promptOrResource: shadowings,
  },
  {
    id: "mime-type",
    firesOn: "a resource's `mime_type` that is not of the form `type/subtype`",
    why: "Hosts use it to decide how to show the contents, and whether to give them to the model.",
    fix: "Write the whole type, such as text/markdown.",
    promptOrResource({ entry }) {
      const type = "uri" in entry ? entry.mime_type : undefined;
      return hitIf(type !== undefined && !MIME_TYPE.test(type), ["mime_type"], `${quote(type)} is not a MIME type`);
    },
  },
];
