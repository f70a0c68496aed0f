import { listResult, type Method, refuseCursor, stringParam } from "./method.ts";

// MCP's Skills extension (SEP-2640). A skill's files are read as any other resource is.

export const listSkills: Method = {
  capability: "extensions",
  async answer(context, { lookup }) {
    refuseCursor(context);
    return listResult(context, "skills", await lookup.listSkills(context.origin));
  },
};

export const getSkill: Method = {
  capability: "extensions",
  async answer({ params, origin, codec }, { lookup }) {
    const uri = stringParam("uri", params.uri);
    const { skillAt } = await import("../skills.ts");
    return codec.cacheableResult({ skill: skillAt(await lookup.listSkills(origin), uri) });
  },
};

export const readDirectory: Method = {
  capability: "extensions",
  async answer(context, { lookup }) {
    const uri = stringParam("uri", context.params.uri);
    refuseCursor(context);
    const { childrenOf } = await import("../skills.ts");
    return listResult(context, "resources", childrenOf(await lookup.listSkills(context.origin), uri));
  },
};
