import { type Step, type StepInput, ToolError, type ToolInfo, Toolset, type ToolsetBackend } from "tools-toml";

class CounterHandler {
  readonly next: number;

  constructor(next: number) {
    this.next = next;
  }

  async step(input: StepInput): Promise<Step> {
    if (input.type !== "invoke") throw new ToolError("cancelled", "The count was cancelled.");
    return { type: "completed", result: { content: [{ type: "text", text: String(this.next) }], isError: false } };
  }
}

class Counter implements ToolsetBackend<CounterHandler> {
  #count = 0;

  listTools(): ToolInfo[] {
    return [{ name: "count", description: "The next number.", inputSchema: { type: "object" } }];
  }

  toolHandler(): CounterHandler {
    return new CounterHandler(++this.#count);
  }

  shutdown(): void {
    console.log(`stopped at ${this.#count}`);
  }
}

// Used directly, a backend keeps its own handler type.
const counter = new Counter();
console.log(counter.toolHandler().next);

// Wrapped, it gains validation, the step rules and timeouts, and can be merged.
await using tools = Toolset.fromBackend(counter);
console.log(JSON.stringify((await tools.call("count")).content));
