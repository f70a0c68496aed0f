import type { Listing } from "../origin.ts";

/** The key that gives the version, as JSON or YAML spells it. */
const VERSION_KEY = /\b(?:openapi|swagger)["']?[ \t\n]*:/;

/** An OpenAPI file as a list of tools. Other files load none of the converter. */
export async function readOpenApi(label: string, text: string, path: string): Promise<Listing | undefined> {
  if (!/\.ya?ml$/i.test(path) && !VERSION_KEY.test(text)) return undefined;
  return (await import("./openapi-listing.ts")).listingOf(label, text, path);
}
