export const FORM = "application/x-www-form-urlencoded";
export const MULTIPART = "multipart/form-data";

/** A media type without its parameters. */
export function essenceOf(type: string): string {
  return type.replace(/;.*/s, "").trim().toLowerCase();
}

export function isJson(type: string): boolean {
  return /^[^/]+\/([^/]*\+)?json$/.test(essenceOf(type));
}

export function isText(type: string): boolean {
  return /^text\/|[/+](xml|yaml|x-yaml|x-ndjson|jsonl|graphql|sql|jwt)$/.test(essenceOf(type));
}
