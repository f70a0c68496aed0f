import { FastMCP } from "fastmcp";
import { annotations, tools } from "./tools.mjs";

const server = new FastMCP({ name: "bench", version: "1.0.0" });
for (const { name, description, schema } of tools) {
  server.addTool({ name, description, annotations, parameters: schema, execute: async (args) => JSON.stringify(args) });
}
await server.start({ transportType: "stdio" });
