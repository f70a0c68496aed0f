const WORD = /[\p{L}\p{N}_](?:[\p{L}\p{N}_.:/{}+?#*%@~-]*[\p{L}\p{N}_}])?/gu;
/** A plain word that is also an entry's name is most likely just the word, unless it is set off as a name. */
const NOT_PLAIN = /[_.:-]|\p{Ll}\p{Lu}/u;
const BEFORE_NAME = /(?:[`"'“‘]|\b(?:call|use|run|see|try) (?:the )?)$/i;
const AFTER_NAME = /^(?:\(| (?:tool|prompt|resource)\b)/;

/** The words of a text that could be the names or URIs of entries. */
export function mentionsIn(text: string): string[] {
  return [...text.matchAll(WORD)]
    .filter(({ 0: word, index }) => {
      const [before, after] = [text.slice(Math.max(0, index - 10), index), text.slice(index + word.length)];
      return NOT_PLAIN.test(word) || BEFORE_NAME.test(before) || AFTER_NAME.test(after);
    })
    .map(([word]) => word);
}

/** The text without each sentence or line that names a hidden entry. */
export function withoutHidden(text: string, isHidden: (name: string) => boolean): string {
  const isShown = (sentence: string): boolean => !mentionsIn(sentence).some(isHidden);
  if (isShown(text)) return text;
  const lines = text.split("\n").flatMap((line) => {
    const kept = line.split(/(?<=(?<!^\s*\d+)[.!?]) +/).filter(isShown);
    return kept.length > 0 ? kept.join(" ") : [];
  });
  return lines.join("\n").trim();
}
