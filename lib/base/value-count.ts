import { endOfString } from "./numbers.ts";

/** Counts the values of a JSON text without making them. `onTopText` gets the place of each outermost key or string. */
export function countValues(json: string, onTopText?: (at: number) => void): number {
  let [values, depth] = [1, 0];
  let isJustOpened = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at] as string;
    if (char <= " ") continue;
    const isCloser = char === "]" || char === "}";
    if (char === "," || (isJustOpened && !isCloser)) values++;
    isJustOpened = char === "[" || char === "{";
    if (isJustOpened) depth++;
    else if (isCloser) depth--;
    else if (char === '"') {
      if (depth === 1) onTopText?.(at);
      at = endOfString(json, at) - 1;
    }
  }
  return values;
}
