import type { ServerDef } from "./definition.ts";

/** What a server says of itself, under the names of the library's options. */
export type Identity = ReturnType<typeof identityOf>;

export function identityOf({ name, version, instructions, title, description, website, icons, logging }: ServerDef) {
  return { name, version, instructions, title, description, websiteUrl: website, icons, logging };
}
