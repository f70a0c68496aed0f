import { clip, messageOf } from "../../lib/base/wording.ts";
import { indent } from "../../lib/generate/generated-file.ts";
import type { CallEnd } from "../../lib/mcp/server/trial.ts";
import { watchThrows } from "../../lib/system/debug.ts";
import { concealed } from "../../lib/system/prints.ts";
import { coloursFor, printable, printError } from "../shared/output/output.ts";
import { describeContent } from "../shared/running/one-request.ts";

const LONGEST_SHOWN = 2000;
/** While this much waits for a reader of stderr, calls are not shown. */
const MAX_UNSENT = 1024 * 1024;
/** A stack whose call has not ended by then is shown alone. */
const STACK_WAIT_MS = 200;

/** Gives the function that shows a finished call on stderr, with the stack of what its handler threw. */
export function showCalls(): (end: CallEnd) => void {
  const stacks = new Map<string | undefined, string>();
  const take = (callId: string | undefined): string | undefined => {
    const stack = stacks.get(callId);
    stacks.delete(callId);
    return stack;
  };
  const showAlone = (stack?: string): void => void (stack && show(printable(withoutOurFrames(stack))));
  watchThrows((error, callId) => {
    if (!(error instanceof Error)) return;
    // A credential of several lines could no longer be masked once the frames are picked out.
    const stack = concealed(String(error.stack));
    if (callId === undefined) return showAlone(stack);
    // The first is the cause, where one tool calls another.
    if (!stacks.has(callId)) stacks.set(callId, stack);
    setTimeout(() => showAlone(take(callId)), STACK_WAIT_MS).unref();
  });
  return (end) => show(describeCall(end, take(end.id)));
}

function show(text: string): void {
  if (process.stderr.writableLength < MAX_UNSENT) void printError(text);
}

function describeCall({ subject: { kind, name, args }, outcome, startedAt, ending }: CallEnd, stack = ""): string {
  const { bold, dim, green, red } = coloursFor(process.stderr);
  const title = `${kind === "tool" ? "" : `${kind} `}${bold(shown(name))} ${shown(JSON.stringify(args))}`;
  const frames = withoutOurFrames(stack)
    .split("\n")
    .filter((line) => FRAME.test(line));
  const body = [shown(textOf(ending)), ...frames.map((frame) => dim(printable(frame)))].filter(Boolean);
  const ms = startedAt === undefined ? 0 : performance.now() - startedAt;
  const head = `${(outcome === "ok" ? green : red)(outcome)}  ${title}  ${dim(`${ms.toFixed(1)} ms`)}`;
  return [head, ...body.map((text) => indent(text, "  "))].join("\n");
}

function textOf(ending: CallEnd["ending"]): string {
  if (ending === undefined) return "";
  if ("error" in ending) return messageOf(ending.error);
  const { content, structuredContent } = ending.result;
  if (structuredContent !== undefined) return JSON.stringify(structuredContent);
  return content.map(describeContent).join("\n").trimEnd();
}

/** A credential that was cut in two could no longer be masked. */
function shown(text: string): string {
  return printable(clip(concealed(text), LONGEST_SHOWN));
}

const FRAME = /^\s+at /;
const RUNTIME_FRAME = /\$bunfs|~BUN|[( ]node:|\((native|unknown|<anonymous>)[):]/;

function withoutOurFrames(stack: string): string {
  const isOurs = (line: string): boolean => RUNTIME_FRAME.test(line) || line.includes(import.meta.dirname);
  return stack
    .split("\n")
    .filter((line) => !(FRAME.test(line) && isOurs(line)))
    .join("\n");
}
