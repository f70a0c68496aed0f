// Talks to the built executable as a host would.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const client = new Client({ name: "demo", version: "1.0.0" }, { versionNegotiation: { mode: "auto" } });
await client.connect(new StdioClientTransport({ command: "dist/toolkit", args: ["serve", "--profile", "minimal"] }));
const { tools } = await client.listTools();
console.log(`\nserve --profile minimal lists: ${tools.map((tool) => tool.name).join(", ")}`);

const calls = {
  ping: {},
  read_file: { relative_path: "README.md", end_line: 1 },
  find_files: { pattern: "*.ts", relative_path: "generated" },
  search_text: { pattern: "schema_version", relative_path: "tools.toml" },
};
for (const [name, args] of Object.entries(calls)) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  console.log(`\n> ${name} ${JSON.stringify(args)}`);
  for (const block of content) if (block.type === "text") console.log(block.text.trimEnd());
  if (isError) process.exitCode = 1;
}
await client.close();
