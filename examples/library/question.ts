import { Toolset, tool } from "tools-toml";

const rename = tool(
  {
    name: "rename",
    inputSchema: { type: "object", required: ["file"], properties: { file: { type: "string" } } },
    interactions: ["text"],
  },
  async ({ file }, ctx) => `${file} is now ${await ctx.askText(`A new name for ${file}?`)}`,
);
await using tools = Toolset.local([rename]);

const handler = await tools.toolHandler("rename");
let step = await handler.step({ type: "invoke", callId: "call-1", arguments: { file: "a.txt" } });
while (step.type === "interaction") {
  console.log(step.request.message);
  step = await handler.step({ type: "resume", id: step.request.id, action: "submit", content: "b.txt" });
}
console.log(JSON.stringify(step.result.content));
