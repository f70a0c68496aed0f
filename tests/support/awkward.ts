import fc from "fast-check";

const PIECES = [
  ...['"', "'", "'''", '"""', '"#', '"##', '"###', 'r#"', "\\", "\\n", "\\u0041", "${x}", "${HOME}", "{", "}", "{x}"],
  ...["*/", "/*", "//", "`", "```", "|", "*", "_", "#", "~~", "[a](b)", "<b>", "&amp;", "-->", "<!-- /toolkit -->"],
  ...[
    "\n",
    "\r\n",
    "\r",
    "\t",
    " ",
    "\n\n",
    "\u2028",
    "\u202e",
    "\uFEFF",
    "\u001b",
    "\u007f",
    "1.",
    "- ",
    "@ts-ignore",
  ],
  ...["type", "self", "Self", "class", "fn", "default", "__proto__", "constructor", "Tools: 9", "a", "A", "a-b", "a_b"],
  ...["é", "e\u0301", "日本語", "עברית", "😀", "%", "%2e", "..", "/", "?", "&", "=", "-", "--", ";", "$(id)", "@"],
];

/** Text made of what breaks quoting somewhere. */
export const awkwardText = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 5 });

/** The same, or any Unicode text at all. */
export const anyText = fc.oneof(awkwardText, fc.string({ unit: "binary" }));

export const awkwardName = fc.string({
  unit: fc.constantFrom("type", "self", "class", "__proto__", "a", "A", "b", "1", "_", "-", "."),
  minLength: 1,
  maxLength: 3,
});
