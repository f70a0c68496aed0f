import { Toolset, tool } from "tools-toml";

await using tools = Toolset.local([tool({ name: "ping" }, () => "pong")]);

const handler = await tools.toolHandler("ping");
const step = await handler.step({ type: "invoke", callId: "call-1", arguments: {} });
console.log(JSON.stringify(step));
