import { variableOf } from "../../model/config.ts";
import { type HttpDef, isPerCaller } from "../../model/definition.ts";
import { placeholderOf } from "../../system/masks.ts";
import { Secrets } from "../../system/secrets.ts";
import type { RunnerModule } from "../runner.ts";
import type { CallersCredentials } from "./as-caller/credentials.ts";
import { describeAuth } from "./auth.ts";
import { describeChunks } from "./bytes.ts";
import { withHeader } from "./headers.ts";
import { buildRequest } from "./request.ts";
import { cautionOf, runHttp } from "./run.ts";

export const bind: RunnerModule["bind"] = (tool, info, context) => {
  const http = tool.http as HttpDef;
  // A result is held to the output schema as soon as its call ends, so it is that call's secrets that need masking.
  let lastSecrets = new Secrets();
  let ofCaller: CallersCredentials | undefined;
  return {
    secrets: () => lastSecrets,
    diagnose: () => cautionOf(http),
    async run(args, call) {
      const secrets = context.secrets.child((name) => variableOf(call.config, name));
      if (isPerCaller(http.auth))
        ofCaller ??= (await import("./as-caller/credentials.ts")).callersCredentials(http.auth, context);
      const result = await runHttp({ tool, http, info, secrets, ofCaller }, args, call);
      lastSecrets = secrets;
      // The file's own masking does not know a caller's credentials.
      return ofCaller ? secrets.conceal(result, result.isError ? "error" : "result") : result;
    },
  };
};

export const dryRun: RunnerModule["dryRun"] = (tool, args) => {
  const http = tool.http as HttpDef;
  const request = buildRequest(http, tool.input_schema, args, placeholderOf);
  const headers = withHeader(request.headers, "Authorization", http.auth && describeAuth(http.auth));
  const body = request.body && describeChunks(request.body);
  const lines = [
    `${request.method} ${request.url}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    ...(body === undefined ? [] : ["", http.multipart ? body.replaceAll("\r\n", "\n").trimEnd() : body]),
  ];
  return { data: { kind: "http", ...request, headers, body }, text: lines.join("\n") };
};
