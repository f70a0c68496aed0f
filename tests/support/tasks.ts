import { until } from "./cli.ts";
import { MODERN } from "./servers.ts";

export const WITH_TASKS = { elicitation: {}, extensions: { "io.modelcontextprotocol/tasks": {} } };

/** A 2026-07-28 client that gives replies as they were sent. `url` may be a function, for a choice of replicas. */
export function taskClient(url, { headers = {}, capabilities = WITH_TASKS, send = fetch } = {}) {
  const request = async (method, params = {}) => {
    const name = params.name ?? params.taskId;
    const _meta = { ...MODERN, "io.modelcontextprotocol/clientCapabilities": capabilities };
    const response = await send(typeof url === "function" ? url() : url, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        Accept: "application/json, text/event-stream",
        "MCP-Protocol-Version": "2026-07-28",
        "Mcp-Method": method,
        ...(name && { "Mcp-Name": name }),
        ...headers,
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { ...params, _meta } }),
    });
    return response.json();
  };
  const call = async (name, args = {}, more = {}) =>
    (await request("tools/call", { name, arguments: args, ...more })).result;
  const get = async (taskId) => (await request("tasks/get", { taskId })).result;
  const when = (taskId, holds) =>
    until(async () => {
      const task = await get(taskId).catch(() => undefined);
      return task && holds(task) && task;
    });
  return {
    request,
    call,
    get,
    when,
    start: async (name, args) => (await call(name, args)).taskId,
    asking: (taskId) => when(taskId, ({ status }) => status === "input_required"),
    ended: (taskId) => when(taskId, ({ status }) => status !== "working" && status !== "input_required"),
    answer: (taskId, key, content) =>
      request("tasks/update", { taskId, inputResponses: { [key]: { action: "accept", content } } }),
    cancel: (taskId) => request("tasks/cancel", { taskId }),
  };
}
