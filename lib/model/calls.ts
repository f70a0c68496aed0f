import type { ToolDef } from "./definition.ts";

export function isListed({ listed }: { listed?: boolean }): boolean {
  return listed !== false;
}

const indexes = new WeakMap<readonly ToolDef[], Map<string, ToolDef>>();

export function toolNamed(name: string, declared: readonly ToolDef[]): ToolDef | undefined {
  const index = indexes.get(declared) ?? new Map(declared.map((tool) => [tool.name, tool]));
  indexes.set(declared, index);
  return index.get(name);
}

/** All that these tools reach with `ctx.call`, at any depth, nearest first. Each comes with a tool that calls it. */
export function callersOf(tools: readonly ToolDef[], declared: readonly ToolDef[]): Map<ToolDef, ToolDef> {
  const callers = new Map<ToolDef, ToolDef>();
  const visit = (caller: ToolDef): void => {
    for (const name of caller.calls ?? []) {
      const called = toolNamed(name, declared);
      if (called && !callers.has(called)) callers.set(called, caller);
    }
  };
  for (const tool of tools) visit(tool);
  for (const called of callers.keys()) visit(called);
  return callers;
}

export function calledBy(tools: readonly ToolDef[], declared: readonly ToolDef[]): ToolDef[] {
  return [...callersOf(tools, declared).keys()];
}

/** These tools, and after them the others that they call, unlisted. */
export function withCalled(tools: readonly ToolDef[], declared: readonly ToolDef[]): readonly ToolDef[] {
  const called = calledBy(tools, declared);
  if (called.length === 0) return tools;
  const names = new Set(tools.map(({ name }) => name));
  return [...tools, ...called.filter(({ name }) => !names.has(name)).map((tool) => ({ ...tool, listed: false }))];
}
