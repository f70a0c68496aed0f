import { serveMcp, Toolset } from "tools-toml";
import * as generated from "../../generated/handlers.ts";

await using tools = Toolset.fromGenerated(generated, { profile: "minimal" });
await using server = await serveMcp(tools, { ...generated.SERVER, http: { port: 0 } });

// A real server would now wait: `await server.closed`. This one calls itself once, and stops.
await using client = await Toolset.mcp({ url: server.url });
console.log(JSON.stringify((await client.call("ping")).content));
