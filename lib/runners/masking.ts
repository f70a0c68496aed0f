import { ToolError } from "../base/errors.ts";
import { messageOf } from "../base/wording.ts";
import type { Secrets } from "../system/secrets.ts";
import type { Call, RunnableTool } from "../toolset/runnable.ts";
import type { RunnerContext } from "./runner.ts";

/**
 * The one place where what a file's entry says leaves for its caller: its result or error, progress, logs and questions.
 * Without credentials, `run` is given back as it is.
 */
export function withMasking(run: RunnableTool["run"], { secrets, hasCredentials }: RunnerContext): RunnableTool["run"] {
  if (!hasCredentials) return run;
  return async (args, call) => {
    const masked: Call = {
      ...call,
      progress: (progress) => call.progress(secrets.conceal(progress)),
      log: (level, data, logger) => call.log(level, secrets.conceal(asJson(data), "error"), logger),
      ask: (question, refusal) => call.ask(secrets.conceal(question), refusal),
    };
    try {
      const result = await run(args, masked);
      return secrets.conceal(result, result.isError ? "error" : "result");
    } catch (error) {
      throw withoutSecrets(error, secrets);
    }
  };
}

/** The same error, unless its message gives a credential away. A driver's error often quotes its connection string. */
export function withoutSecrets(error: unknown, secrets: Secrets): unknown {
  const message = messageOf(error);
  const shown = secrets.conceal(message, "error");
  if (shown === message) return error;
  if (!(error instanceof ToolError)) return new Error(shown);
  return new ToolError(error.code, shown, { issues: secrets.conceal(error.issues, "error") });
}

/** What is logged may be of any class, and is sent as its JSON. */
function asJson(data: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(data));
  } catch {
    return data; // what is not JSON is not shown: the log only says so
  }
}
