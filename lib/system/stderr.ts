import { printable } from "../base/printable.ts";

/** One line for whoever runs the process. The text may quote anyone's. */
export function tellOperator(text: string): void {
  process.stderr.write(`toolkit: ${printable(text)}\n`);
}
