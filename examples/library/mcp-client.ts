import { Toolset, tool } from "tools-toml";

const remote = await Toolset.mcp({ command: "dist/toolkit", args: ["serve"] }, { namespace: "files" });
const local = Toolset.local([tool({ name: "now" }, () => new Date().toISOString())]);

// Leaving this scope shuts both down, and ends the server's process.
await using tools = Toolset.merge(remote, local);
console.log((await tools.listTools()).map((each) => each.name).join(" "));
console.log(JSON.stringify((await tools.call("files_ping")).content));
