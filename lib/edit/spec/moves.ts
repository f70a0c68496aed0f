import { getOwn } from "../../base/json.ts";
import { listSome, quote } from "../../base/wording.ts";
import type { Registry } from "../../file/registry.ts";
import type { ToolDef } from "../../model/definition.ts";
import type { Api } from "../../openapi/apis.ts";

/** A tool of the file, and the table that the spec gives its operation. */
interface Placed {
  tool: ToolDef;
  api: Api;
}

/** Where the spec's addresses and credentials are not the file's. Those are the user's to change, so this is only said. */
export function movesOf(placed: readonly Placed[], { settings }: Registry): string[] {
  const moved = placed.filter(({ tool, api }) => tool.http?.api !== api.name || lacksCredential(tool, api));
  const names = listSome(moved.map(({ tool }) => tool.name));
  const asked = new Map(placed.flatMap(({ api }) => Object.entries(api.settings)));
  const addresses = [...asked].flatMap(([variable, { default: address }]) => {
    const own = getOwn(settings, variable)?.default;
    if (own === undefined || address === undefined || own === address) return [];
    return `The spec gives ${quote(address, 200)} for ${variable}, whose default is ${quote(own, 200)}.`;
  });
  if (moved.length === 0) return addresses;
  return [
    `The spec gives another address or credential than their [apis] table to: ${names}. To take those, remove the tools and their table, and import them again.`,
    ...addresses,
  ];
}

/** Any Authorization will do for another, since a user may get a token in another way than the spec's. */
function lacksCredential({ http }: ToolDef, { table }: Api): boolean {
  const placesOf = ({ auth, headers = {}, query = {} }: Partial<Api["table"]>): string[] => [
    ...(auth ? ["authorization"] : []),
    ...Object.keys(headers).map((name) => name.toLowerCase()),
    ...Object.keys(query).map((key) => `?${key}`),
  ];
  const sent = placesOf(http ?? {});
  const credentials = Object.entries(table.headers ?? {}).filter(([, value]) => value.includes("${"));
  return placesOf({ ...table, headers: Object.fromEntries(credentials) }).some((place) => !sent.includes(place));
}
