import picocolors from "picocolors";
import { printable } from "../../../lib/base/printable.ts";
import { claimStdout, type WriteOut } from "../../../lib/system/stdout.ts";

export { printable };

export type Colours = ReturnType<typeof picocolors.createColors>;

export function coloursFor(stream: NodeJS.WriteStream): Colours {
  return picocolors.createColors(stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb");
}

function writerOf(stream: NodeJS.WriteStream): WriteOut {
  // A closed pipe, as in `toolkit list | head`, ends quietly.
  if (stream.listenerCount("error") === 0) stream.on("error", () => {});
  return (text, done) => void stream.write(text, done);
}

let protectedStdout: WriteOut | undefined;
/** A bundle of handlers has its own copy of this module. */
const IS_PROTECTED = Symbol.for("toolkit.isStdoutProtected");

/** From here on, what handlers print goes to stderr, and only `print` reaches stdout. */
export function protectStdout(): void {
  protectedStdout ??= claimStdout().write;
  Reflect.set(globalThis, IS_PROTECTED, true);
}

export function isStdoutProtected(): boolean {
  return IS_PROTECTED in globalThis;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the codes that `coloursFor` writes
const OUR_COLOURS = /(\x1b\[(?:1|2|22|3[1-69])m)/;

/** All that is printed passes here, so text that a command forgot to make printable can at most change its colour. */
function shownOn(stream: NodeJS.WriteStream, text: string): string {
  if (!coloursFor(stream).isColorSupported) return printable(text);
  return text
    .split(OUR_COLOURS)
    .map((part, index) => (index % 2 === 0 ? printable(part) : part))
    .join("");
}

export function print(text: string): Promise<void> {
  return writeOut(shownOn(process.stdout, text));
}

/** For text that a program may read, such as a tool's result: a pipe or a file gets it exactly. */
export function printData(text: string): Promise<void> {
  return writeOut(process.stdout.isTTY ? printable(text) : text);
}

/** Only a write's own callback says that it has left the process. Exiting before then cuts a pipe at 64 KiB. */
function writeOut(text: string): Promise<void> {
  return new Promise((resolve, reject) =>
    (protectedStdout ?? writerOf(process.stdout))(`${text}\n`, (error) => {
      if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOSPC")
        reject(new Error("Cannot write the output: the disk is full."));
      else resolve();
    }),
  );
}

export function printError(text: string): Promise<void> {
  return new Promise((resolve) => writerOf(process.stderr)(`${shownOn(process.stderr, text)}\n`, () => resolve()));
}

export function printJson(value: unknown): Promise<void> {
  return print(JSON.stringify(value, null, 2));
}
