import { parse } from "smol-toml";
import { run, TOOLKIT } from "../support/cli.ts";
import { projectInProcess } from "../support/in-process.ts";

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const object = (properties, more = {}) => ({ type: "object", properties, ...more });
export const TEXT = { type: "string" };
export const jsonBody = (schema) => ({ required: true, content: { "application/json": { schema } } });
export const jsonReply = (schema) => ({ 200: { description: "OK", content: { "application/json": { schema } } } });
export const query = (name, schema = TEXT, more = {}) => ({ name, in: "query", schema, ...more });

/** An OpenAPI 3.0 spec of the API `shop`. `operations` has keys such as `get /orders listOrders`. */
export function specOf(operations, more = {}) {
  const paths = {};
  for (const [key, operation] of Object.entries(operations)) {
    const [method, path, operationId] = key.split(" ");
    paths[path] = { ...paths[path], [method]: { operationId, responses: {}, ...operation } };
  }
  const version = more.swagger ? {} : { openapi: "3.0.3", servers: [{ url: "https://shop.invalid/v1" }] };
  return { ...version, info: { title: "Shop API", version: "1" }, paths, ...more };
}

/** A project with the spec as `spec.json`, and what a test wants to know of its `tools.toml`. */
export function specProject(spec, files = {}) {
  const p = projectInProcess({ "spec.json": JSON.stringify(spec), ...files });
  const toml = () => parse(p.read("tools.toml"));
  return {
    ...p,
    toml,
    tool: (name) => toml().tool.find((tool) => tool.name === name),
    /** Calls a tool against a recording API, and gives the request that arrived. */
    async send(api, name, args, env = {}) {
      const command = [TOOLKIT, "call", name, "--args", JSON.stringify(args)];
      const { code, all } = await run(command, { cwd: p.dir, env: { SHOP_URL: api.url, ...env } });
      if (code !== 0) throw new Error(all);
      return api.requests.at(-1);
    },
  };
}

export async function imported(spec, flags = [], files = {}) {
  const p = specProject(spec, files);
  const { code, all } = await p.toolkit("import", "spec.json", ...flags);
  if (code !== 0) throw new Error(all);
  return { ...p, report: all };
}
