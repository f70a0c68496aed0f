import { stem } from "porter2";

/** NLTK's English stop words, which hosts' search leaves out. */
const STOP_WORDS = new Set(
  `a about above after again against ain all am an and any are aren as at be because been before being below between both but
  by can couldn d did didn do does doesn doing don down during each few for from further had hadn has hasn have haven having he
  her here hers herself him himself his how i if in into is isn it its itself just ll m ma me mightn more most mustn my myself
  needn no nor not now o of off on once only or other our ours ourselves out over own re s same shan she should shouldn so some
  such t than that the their theirs them themselves then there these they this those through to too under until up ve very was
  wasn we were weren what when where which while who whom why will with won wouldn y you your yours yourself yourselves
  aren't couldn't didn't doesn't don't hadn't hasn't haven't isn't it's mightn't mustn't needn't shan't she's should've shouldn't
  that'll wasn't weren't won't wouldn't you'd you'll you're you've`.split(/\s+/),
);

/**
 * Unicode's word boundaries, under which `pull_request` and `v1.2` are one word each, and an ideograph is one. `Intl.Segmenter`
 * has them too, but each runtime tailors it, and a check must come out the same everywhere.
 */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}])[\p{L}\p{M}\p{N}_]|(?<=\p{L})[.:'](?=\p{L})|(?<=\d)[.,;'](?=\d))+/gu;

/** The words of a text that a search goes by, in lower case and without accents. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("’", "'")
    .toLowerCase()
    .normalize();
  return (plain.match(WORD) ?? []).filter((word) => !STOP_WORDS.has(word) && /[^_]/.test(word));
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map((word) => stem(word));
}
