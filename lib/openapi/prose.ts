import { clip } from "../base/wording.ts";
import { textOf } from "./document.ts";

// A spec's descriptions are written for a web page. A model pays for each of them in every conversation.

export const LONGEST_PROSE = 500;
/** Of a text that must be cut, no paragraph is taken that ends after this, unless too little would be left. */
const ENOUGH = 300;
const SHORTEST = 60;

/** The text without the targets of its links, ended at a paragraph or a sentence once it is long. */
export function brief(value: unknown): string | undefined {
  const text = textOf(value)
    ?.slice(0, 20 * LONGEST_PROSE)
    .replace(/!?\[([^[\]]{1,200})\]\([^()\s]{1,500}\)/g, "$1")
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  if (text === undefined || text.length <= LONGEST_PROSE) return text;
  const paragraphs = /^.+[^:](?=\n\n)/s.exec(text.slice(0, ENOUGH))?.[0] ?? "";
  if (paragraphs.length > SHORTEST) return paragraphs;
  const start = text.slice(0, LONGEST_PROSE + 1);
  const ends = [new RegExp(`^.{${SHORTEST},}?[^:](?=\\n\\n)`, "s"), /^.+[.!?](?=\s)/s];
  return (
    ends.map((end) => end.exec(start)?.[0] ?? "").find((each) => each.length > SHORTEST) ?? clip(text, LONGEST_PROSE)
  );
}

/** Texts one after another, each but the last closed as a sentence. */
export function joined(...texts: (string | false | undefined)[]): string | undefined {
  const present = texts.filter((text) => typeof text === "string");
  const closed = present.map((text, index) => {
    if (index === present.length - 1) return text;
    return text.endsWith("```") ? `${text}\n` : /[.!?:。]$/.test(text) ? `${text} ` : `${text}. `;
  });
  return closed.join("") || undefined;
}

/** The summary, unless the description only says it again. */
export function toolDescription(summary: unknown, description: unknown): string | undefined {
  const [short, long] = [brief(summary), brief(description)];
  const stems = (text = ""): string[] =>
    (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/s$/, ""));
  const opening = new Set(stems(long?.split(/\.\s|\n/)[0]));
  return long && stems(short).every((word) => opening.has(word)) ? long : joined(short, long);
}
