import { Secrets } from "../../system/secrets.ts";
import { functionDryRun, type RunnerModule } from "../runner.ts";
import { askingOf } from "./pool.ts";

export const bind: RunnerModule["bind"] = (tool, info, context) => {
  const { source = "" } = tool;
  const remote = { ...info, name: tool.remote_name ?? tool.name };
  return {
    diagnose: (call) => context.sources.diagnose(source, call),
    secrets: () => context.sources.secretsOf(source) ?? new Secrets(),
    run: (args, call) =>
      context.sources.use(source, context, (upstream) => upstream.call(remote, args, call, askingOf(tool))),
  };
};

export const dryRun: RunnerModule["dryRun"] = (tool, args) =>
  functionDryRun(`${tool.remote_name ?? tool.name} of source ${tool.source}`, args);
