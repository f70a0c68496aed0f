import { DEFAULT_HOSTS, RULES } from "../lib/lint/lint.ts";
import { HOSTS } from "../lib/model/keys/top.ts";
import { writeOrCheck } from "./write-or-check.ts";

const code = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(", ");

const sections = RULES.map(({ id, level = "warn", hosts, firesOn, why, fix, source }) => {
  const scope = `${level === "error" ? "An error" : "A warning"}${hosts ? ` (${hosts.join(", ")})` : ""}`;
  const evidence = source ? ` ([Source](https://${source}))` : "";
  return `### ${id}\n\n${scope} for ${firesOn}. ${why}${evidence}\n\nFix: ${fix}`;
});

writeOrCheck(
  "docs/reference/lint-rules.md",
  `<!-- Written by scripts/rules-page.ts from the rules in lib/lint. Do not edit; run \`make gen\`. -->

# Lint rules

One bad tool can make a host refuse a whole request or hide a whole server. \`toolkit check\` looks for the known causes.
What each host does is taken from vendors' docs and public reports up to November 2026. None of it was tried against a
live host.

\`\`\`toml
[lint]
hosts = ["claude", "gemini"]

[lint.rules]
description-missing = "error" # or "warn" or "off"

[[tool]]
name = "notes.read"
description = "Read a note."
allow = ["name-characters"] # skipped for this tool
\`\`\`

The hosts are ${code(HOSTS)}. The default is ${code(DEFAULT_HOSTS)}.
A rule that names hosts runs only if you chose one of them, or if \`[lint.rules]\` gives it a level. Errors fail \`check\`, and
\`--strict\` makes warnings fail it too. Prompts and resources take \`allow\` too.

## The rules

${sections.join("\n\n")}
`,
);
